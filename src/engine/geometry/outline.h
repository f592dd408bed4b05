#pragma once

// An outline is the corners of a polygon in order, either way round. It may
// be concave, and is cut into convex pieces so that it can collide.

#include <array>

#include "engine/geometry/shape.h"

namespace impulse {

/// The work grows as the square of the count.
inline constexpr int maxOutlinePoints = 2000;

enum class OutlineFailure {
  None,
  TooFewPoints,   ///< Fewer than three different points.
  TooManyPoints,  ///< More than `maxOutlinePoints`.
  Collinear,      ///< All on one line.
  Crosses,        ///< Two edges pass through each other.
  Touches,        ///< Two edges meet, as on the way into a hole and out.
  TooThin,        ///< Rounding hides which side of a part is inside.
};

/// An edge, by the indices of its ends in the input.
struct InputEdge {
  int from = none, to = none;

  bool operator==(const InputEdge&) const = default;
};

struct Decomposition {
  /// The corners, counter-clockwise from the first that was given. A point
  /// that repeats the one before it, or does not turn, is no corner.
  std::vector<Vec2> vertices;
  /// The input index of each.
  Indices indices;
  /// The input indices of the corners that turn inward.
  Indices dents;
  /// Convex and counter-clockwise. There are at most 2r + 1 for r dents,
  /// before any with more than `maxShapeVertices` is halved.
  std::vector<std::vector<Vec2>> pieces;
  OutlineFailure failure = OutlineFailure::None;
  /// The two that cross or touch.
  std::array<InputEdge, 2> edges{};
};

/// Cuts an outline of finite points into convex pieces.
Decomposition convexPieces(Vertices points);
Decomposition convexPieces(Vertices points, GeometryTrace& events);

/// The pieces as shapes for one body, with the density, friction,
/// restitution and filter of `material`. Keep them together and in order.
std::vector<Shape> makeOutline(const Decomposition& outline,
                               const Shape& material = {});

/// Whether that corner of a counter-clockwise outline can be cut off.
bool isEar(Vertices vertices, int corner);

/// From an outline to a point; negative inside.
double distanceFromOutline(Vertices vertices, Vec2 point);

}  // namespace impulse
