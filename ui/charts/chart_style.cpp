#include "ui/charts/chart_style.h"

#include <array>
#include <set>

#include "formats/text/limits.h"
#include "lab/explain/explanation.h"

namespace impulse {
namespace {

// A legend's swatch for something that is filled.
QPen block(const QColor& color) {
  return {color, 10, Qt::SolidLine, Qt::FlatCap};
}

// In widths of the pen, whose round caps add one to each dash. The first is solid.
void setDashes(QPen& pen, std::size_t kind) {
  static const std::array<QList<qreal>, limits::forks + 1> dashes{
      {{}, {3.5, 2}, {0.1, 2}, {2.5, 2, 0.1, 2}, {1.2, 2.7}}};
  if (kind > 0) pen.setDashPattern(dashes.at(kind));
}

// Of the series that are not exact answers, in the order of their first appearance.
struct Cast {
  Cast(const Chart& chart, const Theme& theme) {
    std::set<QRgb> colors;  // Two roles can share one.
    for (const Series& series : chart.series) {
      if (series.exact) continue;
      if (std::ranges::count(runs, series.run) == 0) runs.push_back(series.run);
      if (std::ranges::count(names, series.data.name) > 0) continue;
      names.push_back(series.data.name);
      colorsRepeat = !colors.insert(theme[series.color].rgb()).second || colorsRepeat;
    }
  }

  bool hasForks() const {
    return runs.size() > 1 && runs.size() <= limits::forks + 1 && runs[0].empty();
  }

  std::vector<std::string> runs, names;
  bool colorsRepeat = false;
};

// Where color alone would tell two series apart, their dashes differ too if they are free to.
QPen penOf(const Series& series, const Cast& cast, const Theme& theme) {
  QPen pen(theme[series.exact ? "theory" : series.color], series.exact ? 1.3 : 2, Qt::SolidLine,
           Qt::RoundCap, Qt::RoundJoin);
  if (series.exact || series.color == "theory") pen.setDashPattern({1.5, 3});
  if (series.exact) return pen;
  const std::size_t run = std::ranges::find(cast.runs, series.run) - cast.runs.begin();
  const std::size_t name = std::ranges::find(cast.names, series.data.name) - cast.names.begin();
  if (cast.runs.size() > 1 && !cast.hasForks()) {
    pen.setColor(theme[groupColor(run)]);
    setDashes(pen, (cast.names.size() > 1 ? name : run) % 3);
    return pen;
  }
  if (cast.colorsRepeat) pen.setColor(theme[groupColor(name)]);
  setDashes(pen, cast.hasForks() ? run : cast.colorsRepeat ? name % 3 : 0);
  return pen;
}

}  // namespace

std::vector<QPen> pensOf(const Chart& chart, const Theme& theme) {
  const Cast cast(chart, theme);
  std::vector<QPen> pens;
  pens.reserve(chart.series.size());
  for (const Series& series : chart.series) pens.push_back(penOf(series, cast, theme));
  return pens;
}

std::vector<LegendEntry> legendOf(const Chart& chart, const std::vector<QPen>& pens,
                                  const Theme& theme) {
  const Cast cast(chart, theme);
  std::vector<LegendEntry> legend;
  std::set<std::string> listed;
  for (std::size_t i = 0; i < chart.series.size(); ++i) {
    const Series& series = chart.series[i];
    if (series.run == chart.series[0].run) {
      legend.push_back({toQt(series.label), pens[i]});
    } else if (listed.insert(series.run).second) {
      legend.push_back({toQt(series.runLabel.empty() ? series.run : series.runLabel), pens[i]});
      // Its dashes stand for all of a fork's colors.
      if (cast.hasForks() && cast.names.size() > 1 && !series.exact)
        legend.back().pen.setColor(theme["ink"]);
    }
  }
  if (chart.marks == Chart::Marks::Bars && !legend.empty())
    legend[0].pen = block(withAlpha(pens[0].color(), 0.6));
  if (!chart.note.empty()) legend.push_back({toQt(chart.note), QPen(Qt::NoPen)});
  if (!chart.shaded.empty())
    legend.push_back({toQt(chart.shadedLabel), block(withAlpha(theme["faint"], 0.3))});
  return legend;
}

}  // namespace impulse
