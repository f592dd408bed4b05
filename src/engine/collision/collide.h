#pragma once

#include "engine/collision/circle_contact.h"
#include "engine/collision/polygon_contact.h"

namespace impulse::detail {

/// Where two shapes, given in one frame, are at most `margin` apart.
Manifold collide(const Contour& a, const Contour& b, double margin,
                 auto& trace) {
  if (b.kind == ShapeKind::Circle) {
    return a.kind == ShapeKind::Circle
               ? collideCircles(a, b, margin, trace)
               : collideWithCircle(a, b, margin, trace);
  }
  return a.kind == ShapeKind::Circle
             ? flipped(collideWithCircle(b, a, margin, trace))
             : collidePolygons(a, b, margin, trace);
}

}  // namespace impulse::detail
