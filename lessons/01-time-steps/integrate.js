/**
 * Changes the body's velocity by one step of gravity,
 * unless its invMass is 0.
 * @param {Body} body
 * @param {Vector} gravity
 * @param {number} h The time step.
 */
function applyGravity(body, gravity, h) {
  if (body.invMass === 0) return;
  // v ← v + h·g, whatever the mass.
  body.velocity = add(body.velocity, scale(gravity, h));
}

/**
 * Changes the body's position and angle by one step
 * of its velocity and omega.
 * @param {Body} body
 * @param {number} h
 */
function move(body, h) {
  // x ← x + h·v, and θ ← θ + h·ω.
  body.position = add(body.position, scale(body.velocity, h));
  body.angle += h * body.omega;
}

/**
 * One step of semi-implicit Euler, made of the two
 * functions above.
 * @param {Body} body
 * @param {Vector} gravity
 * @param {number} h
 */
function integrate(body, gravity, h) {
  // Velocity first, or springs gain energy.
  applyGravity(body, gravity, h);
  move(body, h);
}
