#include "ui/charts/plot.h"

#include <QGraphicsLayout>
#include <QLegend>
#include <QLineSeries>
#include <QPainter>
#include <QValueAxis>
#include <array>
#include <numbers>

namespace impulse {
namespace {

constexpr double edge = 10;
constexpr double swatch = 18;
constexpr double tickLength = 4;
constexpr std::size_t mostDots = 60;

double widestLabel(const AxisScale& scale, const ShapedText& text) {
  double widest = 0;
  for (const AxisScale::Tick& tick : scale.ticks) widest = std::max(widest, text.width(tick.label));
  return widest;
}

// From 0 to 1 along the axis.
double shareOf(const AxisScale& scale, double plotted) {
  return (plotted - scale.lower) / (scale.upper - scale.lower);
}

// With the ends of the range that are finite in the place of its own.
AxisScale scaleWithin(Range range, const AxisScale& own, const Axis& axis, int mostTicks) {
  const double span = own.upper - own.lower;
  auto [from, to] = range;
  if (!std::isfinite(from) && !std::isfinite(to)) return own;
  if (!std::isfinite(from)) from = own.valueAt(own.lower);
  if (!std::isfinite(to)) to = own.valueAt(own.upper);
  // All of the data may lie beyond the one end that was given.
  if (from >= to && std::isfinite(range.first)) to = axis.logarithmic ? 10 * from : from + span;
  if (from >= to) from = axis.logarithmic ? to / 10 : to - span;
  // The value between keeps whole ends from being taken for counts.
  const std::array values{from, to, std::lerp(from, to, std::numbers::inv_pi)};
  return scaleFor(axis, {values}, mostTicks, 0);
}

// The stretches of a line between two heights.
QList<QPolygonF> stretchesWithin(const QList<QPointF>& line, double lower, double upper) {
  QList<QPolygonF> stretches;
  for (qsizetype i = 1; i < line.size(); ++i) {
    const QPointF a = line[i - 1];
    const QPointF b = line[i];
    if (std::max(a.y(), b.y()) < lower || std::min(a.y(), b.y()) > upper) continue;
    const auto within = [&](QPointF end) {
      const double y = std::clamp(end.y(), lower, upper);
      return y == end.y() ? end
                          : QPointF(std::lerp(a.x(), b.x(), (y - a.y()) / (b.y() - a.y())), y);
    };
    if (stretches.isEmpty() || a.y() < lower || a.y() > upper) stretches << QPolygonF{within(a)};
    stretches.back() << within(b);
  }
  return stretches;
}

}  // namespace

Plot::Plot(int fontPixels)
    : text_(textFont(fontPixels)), headingText_(textFont(fontPixels + 1, QFont::DemiBold)) {
  setFlag(ItemHasNoContents, false);
  setBackgroundVisible(false);
  setMargins({});
  layout()->setContentsMargins(0, 0, 0, 0);
  legend()->hide();
  for (const Qt::Alignment side : {Qt::AlignBottom, Qt::AlignLeft}) {
    auto* shares = new QValueAxis;
    shares->setRange(0, 1);
    shares->setTickCount(2);
    shares->setVisible(false);
    addAxis(shares, side);
  }
}

void Plot::setFit(const Fit& fit) {
  if (std::exchange(fit_, fit) != fit) theme_ = nullptr;  // As if nothing had been presented.
}

// Flows the legend after the heading, and returns the height that both take.
double Plot::layOutHeading(double width) {
  const double row = text_.metrics().height() + 4;
  const QString title =
      toQt(chart_.title.empty() ? chart_.y.title() : chart_.title + " — " + chart_.y.title());
  heading_ = headingText_.elided(title, width - 2 * edge);

  legend_ = legendOf(chart_, pens_, *theme_);
  double total = 0;
  for (LegendEntry& entry : legend_) {
    entry.text = text_.elided(entry.text, width - 2 * edge - swatch - 16);
    entry.box.setSize({swatch + 15 + text_.width(entry.text), row});
    total += entry.box.width();
  }
  const bool beside = headingText_.width(heading_) + total + 3 * edge < width;
  QPointF at = beside ? QPointF(width - total, fit_.padding) : QPointF(edge, fit_.padding + row);
  for (LegendEntry& entry : legend_) {
    if (!beside && at.x() > edge && at.x() + entry.box.width() > width) at = {edge, at.y() + row};
    entry.box.moveTopLeft(at);
    at.rx() += entry.box.width();
  }
  return at.y() + row + std::max(fit_.padding, 4.0);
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
  const QFontMetricsF& metrics = text_.metrics();
  const double top = layOutHeading(size.width());
  const double bottom = (fit_.labelsX ? 2 * metrics.height() : 0) + 8 + fit_.padding;
  const double height = std::max(size.height() - top - bottom, 10.0);
  const int yTicks = static_cast<int>(height / metrics.height() / 1.45);
  yScale_ = scaleWithin(fit_.y, scaleFor(chart_.y, ys, yTicks, 0.07), chart_.y, yTicks);
  const double left = std::max(
      edge + std::max(text_.width("−0.00"), widestLabel(yScale_, text_)) + 10, fit_.leastLeft);
  const auto scaleOfX = [&](double ticks) {
    return scaleFor(chart_.x, xs, static_cast<int>(ticks),
                    chart_.marks == Chart::Marks::Dots && !chart_.range ? 0.02 : 0);
  };
  // Long labels need fewer ticks, and room at each end for the half that stands out.
  const double usualTicks = size.width() / metrics.height() / 3.6;
  const bool named = !chart_.x.names.empty();
  const double label = (named ? 0 : widestLabel(scaleOfX(usualTicks), text_)) + edge;
  QRectF area(QPointF(std::max(left, label / 2), top), QSizeF(0, height));
  area.setWidth(std::max(size.width() - area.left() - std::max(2.8 * edge, label / 2), 10.0));
  xScale_ = scaleOfX(std::min(usualTicks, area.width() / label));
  if (area != plotArea()) setPlotArea(area);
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
    for (QAbstractAxis* axis : axes()) lines_.back()->attachAxis(axis);
  }
  for (std::size_t i = 0; i < lines_.size(); ++i) {
    QList<QPointF> points =
        plottedPoints(drawn()[i], xScale_, yScale_, static_cast<int>(plotArea().width()));
    for (QPointF& point : points)
      point = {shareOf(xScale_, point.x()), shareOf(yScale_, point.y())};
    QLineSeries& line = *lines_[i];
    line.setPen(pens_[i]);
    line.setVisible(hasLine(i) && !cutsLines());
    if (points != line.points()) line.replace(points);
  }
}

