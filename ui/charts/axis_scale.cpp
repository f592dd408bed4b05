#include "ui/charts/axis_scale.h"

#include <algorithm>
#include <cmath>

#include "engine/math/aabb.h"
#include "formats/text/numbers.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// A value past this has blown up. It is drawn at the edge, and must not flatten the rest.
constexpr double absurd = 1e30;

// Whether values of this size differ by rounding alone, which must not fill the chart. A solver
// loses more figures than a double does, but 0.0001 is a real difference far from the origin too.
bool isNoise(double difference, double size) {
  return difference <= 1e-11 + std::max(1e-11 * size, std::min(1e-7 * size, 1e-4));
}

int exponentOf(double value) {
  return static_cast<int>(std::floor(std::log10(std::abs(value)) + 1e-13));
}

QString powerLabel(double exponent) {
  const double value = std::pow(10, exponent);
  if (exponent >= -3 && exponent <= 4) return tickLabel(value, value, value);
  return toQt(prettified("1e" + exactNumber(exponent))).mid(2);
}

// Returns their step. It takes two ticks to read a scale, however little room there is.
double addTicks(AxisScale& scale, int mostTicks, double leastStep) {
  const auto firstAt = [&](double step) { return std::ceil(scale.lower / step - 1e-9); };
  const auto lastAt = [&](double step) { return std::floor(scale.upper / step + 1e-9); };
  double step =
      std::max(roundStep((scale.upper - scale.lower) / std::max(mostTicks, 2)), leastStep);
  while (step > leastStep && lastAt(step) <= firstAt(step)) step = roundStep(step / 3);
  const double first = firstAt(step);
  const double farthest = step * std::max(std::abs(first), std::abs(lastAt(step)));
  for (int i = 0; first + i <= lastAt(step); ++i) {
    const double at = (first + i) * step;
    scale.ticks.push_back({std::clamp(at, scale.lower, scale.upper),
                           scale.logarithmic ? powerLabel(at) : tickLabel(at, step, farthest)});
  }
  return step;
}

}  // namespace

QString tickLabel(double value, double step, double farthest) {
  if (value == 0) return "0";
  const int last = exponentOf(step);
  const auto plain = [&](double number) {
    return QString::number(number, 'f', std::max(0, -last));
  };
  const auto scientific = [&](double number) {
    return QString::number(number, 'e', std::max(1, exponentOf(number) - last));
  };
  const bool shortens =
      (farthest >= 1e9 || last < -5) && scientific(farthest).size() < plain(farthest).size();
  return toQt(prettified((shortens ? scientific(value) : plain(value)).toStdString()));
}

QString AxisScale::readout(double value, bool whole) const {
  const std::string brief = roundedNumber(value, whole ? 0 : -1);
  const double size = std::abs(value);
  const double span = logarithmic ? size : upper - lower;
  const bool isExact = brief == "0" || (whole && size < 1e9);
  const bool isOnAxis = size < absurd && (logarithmic || (value >= lower && value <= upper));
  if (isExact || !isOnAxis || std::pow(10, -digitsOf(brief).decimals) <= span / 100)
    return toQt(prettified(brief));
  return tickLabel(value, std::max(span / 1000, whole ? 1.0 : 0.0), size);
}

double AxisScale::plotted(double value) const {
  if (logarithmic) value = value > 0 ? std::log10(value) : lower;
  return std::clamp(value, lower, upper);
}

double AxisScale::valueAt(double plottedValue) const {
  return logarithmic ? std::pow(10, plottedValue) : plottedValue;
}

