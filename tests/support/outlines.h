#pragma once

// Outlines that are hard to cut up, each with about `count` points. The benchmark times them too.

#include <numbers>
#include <vector>

#include "engine/math/vec2.h"

namespace impulse {

/// Every other point is at `inner` of the radius 1.
inline std::vector<Vec2> starOutline(int count, double inner) {
  std::vector<Vec2> points(count);
  for (int i = 0; i < count; ++i)
    points[i] = rotated({i % 2 == 0 ? 1 : inner, 0}, 2 * std::numbers::pi * i / count);
  return points;
}

/// A strip that winds outward, with 20 points a turn on each side.
inline std::vector<Vec2> spiralOutline(int count) {
  std::vector<Vec2> points(count);
  for (int i = 0; i < count / 2; ++i) {
    const double turns = i / 20.0;
    points[i] = rotated({1.5 + turns, 0}, 2 * std::numbers::pi * turns);
    points[count - 1 - i] = rotated({1 + turns, 0}, 2 * std::numbers::pi * turns);
  }
  return points;
}

/// Square teeth, whose roots all lie on one line, as do their tips.
inline std::vector<Vec2> combOutline(int count) {
  std::vector<Vec2> points{{0, 0}};
  for (int tooth = 0; tooth < count / 4; ++tooth) {
    const double x = 0.2 * tooth;
    if (tooth > 0) points.push_back({x, 0.1});
    points.insert(points.end(), {{x, 0.7}, {x + 0.1, 0.7}, {x + 0.1, 0.1}});
  }
  points.back().y = 0;
  return points;
}

/// A block whose top is an arc of dents, `width` across and `sag` deep, with its lowest point at
/// the origin. A negative sag makes a hill.
inline std::vector<Vec2> bowlOutline(int count, double width, double sag) {
  std::vector<Vec2> points{{-width / 2, -2}, {width / 2, -2}};
  for (int i = 0; i < count - 2; ++i) {
    const double u = 1 - 2.0 * i / (count - 3);
    points.push_back({u * width / 2, sag * u * u});
  }
  return points;
}

}  // namespace impulse
