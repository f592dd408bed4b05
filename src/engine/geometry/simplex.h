#pragma once

// Support points of the Minkowski difference B − A, and the points,
// segments and triangles that are made of them.

#include <algorithm>
#include <cmath>

#include "engine/geometry/polygon.h"

namespace impulse::detail {

// region distance.support
// The vertex that is farthest along d. Subtracting before the dot product
// keeps the digits of a small shape that is far from the origin.
inline Vec2 farthestAlong(Vertices vertices, Vec2 d) {
  Vec2 best = vertices[0];
  for (const Vec2 vertex : vertices) {
    if (dot(vertex - best, d) > 0) best = vertex;
  }
  return best;
}

// b − a is farthest along d when b is, and a is farthest against it.
// So the difference itself is never built.
inline SupportPoint supportOf(Vertices A, Vertices B, Vec2 d) {
  const Vec2 a = farthestAlong(A, -d);
  const Vec2 b = farthestAlong(B, d);
  return {d, a, b, b - a};
}
// endregion

// q.w − p.w, without the rounding that a wide gap between the shapes adds.
inline Vec2 between(const SupportPoint& p, const SupportPoint& q) {
  return (q.b - p.b) - (q.a - p.a);
}

// The origin's foot on the line p → q: 0 at p, and 1 at q.
inline double footOn(const SupportPoint& p, const SupportPoint& q) {
  const Vec2 e = between(p, q);
  return -dot(p.w, e) / dot(e, e);
}

// Judged from the nearer end, which may be a mere rounding from the origin.
inline bool originIsRightOf(const SupportPoint& p, const SupportPoint& q) {
  const Vec2 end = length(p.w) < length(q.w) ? p.w : q.w;
  return cross(end, between(p, q)) < 0;
}

// region distance.nearest
// Each gives the point v that is nearest the origin, as the two points
// of A and B whose difference it is, and as v = distance · normal.
inline ShapeDistance nearestOnPoint(const SupportPoint& p) {
  // At the origin itself, keep to the direction that led here.
  const double distance = std::hypot(p.w.x, p.w.y);
  const Vec2 n = distance > 0 ? p.w / distance : -p.direction;
  return {distance, n, p.a, p.b};
}

inline ShapeDistance nearestOnEdge(const SupportPoint& p,
                                   const SupportPoint& q) {
  // The edge has a normal even when v is too short to have a direction.
  const Vec2 e = between(p, q);
  const Vec2 n = turnRight(e) / length(e);

  // Go the same share of the way on A and on B.
  const double t = std::clamp(footOn(p, q), 0.0, 1.0);
  return {dot(n, p.w), n, p.a + t * (q.a - p.a), p.b + t * (q.b - p.b)};
}

inline ShapeDistance nearestOn(const Simplex& simplex) {
  if (simplex.size() == 1) return nearestOnPoint(simplex[0]);
  return nearestOnEdge(simplex[0], simplex[1]);
}
// endregion

// region distance.simplex
// Each keeps only the corners that the point nearest the origin needs.
inline Simplex reduceSegment(const SupportPoint& p, const SupportPoint& q) {
  if (footOn(p, q) <= 0) return {p};
  if (footOn(q, p) <= 0) return {q};
  return originIsRightOf(p, q) ? Simplex{q, p} : Simplex{p, q};
}

// The search that found w went toward the origin from the edge p → q,
// so the origin can only be outside one of the two new edges.
inline Simplex reduceTriangle(const SupportPoint& p, const SupportPoint& q,
                              const SupportPoint& w) {
  const bool pastQ = originIsRightOf(q, w);
  const bool pastP = originIsRightOf(w, p);
  if (!pastQ && !pastP) return {p, q, w};

  // Outside both, it is beside at most one of them.
  const bool takeQ = pastQ && (!pastP || footOn(w, q) > 0);
  return takeQ ? reduceSegment(q, w) : reduceSegment(w, p);
}
// endregion

}  // namespace impulse::detail