AxisScale scaleFor(const Axis& axis, const std::vector<std::span<const double>>& columns,
                   int mostTicks, double padding) {
  double least = infinity;
  double most = -infinity;
  bool offAxis = false;
  bool counts = true;
  for (const std::span<const double> column : columns) {
    for (const double value : column) {
      offAxis = offAxis || (axis.logarithmic && value <= 0);
      if (std::isnan(value) || std::abs(value) > absurd || (axis.logarithmic && value <= 0))
        continue;
      counts = counts && (std::abs(value) > 0x1p53 ||
                          value == static_cast<double>(static_cast<std::int64_t>(value)));
      least = std::min(least, value);
      most = std::max(most, value);
    }
  }
  if (least > most) least = most = axis.logarithmic ? 1 : 0;

  AxisScale scale;
  scale.logarithmic = axis.logarithmic;
  if (axis.logarithmic) {
    scale.lower = std::floor(std::log10(least) + 1e-9) - (offAxis ? 1 : 0);
    scale.upper = std::max(std::ceil(std::log10(most) - 1e-9), scale.lower + 1);
  } else {
    const double size = std::max(std::abs(least), std::abs(most));
    const bool flat = isNoise(most - least, size);
    const double margin =
        flat ? (!isNoise(size, 0) && !axis.whole ? size / 10 : 1) : padding * (most - least);
    scale.lower = least - (flat && padding == 0 ? 0 : margin);
    scale.upper = most + margin;
  }

  for (const std::string& name : axis.names)
    scale.ticks.push_back({static_cast<double>(scale.ticks.size()) + 1, toQt(name)});
  if (!axis.names.empty()) return scale;

  const bool whole =
      axis.whole || axis.logarithmic || (counts && axis.unit.empty() && most > least);
  const double step = addTicks(scale, mostTicks, whole ? 1 : 0);
  if (offAxis) {
    // The floor stands for all that a log axis cannot show.
    std::erase_if(scale.ticks,
                  [&](const AxisScale::Tick& tick) { return tick.at < scale.lower + 0.6 * step; });
    scale.ticks.insert(scale.ticks.begin(), {scale.lower, "≤ 0"});
  }
  return scale;
}

Series partWithin(const Series& series, Range range) {
  Series part{series.label, series.color, {{}}, {}, series.run, series.exact};
  const std::vector<double>& x = series.x();
  const std::vector<double>& y = series.data.values;
  const auto add = [&](double atX, double atY) {
    part.keys[0].values.push_back(atX);
    part.data.values.push_back(atY);
  };
  for (std::size_t i = 0; i < x.size(); ++i) {
    for (const double end : {range.first, range.second}) {
      if (i > 0 && x[i - 1] < end && end < x[i])
        add(end, std::lerp(y[i - 1], y[i], (end - x[i - 1]) / (x[i] - x[i - 1])));
    }
    if (x[i] >= range.first && x[i] <= range.second) add(x[i], y[i]);
  }
  return part;
}

QList<QPointF> plottedPoints(const Series& series, const AxisScale& x, const AxisScale& y,
                             int buckets) {
  const std::vector<double>& values = series.data.values;
  // A path that doubles back needs far more of its points.
  const int finer = std::is_sorted(series.x().begin(), series.x().end()) ? 1 : 20;
  const std::size_t run = std::max<std::size_t>(1, values.size() / std::max(finer * buckets, 1));
  QList<QPointF> points;
  const auto add = [&](std::size_t i) {
    if (!std::isnan(values[i] + series.x()[i]))
      points.append({x.plotted(series.x()[i]), y.plotted(values[i])});
  };
  for (std::size_t start = 0; start < values.size(); start += run) {
    const std::span bucket = std::span(values).subspan(start, std::min(run, values.size() - start));
    // A log has no value between its rows.
    const auto low =
        std::ranges::min_element(bucket, {}, [](double v) { return std::isnan(v) ? infinity : v; });
    const auto high = std::ranges::max_element(
        bucket, {}, [](double v) { return std::isnan(v) ? -infinity : v; });
    add(start + (std::min(low, high) - bucket.begin()));
    if (low != high) add(start + (std::max(low, high) - bucket.begin()));
  }
  return points;
}

}  // namespace impulse
