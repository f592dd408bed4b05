#pragma once

// The inertia integral over one triangle, worked strip by strip. The engine needs only its result.

#include "playback/polygon_study.h"

namespace impulse {

/// Integrals of the three terms of x² = u²·x1² + 2uv·x1·x2 + v²·x2².
struct SquareTerms {
  double uu, uv, vv;  ///< Of u², 2uv and v².
};

/// The points u·e1 + v·e2 of a triangle that share one v. Along it, u runs from 0 to 1 − v.
struct Strip {
  FanTriangle triangle;
  double v;

  double length() const { return 1 - v; }
  Vec2 at(double u) const { return triangle.s + u * triangle.e1 + v * triangle.e2; }
  Vec2 middle() const { return at(length() / 2); }

  /// Over u, along this strip.
  SquareTerms along() const;
  /// Those again over v, from 0 up to this strip.
  SquareTerms swept() const;
  /// ∫x² dA over the part of the triangle that is swept.
  double sweptX() const;
};

/// Across the first triangle of the fan. Empty unless the study is valid and has a strip.
std::optional<Strip> stripOf(const PolygonStudy& study);

/// The v of the study's strip if it went through a point, to a hundredth and within the triangle.
double stripThrough(const PolygonStudy& study, Vec2 point);

}  // namespace impulse
