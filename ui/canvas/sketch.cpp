#include "ui/canvas/sketch.h"

#include <QPaintEngine>
#include <array>
#include <optional>

#include "formats/text/numbers.h"
#include "lab/explain/explanation.h"
#include "ui/charts/axis_scale.h"

namespace impulse {
namespace {

constexpr double leastGridPixels = 45;

double headLength(Stroke stroke) {
  return 5 + 2.4 * stroke.width;
}

// The painter takes time in proportion to a line's whole length, on the screen or off it.
QRectF paintable(const QRectF& area) {
  return area.adjusted(-50, -50, 50, 50);
}

// The part of a line inside a box: each pair of sides narrows the range of its parameter.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& box) {
  double enter = 0;
  double leave = 1;
  for (const auto& [start, change, least, most] :
       {std::array{line.x1(), line.dx(), box.left(), box.right()},
        std::array{line.y1(), line.dy(), box.top(), box.bottom()}}) {
    if (change == 0 && (start < least || start > most)) return std::nullopt;
    if (change == 0) continue;
    enter = std::max(enter, ((change > 0 ? least : most) - start) / change);
    leave = std::min(leave, ((change > 0 ? most : least) - start) / change);
  }
  if (enter > leave) return std::nullopt;
  return QLineF(line.pointAt(enter), line.pointAt(leave));
}

// Far from the origin, the usual four figures do not tell neighboring lines apart.
QString rulerLabel(double value, double spacing) {
  const double rounded = parseNumber(shortNumber(value)).value_or(value);
  return std::abs(rounded - value) < spacing / 100 ? toQt(Word(value).text)
                                                   : tickLabel(value, spacing, std::abs(value));
}

}  // namespace

Sketch::Sketch(QPainter& painter, const Camera& camera, const QRectF& area)
    : painter_(painter), camera_(camera), area_(area), labels_(area.adjusted(3, 3, -3, -3)) {
  painter_.setRenderHint(QPainter::Antialiasing);
}

void Sketch::haze(const QList<QLineF>& lines, const QColor& color) {
  constexpr int few = 200;
  painter_.setPen(QPen(color, 0));
  if (lines.size() <= few || painter_.paintEngine()->type() != QPaintEngine::Raster)
    return painter_.drawLines(lines);
  // To blend thousands takes the painter a third of a second, so each pixel counts its lines.
  const QRect box = area_.toRect();
  QImage counts(box.size(), QImage::Format_Indexed8);
  QList<QRgb> shades(256);
  for (int n = 0; n < shades.size(); ++n)
    shades[n] = withAlpha(color, 1 - std::pow(1 - color.alphaF(), n)).rgba();
  counts.setColorTable(shades);
  counts.fill(0);
  uchar* const pixels = counts.bits();
  const qsizetype stride = counts.bytesPerLine();
  for (const QLineF& whole : lines) {
    const auto line =
        clipped(whole.translated(-box.topLeft()), counts.rect().adjusted(0, 0, -1, -1));
    if (!line) continue;
    const int steps = 1 + static_cast<int>(std::max(std::abs(line->dx()), std::abs(line->dy())));
    const QPointF stepSize = (line->p2() - line->p1()) / steps;
    QPointF at = line->p1();
    for (int i = 0; i < steps; ++i, at += stepSize) {
      uchar& count = pixels[static_cast<int>(at.y()) * stride + static_cast<int>(at.x())];
      count += count < 255 ? 1 : 0;
    }
  }
  painter_.drawImage(box, counts);
}

void Sketch::inset(const QRectF& panel, const Aabb& subject, const std::function<void()>& draw) {
  if (plain_) return;
  painter_.setPen(color("line"));
  painter_.setBrush(color("panel"));
  painter_.drawRoundedRect(panel, 8, 8);
  labels_.reserve(panel);
  const Camera outer = camera_;
  LabelLayout inner(panel.adjusted(3, 3, -3, -3));
  camera_.fit(subject, panel);
  layout_ = &inner;
  draw();
  inner.paint(painter_, color("panel"));
  layout_ = &labels_;
  camera_ = outer;
}

double Sketch::gridSpacing() const {
  return roundStep(pixels(leastGridPixels));
}

// The nth grid line in x and the nth in y cross at each of these.
std::vector<Vec2> Sketch::gridDiagonal() const {
  const double spacing = gridSpacing();
  const Vec2 corner = camera_.toWorld(area_.bottomLeft());
  std::vector<Vec2> crossings(
      static_cast<std::size_t>(std::max(area_.width(), area_.height()) / leastGridPixels) + 2);
  for (int i = 0; i < std::ssize(crossings); ++i)
    crossings[i] =
        spacing * Vec2{std::ceil(corner.x / spacing) + i, std::ceil(corner.y / spacing) + i};
  return crossings;
}

