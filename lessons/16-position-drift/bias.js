/**
 * @param {number} separation
 *   Of a contact point; negative in overlap.
 * @param {number} h The time step.
 * @returns {number}
 *   The bias that eases the bodies out of each other.
 */
function contactBias(separation, h) {
  const slop = 0.01;
  const beta = 0.2;

  // The slop is left alone, so that the contact is still there next step.
  const C = Math.min(separation + slop, 0);
  // Ask for the speed that removes a share β of C in this step.
  return (beta / h) * C;
}
