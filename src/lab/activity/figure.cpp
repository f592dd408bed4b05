#include "lab/activity/figure.h"

#include <algorithm>
#include <cmath>

namespace impulse {

namespace {

std::string nameOfUnit(std::string_view unit, const std::string& otherwise) {
  constexpr std::pair<std::string_view, const char*> names[] = {
      {"m", "distance"},  {"m/s", "velocity"}, {"J", "energy"}, {"N·s", "impulse"},
      {"N", "force"},     {"N·m", "torque"},   {"", "count"},   {"kg·m/s", "momentum"},
      {"mm", "distance"}, {"cm", "distance"}};
  for (const auto& [each, name] : names) {
    if (each == unit) return name;
  }
  return otherwise;
}

// Two rates that reach one time may round it differently.
bool isNoLater(double time, double than) {
  return time <= than * (1 + 1e-12);
}

}  // namespace

bool Column::operator==(const Column& other) const {
  return name == other.name && std::ranges::equal(values, other.values, [](double a, double b) {
           return a == b || (std::isnan(a) && std::isnan(b));
         });
}

void addSeries(Figure& figure, const Chart& blank, const QuantityInfo& quantity, Series series) {
  auto chart = std::find_if(figure.begin(), figure.end(),
                            [&](const Chart& each) { return each.y.unit == quantity.unit; });
  if (chart == figure.end()) {
    chart = figure.insert(figure.end(), blank);
    if (chart->y.label.empty()) chart->y.label = quantity.label;
    chart->y.unit = quantity.unit;
  }
  // An axis that several quantities share is named by their unit alone.
  if (blank.y.label.empty() && chart->y.label != quantity.label && quantity.color != "theory")
    chart->y.label = nameOfUnit(quantity.unit, chart->y.label);
  if (blank.y.label.empty() && !chart->series.empty() && quantity.isExpression &&
      (quantity.unit.empty() || nameOfUnit(quantity.unit, "").empty()) &&
      chart->series.front().data.name != series.data.name)
    chart->y.label = "value";
  chart->y.logarithmic = chart->y.logarithmic || blank.y.logarithmic;
  series.color = quantity.color;
  chart->series.push_back(std::move(series));
}

std::optional<std::size_t> sampleBeside(const Series& series, std::size_t sample,
                                        const Series& other) {
  const std::vector<double>*ours = series.times(), *theirs = other.times();
  if (ours == nullptr || theirs == nullptr || theirs->size() < 2)
    return sample < other.x().size() ? std::optional(sample) : std::nullopt;
  const double time = (*ours)[sample];
  // A run that has blown up has nothing past its last step.
  if (isNoLater(theirs->back() + (*theirs)[1], time)) return std::nullopt;
  return std::ranges::partition_point(*theirs, [&](double each) { return isNoLater(each, time); }) -
         theirs->begin() - 1;
}

namespace {

bool hasForkOfOtherRate(const Chart& chart) {
  const auto stepOf = [](const Series& series) {
    return series.times() != nullptr && series.times()->size() > 1 ? (*series.times())[1] : 0;
  };
  return std::ranges::any_of(chart.series, [&](const Series& series) {
    return chart.series[0].run.empty() && stepOf(series) > 0 &&
           stepOf(series) != stepOf(chart.series[0]);
  });
}

// Gives each series a row for every time that any of them has.
void alignByTime(const std::vector<Series*>& all) {
  std::vector<double> times;
  for (const Series* series : all)
    times.insert(times.end(), series->times()->begin(), series->times()->end());
  std::ranges::sort(times);
  times.erase(std::unique(times.begin(), times.end(),
                          [](double kept, double next) { return isNoLater(next, kept); }),
              times.end());
  for (Series* series : all) {
    const std::vector<double> own = *series->times();
    const auto spread = [&](Column& column) {
      std::vector values(times.size(), noValue);
      for (std::size_t i = 0; i < own.size(); ++i)
        values[std::ranges::upper_bound(times, own[i]) - times.begin() - 1] = column.values[i];
      column.values = std::move(values);
    };
    for (Column& key : series->keys) spread(key);
    spread(series->data);
    series->keys[1].values = times;
  }
}

void cutTo(Range range, Series& series) {
  const std::vector<double> x = series.x();
  const auto cut = [&](Column& column) {
    std::vector<double> kept;
    for (std::size_t i = 0; i < x.size(); ++i) {
      if (x[i] >= range.first && x[i] <= range.second) kept.push_back(column.values[i]);
    }
    column.values = std::move(kept);
  };
  for (Column& key : series.keys) cut(key);
  cut(series.data);
}

}  // namespace

std::string figureCsv(Figure figure, CsvStyle style) {
  const bool aligns = std::ranges::any_of(figure, hasForkOfOtherRate);
  std::vector<Series*> overTime;
  for (Chart& chart : figure) {
    for (Series& series : chart.series) {
      if (chart.range) cutTo(*chart.range, series);
      if (series.times() != nullptr) overTime.push_back(&series);
    }
  }
  if (aligns) alignByTime(overTime);
  std::vector<const Column*> columns;
  std::vector<std::string> names;
  const auto add = [&](const Column& column, const std::string& run) {
    columns.push_back(&column);
    names.push_back(run.empty() ? column.name : column.name + " [" + run + "]");
  };
  for (const Chart& chart : figure) {
    for (const Series& series : chart.series) {
      for (const Column& key : series.keys) {
        if (std::any_of(columns.begin(), columns.end(),
                        [&](const Column* old) { return *old == key; }))
          continue;
        const bool nameTaken = std::find(names.begin(), names.end(), key.name) != names.end();
        add(key, nameTaken ? series.run : "");
      }
      add(series.data, series.run);
    }
  }

  std::size_t rows = 0;
  for (const Column* column : columns) rows = std::max(rows, column->values.size());
  std::string text = csvHeader(names, style);
  std::vector<double> cells;
  for (std::size_t row = 0; row < rows; ++row) {
    cells.clear();
    for (const Column* column : columns) {
      cells.push_back(row < column->values.size() ? column->values[row] : noValue);
    }
    text += csvRow(cells, style);
  }
  return text;
}

}  // namespace impulse
