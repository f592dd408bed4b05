#include "formats/log/log_reading.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace impulse {

bool isPosition(const Quantity& quantity, char axis) {
  return quantity.unit == "m" && quantity.name.back() == axis;
}

double LogReading::factorFor(const LogColumn& column) const {
  const Quantity& quantity = *column.probe.quantity;
  const std::string_view unit = quantity.unit;
  const bool turns = unit.starts_with("rad") || unit == "kg·m²/s" ||
                     (unit == "N·m" && !quantity.name.starts_with("max_"));
  const bool linear = unit == "m" || unit == "m/s" || unit == "kg·m/s";
  const bool flipped = turns ? (yDown != xLeft) != clockwise
                             : linear && ((yDown && quantity.name.back() == 'y') ||
                                          (xLeft && quantity.name.back() == 'x'));
  double factor = flipped ? -1 : 1;
  if (column.unitsPerOurs) return factor / *column.unitsPerOurs;
  if (degrees && unit.starts_with("rad")) factor *= std::numbers::pi / 180;
  if (linear || unit == "N" || unit == "N·s") factor /= pixelsPerMeter;
  if (unit == "J" || unit == "N·m" || unit.starts_with("kg·m²"))
    factor /= pixelsPerMeter * pixelsPerMeter;
  return factor;
}

double LogReading::converted(const LogColumn& column, double value) const {
  const Quantity& quantity = *column.probe.quantity;
  return factorFor(column) * value + (isPosition(quantity, 'x')   ? origin.x
                                      : isPosition(quantity, 'y') ? origin.y
                                                                  : 0);
}

std::optional<int> LogReading::stepOf(const Log& log, int row, double hertz) const {
  const bool counted = !log.steps.values.empty();
  const double exact = counted ? log.steps.values[row] : log.times.values[row] * hertz;
  // A clock that adds h in single precision drifts.
  const double printed = counted || log.times.digits.decimals < 2
                             ? 0
                             : hertz * log.times.rounding(log.times.values[row]);
  if (std::abs(exact - std::round(exact)) > std::min(0.02 + 1e-4 * exact + printed, 0.45) ||
      exact > 1e9)
    return std::nullopt;
  const int step = static_cast<int>(std::lround(exact)) + shift;
  return step >= 0 ? std::optional(step) : std::nullopt;
}

double differenceOf(const Quantity& quantity, double theirs, double ours) {
  if (!std::isfinite(theirs) || !std::isfinite(ours))
    return std::isfinite(theirs) == std::isfinite(ours) ? 0 : infinity;
  return quantity.unit == "rad" ? std::remainder(theirs - ours, 2 * std::numbers::pi)
                                : theirs - ours;
}

}  // namespace impulse
