#include "ui/charts/plot.h"

#include <QCategoryAxis>
#include <QFontMetricsF>
#include <QGraphicsLayout>
#include <QLegend>
#include <QLineSeries>
#include <QPainter>
#include <array>

#include "engine/math/aabb.h"
#include "lab/explain/explanation.h"

namespace impulse {
namespace {

constexpr double edge = 10;
constexpr double swatch = 18;
constexpr std::size_t mostDots = 60;

// A legend's swatch for something that is filled.
QPen block(const QColor& color) {
  return {color, 10, Qt::SolidLine, Qt::FlatCap};
}

void showScale(QCategoryAxis& axis, const AxisScale& scale) {
  for (const QString& label : axis.categoriesLabels()) axis.remove(label);
  axis.setRange(scale.lower, scale.upper);
  axis.setStartValue(scale.lower - (scale.upper - scale.lower));
  for (const AxisScale::Tick& tick : scale.ticks) axis.append(tick.label, tick.at);
}

double widestLabel(const AxisScale& scale, const QFontMetricsF& metrics) {
  double widest = 0;
  for (const AxisScale::Tick& tick : scale.ticks)
    widest = std::max(widest, metrics.horizontalAdvance(tick.label));
  return widest;
}

}  // namespace

Plot::Plot(int fontPixels)
    : font_(textFont(fontPixels)),
      headingFont_(textFont(fontPixels + 1, QFont::DemiBold)),
      xAxis_(new QCategoryAxis),
      yAxis_(new QCategoryAxis) {
  setFlag(ItemHasNoContents, false);
  setBackgroundVisible(false);
  setMargins({});
  layout()->setContentsMargins(0, 0, 0, 0);
  legend()->hide();
  for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
    axis->setLabelsPosition(QCategoryAxis::AxisLabelsPositionOnValue);
    axis->setLabelsFont(font_);
    axis->setTruncateLabels(false);
    axis->setGridLineVisible(false);  // It would lie over the bars and dots.
  }
  addAxis(xAxis_, Qt::AlignBottom);
  addAxis(yAxis_, Qt::AlignLeft);
}

// A series has its quantity's color, unless that would not tell it from another. Then color and
// dashes both differ, so that neither alone has to be seen. Runs have the colors of their ghosts.
QPen Plot::penOf(std::size_t index) const {
  const Series& own = chart_.series[index];
  QPen pen((*theme_)[own.exact ? "theory" : own.color], own.exact ? 1.3 : 2, Qt::SolidLine,
           Qt::RoundCap, Qt::RoundJoin);
  if (own.exact || own.color == "theory") pen.setDashPattern({2, 2.5});
  if (own.exact) return pen;

  QStringList runs;
  QStringList names;
  QStringList colors;
  for (const Series& series : chart_.series) {
    if (series.exact) continue;
    runs << toQt(series.run);
    names << toQt(series.data.name);
    colors << toQt(series.color);
  }
  runs.removeDuplicates();
  names.removeDuplicates();
  if (colors.removeDuplicates() == 0 && runs.size() == 1) return pen;
  const auto run = static_cast<std::size_t>(runs.indexOf(toQt(own.run)));
  const auto name = static_cast<std::size_t>(names.indexOf(toQt(own.data.name)));
  pen.setColor((*theme_)[groupColor(runs.size() > 1 ? run : name)]);
  const std::array<QList<qreal>, 3> dashes{{{}, {3.5, 2}, {0.5, 2}}};
  if (const std::size_t dash = (names.size() > 1 ? name : run) % 3; dash > 0)
    pen.setDashPattern(dashes.at(dash));
  return pen;
}

// Flows the legend after the heading, and returns the height that both take.
double Plot::layOutHeading(double width) {
  const QFontMetricsF metrics(font_);
  const double row = metrics.height() + 4;
  const QString title =
      toQt(chart_.title.empty() ? chart_.y.title() : chart_.title + " — " + chart_.y.title());
  heading_ = QFontMetricsF(headingFont_).elidedText(title, Qt::ElideMiddle, width - 2 * edge);

  legend_.clear();
  // With several runs of several quantities, colors name the runs and dashes the quantities.
  const std::string& firstRun = chart_.series.empty() ? chart_.title : chart_.series[0].run;
  QStringList listed;
  for (std::size_t i = 0; i < chart_.series.size(); ++i) {
    const Series& series = chart_.series[i];
    const QString text = toQt(series.run == firstRun ? series.label : series.run);
    if (!listed.contains(text)) legend_.push_back({text, penOf(i), {}});
    if (series.run != firstRun) listed << text;
  }
  if (!chart_.note.empty()) legend_.push_back({toQt(chart_.note), QPen(Qt::NoPen), {}});
  if (chart_.marks == Chart::Marks::Bars && !legend_.empty())
    legend_[0].pen = block(withAlpha(penOf(0).color(), 0.6));
  if (!chart_.shaded.empty())
    legend_.push_back({toQt(chart_.shadedLabel), block(withAlpha((*theme_)["faint"], 0.3)), {}});
  double total = 0;
  for (LegendEntry& entry : legend_) {
    entry.text = metrics.elidedText(entry.text, Qt::ElideMiddle, width - 2 * edge - swatch - 16);
    entry.box.setSize({swatch + 15 + metrics.horizontalAdvance(entry.text), row});
    total += entry.box.width();
  }
  const bool beside =
      QFontMetricsF(headingFont_).horizontalAdvance(heading_) + total + 3 * edge < width;
  QPointF at = beside ? QPointF(width - total, 6) : QPointF(edge, 6 + row);
  for (LegendEntry& entry : legend_) {
    if (!beside && at.x() > edge && at.x() + entry.box.width() > width) at = {edge, at.y() + row};
    entry.box.moveTopLeft(at);
    at.rx() += entry.box.width();
  }
  return at.y() + row + 6;
}

