#pragma once

#include "engine/collision/separating_axes.h"

namespace impulse::detail {

// region collide.circles
Manifold collideCircles(const Contour& a, const Contour& b, double margin,
                        auto& trace) {
  // Circles with one center may part in any direction, so we pick up.
  const double distance = length(b.center - a.center);
  const Vec2 n =
      distance > 0 ? (b.center - a.center) / distance : Vec2{0, 1};
  const double s = distance - a.radius - b.radius;
  trace(CentersMeasured{a.center, b.center, n, distance, a.radius, b.radius,
                        s});

  Manifold manifold{n, s};
  if (s <= margin) manifold.add({a.center + a.radius * n, s, {}});
  return manifold;
}
// endregion

// region collide.circle_polygon
// The normal points from the polygon to the circle.
Manifold collideWithCircle(const Contour& polygon, const Contour& circle,
                           double margin, auto& trace) {
  const Face face = bestFace(polygon, circle, margin, trace);
  Manifold manifold{polygon.normals[face.index], face.separation};
  if (face.separation > margin) return manifold;

  // The nearest point is on that face, unless the center is outside
  // and past one of its ends. Then it is that corner.
  const Edge edge = edgeOf(polygon.vertices, face.index);
  const Vec2 c = circle.center;
  const Vec2 e = edge.to - edge.from;
  const double height = face.separation + circle.radius;
  const double t = dot(c - edge.from, e) / dot(e, e);
  const bool atCorner = height > 0 && (t < 0 || t > 1);
  Vec2 p = c - height * manifold.normal;
  if (atCorner) {
    p = t < 0 ? edge.from : edge.to;
    manifold.normal = (c - p) / length(c - p);
    manifold.separation = length(c - p) - circle.radius;
  }
  const double s = manifold.separation;
  trace(NearestFound{edge, c, p, atCorner, circle.radius, s});

  if (s <= margin) manifold.add({p, s, {}});
  return manifold;
}
// endregion

}  // namespace impulse::detail
