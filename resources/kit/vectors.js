// What every exercise can use: vectors, and the types of the engine's
// objects. Units are meters, kilograms, seconds and radians, with y up and
// angles counter-clockwise. No function here changes its arguments.

/**
 * @typedef {object} Vector
 * @property {number} x
 * @property {number} y
 */

/**
 * @typedef {object} Body
 * @property {Vector} position Of its center of mass, which is the origin
 *   of its own frame.
 * @property {number} angle
 * @property {Vector} velocity Of its center of mass.
 * @property {number} omega Its spin, ω.
 * @property {number} invMass 1/m, or 0 if nothing can move it.
 * @property {number} invI 1/I, or 0 if nothing can turn it.
 * @property {number} friction
 * @property {number} restitution
 */

/**
 * @typedef {object} Box
 * @property {Vector} lower The least x and the least y.
 * @property {Vector} upper The greatest.
 */

/**
 * @typedef {object} Circle
 * @property {Vector} center
 * @property {number} radius
 */

/**
 * @typedef {object} Polygon
 * @property {Vector[]} vertices Convex, and counter-clockwise.
 * @property {Vector[]} normals Normal i is that of the face from vertex i
 *   to the next.
 */

/**
 * @typedef {object} ManifoldPoint
 * @property {Vector} position
 * @property {number} separation Negative in overlap.
 * @property {number[]} [id] Between polygons: [vertex of a, vertex of b].
 */

/**
 * Where two shapes touch.
 * @typedef {object} Manifold
 * @property {Vector} normal From a to b.
 * @property {ManifoldPoint[]} points One or two, in any order.
 */

/**
 * One equation on two bodies' velocities: Jv + bias + γ·Σλ = 0.
 * @typedef {object} Row
 * @property {Body} a
 * @property {Body} b
 * @property {Vector} n The direction in which a positive impulse pushes b.
 * @property {Vector} rA The lever arm on a, in the world's directions.
 * @property {Vector} rB The lever arm on b.
 * @property {number} mass The effective mass, 1/(K + γ).
 * @property {number} bias
 * @property {number} gamma The softness γ, which is 0 if it is rigid.
 * @property {number} lower The least that Σλ may be, or -Infinity.
 * @property {number} upper The most, or Infinity.
 * @property {number} total Σλ.
 */

/**
 * What every joint has.
 * @typedef {object} Joint
 * @property {Body} a
 * @property {Body} b
 * @property {Vector} anchorA In the frame of a.
 * @property {Vector} anchorB In the frame of b.
 * @property {number} frequency Of its spring, in Hz; 0 if it is rigid.
 * @property {number} dampingRatio ζ.
 */

/**
 * A rod or a rope. `total` is its Σλ, which is kept from step to step.
 * `row` is yours to fill in.
 * @typedef {Joint & {length: number, total: number, row?: Row | null}} Rod
 */

/**
 * `total` is the whole impulse on b, which is kept from step to step.
 * `rows` is yours to fill in.
 * @typedef {Joint & {total: Vector, rows?: Row[]}} Hinge
 */

/**
 * @param {number} x
 * @param {number} y
 * @returns {Vector}
 */
function vec(x, y) {
  return { x, y };
}

/**
 * @param {Vector} a
 * @param {Vector} b
 * @returns {Vector} a + b
 */
function add(a, b) {
  return { x: a.x + b.x, y: a.y + b.y };
}

/**
 * @param {Vector} a
 * @param {Vector} b
 * @returns {Vector} a − b
 */
function sub(a, b) {
  return { x: a.x - b.x, y: a.y - b.y };
}

/**
 * @param {Vector} a
 * @param {number} s
 * @returns {Vector} s·a
 */
function scale(a, s) {
  // The other order would give NaN, and no hint of where it came from.
  if (typeof s !== 'number') {
    throw new TypeError('scale takes a vector, and then a number');
  }
  return { x: s * a.x, y: s * a.y };
}

/**
 * @param {Vector} a
 * @param {Vector} b
 * @returns {number} a · b
 */
function dot(a, b) {
  return a.x * b.x + a.y * b.y;
}

/**
 * @param {Vector} a
 * @param {Vector} b
 * @returns {number} a × b, which is positive if b is to the left of a.
 */
function cross(a, b) {
  return a.x * b.y - a.y * b.x;
}

/**
 * @param {Vector} a
 * @returns {number} |a|
 */
function length(a) {
  return Math.sqrt(a.x * a.x + a.y * a.y);
}

/**
 * @param {Vector} a Not zero.
 * @returns {Vector} a / |a|
 */
function normalize(a) {
  const size = length(a);
  return { x: a.x / size, y: a.y / size };
}

/**
 * @param {Vector} a
 * @returns {Vector} A quarter turn counter-clockwise.
 */
function turnLeft(a) {
  return { x: -a.y, y: a.x };
}

/**
 * @param {Vector} a
 * @returns {Vector} A quarter turn clockwise.
 */
function turnRight(a) {
  return { x: a.y, y: -a.x };
}

/**
 * @param {Vector} a
 * @param {number} angle
 * @returns {Vector} Turned counter-clockwise by that angle.
 */
function rotate(a, angle) {
  const cos = Math.cos(angle);
  const sin = Math.sin(angle);
  return { x: cos * a.x - sin * a.y, y: sin * a.x + cos * a.y };
}

/**
 * @param {number} value
 * @param {number} lower
 * @param {number} upper
 * @returns {number} The nearest number to `value` within the bounds.
 */
function clamp(value, lower, upper) {
  return Math.min(Math.max(value, lower), upper);
}

/**
 * The body of a function that you have yet to write.
 * @returns {never}
 */
function notWrittenYet() {
  const error = new Error('this function is not written yet');
  error.name = 'NotWrittenYet';
  throw error;
}
