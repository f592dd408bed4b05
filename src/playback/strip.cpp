#include "playback/strip.h"

#include <algorithm>
#include <cmath>

namespace impulse {

// From 0 to L, 1 adds up to L, u to L²/2, and u² to L³/3.
SquareTerms Strip::along() const {
  const double L = length();
  return {L * L * L / 3, v * L * L, v * v * L};
}

// The same rule, for (1 − v)³/3, v − 2v² + v³ and v² − v³.
SquareTerms Strip::swept() const {
  const double v2 = v * v, v3 = v2 * v, v4 = v3 * v;
  return {(1 - std::pow(length(), 4)) / 12, v2 / 2 - 2 * v3 / 3 + v4 / 4, v3 / 3 - v4 / 4};
}

double Strip::sweptX() const {
  const auto [uu, uv, vv] = swept();
  const double x1 = triangle.e1.x, x2 = triangle.e2.x;
  return cross(triangle.e1, triangle.e2) * (uu * x1 * x1 + uv * x1 * x2 + vv * x2 * x2);
}

std::optional<Strip> stripOf(const PolygonStudy& study) {
  if (!study.valid() || !study.input.strip) return std::nullopt;
  const Vertices v = study.hull.vertices;
  return Strip{{v[0], v[1] - v[0], v[2] - v[0]}, *study.input.strip};
}

double stripThrough(const PolygonStudy& study, Vec2 point) {
  const std::optional<Strip> strip = stripOf(study);
  if (!strip) return 0;
  const auto [s, e1, e2] = strip->triangle;
  // An outline that is taken as given may start with three points in a line.
  if (cross(e1, e2) == 0) return strip->v;
  return std::clamp(std::round(100 * cross(e1, point - s) / cross(e1, e2)) / 100, 0.0, 1.0);
}

}  // namespace impulse
