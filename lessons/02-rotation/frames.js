/**
 * @param {Body} body
 * @param {Vector} local
 *   A point in the body's own frame.
 * @returns {Vector} Where that point is in the world.
 */
function toWorld(body, local) {
  // Rotate first, then translate: p = x + r.
  const r = rotate(local, body.angle);
  return add(body.position, r);
}

/**
 * @param {Body} body
 * @param {Vector} point A point in the world.
 * @returns {Vector}
 *   That point in the body's own frame.
 */
function toLocal(body, point) {
  // Undo the two moves, the last one first.
  const r = sub(point, body.position);
  return rotate(r, -body.angle);
}
