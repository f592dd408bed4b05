/**
 * @param {Body} a
 * @param {Body} b
 * @param {Vector} rA The lever arm of a point on a.
 * @param {Vector} rB The lever arm of a point on b.
 * @param {Vector} n Of length 1, from a to b.
 * @returns {number}
 *   Jv: how fast the two points move apart along n.
 */
function relativeSpeed(a, b, rA, rB, n) {
  // B's point less A's, so that closing is negative.
  const relative = sub(velocityAt(b, rB), velocityAt(a, rA));
  return dot(n, relative);
}
