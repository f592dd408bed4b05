#pragma once

// What the search for contacts reports.

#include <optional>

#include "engine/collision/manifold.h"
#include "engine/geometry/events.h"

namespace impulse {

struct LeafMoved {
  static constexpr std::string_view stage = "refit";
  int body;
  Aabb box;            ///< The body's own.
  Aabb before, after;  ///< Its leaf's; empty before the first step.
};
struct NeighborsFound {
  static constexpr std::string_view stage = "pairs";
  int body;
  Aabb box;
  int tests;
  std::vector<Aabb> nodes;  ///< Those of the tree that were tested.
  Indices neighbors;        ///< Without those already paired with it.
};

/// A shape's shadow on an axis.
struct Interval {
  double least, most;
};
struct AxisTested {
  static constexpr std::string_view stage = "axis";
  Edge edge;
  Vec2 normal;
  Interval own, other;  ///< Measured from the edge.
};
struct CentersMeasured {
  static constexpr std::string_view stage = "circles";
  Vec2 centerA, centerB, normal;
  double distance, radiusA, radiusB, separation;
};
struct NearestFound {
  static constexpr std::string_view stage = "nearest";
  Edge edge;
  Vec2 center, point;
  bool atCorner;
  double radius, separation;
};
struct ReferenceChosen {
  static constexpr std::string_view stage = "reference";
  bool ofB;
  Edge edge;
  Vec2 normal;
  double separationA, separationB;
};
struct IncidentChosen {
  static constexpr std::string_view stage = "incident";
  Edge reference, edge;
  Vec2 referenceNormal, normal;
  double alignment;  ///< The dot product of the two.
};
using Segment = std::array<Vec2, 2>;
struct SegmentClipped {
  static constexpr std::string_view stage = "clip";
  Vec2 corner, outward;  ///< The side plane.
  Segment before;
  std::array<double, 2> beyond;  ///< How far out each end is.
  std::optional<Segment> after;
};
struct PointTested {
  static constexpr std::string_view stage = "depth";
  Vec2 incident;
  ManifoldPoint point;
  double margin;
  bool kept;
};
/// A contact whose points all lay between two static shapes, or between
/// two pieces of an outline.
struct SeamSmoothed {
  static constexpr std::string_view stage = "seam";
  Vec2 point;
  Vec2 ghostNormal;  ///< Out of the tile or piece.
  bool replaced;     ///< By a contact with an open face, or else dropped.
  Vec2 normal;       ///< Of that face.
  bool ofPiece;
};

}  // namespace impulse
