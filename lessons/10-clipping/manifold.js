/**
 * @param {Polygon} a
 * @param {Polygon} b
 * @returns {Manifold | null}
 *   One or two points, on the reference face and each
 *   with its id; or null if there are none.
 */
function collidePolygons(a, b) {
  const ofA = bestFace(a, b);
  const ofB = bestFace(b, a);
  if (ofA.separation > 0 || ofB.separation > 0) return null;

  // Near a tie a wins, so that rounding cannot flip the choice.
  const useB = ofB.separation > ofA.separation + 0.0005;
  const [owner, other, face] = useB ? [b, a, ofB.index] : [a, b, ofA.index];
  const n = owner.normals[face];
  const facing = other.normals.map((normal) => dot(n, normal));
  const edge = facing.indexOf(Math.min(...facing));

  // Facing edges run opposite ways, so the incident one is taken backward.
  const reference = [face, (face + 1) % owner.vertices.length];
  const incident = [(edge + 1) % other.vertices.length, edge];
  const [from, to] = reference.map((i) => owner.vertices[i]);
  const [p0, p1] = incident.map((i) => other.vertices[i]);
  const half = clip(p0, p1, from, turnRight(n));
  const ends = half && clip(half[0], half[1], to, turnLeft(n));

  // An end counts if it is behind the face, and is moved onto it.
  const points = (ends || []).map((p, end) => {
    const s = dot(n, sub(p, from));
    const id = [reference[end], incident[end]];
    if (useB) id.reverse();
    return { position: sub(p, scale(n, s)), separation: s, id };
  }).filter((point) => point.separation <= 0);
  if (points.length === 0) return null;
  return { normal: useB ? scale(n, -1) : n, points };
}
