#pragma once

#include <optional>
#include <vector>

#include "engine/geometry/hull.h"
#include "engine/geometry/mass.h"
#include "engine/geometry/outline.h"
#include "playback/pair_study.h"

namespace impulse {

/// Which algorithm a study steps through.
enum class Topic {
  Shape,
  Hull,
  Normals,
  Inside,
  Bounds,
  Pair,
  Distance,
  Centroid,
  Inertia,
  Axis,
  Pieces
};

struct PolygonInput {
  Topic topic = Topic::Shape;
  std::vector<Vec2> points;
  double slop = defaultSlop;
  double density = 1;
  bool asGiven = false;  ///< Skip the hull and take the points in their own order.
  bool outline = false;  ///< Take them as an outline, which is checked and cut into pieces.
  // The points are mirrored in x, scaled and turned about the origin, then moved.
  bool mirror = false;
  double scale = 1;
  double angle = 0;
  Vec2 offset;
  std::optional<Vec2> probe;         ///< A point to test, or an axis to turn about.
  std::optional<Vec2> fanPoint;      ///< For the centroid; by default vertex 0.
  std::optional<double> strip;       ///< The v of a strip across the fan's first triangle.
  int samples = 8;                   ///< Cells a side for the sampled inertia.
  std::optional<PosedShape> second;  ///< B, of the topics that have two shapes.

  Vec2 toWorld(Vec2 point) const;
  Vec2 fromWorld(Vec2 point) const;
};

/// All that the engine makes of a set of points, and the events of one topic.
struct PolygonStudy {
  explicit PolygonStudy(PolygonInput given);

  bool valid() const {
    return hull.failure == HullFailure::None && pieces.failure == OutlineFailure::None;
  }
  /// Of a pair, in the direction from the origin to the probe.
  std::optional<SupportPoint> probedSupport() const;

  PolygonInput input;
  std::vector<Vec2> points;  ///< In the world.
  Hull hull;                 ///< Of an outline, its own corners.
  Decomposition pieces;      ///< Empty unless the points are an outline.
  // These are empty or zero unless the study is valid.
  std::vector<Vec2> normals;
  MassData mass;
  Aabb box;
  std::optional<PairStudy> pair;
  GeometryTrace events;
};

/// Adds the events of summing the masses of an outline's pieces.
void traceMassOfPieces(const Decomposition& outline, double density, GeometryTrace& events);

}  // namespace impulse
