/**
 * Solves the row once: changes its total, and its
 * bodies' velocities.
 * @param {Row} row
 */
function solveRow(row) {
  const { a, b, rA, rB, n } = row;
  const sum = row.total;

  // The impulse that makes Jv + bias + γ·Σλ zero.
  const jv = relativeSpeed(a, b, rA, rB, n);
  const lambda = -row.mass * (jv + row.bias + row.gamma * sum);

  // Clamp the total, so that λ may take back an earlier excess.
  row.total = clamp(sum + lambda, row.lower, row.upper);
  applyImpulse(a, b, rA, rB, n, row.total - sum);
}
