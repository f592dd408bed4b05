/**
 * @param {Vector[]} vertices
 *   Counter-clockwise, and perhaps concave.
 * @param {number} i The index of one of them.
 * @returns {boolean}
 *   Whether that corner can be cut off.
 */
function isEar(vertices, i) {
  const n = vertices.length;
  const a = vertices[(i + n - 1) % n];
  const b = vertices[i];
  const c = vertices[(i + 1) % n];
  const turn = cross(sub(b, a), sub(c, b));
  if (turn <= 0) return false;

  // Every vertex after c and before a must be outside the triangle.
  for (let k = 2; k < n - 1; k++) {
    const q = vertices[(i + k) % n];
    const ab = cross(sub(b, a), sub(q, a));
    const bc = cross(sub(c, b), sub(q, b));
    const ca = cross(sub(a, c), sub(q, c));
    if (ab >= 0 && bc >= 0 && ca >= 0) return false;
  }
  return true;
}
