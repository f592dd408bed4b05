/**
 * Builds a rod's row, for where its bodies are now.
 * @param {Rod} rod
 * @param {number} h The time step.
 * @param {number} beta
 *   The share of the error to remove in one step.
 * @param {number} gamma
 *   The softness, which is 0 for a rigid rod.
 * @returns {Row | null} With the rod's own bodies and
 *   total; or null if its anchors coincide.
 */
function rodRow(rod, h, beta, gamma) {
  // The lever arms: each anchor, turned by its body's angle.
  const { a, b, total } = rod;
  const rA = rotate(rod.anchorA, a.angle);
  const rB = rotate(rod.anchorB, b.angle);

  // C = |pB − pA| − L, and only motion along n changes it.
  const span = sub(add(b.position, rB), add(a.position, rA));
  if (length(span) <= 1e-12) return null;
  const C = length(span) - rod.length;
  const n = normalize(span);

  const K = 1 / effectiveMass(a, b, rA, rB, n);
  const mass = 1 / (K + gamma);
  const bias = (beta / h) * C;

  // A rod both pulls and pushes, so its row has no bounds.
  const [lower, upper] = [-Infinity, Infinity];
  return { a, b, n, rA, rB, mass, bias, gamma, lower, upper, total };
}
