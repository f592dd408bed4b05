/**
 * @param {Circle | Polygon} shape
 * @param {Vector} d A direction, of any length but 0.
 * @returns {Vector}
 *   The point of the shape that is farthest along d.
 */
function support(shape, d) {
  // On a circle it is one radius from the center.
  if ('radius' in shape) {
    return add(shape.center, scale(normalize(d), shape.radius));
  }

  // On a polygon it is a vertex.
  let best = shape.vertices[0];
  for (const vertex of shape.vertices) {
    if (dot(vertex, d) > dot(best, d)) best = vertex;
  }
  return best;
}

/**
 * @param {Circle | Polygon} a
 * @param {Circle | Polygon} b
 * @param {Vector} d
 * @returns {Vector}
 *   The point of B − A that is farthest along d.
 */
function supportOfDifference(a, b, d) {
  return sub(support(b, d), support(a, scale(d, -1)));
}
