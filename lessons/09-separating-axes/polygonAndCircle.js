/**
 * @param {Polygon} a
 * @param {Circle} b
 * @returns {Manifold | null} One point, on the
 *   outline of a; or null if the shapes are apart.
 */
function collidePolygonAndCircle(a, b) {
  // The face that the center is farthest in front of.
  const c = b.center;
  const heights = a.normals.map((n, i) => dot(n, sub(c, a.vertices[i])));
  const height = Math.max(...heights);
  const face = heights.indexOf(height);
  let n = a.normals[face];
  let p = sub(c, scale(n, height));
  let s = height - b.radius;

  // If it is outside, and past an end of that face, the corner is nearest.
  const from = a.vertices[face];
  const to = a.vertices[(face + 1) % a.vertices.length];
  const e = sub(to, from);
  const t = dot(sub(c, from), e) / dot(e, e);
  if (height > 0 && (t < 0 || t > 1)) {
    p = t < 0 ? from : to;
    n = normalize(sub(c, p));
    s = length(sub(c, p)) - b.radius;
  }
  if (s > 0) return null;
  return { normal: n, points: [{ position: p, separation: s }] };
}