void Plot::rescale(QSizeF size) {
  std::vector<std::span<const double>> xs;
  std::vector<std::span<const double>> ys;
  for (const Series& series : drawn()) {
    xs.emplace_back(series.x());
    ys.emplace_back(series.data.values);
  }
  std::array<double, 2> barEnds{};
  constexpr std::array zero{0.0};
  if (chart_.marks == Chart::Marks::Bars && !xs.empty() && !xs[0].empty()) {
    barEnds = {xs[0].front() - 0.6, xs[0].back() + 0.6};
    xs.emplace_back(barEnds);
    ys.emplace_back(zero);
  }
  const std::array ends{chart_.range.value_or(Range{}).first,
                        chart_.range.value_or(Range{}).second};
  if (chart_.range) xs = {ends};
  const QFontMetricsF metrics(font_);
  const double top = layOutHeading(size.width());
  const double height = std::max(size.height() - top - 2 * metrics.height() - 14, 10.0);
  const AxisScale y =
      scaleFor(chart_.y, ys, static_cast<int>(height / metrics.height() / 1.45), 0.07);
  const double left =
      edge + std::max(metrics.horizontalAdvance("−0.00"), widestLabel(y, metrics)) + 10;
  const auto scaleOfX = [&](double ticks) {
    return scaleFor(chart_.x, xs, static_cast<int>(ticks),
                    chart_.marks == Chart::Marks::Dots && !chart_.range ? 0.02 : 0);
  };
  // Long labels need fewer ticks, and room at each end for the half that stands out.
  const double usualTicks = size.width() / metrics.height() / 3.6;
  const bool named = !chart_.x.names.empty();
  const double label = (named ? 0 : widestLabel(scaleOfX(usualTicks), metrics)) + edge;
  QRectF area(QPointF(std::max(left, label / 2), top), QSizeF(0, height));
  area.setWidth(std::max(size.width() - area.left() - std::max(2.8 * edge, label / 2), 10.0));
  const AxisScale x = scaleOfX(std::min(usualTicks, area.width() / label));
  const bool moved = area != plotArea();
  setPlotArea(area);
  // With a fixed plot area, Qt Charts lays an axis out again only when the axis itself changes.
  if (moved || x != xScale_) showScale(*xAxis_, xScale_ = x);
  if (moved || y != yScale_) showScale(*yAxis_, yScale_ = y);
}

void Plot::fillLines() {
  while (lines_.size() > chart_.series.size()) {
    removeSeries(lines_.back());
    delete lines_.back();
    lines_.pop_back();
  }
  while (lines_.size() < chart_.series.size()) {
    lines_.push_back(new QLineSeries);
    addSeries(lines_.back());
    lines_.back()->attachAxis(xAxis_);
    lines_.back()->attachAxis(yAxis_);
  }
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    const Series& series = drawn()[i];
    QLineSeries& line = *lines_[i];
    line.setName(toQt(series.label).toHtmlEscaped());
    line.setPen(penOf(i));
    line.setVisible(chart_.marks != Chart::Marks::Bars || i > 0);
    line.replace(plottedPoints(series, xScale_, yScale_, static_cast<int>(plotArea().width())));
  }
}

void Plot::present(Chart chart, const Theme& theme, QSizeF newSize) {
  // Playing through a run that is already there moves only the cursor.
  chart_.cursor = chart.cursor;
  if (chart != chart_ || &theme != theme_ || newSize != size()) {
    chart_ = std::move(chart);
    theme_ = &theme;
    zoomed_.clear();
    for (const Series& series : chart_.series) {
      if (chart_.range) zoomed_.push_back(partWithin(series, *chart_.range));
    }
    for (QCategoryAxis* axis : {xAxis_, yAxis_}) {
      axis->setLabelsColor(theme["muted"]);
      axis->setLinePenColor(theme["faint"]);
    }
    resize(newSize);
    rescale(newSize);
    fillLines();
    layout()->activate();
  }
  update();
}

QPointF Plot::positionOf(double x, double y) const {
  const QRectF area = plotArea();
  const auto share = [](const AxisScale& scale, double value) {
    return (scale.plotted(value) - scale.lower) / (scale.upper - scale.lower);
  };
  return {area.left() + share(xScale_, x) * area.width(),
          area.bottom() - share(yScale_, y) * area.height()};
}

