/**
 * Runs once a step. Builds what hingeSolve needs,
 * keeps that in the hinge, and warm-starts it from
 * hinge.total.
 * @param {Hinge} hinge
 * @param {number} h The time step.
 * @param {number} beta
 *   The share of the gap to close in one step.
 * @param {number} gamma
 *   The softness, which is 0 for a rigid hinge.
 */
function hingePreStep(hinge, h, beta, gamma) {
  const { a, b } = hinge;
  const rA = rotate(hinge.anchorA, a.angle);
  const rB = rotate(hinge.anchorB, b.angle);
  const gap = sub(add(b.position, rB), add(a.position, rA));

  // K = [xx xy; xy yy]. Along the axes at φ it has nothing off its
  // diagonal, so the two rows do not disturb each other.
  const w = a.invMass + b.invMass;
  const xx = w + a.invI * rA.y * rA.y + b.invI * rB.y * rB.y;
  const yy = w + a.invI * rA.x * rA.x + b.invI * rB.x * rB.x;
  const xy = -a.invI * rA.x * rA.y - b.invI * rB.x * rB.y;
  const phi = Math.atan2(2 * xy, xx - yy) / 2;
  const axis = vec(Math.cos(phi), Math.sin(phi));

  // Each row takes its own part of the gap, and of the last impulse.
  hinge.rows = [axis, turnLeft(axis)].map((n) => ({
    a, b, n, rA, rB, gamma, lower: -Infinity, upper: Infinity,
    mass: 1 / (1 / effectiveMass(a, b, rA, rB, n) + gamma),
    bias: (beta / h) * dot(n, gap),
    total: dot(n, hinge.total)
  }));
  for (const row of hinge.rows) warmStart(row);
}

/**
 * Runs once in every iteration. Solves both of the
 * hinge's equations exactly, and leaves the whole
 * impulse on b in hinge.total.
 * @param {Hinge} hinge
 */
function hingeSolve(hinge) {
  hinge.total = vec(0, 0);
  for (const row of hinge.rows || []) {
    solveRow(row);
    hinge.total = add(hinge.total, scale(row.n, row.total));
  }
}
