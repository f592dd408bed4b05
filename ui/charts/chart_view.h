#pragma once

#include <QGraphicsView>

#include "lab/activity/figure.h"

namespace impulse {

class Plot;

/// One live chart. The wheel zooms along x, and a drag with Shift or the middle button pans.
class ChartView : public QGraphicsView {
  Q_OBJECT

 public:
  ChartView();

  void present(Chart chart);
  /// At once, while the chart itself waits for its turn.
  void moveCursor(double x);
  const Chart& shown() const;
  /// How often more than the cursor or the readout had to be drawn.
  int timesDrawn() const { return timesDrawn_; }
  /// Where a value is drawn, in the viewport.
  QPoint positionOf(double x, double y) const;
  /// The values under the pointer.
  QStringList readout() const;

 signals:
  /// The mouse was pressed on, or dragged to, this x value.
  void picked(double x);
  /// The user zoomed or panned to this part of x; empty for all of it.
  void ranged(std::optional<impulse::Range> range);

 protected:
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* /*event*/) override { emit ranged(std::nullopt); }
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;

 private:
  void showRange(double from, double width);
  void updateCursor(const QRectF& was);
  void drawPicture();
  void paintReadout(QPainter& painter) const;

  QPointF pointer_;
  QGraphicsScene scene_;
  Plot* plot_;
  QPixmap picture_;  ///< Of all but the cursor and the readout; null once it is out of date.
  int timesDrawn_ = 0;
};

}  // namespace impulse
