#pragma once

// What a chart shows, apart from how it is drawn.

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/report/csv.h"
#include "playback/quantity.h"

namespace impulse {

struct Column {
  std::string name;
  std::vector<double> values;

  /// Where both have no value, they are equal.
  bool operator==(const Column& other) const;
};

struct Series {
  std::string label;
  std::string color;         ///< A color role.
  std::vector<Column> keys;  ///< What each value belongs to; the last is drawn along x.
  Column data;
  std::string run;         ///< Which fork or run of a scan, as CSV names it; or empty.
  bool exact = false;      ///< The exact answer to the series before it.
  std::string runLabel{};  ///< The run in words, if `run` is not.

  /// Of its samples; null unless it is over time.
  const std::vector<double>* times() const {
    return keys.size() > 1 && keys[1].name == "time" ? &keys[1].values : nullptr;
  }
  const std::vector<double>& x() const { return keys.back().values; }
  bool operator==(const Series&) const = default;
};

using Range = std::pair<double, double>;

struct Axis {
  std::string label;
  std::string unit;
  bool logarithmic = false;
  bool whole = false;                ///< It counts things, so its ticks are whole numbers.
  std::vector<std::string> names{};  ///< If there are any, the ticks at 1, 2, 3…

  std::string title() const { return unit.empty() ? label : label + " (" + unit + ")"; }
  bool operator==(const Axis&) const = default;
};

/// Series that share both axes, and so their unit.
struct Chart {
  enum class Marks { Lines, Dots, Bars };

  std::string title;
  Axis x, y;
  Marks marks = Marks::Lines;  ///< Bars are for the first series; the others get dots.
  std::vector<Series> series;
  std::vector<Range> shaded;   ///< Of x.
  std::optional<Range> range;  ///< The part of x to show.
  std::string note;            ///< Something to know about the series.
  std::string shadedLabel;
  std::optional<double> cursor;

  bool operator==(const Chart&) const = default;
};

using Figure = std::vector<Chart>;

/// Adds a series to the chart in the figure that has its unit, or to a new copy of `blank`.
void addSeries(Figure& figure, const Chart& blank, const QuantityInfo& quantity, Series series);

/// The sample of `other` that goes with one of `series`: over time, its last that is no later.
std::optional<std::size_t> sampleBeside(const Series& series, std::size_t sample,
                                        const Series& other);

/// Every sample within the charts' range, at full precision. Key columns are written once for the
/// series that share them. With a fork of another step rate, there is a row for each time at which
/// any run has a sample.
std::string figureCsv(Figure figure, CsvStyle style = CsvStyle::Commas);

}  // namespace impulse
