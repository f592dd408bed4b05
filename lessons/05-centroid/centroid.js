/**
 * @param {Vector[]} vertices
 *   Convex, and counter-clockwise.
 * @returns {Vector}
 *   The point where the polygon balances.
 */
function centroid(vertices) {
  const s = vertices[0];
  let total = 0;
  let moment = vec(0, 0);
  for (let i = 1; i + 1 < vertices.length; i++) {
    const e1 = sub(vertices[i], s);
    const e2 = sub(vertices[i + 1], s);

    // The triangle acts as a weight a at g, the mean of 0, e1 and e2.
    const a = cross(e1, e2) / 2;
    const g = scale(add(e1, e2), 1 / 3);
    total += a;
    moment = add(moment, scale(g, a));
  }
  // c = s + Σ a·g / Σ a
  const offset = scale(moment, 1 / total);
  return add(s, offset);
}
