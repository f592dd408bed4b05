#include "ui/charts/chart_view.h"

#include <QMouseEvent>
#include <QPainter>

#include "ui/charts/plot.h"

namespace impulse {

ChartView::ChartView() : plot_(new Plot(11)) {
  scene_.setItemIndexMethod(QGraphicsScene::NoIndex);
  scene_.addItem(plot_);
  setScene(&scene_);
  setFrameShape(NoFrame);
  setViewportUpdateMode(NoViewportUpdate);
  viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
  plot_->leaveOutCursor();
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
  setFocusPolicy(Qt::NoFocus);
  setMouseTracking(true);
  setContextMenuPolicy(Qt::CustomContextMenu);
  viewport()->setCursor(Qt::PointingHandCursor);
}

void ChartView::present(Chart chart) {
  const QRectF was = plot_->cursorBox();
  const QSizeF room = QSizeF(size()) / magnification();
  if (!plot_->present(std::move(chart), Theme::current(), room)) return updateCursor(was);
  setAccessibleName("Chart of " + toQt(shown().y.title()));
  setTransform(QTransform::fromScale(magnification(), magnification()));
  if (sceneRect().size() != room) setSceneRect({{}, room});
  picture_ = {};
  viewport()->update();
}

void ChartView::moveCursor(double x) {
  const QRectF was = plot_->cursorBox();
  plot_->moveCursor(x);
  updateCursor(was);
}

void ChartView::updateCursor(const QRectF& was) {
  if (plot_->cursorBox() == was) return;
  for (const QRectF& box : {was, plot_->cursorBox()})
    viewport()->update(transform().mapRect(box.adjusted(-2, -2, 2, 2)).toAlignedRect());
}

void ChartView::drawPicture() {
  ++timesDrawn_;
  picture_ = QPixmap(viewport()->size() * devicePixelRatioF());
  picture_.setDevicePixelRatio(devicePixelRatioF());
  picture_.fill(Theme::current()["paper"]);
  QPainter painter(&picture_);
  painter.setRenderHint(QPainter::Antialiasing);
  scene_.render(&painter, QRectF(rect()), sceneRect(), Qt::IgnoreAspectRatio);
}

void ChartView::paintEvent(QPaintEvent* /*event*/) {
  if (picture_.size() != viewport()->size() * devicePixelRatioF()) drawPicture();
  QPainter painter(viewport());
  painter.drawPixmap(0, 0, picture_);
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setTransform(transform());
  plot_->paintCursor(painter);
  paintReadout(painter);
}

const Chart& ChartView::shown() const {
  return plot_->shown();
}

QPoint ChartView::positionOf(double x, double y) const {
  return mapFromScene(plot_->positionOf(x, y));
}

void ChartView::resizeEvent(QResizeEvent* event) {
  QGraphicsView::resizeEvent(event);
  present(plot_->shown());
}

QStringList ChartView::readout() const {
  return plot_->readout();
}

void ChartView::mousePressEvent(QMouseEvent* event) {
  pointer_ = event->position() / magnification();
  mouseMoveEvent(event);
}

void ChartView::mouseMoveEvent(QMouseEvent* event) {
  const double moved = (event->position() / magnification()).x() -
                       std::exchange(pointer_, event->position() / magnification()).x();
  const bool left = event->buttons().testFlag(Qt::LeftButton);
  plot_->hover(pointer_);
  viewport()->update();
  if (event->buttons().testFlag(Qt::MiddleButton) ||
      (left && event->modifiers().testFlag(Qt::ShiftModifier))) {
    const auto [from, to] = plot_->xRange();
    showRange(from - moved / plot_->plotArea().width() * (to - from), to - from);
  } else if (left) {
    emit picked(plot_->valueAt(pointer_));
  }
}

void ChartView::wheelEvent(QWheelEvent* event) {
  const auto [from, to] = plot_->xRange();
  const double factor = std::pow(0.998, event->angleDelta().y());
  const double about = plot_->valueAt(event->position() / magnification());
  showRange(about - factor * (about - from), factor * (to - from));
}

// Within the data, and not so narrow that it holds no sample.
void ChartView::showRange(double from, double width) {
  if (shown().series.empty() || shown().x.logarithmic) return;
  const std::vector<double>& x = shown().series[0].x();
  if (x.size() < 2 || !std::is_sorted(x.begin(), x.end())) return;
  const double whole = x.back() - x.front();
  width = std::max(width, 2 * whole / static_cast<double>(x.size() - 1));
  if (width >= whole) return emit ranged(std::nullopt);
  from = std::clamp(from, x.front(), x.back() - width);
  emit ranged(Range{from, from + width});
}

void ChartView::leaveEvent(QEvent* /*event*/) {
  plot_->hover(std::nullopt);
  viewport()->update();
}

void ChartView::paintReadout(QPainter& painter) const {
  QStringList lines = readout();
  if (lines.isEmpty()) return;
  const Theme& theme = Theme::current();
  painter.setFont(textFont(11));
  // The number is at the end of each line.
  for (QString& line : lines)
    line = painter.fontMetrics().elidedText(line, Qt::ElideLeft, qRound(sceneRect().width()) - 14);
  const QString text = lines.join('\n');
  QRectF box = painter.boundingRect(QRectF(), 0, text).adjusted(0, 0, 12, 8);
  const bool right = pointer_.x() + 12 + box.width() < sceneRect().width();
  box.moveTopLeft({std::max(right ? pointer_.x() + 12 : pointer_.x() - 12 - box.width(), 0.0),
                   std::clamp(pointer_.y() - box.height() / 2, 0.0,
                              std::max(sceneRect().height() - box.height(), 0.0))});
  painter.setPen(theme["faint"]);
  painter.drawLine(
      QLineF(pointer_.x(), plot_->plotArea().top(), pointer_.x(), plot_->plotArea().bottom()));
  painter.setBrush(withAlpha(theme["paper"], 0.94));
  painter.drawRoundedRect(box, 4, 4);
  painter.setPen(theme["ink"]);
  painter.drawText(box.adjusted(6, 4, 0, 0), 0, text);
}

}  // namespace impulse