bool Plot::present(Chart chart, const Theme& theme, QSizeF newSize) {
  // Playing through a run that is already there moves only the cursor.
  chart_.cursor = chart.cursor;
  cursorLeads_ = false;
  if (chart == chart_ && &theme == theme_ && newSize == size()) return false;
  chart_ = std::move(chart);
  theme_ = &theme;
  pens_ = pensOf(chart_, theme);
  zoomed_.clear();
  for (const Series& series : chart_.series) {
    if (chart_.range) zoomed_.push_back(partWithin(series, *chart_.range));
  }
  resize(newSize);
  rescale(newSize);
  fillLines();
  layout()->activate();
  return true;
}

void Plot::moveCursor(double x) {
  chart_.cursor = x;
  cursorLeads_ = !chart_.range;
}

double Plot::xOf(double plotted) const {
  return plotArea().left() + shareOf(xScale_, plotted) * plotArea().width();
}

double Plot::yOf(double plotted) const {
  return plotArea().bottom() - shareOf(yScale_, plotted) * plotArea().height();
}

QPointF Plot::positionOf(double x, double y) const {
  return {xOf(xScale_.plotted(x)), yOf(yScale_.plotted(y))};
}

double Plot::valueAt(QPointF point) const {
  const double share = std::clamp((point.x() - plotArea().left()) / plotArea().width(), 0.0, 1.0);
  return xScale_.valueAt(std::lerp(xScale_.lower, xScale_.upper, share));
}

void Plot::paintAxes(QPainter& painter) const {
  const QFontMetricsF& metrics = text_.metrics();
  const QRectF area = plotArea();
  QList<QLineF> lines{{area.topLeft(), area.bottomLeft()}, {area.bottomLeft(), area.bottomRight()}};
  painter.setPen((*theme_)["muted"]);
  for (const auto& [at, label] : yScale_.ticks) {
    lines.append({area.left() - tickLength, yOf(at), area.left(), yOf(at)});
    text_.draw(
        painter,
        {area.left() - tickLength - 3 - text_.width(label), yOf(at) + metrics.capHeight() / 2},
        label);
  }
  for (const auto& [at, whole] : xScale_.ticks) {
    if (at < xScale_.lower || at > xScale_.upper) continue;
    // Numbers were given room, but names are one unit apart whatever their length.
    const QString label = chart_.x.names.empty() ? whole : text_.elided(whole, xOf(1) - xOf(0) - 2);
    lines.append({xOf(at), area.bottom(), xOf(at), area.bottom() + tickLength});
    if (!fit_.labelsX) continue;
    text_.draw(
        painter,
        {xOf(at) - text_.width(label) / 2, area.bottom() + tickLength + 2 + metrics.ascent()},
        label);
  }
  const QString title = toQt(chart_.x.title());
  if (fit_.labelsX)
    text_.draw(
        painter,
        {area.center().x() - text_.width(title) / 2, size().height() - metrics.descent() - 4},
        title);
  painter.setPen((*theme_)["faint"]);
  painter.drawLines(lines);
}