void Sketch::grid() {
  painter_.save();
  painter_.setRenderHint(QPainter::Antialiasing, false);
  for (const Vec2 at : gridDiagonal()) {
    const QPointF pixel = camera_.toScreen(at);
    painter_.setPen(color(at.x == 0 ? "line" : "grid"));
    painter_.drawLine(QLineF(pixel.x(), area_.top(), pixel.x(), area_.bottom()));
    painter_.setPen(color(at.y == 0 ? "line" : "grid"));
    painter_.drawLine(QLineF(area_.left(), pixel.y(), area_.right(), pixel.y()));
  }
  painter_.restore();
}

void Sketch::rulers(bool inMeters) {
  const ShapedText& text = canvasText(10);
  const double spacing = gridSpacing();
  painter_.setPen(color("muted", 0.7));
  // A long number must not run into the next one, or into the unit.
  double takenUpTo = area_.left() + 30;
  for (const Vec2 at : gridDiagonal()) {
    const QPointF pixel = camera_.toScreen(at);
    const QString number = rulerLabel(at.x, spacing);
    const double end = pixel.x() + 3 + text.width(number);
    if (pixel.x() > takenUpTo && pixel.x() < area_.right() - 50 && end < area_.right() - 14) {
      text.draw(painter_, QPointF(pixel.x() + 3, area_.bottom() - 4), number);
      takenUpTo = end;
    }
    if (pixel.y() > area_.top() + 16 && pixel.y() < area_.bottom() - 16)
      text.draw(painter_, QPointF(area_.left() + 4, pixel.y() - 3), rulerLabel(at.y, spacing));
  }
  if (inMeters) text.draw(painter_, QPointF(area_.right() - 14, area_.bottom() - 4), "m");
  labels_.avoid(QRectF(area_.left(), area_.bottom() - 14, area_.width(), 14));
  labels_.avoid(QRectF(area_.left(), area_.top(), 24, area_.height()));
}

QColor Sketch::color(std::string_view role, double alpha) const {
  const bool faded = !lit_.empty() && role != lit_ && Theme::quantityRoles().contains(toQt(role));
  return withAlpha(theme_[role], faded ? alpha / 4 : alpha);
}

