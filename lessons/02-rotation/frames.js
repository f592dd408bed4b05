/**
 * @param {Body} body
 * @param {Vector} local A local point of the body.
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
 * @returns {Vector} The local point that is there.
 */
function toLocal(body, point) {
  // Undo the two moves, the last one first.
  const r = sub(point, body.position);
  return rotate(r, -body.angle);
}
