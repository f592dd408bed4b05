/**
 * @param {Vector[]} vertices
 *   Convex, and counter-clockwise.
 * @param {number} density
 * @param {boolean} isStatic
 *   Whether nothing can move it.
 * @returns {{center: Vector, invMass: number,
 *   invI: number}} Its centroid, and the inverses of
 *   its mass and of the inertia that it spins with.
 */
function massData(vertices, density, isStatic) {
  const center = centroid(vertices);
  // As if it were infinitely heavy: every impulse is multiplied by 0.
  if (isStatic) return { center, invMass: 0, invI: 0 };

  // Ic = Is − m·|c − s|². Shift first, and only then invert.
  const m = density * area(vertices);
  const d = sub(center, vertices[0]);
  const Ic = fanInertia(vertices, density) - m * dot(d, d);
  return { center, invMass: 1 / m, invI: 1 / Ic };
}
