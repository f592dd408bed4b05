/**
 * @param {Vector[]} vertices Counter-clockwise.
 * @returns {Vector[]} The normal of each edge. Edge i
 *   runs from vertex i to the next.
 */
function edgeNormals(vertices) {
  return vertices.map((from, i) => {
    const to = vertices[(i + 1) % vertices.length];
    const e = sub(to, from);
    // Going counter-clockwise, the outside is on the right.
    const outward = turnRight(e);
    return normalize(outward);
  });
}
