#pragma once

// Two shapes, for the topics that are about the distance between them.

#include <array>
#include <vector>

#include "engine/geometry/distance.h"

namespace impulse {

/// A shape that is turned about its own origin, which then lies at `offset`.
struct PosedShape {
  Shape shape;  ///< In the world.
  Vec2 offset;
  double angle = 0;

  /// Where the handle that turns it is.
  Vec2 knob() const { return offset + rotated({0, 1.3 * reachFrom(offset, shape)}, angle); }
};

struct PairStudy {
  PairStudy(PosedShape first, PosedShape second);

  const Shape& a() const { return shapes[0].shape; }
  const Shape& b() const { return shapes[1].shape; }

  /// The point of the whole of B − A, radius and all, that is farthest in a direction.
  SupportPoint supportAlong(Vec2 direction) const;
  /// b − a for every two vertices. A circle has its center for a vertex.
  std::vector<Vec2> vertexDifferences() const;
  /// Their hull: the Minkowski difference that GJK searches, and never builds.
  std::vector<Vec2> difference() const;
  /// That grown by B's radius, with short edges for its arcs.
  std::vector<Vec2> roundedDifference() const;

  std::array<PosedShape, 2> shapes;  ///< A is a polygon.
  GeometryTrace events;
  ShapeDistance result;
};

/// What GJK's and EPA's events, folded up to some point, have settled.
struct PairProgress {
  Simplex simplex;  ///< GJK's, or once that holds the origin, EPA's polytope.
  DistanceBounds bounds;
  int gjkIterations = 0, epaIterations = 0;
};

PairProgress foldPair(std::span<const GeometryEvent> events);

}  // namespace impulse
