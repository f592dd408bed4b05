#include "ui/canvas/attempt_picture.h"

namespace impulse {
namespace {

// Theirs is dashed and hollow as well as of another color, so ours shows through where they agree.
constexpr Stroke settingStroke{"muted", 1.3};
constexpr Stroke ourStroke{"first", 1.8};
constexpr Stroke theirStroke{"second", 2.6, true};
constexpr double ringPixels = 8;
constexpr std::size_t mostLabeledMarks = 8;

std::vector<Vec2> extremesOf(const Diagram& diagram) {
  std::vector<Vec2> points;
  for (const Diagram::Line& line : diagram.lines)
    points.insert(points.end(), line.points.begin(), line.points.end());
  for (const auto& [center, radius] : diagram.circles)
    points.insert(points.end(), {center - Vec2{radius, radius}, center + Vec2{radius, radius}});
  for (const Diagram::Dot& dot : diagram.dots) points.push_back(dot.at);
  for (const Diagram::Arrow& arrow : diagram.arrows)
    points.insert(points.end(), {arrow.from, arrow.to});
  return points;
}

void drawDiagram(Sketch& sketch, const Diagram& diagram, Stroke stroke, bool labeled) {
  labeled = labeled && diagram.dots.size() + diagram.arrows.size() <= mostLabeledMarks;
  for (const Diagram::Line& line : diagram.lines) {
    if (!std::ranges::all_of(line.points, [](Vec2 point) { return isFinite(point); })) continue;
    line.closed ? sketch.outline(line.points, stroke) : sketch.polyline(line.points, stroke);
  }
  for (const auto& [center, radius] : diagram.circles) {
    if (isFinite(center) && radius > 0) sketch.circle(center, radius, stroke);
  }
  for (const Diagram::Arrow& arrow : diagram.arrows) {
    if (isFinite(arrow.to - arrow.from) && std::isfinite(length(arrow.to - arrow.from)))
      sketch.arrow(arrow.from, arrow.to, stroke, labeled ? arrow.label : "");
  }
  for (const Diagram::Dot& dot : diagram.dots) {
    if (!isFinite(dot.at)) continue;
    if (stroke.dashed)
      sketch.circle(dot.at, sketch.pixels(ringPixels), {stroke.color, 2},
                    sketch.color(stroke.color, 0.12));
    if (!stroke.dashed) sketch.dot(dot.at, stroke.color, 4);
    if (labeled && !dot.label.empty() && sketch.area().contains(sketch.camera().toScreen(dot.at)))
      sketch.label(dot.at, dot.label, stroke.color, {1, stroke.dashed ? -1.0 : 1.0},
                   ringPixels + 3);
  }
}

void drawAttemptLegend(Sketch& sketch, const QString& title, const QString& theirs) {
  QPainter& painter = sketch.painter();
  painter.setFont(textFont(12, QFont::DemiBold));
  const QFontMetricsF metrics(painter.font());
  const QString heading = metrics.elidedText(title, Qt::ElideRight, sketch.area().width() - 84);
  const double top = heading.isEmpty() ? 6 : 24;
  const QRectF box(28, 6,
                   16 + std::max(metrics.horizontalAdvance(heading),
                                 metrics.horizontalAdvance("ours" + theirs) + 76),
                   top + 18);
  painter.setPen(sketch.color("line"));
  painter.setBrush(sketch.color("paper", 0.92));
  painter.drawRoundedRect(box, 6, 6);
  painter.setPen(sketch.color("ink"));
  painter.drawText(QPointF(box.left() + 8, 23), heading);
  double x = box.left() + 8;
  for (const auto& [stroke, name] :
       {std::pair{ourStroke, QString("ours")}, {theirStroke, theirs}}) {
    painter.setPen(QPen(sketch.color(stroke.color), stroke.width,
                        stroke.dashed ? Qt::DotLine : Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(x, top + 12, x + 20, top + 12));
    painter.setPen(QPen(sketch.color(stroke.color), 2));
    painter.setBrush(sketch.color(stroke.dashed ? "paper" : stroke.color));
    const double radius = stroke.dashed ? 4.5 : 2.5;
    painter.drawEllipse(QPointF(x + 20, top + 12), radius, radius);
    painter.drawText(QPointF(x + 30, top + 16), name);
    x += 46 + metrics.horizontalAdvance(name);
  }
  sketch.keepClear(box);
}

}  // namespace

void drawAttempt(Sketch& sketch, const Attempt& attempt, bool alone) {
  if (alone) drawDiagram(sketch, attempt.setting, settingStroke, true);
  drawDiagram(sketch, attempt.ours, ourStroke, alone || !attempt.difference.empty());
  drawDiagram(sketch, attempt.theirs, theirStroke, !attempt.difference.empty());
  const std::vector<Vec2> theirs = extremesOf(attempt.theirs);
  const bool inSight = std::ranges::all_of(theirs, [&](Vec2 point) {
    return isFinite(point) && sketch.area().contains(sketch.camera().toScreen(point));
  });
  drawAttemptLegend(sketch, alone ? "Fails on " + toQt(attempt.title) : "",
                    theirs.empty() ? "yours: nothing to draw"
                    : inSight      ? "yours"
                                   : "yours: out of view");
}

void drawCase(Sketch& sketch, const Attempt& attempt) {
  drawDiagram(sketch, attempt.setting, settingStroke, true);
  drawDiagram(sketch, attempt.ours, ourStroke, true);
}

Aabb attemptBounds(const Attempt& attempt) {
  Aabb bounds;
  for (const Diagram* diagram : {&attempt.setting, &attempt.ours}) {
    for (const Vec2 point : extremesOf(*diagram)) {
      if (isFinite(point)) bounds.include(point);
    }
  }
  if (bounds.isEmpty()) bounds.include(Vec2{});
  if (length(bounds.size()) == 0) bounds = bounds.widened(1);
  const Aabb reach = bounds.widened(3 * length(bounds.size()));
  for (const Vec2 point : extremesOf(attempt.theirs)) {
    if (reach.holds({point, point})) bounds.include(point);
  }
  return bounds;
}

}  // namespace impulse
