#include "ui/canvas/label_layout.h"

#include <QCoreApplication>
#include <QPainter>
#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>

#include "ui/theme/theme.h"

namespace impulse {
namespace {

// A crowded scene gains nothing from more, and placing them would cost frames.
constexpr std::size_t mostLabels = 48;
constexpr std::size_t mostObstacles = 200;
constexpr double labelHeight = 17;
constexpr double padding = 3;

bool crosses(const QLineF& line, const QRectF& box) {
  // The line misses if the boxes are apart, or if all four corners are on one side of it.
  const QRectF span = QRectF(line.p1(), line.p2()).normalized().adjusted(-1, -1, 1, 1);
  if (!span.intersects(box)) return false;
  const QPointF offset = box.center() - line.p1();
  return std::abs(line.dx() * offset.y() - line.dy() * offset.x()) <=
         (std::abs(line.dx()) * box.height() + std::abs(line.dy()) * box.width()) / 2;
}

// Returns the width; draws only with a painter.
double write(QPainter* painter, QPointF baseline, const QString& text) {
  double x = 0;
  const auto run = [&](const QString& part, bool lowered) {
    const ShapedText& shaped = canvasText(lowered ? 10 : 13, QFont::Medium);
    if (painter != nullptr) shaped.draw(*painter, baseline + QPointF(x, lowered ? 3 : 0), part);
    x += shaped.width(part);
  };
  const QStringList parts = text.split(LabelLayout::subscript);
  run(parts.front(), false);
  for (const QString& part : parts.mid(1)) {
    run(part.left(1), true);
    run(part.mid(1), false);
  }
  return x;
}

}  // namespace

const ShapedText& canvasText(int pixels, QFont::Weight weight) {
  static std::map<std::tuple<int, QFont::Weight, bool>, ShapedText> kept;
  // Glyphs must not outlive the application's fonts.
  if (kept.empty()) qAddPostRoutine([] { kept.clear(); });
  const std::tuple key(pixels, weight, CopyableText::isOn());
  const auto found = kept.find(key);
  return (found != kept.end() ? found : kept.try_emplace(key, textFont(pixels, weight)).first)
      ->second;
}

void LabelLayout::add(const Label& label) {
  if (labels_.size() < mostLabels && bounds_.adjusted(-12, -12, 12, 12).contains(label.anchor))
    labels_.push_back(label);
}

void LabelLayout::avoid(const QLineF& line) {
  if (lines_.size() < mostObstacles) lines_.push_back(line);
}

void LabelLayout::avoid(const QRectF& mark) {
  if (marks_.size() < mostObstacles) marks_.push_back(mark);
}

double LabelLayout::crowding(const QRectF& box) const {
  const auto overlapping = [&](const std::vector<QRectF>& others) {
    return static_cast<double>(std::count_if(
        others.begin(), others.end(), [&](const QRectF& other) { return other.intersects(box); }));
  };
  const auto crossing = std::count_if(lines_.begin(), lines_.end(),
                                      [&](const QLineF& line) { return crosses(line, box); });
  return 1000 * overlapping(taken_) + 60 * overlapping(marks_) + 22 * static_cast<double>(crossing);
}

QRectF LabelLayout::place(const Label& label, QSizeF size) const {
  QRectF best;
  double least = std::numeric_limits<double>::infinity();
  const auto consider = [&](QPointF center, double cost) {
    QRectF box(center - QPointF(size.width(), size.height()) / 2, size);
    box.moveLeft(std::max(std::min(box.left(), bounds_.right() - size.width()), bounds_.left()));
    box.moveTop(std::max(std::min(box.top(), bounds_.bottom() - size.height()), bounds_.top()));
    if (cost >= least) return;
    cost += crowding(box);
    if (cost < least) {
      least = cost;
      best = box;
    }
  };
  if (label.toward.isNull()) consider(label.anchor, 0);
  const double wanted = std::atan2(label.toward.y(), label.toward.x());
  for (const double extra : {0.0, 12.0, 28.0, 50.0}) {
    for (const int turn : {0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6}) {
      const double angle = wanted + turn * std::numbers::pi / 6;
      const QPointF direction(std::cos(angle), std::sin(angle));
      // From the box's center to its border, along the direction.
      const double half = std::min(size.width() / 2 / std::max(std::abs(direction.x()), 1e-6),
                                   size.height() / 2 / std::max(std::abs(direction.y()), 1e-6));
      consider(label.anchor + direction * (label.clearance + extra + half),
               1 + 1.4 * extra + 2.0 * std::abs(turn));
    }
  }
  return best;
}

std::vector<QRectF> LabelLayout::paint(QPainter& painter, const QColor& paper) {
  std::vector<QRectF> boxes;
  for (const Label& label : labels_) {
    const QRectF box = place(label, {write(nullptr, {}, label.text) + 2 * padding, labelHeight});
    const bool crossed = crowding(box) > 0;
    taken_.push_back(box);
    boxes.push_back(box);
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(paper, crossed ? 0.8 : 0.3));
    painter.drawRoundedRect(box, 4, 4);
    painter.setPen(label.color);
    write(&painter, box.topLeft() + QPointF(padding, 13), label.text);
  }
  return boxes;
}

}  // namespace impulse
