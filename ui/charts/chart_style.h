#pragma once

// How the series of a chart are told apart.

#include <QPen>

#include "lab/activity/figure.h"
#include "ui/theme/theme.h"

namespace impulse {

/// One for each series. A quantity has its own color in every fork, and each fork its own dashes.
/// The runs of a sweep, among which none is the scene's own, differ in color instead.
std::vector<QPen> pensOf(const Chart& chart, const Theme& theme);

struct LegendEntry {
  QString text;
  QPen pen;
  QRectF box{};  ///< Where it is laid out.
};

/// The first run's quantities, each other run once, and then any note and shading.
std::vector<LegendEntry> legendOf(const Chart& chart, const std::vector<QPen>& pens,
                                  const Theme& theme);

}  // namespace impulse
