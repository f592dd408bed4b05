/**
 * Takes the world one time step on.
 * @param {World} world
 */
function step(world) {
  const { bodies, joints, gravity, h } = world;
  const contacts = findContacts(world);

  // Prepare the contacts before gravity, or each bounce gains height.
  for (const { separation, normal, friction } of contacts) {
    const { a, b, rA, rB } = normal;
    const approach = relativeSpeed(a, b, rA, rB, normal.n);
    const bounce = bounceBias(a, b, approach);
    normal.bias = Math.min(contactBias(separation, h), bounce);
    normal.lower = 0;
    normal.mass = effectiveMass(a, b, rA, rB, normal.n);
    friction.mass = effectiveMass(a, b, rA, rB, friction.n);
  }

  // Guess the velocities: gravity, and the last step's impulses.
  for (const body of bodies) applyGravity(body, gravity, h);
  for (const { normal, friction } of contacts) {
    warmStart(normal);
    warmStart(friction);
  }
  for (const joint of joints) jointPreStep(joint, h);

  // Correct them, one row at a time.
  for (let i = 0; i < world.iterations; i++) {
    for (const { normal, friction } of contacts) {
      solveRow(normal);
      const bounds = frictionBounds(normal.a, normal.b, normal.total);
      solveRow(Object.assign(friction, bounds));
    }
    for (const joint of joints) jointSolve(joint);
  }

  for (const body of bodies) move(body, h);
}
