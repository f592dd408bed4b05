/**
 * @param {Body} body
 * @param {Vector} r The lever arm of a point, in the
 *   world's directions.
 * @returns {Vector} The velocity of that point.
 */
function velocityAt(body, r) {
  // v + ω × r, where ω × r = (−ω·ry, ω·rx).
  const swing = scale(turnLeft(r), body.omega);
  return add(body.velocity, swing);
}
