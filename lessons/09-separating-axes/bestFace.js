/**
 * @param {Polygon} a
 * @param {Polygon} b
 * @returns {{index: number, separation: number}}
 *   The face of a that b is farthest in front of, or
 *   least behind. Of equals, the first.
 */
function bestFace(a, b) {
  let best = { index: 0, separation: -Infinity };
  a.normals.forEach((n, index) => {
    // The shadow of a ends at this face, so the gap is where b's begins.
    const shadow = b.vertices.map((p) => dot(n, sub(p, a.vertices[index])));
    const separation = Math.min(...shadow);
    if (separation > best.separation) best = { index, separation };
  });
  return best;
}
