/**
 * Moves and turns a rope's two bodies, which stand at
 * their predicted poses, by one XPBD projection. It
 * leaves their velocities alone.
 * @param {Rod} rope
 * @param {number} compliance
 *   α, in m/N. It is 0 for a rigid rope.
 * @param {number} h The length of a substep.
 */
function projectRope(rope, compliance, h) {
  const { a, b } = rope;
  const rA = rotate(rope.anchorA, a.angle);
  const rB = rotate(rope.anchorB, b.angle);
  const span = sub(add(b.position, rB), add(a.position, rA));

  // A slack rope moves nothing.
  const C = length(span) - rope.length;
  if (C <= 0) return;

  const n = normalize(span);
  const K = 1 / effectiveMass(a, b, rA, rB, n);
  const lambda = -C / (K + compliance / (h * h));

  // Like an impulse, but on position and angle.
  const P = scale(n, lambda);
  a.position = sub(a.position, scale(P, a.invMass));
  a.angle -= a.invI * cross(rA, P);
  b.position = add(b.position, scale(P, b.invMass));
  b.angle += b.invI * cross(rB, P);
}
