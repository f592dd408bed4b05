#include "lab/activity/figure.h"

#include <algorithm>
#include <limits>

namespace impulse {

namespace {

std::string nameOfUnit(std::string_view unit, const std::string& otherwise) {
  constexpr std::pair<std::string_view, const char*> names[] = {
      {"m", "distance"}, {"m/s", "velocity"}, {"J", "energy"}, {"N·s", "impulse"},
      {"N", "force"},    {"N·m", "torque"},   {"", "count"}};
  for (const auto& [each, name] : names) {
    if (each == unit) return name;
  }
  return otherwise;
}

}  // namespace

void addSeries(Figure& figure, const Chart& blank, const Quantity& quantity, Series series) {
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
  chart->y.logarithmic = chart->y.logarithmic || blank.y.logarithmic;
  series.color = quantity.color;
  chart->series.push_back(std::move(series));
}

namespace {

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
  for (Chart& chart : figure) {
    for (Series& series : chart.series) {
      if (chart.range) cutTo(*chart.range, series);
    }
  }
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
      cells.push_back(row < column->values.size() ? column->values[row]
                                                  : std::numeric_limits<double>::quiet_NaN());
    }
    text += csvRow(cells, style);
  }
  return text;
}

}  // namespace impulse