void Plot::paintLegend(QPainter& painter) const {
  const double ascent = text_.metrics().ascent();
  painter.setPen((*theme_)["ink"]);
  headingText_.draw(painter, {edge, fit_.padding + 2 + ascent}, heading_);
  for (const LegendEntry& entry : legend_) {
    const QPointF left(entry.box.left(), entry.box.center().y());
    painter.setPen(entry.pen);
    painter.drawLine(left, left + QPointF(swatch, 0));
    painter.setPen((*theme_)["muted"]);
    text_.draw(painter, entry.box.topLeft() + QPointF(swatch + 5, 2 + ascent), entry.text);
  }
}

QRectF Plot::cursorBox() const {
  const double at = chart_.cursor.value_or(noValue);
  if (std::isnan(at) || (!cursorLeads_ && (at < xRange().first || at > xRange().second))) return {};
  const double x = positionOf(at, 0).x();
  return {QPointF(x - 3, plotArea().top() - 4), QPointF(x + 3, plotArea().bottom())};
}

void Plot::paintCursor(QPainter& painter) const {
  const QRectF box = cursorBox();
  if (box.isEmpty()) return;
  const QPointF tip(box.center().x(), plotArea().top());
  painter.setPen(QPen((*theme_)["ink"], 1.2));
  painter.setBrush((*theme_)["ink"]);
  painter.drawLine(tip, QPointF(tip.x(), box.bottom()));
  painter.drawPolygon(QPolygonF{tip, box.topLeft(), box.topRight()});
}

void Plot::paintMarks(QPainter& painter) const {
  for (std::size_t s = 0; s < chart_.series.size() && chart_.marks != Chart::Marks::Lines; ++s) {
    const Series& series = chart_.series[s];
    const bool bars = chart_.marks == Chart::Marks::Bars && s == 0;
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(pens_[s].color(), bars ? 0.6 : 1));
    for (std::size_t i = 0; i < series.x().size() && (bars || series.x().size() <= mostDots); ++i) {
      const double x = series.x()[i];
      const double y = series.data.values[i];
      if (std::isnan(y) || series.exact || x < xRange().first || x > xRange().second) continue;
      if (bars)
        painter.drawRect(QRectF(positionOf(x - 0.3, 0), positionOf(x + 0.3, y)).normalized());
      if (!bars && y >= fit_.y.first && y <= fit_.y.second)
        painter.drawEllipse(positionOf(x, y), 3.0, 3.0);
    }
  }
}

// A series of Qt Charts can have no gaps, and SVG ignores its clipping.
void Plot::paintCutLines(QPainter& painter) const {
  const QRectF area = plotArea();
  // Wide enough that a line keeps its slope where it leaves the plot.
  AxisScale wide = yScale_;
  wide.lower -= 1e6 * (yScale_.upper - yScale_.lower);
  wide.upper += 1e6 * (yScale_.upper - yScale_.lower);
  for (std::size_t i = 0; i < drawn().size(); ++i) {
    if (!hasLine(i)) continue;
    const QList<QPointF> line =
        plottedPoints(drawn()[i], xScale_, wide, static_cast<int>(area.width()));
    painter.setPen(pens_[i]);
    for (QPolygonF stretch : stretchesWithin(line, yScale_.lower, yScale_.upper)) {
      for (QPointF& point : stretch) point = {xOf(point.x()), yOf(point.y())};
      painter.drawPolyline(stretch);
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
  QStringList lines{(toQt(chart_.x.label + " ") + xScale_.readout(key.values[*i], chart_.x.whole) +
                     toQt(" " + chart_.x.unit))
                        .trimmed()};
  if (*i < chart_.x.names.size()) lines[0] = toQt(chart_.x.names[*i]);
  for (const Series& series : chart_.series) {
    if (const std::optional<std::size_t> own = sampleBeside(chart_.series[0], *i, series))
      lines << (toQt(series.label + ": ") + yScale_.readout(series.data.values[*own]) +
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
    const double y = yOf(tick.at);
    painter->setPen(theme[tick.at == 0 && !yScale_.logarithmic ? "faint" : "grid"]);
    painter->drawLine(QLineF(area.left(), y, area.right(), y));
  }
  paintMarks(*painter);
  paintAxes(*painter);
  if (cutsLines()) paintCutLines(*painter);
  if (paintsCursor_) paintCursor(*painter);
  paintLegend(*painter);
}

}  // namespace impulse
