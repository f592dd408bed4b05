#include "ui/charts/chart_stack.h"

#include "ui/charts/plot.h"

namespace impulse {

ChartStack::ChartStack(int fontPixels, const Theme& theme, QSizeF size, bool sharedX,
                       std::vector<Range> yRanges)
    : fontPixels_(fontPixels),
      theme_(theme),
      size_(size),
      sharedX_(sharedX),
      yRanges_(std::move(yRanges)) {
  scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
}

void ChartStack::present(Figure figure) {
  // From one picture of an animation to the next, often only the cursors move.
  const auto isShown = [](Chart& chart, const Plot* plot) {
    const std::optional<double> cursor = std::exchange(chart.cursor, plot->shown().cursor);
    const bool same = chart == plot->shown();
    chart.cursor = cursor;
    return same;
  };
  if (!std::ranges::equal(figure, plots_, isShown)) return layOut(figure);
  for (std::size_t i = 0; i < plots_.size(); ++i)
    plots_[i]->present(std::move(figure[i]), theme_, plots_[i]->size());
}

void ChartStack::layOut(const Figure& figure) {
  const std::size_t count = figure.size();
  for (; plots_.size() > count; plots_.pop_back()) delete plots_.back();
  while (plots_.size() < count) scene_.addItem(plots_.emplace_back(new Plot(fontPixels_)));
  if (count == 0) return;

  std::vector<Plot::Fit> fits(count, {.padding = 2});
  const auto show = [&](std::size_t i, double height) {
    plots_[i]->setFit(fits[i]);
    plots_[i]->present(figure[i], theme_, {size_.width(), height});
  };
  // From the bottom up, and tall, to learn each x range and what each plot needs around it.
  constexpr double tall = 2000;
  std::vector<double> around(count);
  double room = size_.height();
  for (std::size_t i = count; i-- > 0;) {
    if (!yRanges_.empty()) fits[i].y = yRanges_[yRanges_.size() == 1 ? 0 : i];
    fits[i].labelsX = !sharedX_ || i + 1 == count || figure[i].x != figure[i + 1].x;
    show(i, tall);
    if (!fits[i].labelsX && plots_[i]->xRange() != plots_[i + 1]->xRange()) {
      fits[i].labelsX = true;
      show(i, tall);
    }
    around[i] = tall - plots_[i]->plotArea().height();
    room -= around[i];
  }
  plotHeight_ = room / static_cast<double>(count);

  // The height decides the ticks, and their labels the left edge.
  double left = 0;
  for (std::size_t i = 0; i < count; ++i) {
    show(i, std::max(around[i] + plotHeight_, 1.0));
    left = std::max(left, plots_[i]->plotArea().left());
  }
  double top = 0;
  for (std::size_t i = 0; i < count; ++i) {
    fits[i].leastLeft = left;
    if (plots_[i]->plotArea().left() < left) show(i, std::max(around[i] + plotHeight_, 1.0));
    plots_[i]->setPos(0, top);
    top += around[i] + plotHeight_;
  }
}

void ChartStack::paint(QPainter& painter) {
  const QRectF whole({0, 0}, size_);
  scene_.render(&painter, whole, whole);
}

}  // namespace impulse
