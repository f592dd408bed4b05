/**
 * @param {Body} a
 * @param {Body} b
 * @param {number} approach Jv as they arrive, which
 *   is negative if they are closing.
 * @returns {number} The bias that makes them bounce,
 *   or 0 for no bounce.
 */
function bounceBias(a, b, approach) {
  // Slow hits do not bounce, which cuts short a long tail of tiny hops.
  const threshold = 1;
  if (approach >= -threshold) return 0;

  // Jv + bias = 0 then makes them leave at e times the speed of arrival.
  const e = Math.max(a.restitution, b.restitution);
  return e * approach;
}
