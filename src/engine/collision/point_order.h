#pragma once

// Which of a contact's two points is solved first is a free choice, and
// engines differ in it. These are their rules.

#include "engine/collision/manifold.h"
#include "engine/dynamics/settings.h"
#include "engine/geometry/shape.h"

namespace impulse::detail {

/// Whether `order` puts the second of the two points that `collide` found
/// before the first.
inline bool swapsPoints(PointOrder order, const Manifold& manifold,
                        const Contour& a, const Contour& b) {
  if (manifold.count < 2 || order == PointOrder::ReferenceEdge)
    return false;
  if (order == PointOrder::IncidentEdge) return true;

  // Vertices count up along the reference edge, and down along the other.
  const FeatureId from = manifold.points[0].id;
  const FeatureId to = manifold.points[1].id;
  const bool onA =
      to.vertexA == (from.vertexA + 1) % std::ssize(a.vertices);
  const auto aToB = [&](FeatureId id) {
    return b.vertices[id.vertexB] - a.vertices[id.vertexA];
  };
  // An end is clipped if the incident vertex is beyond the reference one.
  // If the face is B's, both factors change their sign.
  const bool fromClipped = dot(turnLeft(manifold.normal), aToB(from)) < 0;
  const bool toClipped = dot(turnLeft(manifold.normal), aToB(to)) > 0;

  // The point that was clipped last comes last. Box2D clips the face's end
  // last; Box2D-Lite its start, if it is a box's top or left face.
  const bool startLast = order == PointOrder::Box2dLite &&
                         (onA ? from.vertexA : from.vertexB) >= 2;
  return !toClipped || (fromClipped && startLast);
}

}  // namespace impulse::detail
