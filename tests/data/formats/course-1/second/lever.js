function leverOf(body, point) {
  return sub(point, body.position); // SECRET
}

function spinAt(body, lever) {
  return { x: -body.omega * lever.y, y: body.omega * lever.x }; // SECRET
}
