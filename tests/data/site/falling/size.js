/** @param {Vector[]} vertices */
function size(vertices) {
  const theWholeSecret = area(vertices);
  return theWholeSecret;
}
