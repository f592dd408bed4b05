#include "engine/geometry/hull.h"

#include <algorithm>
#include <tuple>
#include <utility>

#include "engine/geometry/corners.h"
#include "engine/geometry/weld_grid.h"
#include "engine/trace/tracer.h"

namespace impulse {
namespace {

using detail::roundingError;
using detail::WeldGrid;

using Points = std::span<const Vec2>;

// region hull.distance
// How far p is to the right of the line a → b; negative on the left.
double rightOf(Vec2 a, Vec2 b, Vec2 p) {
  return cross(p - a, b - a) / length(b - a);
}
// endregion

// The candidates more than `margin` to the right of the line a → b.
Indices beyond(Points p, int a, int b, const Indices& candidates,
               double margin) {
  Indices found;
  for (const int i : candidates) {
    if (rightOf(p[a], p[b], p[i]) > margin) found.push_back(i);
  }
  return found;
}

// The first of the candidates with the highest score.
int best(const Indices& candidates, auto score) {
  int winner = none;
  double highest = -infinity;
  for (const int i : candidates) {
    const double value = score(i);
    if (winner == none || value > highest) {
      winner = i;
      highest = value;
    }
  }
  return winner;
}

// region hull.weld
// Two points this close would make an edge too short to have a direction.
Indices weld(Points p, double slop, auto& trace) {
  const double radius = 4 * slop;
  WeldGrid grid(p, radius);
  Indices kept;

  for (int i = 0; i < std::ssize(p); ++i) {
    const int twin = grid.keptNear(i);
    if (twin != none) {
      trace(PointWelded{i, twin, length(p[i] - p[twin]), radius});
      continue;
    }

    grid.keep(i);
    kept.push_back(i);
  }
  trace(WeldingDone{static_cast<int>(kept.size()), radius});
  return kept;
}
// endregion

// region hull.extremes
// The point farthest from any fixed spot is always a corner of the hull.
std::pair<int, int> extremes(Points p, const Indices& kept, auto& trace) {
  Aabb box;
  for (const int i : kept) box.include(p[i]);
  const Vec2 center = box.center();
  const int a = best(kept, [&](int i) { return length(p[i] - center); });
  trace(FirstExtreme{a, box, length(p[a] - center)});

  const int b = best(kept, [&](int i) { return length(p[i] - p[a]); });
  trace(SecondExtreme{a, b, length(p[b] - p[a])});

  return {a, b};
}
// endregion

// region hull.recurse
// Appends the hull vertices that lie between a and b to the chain.
// All of `outside` is to the right of a → b.
void grow(Points p, int a, int b, const Indices& outside, double tolerance,
          Indices& chain, auto& trace) {
  const auto height = [&](int i) { return rightOf(p[a], p[b], p[i]); };
  const int c = best(outside, height);

  if (c == none || height(c) <= tolerance) {
    trace(EdgeClosed{a, b, trace.copy(outside), tolerance});
    return;
  }

  // Nothing sticks out farther than c, so c is on the hull.
  const double distance = height(c);
  trace(FarthestFound{a, b, c, distance, trace.copy(outside)});

  // Points inside the triangle a, c, b are beyond neither new edge.
  const Indices first = beyond(p, a, c, outside, 0);
  const Indices second = beyond(p, c, b, outside, 0);
  trace(Recursed{a, c, b, trace.copy(outside), trace.copy(first),
                 trace.copy(second)});

  grow(p, a, c, first, tolerance, chain, trace);
  chain.push_back(c);
  grow(p, c, b, second, tolerance, chain, trace);
}
// endregion

// region hull.merge
// A vertex that barely bends the outline gives two nearly equal normals.
void merge(Points p, double tolerance, Indices& ring, auto& trace) {
  // Go around until a whole lap removes nothing.
  std::size_t i = 0;
  for (std::size_t quiet = 0; ring.size() > 2 && quiet < ring.size();) {
    const std::size_t n = ring.size();
    const int a = ring[i % n];
    const int b = ring[(i + 1) % n];
    const int c = ring[(i + 2) % n];

    const double bulge = rightOf(p[a], p[c], p[b]);
    if (bulge <= tolerance) {
      ring.erase(ring.begin() + static_cast<std::ptrdiff_t>((i + 1) % n));
      trace(VertexMerged{a, b, c, bulge, tolerance});

      i = i > 0 ? i - 1 : 0;
      quiet = 0;
    } else {
      i = (i + 1) % n;
      ++quiet;
    }
  }
}
// endregion

void startAtLeast(Points p, Indices& ring) {
  const auto least =
      std::min_element(ring.begin(), ring.end(), [&](int i, int j) {
        return std::tie(p[i].x, p[i].y) < std::tie(p[j].x, p[j].y);
      });
  std::rotate(ring.begin(), least, ring.end());
}

// region hull.quickhull
Indices quickhull(Points p, const Indices& kept, double slop, auto& trace) {
  const double tolerance = std::max(2 * slop, roundingError(p));
  trace.at({"extremes"});
  const auto [a, b] = extremes(p, kept, trace);

  trace.at({"split"});
  const Indices right = beyond(p, a, b, kept, tolerance);
  const Indices left = beyond(p, b, a, kept, tolerance);
  trace(PointsSplit{a, b, trace.copy(right), trace.copy(left), tolerance});

  // Out along the right and back along the left is counter-clockwise.
  trace.at({"recurse"});
  Indices ring{a};
  grow(p, a, b, right, tolerance, ring, trace);
  ring.push_back(b);
  grow(p, b, a, left, tolerance, ring, trace);
  trace.at({"stitch"});
  trace(ChainsStitched{trace.copy(ring)});

  trace.at({"merge"});
  merge(p, tolerance, ring, trace);
  startAtLeast(p, ring);
  trace(HullDone{trace.copy(ring)});
  return ring;
}
// endregion

// Blames the slop only if the exact hull exists.
HullFailure diagnose(Points p, double slop, std::size_t kept) {
  if (slop == 0) {
    return kept < 3 ? HullFailure::TooFewPoints : HullFailure::Collinear;
  }
  const HullFailure exact = convexHull(p, 0).failure;
  return exact == HullFailure::None ? HullFailure::SmallerThanSlop : exact;
}

Hull hullOf(Points p, double slop, auto&& trace) {
  trace.at({"weld"});
  const Indices kept = weld(p, slop, trace);
  Hull hull;
  if (kept.size() >= 3) hull.indices = quickhull(p, kept, slop, trace);
  if (hull.indices.size() < 3)
    return {{}, {}, diagnose(p, slop, kept.size())};
  for (const int i : hull.indices) hull.vertices.push_back(p[i]);
  return hull;
}

}  // namespace

Hull convexHull(Points points, double slop) {
  return hullOf(points, slop, detail::Silent{});
}

Hull convexHull(Points points, double slop, GeometryTrace& events) {
  return hullOf(points, slop, detail::Recorder(events));
}

}  // namespace impulse
