#pragma once

// A ring lists points by their index, in order around a polygon.

#include <algorithm>
#include <limits>

#include "engine/geometry/polygon.h"

namespace impulse::detail {

/// The farthest that rounding can move a point off a line through others.
inline double roundingError(Vertices p) {
  double largest = 0;
  for (const Vec2 point : p) {
    largest = std::max({largest, std::abs(point.x), std::abs(point.y)});
  }
  return 4 * std::numeric_limits<double>::epsilon() * largest;
}

inline Vec2 nearestOn(const Edge& edge, Vec2 p) {
  const Vec2 e = edge.to - edge.from;
  const double t = dot(p - edge.from, e) / dot(e, e);
  return edge.from + std::clamp(t, 0.0, 1.0) * e;
}

inline double distanceFromEdge(Vec2 from, Vec2 to, Vec2 p) {
  return length(nearestOn({none, {}, to - from}, p - from) - (p - from));
}

inline Vec2 nearestOnOutline(Vertices vertices, Vec2 p) {
  Vec2 nearest = vertices[0];
  for (int i = 0; i < std::ssize(vertices); ++i) {
    const Vec2 q = nearestOn(edgeOf(vertices, i), p);
    if (dot(q - p, q - p) < dot(nearest - p, nearest - p)) nearest = q;
  }
  return nearest;
}

inline Corner cornerOf(const Indices& ring, std::size_t k) {
  const std::size_t n = ring.size();
  return {ring[(k + n - 1) % n], ring[k], ring[(k + 1) % n]};
}

// region outline.turn
// The edge that comes in, crossed with the edge that goes out. It is
// positive for a turn to the left, and negative for one to the right.
inline double turnAt(Vertices p, Corner k) {
  return cross(p[k.point] - p[k.previous], p[k.next] - p[k.point]);
}

// The length of the straight cut from one neighbor to the other.
inline double cutAt(Vertices p, Corner k) {
  return length(p[k.next] - p[k.previous]);
}
// endregion

/// The ring without the points that lie on the way to the next.
inline Indices cornersOf(Vertices p, const Indices& ring,
                         double tolerance) {
  Indices kept;
  for (std::size_t k = 0; k < ring.size(); ++k) {
    auto [a, b, c] = cornerOf(ring, k);
    if (!kept.empty()) a = kept.back();
    if (!kept.empty() && k + 1 == ring.size()) c = kept.front();
    if (a != c && distanceFromEdge(p[a], p[c], p[b]) > tolerance)
      kept.push_back(b);
  }
  return kept;
}

}  // namespace impulse::detail
