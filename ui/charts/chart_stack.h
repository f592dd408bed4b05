#pragma once

#include <QGraphicsScene>

#include "lab/activity/figure.h"
#include "ui/theme/theme.h"

namespace impulse {

class Plot;

/// Charts one above the other, away from the screen. Their plots have one height and one left edge.
class ChartStack {
 public:
  /// `yRanges` has one range for all charts, or one for each. An end may be infinite.
  ChartStack(int fontPixels, const Theme& theme, QSizeF size, bool sharedX,
             std::vector<Range> yRanges = {});

  void present(Figure figure);
  void paint(QPainter& painter);
  /// What the headings and axes leave for each plot. It is negative if they do not fit themselves.
  double plotHeight() const { return plotHeight_; }

 private:
  void layOut(const Figure& figure);

  int fontPixels_;
  const Theme& theme_;
  QSizeF size_;
  bool sharedX_;
  std::vector<Range> yRanges_;
  QGraphicsScene scene_;
  std::vector<Plot*> plots_;
  double plotHeight_ = 0;
};

}  // namespace impulse
