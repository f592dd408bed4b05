/**
 * @param {Body} a
 * @param {Body} b
 * @param {number} pushed
 *   The total of the point's normal row.
 * @returns {{lower: number, upper: number}}
 *   The bounds on the total of its friction row.
 */
function frictionBounds(a, b, pushed) {
  // With this mean, ice is slippery whatever stands on it.
  const mu = Math.sqrt(a.friction * b.friction);

  // −μ·Σλn ≤ Σλt ≤ μ·Σλn
  const grip = mu * pushed;
  return { lower: -grip, upper: grip };
}