QPen Sketch::pen(Stroke stroke) const {
  if (stroke.color == lit_) stroke.width += 1.5;
  QPen result(color(stroke.color), stroke.width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
  if (stroke.dashed) result.setDashPattern({4 / stroke.width, 5 / stroke.width});
  return result;
}

QPolygonF Sketch::onScreen(std::span<const Vec2> points) const {
  QPolygonF polygon;
  for (const Vec2 point : points) polygon << camera_.toScreen(point);
  return polygon;
}

void Sketch::line(Vec2 from, Vec2 to, Stroke stroke) {
  polyline(std::array{from, to}, stroke);
}

void Sketch::ray(Vec2 from, Vec2 to, Stroke stroke) {
  const Vec2 reach = pixels(area_.width() + area_.height()) * unit(to - from);
  line(from - reach, to + reach, stroke);
}

void Sketch::polyline(std::span<const Vec2> points, Stroke stroke) {
  const QPolygonF polygon = onScreen(points);
  painter_.setPen(pen(stroke));
  if (paintable(area_).contains(polygon.boundingRect().adjusted(0, 0, 1, 1))) {
    painter_.drawPolyline(polygon);
  } else {
    for (qsizetype i = 1; i < polygon.size(); ++i) {
      if (const auto part = clipped({polygon[i - 1], polygon[i]}, paintable(area_)))
        painter_.drawLine(*part);
    }
  }
  if (stroke.color == "faint" || stroke.color == "line") return;
  for (qsizetype i = 1; i < polygon.size(); ++i) layout_->avoid(QLineF(polygon[i - 1], polygon[i]));
}

void Sketch::outline(std::span<const Vec2> points, Stroke stroke) {
  std::vector<Vec2> closed(points.begin(), points.end());
  if (points.size() > 2) closed.push_back(points.front());
  polyline(closed, stroke);
}

void Sketch::fill(std::span<const Vec2> points, const QBrush& brush) {
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(brush);
  const QPolygonF polygon = onScreen(points);
  const QRectF bounds = polygon.boundingRect();
  const bool vast = bounds.width() + bounds.height() > 1e4;
  painter_.drawPolygon(vast ? polygon.intersected(paintable(area_)) : polygon);
}

void Sketch::box(const Aabb& bounds, Stroke stroke, double fillAlpha) {
  const std::array corners{bounds.lower, Vec2{bounds.upper.x, bounds.lower.y}, bounds.upper,
                           Vec2{bounds.lower.x, bounds.upper.y}};
  fill(corners, color(stroke.color, fillAlpha));
  if (stroke.width > 0) outline(corners, stroke);
}

void Sketch::circle(Vec2 center, double radius, Stroke stroke, const QBrush& brush) {
  const double size = std::min(radius * camera_.pixelsPerMeter(), 1e6);
  stroke.dashed = stroke.dashed && size < 1e4;  // A vast circle has too many dashes to draw.
  painter_.setPen(pen(stroke));
  painter_.setBrush(brush);
  painter_.drawEllipse(camera_.toScreen(center), size, size);
  if (brush.style() != Qt::NoBrush) mark(center, 0.8 * size);
}

void Sketch::band(Vec2 from, Vec2 to, double halfWidth, std::string_view role) {
  const Vec2 side = halfWidth * turnLeft(unit(to - from));
  fill(std::array{from - side, to - side, to + side, from + side}, color(role, 0.2));
}

void Sketch::head(QPointF tip, QPointF direction, Stroke stroke) {
  const QPointF back = direction * headLength(stroke);
  const QPointF side(-0.42 * back.y(), 0.42 * back.x());
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(color(stroke.color));
  painter_.drawPolygon(QPolygonF{tip, tip - back + side, tip - back - side});
}

void Sketch::arrow(Vec2 from, Vec2 to, Stroke stroke, const std::string& text) {
  const Vec2 along = unit(to - from);
  const double shaft = length(to - from) - pixels(0.8 * headLength(stroke));
  if (shaft > 0) line(from, from + shaft * along, stroke);
  if (length(to - from) > pixels(3)) {
    head(camera_.toScreen(to), {along.x, -along.y}, stroke);
    mark(to - pixels(4) * along, 4);
  }
  if (!text.empty()) label(to, text, stroke.color, along == Vec2{} ? Vec2{1, 0} : along, 4);
}

void Sketch::vector(Vec2 from, Vec2 to, Stroke stroke, const std::string& text, Vec2 toward) {
  arrow(from, to, stroke);
  label(0.5 * (from + to), text, stroke.color, toward);
}

void Sketch::dimension(Vec2 from, Vec2 to, std::string_view role, const std::string& text) {
  const Vec2 side = pixels(4) * turnLeft(unit(to - from));
  line(from, to, {role, 2});
  line(from - side, from + side, {role, 2});
  line(to - side, to + side, {role, 2});
  if (!text.empty()) label(0.5 * (from + to), text, role, side == Vec2{} ? Vec2{1, 0} : side);
}

void Sketch::turn(Vec2 center, double radius, double start, double sweep, Stroke stroke) {
  constexpr int pieces = 16;
  const double headAngle =
      std::copysign(std::min(0.8 * headLength(stroke) / radius, std::abs(sweep)), sweep);
  const auto at = [&](double angle) {
    return center + rotated({pixels(radius), 0}, start + angle);
  };
  std::vector<Vec2> arc;
  for (int i = 0; i <= pieces; ++i) arc.push_back(at((sweep - headAngle) * i / pieces));
  polyline(arc, stroke);
  const Vec2 along = unit(at(sweep) - arc.back());
  head(camera_.toScreen(at(sweep)), {along.x, -along.y}, stroke);
}

QRectF Sketch::mark(Vec2 at, double radius) {
  const QRectF square(camera_.toScreen(at) - QPointF(radius, radius),
                      QSizeF(2 * radius, 2 * radius));
  layout_->avoid(square);
  return square;
}

void Sketch::dot(Vec2 at, std::string_view role, double radius) {
  painter_.setPen(QPen(color("paper"), 1.2));
  painter_.setBrush(color(role));
  painter_.drawEllipse(mark(at, radius + 0.6));
}

void Sketch::hollowDot(Vec2 at, std::string_view role, double radius) {
  painter_.setPen(pen({role, std::min(1.7, radius / 2)}));
  painter_.setBrush(color("paper"));
  painter_.drawEllipse(mark(at, radius));
}

void Sketch::cross(Vec2 at, std::string_view role, double radius) {
  const QRectF square = mark(at, radius);
  painter_.setPen(pen({role, 1.8}));
  painter_.drawLine(square.topLeft(), square.bottomRight());
  painter_.drawLine(square.bottomLeft(), square.topRight());
}

void Sketch::centerOfMass(Vec2 at, std::string_view role, double radius) {
  hollowDot(at, role, radius);
  constexpr int quarter = 90 * 16;
  const QRectF square = mark(at, radius);
  painter_.setPen(Qt::NoPen);
  painter_.setBrush(color(role));
  painter_.drawPie(square, 0, quarter);
  painter_.drawPie(square, 2 * quarter, quarter);
}

void Sketch::label(Vec2 at, const std::string& text, std::string_view role, Vec2 toward,
                   double clearance) {
  constexpr int longest = 44;
  QString shown = toQt(text);
  if (shown.size() > longest) shown = shown.left(longest) + "…";
  layout_->add({camera_.toScreen(at), shown, color(role), {toward.x, -toward.y}, clearance});
}

std::vector<QRectF> Sketch::finish() {
  return labels_.paint(painter_, color("paper"));
}

}  // namespace impulse
