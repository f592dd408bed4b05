/**
 * Cuts a segment back to one side of a line.
 * @param {Vector} p0 One end of the segment.
 * @param {Vector} p1 The other.
 * @param {Vector} corner A point on the line.
 * @param {Vector} outward
 *   The line's normal, toward the side to cut off.
 * @returns {Vector[] | null}
 *   The two ends of what is left, in the same order;
 *   or null if both were beyond the line.
 */
function clip(p0, p1, corner, outward) {
  const d0 = dot(outward, sub(p0, corner));
  const d1 = dot(outward, sub(p1, corner));
  if (d0 > 0 && d1 > 0) return null;
  if (d0 <= 0 && d1 <= 0) return [p0, p1];

  // The end that is out slides back to where d passes through 0.
  const p = add(p0, scale(sub(p1, p0), d0 / (d0 - d1)));
  return d0 > 0 ? [p, p1] : [p0, p];
}
