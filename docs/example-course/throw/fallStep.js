/**
 * Takes one time step. Gravity leaves a body alone if its invMass is 0.
 * @param {Body} body
 * @param {Vector} gravity
 * @param {number} h The time step.
 */
function fallStep(body, gravity, h) {
  const pull = body.invMass === 0 ? 0 : h;
  body.velocity = add(body.velocity, scale(gravity, pull));
  body.position = add(body.position, scale(body.velocity, h));
  body.angle += h * body.omega;
}
