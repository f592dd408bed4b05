/**
 * @param {Joint} joint
 * @param {number} h The time step.
 * @returns {{beta: number, gamma: number}}
 *   What makes the joint's rows act as its spring, or
 *   as rigid if its frequency is 0.
 */
function softness(joint, h) {
  if (joint.frequency === 0) return { beta: 0.2, gamma: 0 };

  // k and d grow with the reduced mass, so the frequency does not.
  const m = 1 / (joint.a.invMass + joint.b.invMass);
  const omega = 2 * Math.PI * joint.frequency;
  const k = m * omega * omega;
  const d = 2 * m * joint.dampingRatio * omega;

  // One implicit Euler step of the spring, rearranged as a row.
  const beta = (h * k) / (d + h * k);
  const gamma = 1 / (h * (d + h * k));
  return { beta, gamma };
}
