#pragma once

#include <QColor>
#include <QLineF>
#include <QRectF>
#include <QString>
#include <vector>

#include "ui/charts/shaped_text.h"

class QPainter;

namespace impulse {

/// Keeps the canvas's labels shaped from one paint to the next. For the main thread only.
const ShapedText& canvasText(int pixels, QFont::Weight weight = QFont::Normal);

/// Collects a picture's labels, and places them last, clear of each other, of the picture's marks
/// and of the edges. All in pixels.
class LabelLayout {
 public:
  /// In a label's text, lowers the next character. It is a control code, so no id holds it.
  static constexpr char subscript = '\v';

  struct Label {
    QPointF anchor;
    QString text;
    QColor color;
    QPointF toward;    ///< The side that it would rather be on; zero to sit on the anchor.
    double clearance;  ///< From the anchor.
  };

  explicit LabelLayout(const QRectF& bounds) : bounds_(bounds) {}

  void add(const Label& label);
  void avoid(const QLineF& line);
  void avoid(const QRectF& mark);
  /// Keeps labels out of an area altogether.
  void reserve(const QRectF& area) { taken_.push_back(area); }

  /// Returns where the labels went.
  std::vector<QRectF> paint(QPainter& painter, const QColor& paper);

 private:
  QRectF place(const Label& label, QSizeF size) const;
  double crowding(const QRectF& box) const;

  QRectF bounds_;
  std::vector<Label> labels_;
  std::vector<QLineF> lines_;
  std::vector<QRectF> marks_;
  std::vector<QRectF> taken_;
};

}  // namespace impulse
