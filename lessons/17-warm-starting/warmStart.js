/**
 * Readies a row for the first iteration. Its total is
 * the one that it ended the last step with.
 * @param {Row} row
 */
function warmStart(row) {
  // A total is a record of what the bodies have received in this step.
  // So give it to them, and keep it for later iterations to correct.
  const { a, b, rA, rB, n } = row;
  applyImpulse(a, b, rA, rB, n, row.total);
}
