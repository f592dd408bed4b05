#pragma once

// Two convex shapes are apart exactly when their shadows on some axis are,
// and between polygons only the faces' normals need to be tried.

#include "engine/collision/events.h"
#include "engine/geometry/shape.h"

namespace impulse::detail {

// region axes.shadow
// The range of n · (p − from) over all points p of the shape.
inline Interval shadowOf(const Contour& shape, Vec2 from, Vec2 n) {
  if (shape.kind == ShapeKind::Circle) {
    const double middle = dot(n, shape.center - from);
    return {middle - shape.radius, middle + shape.radius};
  }
  Interval shadow{infinity, -infinity};
  for (const Vec2 vertex : shape.vertices) {
    shadow.least = std::min(shadow.least, dot(n, vertex - from));
    shadow.most = std::max(shadow.most, dot(n, vertex - from));
  }
  return shadow;
}
// endregion

struct Face {
  int index = 0;
  double separation = -infinity;
};

// region axes.search
// The face of `polygon` that `other` is farthest in front of.
Face bestFace(const Contour& polygon, const Contour& other, double margin,
              auto& trace) {
  Face best;
  for (int i = 0; i < std::ssize(polygon.vertices); ++i) {
    // The polygon's own shadow ends at this face, which is 0, so the
    // gap between the shadows is where the other's begins.
    const Edge edge = edgeOf(polygon.vertices, i);
    const Vec2 n = polygon.normals[i];
    const Interval shadow = shadowOf(other, edge.from, n);
    trace(AxisTested{edge, n, shadowOf(polygon, edge.from, n), shadow});

    if (shadow.least > best.separation) best = {i, shadow.least};
    if (shadow.least > margin) break;  // One gap is proof enough.
  }
  return best;
}
// endregion

}  // namespace impulse::detail
