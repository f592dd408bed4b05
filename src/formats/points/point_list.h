#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/math/vec2.h"
#include "formats/text/input_error.h"

namespace impulse {

struct PointList {
  std::vector<Vec2> points;
  std::string form;  ///< What the text was taken for, such as "a table".
  bool usuallyYDown = false;
  double unitsPerMeter = 1;  ///< By a table's headings, as in "x (mm)".
  /// Where a table goes on after a blank line, if it has points enough for a ring on each side.
  std::optional<Origin> secondRing{};
};

/// Points as people have them: a table, JSON, YAML, XML, WKT, source code or labeled pairs.
/// It throws `InputError` for an expression, a missing number or an ambiguous layout.
PointList readPointList(std::string_view text, const Origin& origin);

/// From a screen's coordinates to meters with y up.
std::vector<Vec2> inMeters(std::vector<Vec2> points, bool yDown, double pixelsPerMeter);

}  // namespace impulse
