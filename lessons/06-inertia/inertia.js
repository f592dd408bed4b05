/**
 * @param {Vector[]} vertices
 *   Convex, and counter-clockwise.
 * @param {number} density
 * @returns {number}
 *   The polygon's inertia about its first vertex.
 */
function fanInertia(vertices, density) {
  const s = vertices[0];
  let sum = 0;
  for (let i = 1; i + 1 < vertices.length; i++) {
    const e1 = sub(vertices[i], s);
    const e2 = sub(vertices[i + 1], s);

    // u·e1 + v·e2 covers the triangle, and stretches every area by D.
    const D = cross(e1, e2);
    // ∫u² = ∫2uv = ∫v² = 1/12
    const xx = e1.x * e1.x + e1.x * e2.x + e2.x * e2.x;
    const yy = e1.y * e1.y + e1.y * e2.y + e2.y * e2.y;
    sum += (D / 12) * (xx + yy);
  }
  return density * sum;
}
