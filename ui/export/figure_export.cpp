#include "ui/export/figure_export.h"

#include <QPainter>
#include <QTextLayout>

#include "formats/text/numbers.h"
#include "lab/explain/explanation.h"
#include "ui/charts/chart_stack.h"

namespace impulse {
namespace {

// A figure is laid out for this font, and then scaled, so that lines and margins follow the text.
constexpr int layoutFont = 13;
constexpr double layoutPoints = layoutFont * 72.0 / pixelsPerInch;
constexpr double leastReadablePoints = 7;
constexpr double leastReadablePlot = 4.0 * layoutFont;
constexpr double pageMargin = 10;

const std::string& runInWords(const Series& series) {
  return series.runLabel.empty() ? series.run : series.runLabel;
}

// A label is the quantity's, the run's, or the one and then the other.
std::string ownLabel(const Series& series) {
  if (series.label == runInWords(series)) return {};
  const std::string run = ", " + runInWords(series);
  return series.label.ends_with(run) ? series.label.substr(0, series.label.size() - run.size())
                                     : series.label;
}

void addOnce(std::vector<LegendName>& names, const LegendName& name) {
  if (std::ranges::find(names, name.key, &LegendName::key) == names.end()) names.push_back(name);
}

void rename(Series& series, const ExportOptions& options) {
  const auto chosen = [](const std::map<std::string, std::string>& names, const LegendName& own) {
    const auto found = names.find(own.key);
    return printable(found != names.end() ? found->second : own.label).toStdString();
  };
  const std::string own = ownLabel(series);
  const bool namesRun = own != series.label;
  series.runLabel = chosen(options.runNames, {series.run, runInWords(series)});
  series.label = own.empty() ? "" : chosen(options.names, {series.data.name, own});
  if (namesRun) series.label += (own.empty() ? "" : ", ") + series.runLabel;
}

void checkYRanges(const Figure& charts, const std::vector<Range>& ranges) {
  if (ranges.size() > 1 && ranges.size() != charts.size())
    throw InputError(say("there are {} y ranges for {}; give one for all, or one for each",
                         {ranges.size(), counted(charts.size(), "chart")}));
  for (std::size_t i = 0; i < charts.size() && !ranges.empty(); ++i) {
    const auto [from, to] = ranges[ranges.size() == 1 ? 0 : i];
    if (charts[i].y.logarithmic && ((std::isfinite(from) && from <= 0) || to <= 0))
      throw InputError("the chart of " + charts[i].y.title() +
                       " is logarithmic, so its y range must lie above 0");
  }
}

double fontSizeOf(const ExportOptions& options, QSizeF size, std::size_t charts) {
  constexpr double roomyWidth = 480;
  constexpr double roomyChart = 130;
  constexpr double lineOfText = 22;
  const int lines = 2 + (options.title.empty() ? 0 : 1) + (options.caption.empty() ? 0 : 1);
  const double roomyHeight = lines * lineOfText + roomyChart * static_cast<double>(charts);
  const double share = std::min(size.width() / roomyWidth, size.height() / roomyHeight);
  return options.fontSize.value_or(
      std::clamp(share * layoutPoints, leastReadablePoints, layoutPoints));
}

// Each line is drawn by itself, so that in an SVG it is one text.
QStringList wrappedLines(const std::string& words, const QFont& font, double width) {
  constexpr int mostLines = 4;
  const QString text = printable(words);
  QTextLayout layout(text, font);
  QStringList lines;
  layout.beginLayout();
  for (QTextLine line;
       !text.isEmpty() && lines.size() < mostLines && (line = layout.createLine()).isValid();) {
    line.setLineWidth(width);
    const QString part =
        text.mid(line.textStart(), lines.size() + 1 < mostLines ? line.textLength() : -1);
    lines << QFontMetricsF(font).elidedText(part.trimmed(), Qt::ElideRight, width + 1);
  }
  layout.endLayout();
  return lines;
}

// Returns the height that they take, below `y` or, for a negative direction, above it.
double paintWrapped(QPainter& painter, const std::string& text, const QFont& font, double width,
                    double y, int direction) {
  const QStringList lines = wrappedLines(text, font, width - 2 * pageMargin);
  const QFontMetricsF metrics(font);
  const double height = metrics.height() * static_cast<double>(lines.size());
  QPointF baseline(pageMargin, y + metrics.ascent() - (direction < 0 ? height : 0));
  painter.setFont(font);
  for (const QString& line : lines) {
    painter.drawText(baseline, line);
    baseline.ry() += metrics.height();
  }
  return height;
}

// Returns the height of a plot, at the layout's scale.
double paintPage(QPainter& painter, const Figure& charts, const ExportOptions& options,
                 QSizeF size) {
  constexpr double padding = 4;
  const Theme& theme = options.dark ? Theme::dark() : Theme::light();
  painter.setPen(theme["ink"]);
  const double top =
      padding + paintWrapped(painter, options.title, textFont(layoutFont + 3, QFont::DemiBold),
                             size.width(), padding, 1);
  painter.setPen(theme["muted"]);
  const double caption = paintWrapped(painter, options.caption, textFont(layoutFont), size.width(),
                                      size.height() - padding, -1);
  const double bottom = size.height() - (caption > 0 ? caption + padding : 0);
  ChartStack stack(layoutFont, theme, {size.width(), std::max(bottom - top, 1.0)}, options.sharedX,
                   options.yRanges);
  stack.present(charts);
  painter.translate(0, top);
  stack.paint(painter);
  return stack.plotHeight();
}

}  // namespace

std::vector<LegendName> quantitiesIn(const Figure& figure) {
  std::vector<LegendName> names;
  for (const Chart& chart : figure) {
    for (const Series& series : chart.series) {
      if (!ownLabel(series).empty()) addOnce(names, {series.data.name, ownLabel(series)});
    }
  }
  return names;
}

std::vector<LegendName> runsIn(const Figure& figure) {
  std::vector<LegendName> names;
  for (const Chart& chart : figure) {
    for (const Series& series : chart.series) {
      if (!series.run.empty() && !series.exact) addOnce(names, {series.run, runInWords(series)});
    }
  }
  return names;
}

Figure chosenCharts(const Figure& figure, const ExportOptions& options) {
  if (options.charts.empty()) return figure;
  Figure chosen;
  for (const int index : options.charts) {
    if (index >= std::ssize(figure))
      throw InputError(say("there is no chart {}; these quantities make {}",
                           {index + 1, counted(figure.size(), "chart")}));
    chosen.push_back(figure[index]);
  }
  return chosen;
}

int dpiOf(const ExportOptions& options) {
  constexpr int forPrint = 300;
  if (!options.size) return options.dpi.value_or(2 * pixelsPerInch);
  return options.dpi.value_or(options.size->unit == LengthUnit::Pixels ? pixelsPerInch : forPrint);
}

Picture figurePicture(const Figure& figure, const ExportOptions& options, std::string* advice) {
  Figure charts = chosenCharts(figure, options);
  checkYRanges(charts, options.yRanges);
  for (Chart& chart : charts) {
    chart.cursor.reset();
    chart.x.label = printable(chart.x.label).toStdString();
    for (Series& series : chart.series) rename(series, options);
  }
  const double height = charts.size() == 1 ? 474 : 54 + 290 * static_cast<double>(charts.size());
  const QSizeF size = options.size.value_or(PageSize{880, height}).pixels();
  auto paint = [charts = std::move(charts), &options, size, advice](QPainter& painter) {
    const double points = fontSizeOf(options, size, charts.size());
    const double scale = points / layoutPoints;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(QRectF({0, 0}, size),
                     (options.dark ? Theme::dark() : Theme::light())["paper"]);
    painter.scale(scale, scale);
    const double plot = paintPage(painter, charts, options, size / scale);
    painter.restore();
    if (options.fontSize && (plot < layoutFont || size.width() / scale < 12 * layoutFont))
      throw InputError(
          say("text of {} points leaves no room for the plots at this size", {points}));
    if (advice != nullptr && plot < leastReadablePlot)
      *advice =
          "the plots are too low to read well; make the figure taller, or choose fewer charts";
  };
  return {size, options.title, std::move(paint)};
}

const QStringList& figureEndings() {
  static const QStringList endings{"svg", "pdf", "png", "csv"};
  return endings;
}

std::string exportFigure(const Figure& figure, const std::string& path,
                         const ExportOptions& options) {
  checkOutputPath(path, figureEndings());
  std::string advice;
  if (endingOf(path) == "csv") {
    saveCsv(path, figureCsv(chosenCharts(figure, options), options.csvStyle));
  } else {
    savePicture(figurePicture(figure, options, &advice), path, dpiOf(options));
  }
  return advice;
}

}  // namespace impulse
