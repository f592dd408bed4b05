#pragma once

#include <array>
#include <span>

#include "engine/geometry/shape.h"

namespace impulse {

/// Names a contact point from step to step, by the vertex of each polygon
/// at its end of the two facing edges. It stays the same whether or not
/// the point is clipped, and whichever edge is the reference.
struct FeatureId {
  int vertexA = 0;
  int vertexB = 0;

  bool operator==(const FeatureId&) const = default;
};

struct ManifoldPoint {
  Vec2 position;          ///< On the reference face.
  double separation = 0;  ///< Negative when the shapes overlap.
  FeatureId id;

  bool operator==(const ManifoldPoint&) const = default;
};

/// Where two shapes touch.
struct Manifold {
  Vec2 normal;  ///< From A to B.
  /// Along the normal. Set even if there are no points.
  double separation = infinity;
  int count = 0;
  std::array<ManifoldPoint, 2> points{};

  void add(const ManifoldPoint& point) { points[count++] = point; }
  std::span<const ManifoldPoint> used() const {
    return std::span(points).first(count);
  }
  const ManifoldPoint& deepest() const {
    return points[count == 2 && points[1].separation < points[0].separation
                      ? 1
                      : 0];
  }
  bool operator==(const Manifold&) const = default;
};

/// Where two shapes, given in one frame, are at most `margin` apart.
Manifold collide(const Shape& a, const Shape& b, double margin = 0);

}  // namespace impulse
