#pragma once

// An ear is a corner whose triangle lies wholly inside the polygon. Every
// polygon with four corners or more has at least two, and cutting one off
// leaves a polygon with a corner less.

#include "engine/geometry/corners.h"
#include "engine/geometry/outline.h"

namespace impulse::detail {

// region outline.ear
bool testEar(Vertices p, const Indices& ring, Corner k, double tolerance,
             auto& trace) {
  const Vec2 a = p[k.previous], b = p[k.point], c = p[k.next];
  const double noise = tolerance * cutAt(p, k);

  // The triangle at a dent lies outside the polygon.
  const double turn = turnAt(p, k);
  if (turn <= noise) {
    trace(EarTested{k, turn, false, none});
    return false;
  }

  // A point is in the triangle if it is to the left of all three sides.
  // One that lies on the cut c → a counts, or the rest would touch itself.
  int intruder = none;
  for (const int i : ring) {
    if (i == k.previous || i == k.point || i == k.next) continue;
    if (cross(a - c, p[i] - c) < -noise) continue;
    if (cross(b - a, p[i] - a) < 0) continue;
    if (cross(c - b, p[i] - b) < 0) continue;
    intruder = i;
    break;
  }
  trace(EarTested{k, turn, true, intruder});
  return intruder == none;
}
// endregion

struct Triangulation {
  std::vector<Indices> triangles;
  std::vector<InputEdge> cuts;
};

// region outline.clip
// Gives no triangles if rounding hides every ear.
Triangulation clipEars(Vertices p, Indices ring, double tolerance,
                       auto& trace) {
  // For each point, the length of its cut; infinite unless it is an ear.
  std::vector<double> cut(p.size(), infinity);
  const auto test = [&](std::size_t at) {
    const Corner k = cornerOf(ring, at % ring.size());
    const bool ear = testEar(p, ring, k, tolerance, trace);
    cut[k.point] = ear ? cutAt(p, k) : infinity;
  };
  for (std::size_t at = 0; at < ring.size(); ++at) test(at);

  Triangulation result;
  trace.at({"clip", 1});
  for (int count = 1;; ++count) {
    // Any ear would do. The shortest cut makes the fewest slivers.
    std::size_t at = 0;
    for (std::size_t i = 1; i < ring.size(); ++i) {
      if (cut[ring[i]] < cut[ring[at]]) at = i;
    }
    const Corner k = cornerOf(ring, at);
    if (cut[k.point] == infinity) return {};
    result.triangles.push_back({k.previous, k.point, k.next});
    ring.erase(ring.begin() + static_cast<std::ptrdiff_t>(at));
    trace(EarClipped{k, cut[k.point],
                     ring.size() < 3 ? 0 : static_cast<int>(ring.size())});

    if (ring.size() < 3) return result;
    result.cuts.push_back({k.previous, k.next});

    // Only its two neighbors have a new triangle.
    trace.at({"clip", count + 1});
    test(at + ring.size() - 1);
    test(at);
  }
}
// endregion

}  // namespace impulse::detail
