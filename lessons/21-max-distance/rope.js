/**
 * Runs once a step. Builds the rope's row, keeps it
 * in rope.row, and warm-starts it from rope.total.
 * @param {Rod} rope
 * @param {number} h The time step.
 */
function ropePreStep(rope, h) {
  const pA = toWorld(rope.a, rope.anchorA);
  const pB = toWorld(rope.b, rope.anchorB);
  const slack = length(sub(pB, pA)) < rope.length;

  // While slack, β = 1 and γ = 0 give bias = C/h: the anchors may part
  // just fast enough to use up the slack in this step.
  const soft = slack ? { beta: 1, gamma: 0 } : softness(rope, h);
  rope.row = rodRow(rope, h, soft.beta, soft.gamma);
  if (!rope.row) {
    rope.total = 0; // Or a stale pull would warm-start a later step.
    return;
  }

  // A rope only pulls: Σλ ≤ 0.
  rope.row.upper = 0;
  warmStart(rope.row);
}

/**
 * Runs once in every iteration, and leaves Σλ in
 * rope.total.
 * @param {Rod} rope
 */
function ropeSolve(rope) {
  if (!rope.row) return;
  solveRow(rope.row);
  rope.total = rope.row.total;
}