double Plot::valueAt(QPointF point) const {
  const double share = std::clamp((point.x() - plotArea().left()) / plotArea().width(), 0.0, 1.0);
  return xScale_.valueAt(std::lerp(xScale_.lower, xScale_.upper, share));
}

void Plot::paintLegend(QPainter& painter) const {
  const QFontMetricsF metrics(font_);
  painter.setFont(headingFont_);
  painter.setPen((*theme_)["ink"]);
  painter.drawText(QPointF(edge, 8 + metrics.ascent()), heading_);
  painter.setFont(font_);
  for (const LegendEntry& entry : legend_) {
    const QPointF left(entry.box.left(), entry.box.center().y());
    painter.setPen(entry.pen);
    painter.drawLine(left, left + QPointF(swatch, 0));
    painter.setPen((*theme_)["muted"]);
    painter.drawText(entry.box.topLeft() + QPointF(swatch + 5, 2 + metrics.ascent()), entry.text);
  }
  const QString title = toQt(chart_.x.title());
  painter.drawText(QPointF(plotArea().center().x() - metrics.horizontalAdvance(title) / 2,
                           size().height() - metrics.descent() - 4),
                   title);
}

void Plot::paintMarks(QPainter& painter) const {
  for (std::size_t s = 0; s < chart_.series.size() && chart_.marks != Chart::Marks::Lines; ++s) {
    const Series& series = chart_.series[s];
    const bool bars = chart_.marks == Chart::Marks::Bars && s == 0;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(penOf(s).color(), bars ? 0.6 : 1));
    for (std::size_t i = 0; i < series.x().size() && (bars || series.x().size() <= mostDots); ++i) {
      const double x = series.x()[i];
      const double y = series.data.values[i];
      if (std::isnan(y) || series.exact || x < xRange().first || x > xRange().second) continue;
      if (bars)
        painter.drawRect(QRectF(positionOf(x - 0.3, 0), positionOf(x + 0.3, y)).normalized());
      if (!bars) painter.drawEllipse(positionOf(x, y), 3.0, 3.0);
    }
  }
}

void Plot::hover(std::optional<QPointF> point) {
  hover_ = point && plotArea().contains(*point) ? point : std::nullopt;
}

std::optional<std::size_t> Plot::hoveredSample() const {
  if (!hover_ || chart_.series.empty()) return std::nullopt;
  const Series& series = chart_.series[0];
  const bool rises = std::is_sorted(series.x().begin(), series.x().end());
  std::optional<std::size_t> nearest;
  double least = infinity;
  for (std::size_t i = 0; i < series.x().size(); ++i) {
    const QPointF offset = positionOf(series.x()[i], series.data.values[i]) - *hover_;
    const double distance = std::hypot(offset.x(), rises ? 0 : offset.y());
    if (distance >= least || series.x()[i] < xRange().first || series.x()[i] > xRange().second)
      continue;
    least = distance;
    nearest = i;
  }
  return nearest;
}

QStringList Plot::readout() const {
  const std::optional<std::size_t> i = hoveredSample();
  if (!i) return {};
  const Column& key = chart_.series[0].keys.back();
  QStringList lines{(toQt(key.name + " ") + xScale_.readout(key.values[*i], chart_.x.whole) +
                     toQt(" " + chart_.x.unit))
                        .trimmed()};
  if (*i < chart_.x.names.size()) lines[0] = toQt(chart_.x.names[*i]);
  for (const Series& series : chart_.series) {
    if (*i < series.x().size())
      lines << (toQt(series.label + ": ") + yScale_.readout(series.data.values[*i]) +
                toQt(" " + chart_.y.unit))
                   .trimmed();
  }
  return lines;
}

void Plot::paint(QPainter* painter, const QStyleOptionGraphicsItem* /*option*/,
                 QWidget* /*widget*/) {
  if (theme_ == nullptr) return;
  const Theme& theme = *theme_;
  const QRectF area = plotArea();
  const auto column = [&](double from, double to) {
    return QRectF(QPointF(positionOf(from, 0).x(), area.top()),
                  QPointF(positionOf(to, 0).x(), area.bottom()));
  };
  for (const auto& [from, to] : chart_.shaded)
    painter->fillRect(column(from, to), withAlpha(theme["faint"], 0.2));
  for (const AxisScale::Tick& tick : yScale_.ticks) {
    const double y = positionOf(0, yScale_.valueAt(tick.at)).y();
    painter->setPen(theme[tick.at == 0 && !yScale_.logarithmic ? "faint" : "grid"]);
    painter->drawLine(QLineF(area.left(), y, area.right(), y));
  }
  paintMarks(*painter);
  if (chart_.cursor && *chart_.cursor >= xRange().first && *chart_.cursor <= xRange().second) {
    const QRectF line = column(*chart_.cursor, *chart_.cursor);
    painter->setPen(QPen(theme["ink"], 1.2));
    painter->setBrush(theme["ink"]);
    painter->drawLine(line.topLeft(), line.bottomLeft());
    painter->drawPolygon(QPolygonF{line.topLeft(), line.topLeft() + QPointF(-3, -4),
                                   line.topLeft() + QPointF(3, -4)});
  }
  paintLegend(*painter);
}

}  // namespace impulse
