/**
 * Changes the velocity and omega of both bodies by an
 * impulse between them.
 * @param {Body} a
 * @param {Body} b
 * @param {Vector} rA
 *   The lever arm of the point where it acts on a.
 * @param {Vector} rB
 *   The lever arm of the point where it acts on b.
 * @param {Vector} n Of length 1, from a to b.
 * @param {number} lambda
 *   The impulse. A positive one pushes them apart.
 */
function applyImpulse(a, b, rA, rB, n, lambda) {
  // Δv = λ·n/m and Δω = λ·(r × n)/I. They are equal and opposite kicks,
  // so momentum is kept.
  const P = scale(n, lambda);
  a.velocity = sub(a.velocity, scale(P, a.invMass));
  a.omega -= a.invI * cross(rA, P);
  b.velocity = add(b.velocity, scale(P, b.invMass));
  b.omega += b.invI * cross(rB, P);
}
