#pragma once

#include <string>
#include <vector>

#include "engine/math/vec2.h"

namespace impulse {

/// A picture in the world's meters. Whoever draws it picks the color.
struct Diagram {
  struct Line {
    std::vector<Vec2> points;
    bool closed = true;
  };
  struct Circle {
    Vec2 center;
    double radius = 0;
  };
  struct Dot {
    Vec2 at;
    std::string label{};
  };
  struct Arrow {
    Vec2 from, to;
    std::string label{};
  };

  std::vector<Line> lines{};
  std::vector<Circle> circles{};
  std::vector<Dot> dots{};
  std::vector<Arrow> arrows{};
};

}  // namespace impulse
