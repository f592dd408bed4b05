function velocityOf(body, point) {
  return add(body.velocity, spinAt(body, leverOf(body, point))); // SECRET
}
