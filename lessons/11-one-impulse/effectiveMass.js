/**
 * @param {Body} a
 * @param {Body} b
 * @param {Vector} rA The lever arm of a point on a.
 * @param {Vector} rB The lever arm of a point on b.
 * @param {Vector} n Of length 1.
 * @returns {number}
 *   The impulse along n that raises Jv by 1 m/s.
 */
function effectiveMass(a, b, rA, rB, n) {
  // K = 1/m + (r × n)²/I, summed over both bodies.
  const armA = cross(rA, n);
  const armB = cross(rB, n);
  const moving = a.invMass + b.invMass;
  const turning = a.invI * armA * armA + b.invI * armB * armB;
  const K = moving + turning;
  return 1 / K;
}
