#pragma once

#include <QList>
#include <QPointF>
#include <QString>
#include <span>
#include <vector>

#include "lab/activity/figure.h"

namespace impulse {

/// An axis's range and ticks, in plotted units: the value itself, or its logarithm.
struct AxisScale {
  struct Tick {
    double at;
    QString label;

    bool operator==(const Tick&) const = default;
  };

  double lower = 0, upper = 1;
  bool logarithmic = false;
  std::vector<Tick> ticks;

  /// Values off the axis, as zero is on a log axis, land on its end.
  double plotted(double value) const;
  double valueAt(double plottedValue) const;
  /// A value as text, with figures enough to tell it from its neighbors on this axis.
  QString readout(double value, bool whole = false) const;
  bool operator==(const AxisScale&) const = default;
};

/// With every figure down to the step's. The tick farthest from zero picks the form for all.
QString tickLabel(double value, double step, double farthest);

/// A range that holds every finite value, with at most about `mostTicks` round ticks. `padding`
/// is the share of the range to leave free at each end.
AxisScale scaleFor(const Axis& axis, const std::vector<std::span<const double>>& columns,
                   int mostTicks, double padding);

/// The part of a series whose x rises, within a range. A line that leaves the range is cut there,
/// because SVG ignores clipping.
Series partWithin(const Series& series, Range range);

/// A series in plotted units, without its NaNs. A long one keeps just the lowest and highest point
/// of each of `buckets` runs, which draws the same.
QList<QPointF> plottedPoints(const Series& series, const AxisScale& x, const AxisScale& y,
                             int buckets);

}  // namespace impulse
