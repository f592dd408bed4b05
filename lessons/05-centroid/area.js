/**
 * @param {Vector[]} vertices
 *   Convex, and counter-clockwise.
 * @returns {number} The polygon's area.
 */
function area(vertices) {
  const s = vertices[0];
  let sum = 0;
  // Each triangle of the fan has the corners s, s + e1 and s + e2.
  for (let i = 1; i + 1 < vertices.length; i++) {
    const e1 = sub(vertices[i], s);
    const e2 = sub(vertices[i + 1], s);
    sum += cross(e1, e2) / 2;
  }
  return sum;
}
