/**
 * @param {Vector[]} points
 *   In any order, and not all on one line.
 * @returns {Vector[]}
 *   The corners of their convex hull, each once,
 *   counter-clockwise from any of them.
 */
function convexHull(points) {
  /** @type {(a: Vector, b: Vector, p: Vector) => number} */
  const rightOf = (a, b, p) => cross(sub(p, a), sub(b, a)); // d·|b − a|

  /** @type {(from: Vector) => Vector} */
  const farthest = (from) => points.reduce((best, p) =>
    length(sub(p, from)) > length(sub(best, from)) ? p : best);

  // The vertices between a and b. Nothing sticks out farther than c, so c
  // is on the hull.
  /** @type {(a: Vector, b: Vector, among: Vector[]) => Vector[]} */
  const grow = (a, b, among) => {
    const outside = among.filter((p) => rightOf(a, b, p) > 0);
    if (outside.length === 0) return [];
    const c = outside.reduce((best, p) =>
      rightOf(a, b, p) > rightOf(a, b, best) ? p : best);
    return [...grow(a, c, outside), c, ...grow(c, b, outside)];
  };

  // The point farthest from any spot is a corner. Go out along the right
  // of the line between two of them, and back along the left.
  const a = farthest(points[0]);
  const b = farthest(a);
  const ring = [a, ...grow(a, b, points), b, ...grow(b, a, points)];

  // In a tie for the farthest, c may have been in the middle of an edge.
  const count = ring.length;
  return ring.filter((p, i) =>
    rightOf(ring[(i + count - 1) % count], ring[(i + 1) % count], p) > 0);
}
