/**
 * @param {Vector[]} vertices
 * @returns {Box} The least upright box that holds
 *   them, with no skin.
 */
function boundingBox(vertices) {
  // An empty box, which the first vertex replaces.
  let lower = vec(Infinity, Infinity);
  let upper = vec(-Infinity, -Infinity);
  for (const v of vertices) {
    lower = vec(Math.min(lower.x, v.x), Math.min(lower.y, v.y));
    upper = vec(Math.max(upper.x, v.x), Math.max(upper.y, v.y));
  }
  return { lower, upper };
}
