/**
 * @param {Circle} a
 * @param {Circle} b
 * @returns {Manifold | null} One point, on the rim of
 *   a; or null if the circles are apart.
 */
function collideCircles(a, b) {
  const between = sub(b.center, a.center);
  const distance = length(between);
  const s = distance - a.radius - b.radius;
  if (s > 0) return null;

  // Circles with one center may part in any direction, so we pick up.
  const n = distance > 0 ? normalize(between) : vec(0, 1);
  const position = add(a.center, scale(n, a.radius));
  return { normal: n, points: [{ position, separation: s }] };
}
