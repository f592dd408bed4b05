#pragma once

// What GJK and EPA work with, and what they report. Both search the
// Minkowski difference B − A of the shapes' cores: the core of a polygon is
// itself, and that of a circle is its center.

#include <string_view>
#include <vector>

#include "engine/math/vec2.h"

namespace impulse {

/// How two shapes lie: pointB = pointA + distance · normal.
struct ShapeDistance {
  double distance = 0;  ///< In overlap, minus the depth.
  Vec2 normal;          ///< From A to B, of length 1.
  Vec2 pointA, pointB;  ///< On the outline of each.
};

/// The point w = b − a of the difference that is farthest in a direction.
struct SupportPoint {
  Vec2 direction;
  Vec2 a, b, w;
};

/// A point, a segment with the origin on its left, or a counter-clockwise
/// triangle.
using Simplex = std::vector<SupportPoint>;

/// The distance is known to lie between these.
struct DistanceBounds {
  double lower, upper;
};

struct SimplexStarted {
  static constexpr std::string_view stage = "first_support";
  SupportPoint point;
};
struct SimplexMeasured {
  static constexpr std::string_view stage = "nearest";
  Simplex simplex;
  ShapeDistance nearest;
};
struct SupportFound {
  static constexpr std::string_view stage = "support";
  Simplex simplex;
  SupportPoint point;
  DistanceBounds bounds;
  bool last;
};
struct SimplexReduced {
  static constexpr std::string_view stage = "simplex";
  Simplex before;
  SupportPoint point;
  Simplex kept;
};

struct PolytopeMeasured {
  static constexpr std::string_view stage = "nearest_edge";
  SupportPoint from, to;
  ShapeDistance nearest;
};
struct EdgeSearched {
  static constexpr std::string_view stage = "edge_support";
  SupportPoint from, to, point;
  DistanceBounds bounds;
  bool last;
};
struct PolytopeExpanded {
  static constexpr std::string_view stage = "expand";
  SupportPoint from, to, point;
};

struct CoresMeasured {
  static constexpr std::string_view stage = "closest_points";
  ShapeDistance result;
};
struct RadiiSubtracted {
  static constexpr std::string_view stage = "radii";
  ShapeDistance cores;
  double radiusA, radiusB;
  ShapeDistance result;
};

}  // namespace impulse
