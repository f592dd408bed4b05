#include "ui/home/tile.h"

#include <QKeyEvent>
#include <QPainter>

#include "ui/theme/theme.h"

namespace impulse {
namespace {

constexpr double gap = 6;
constexpr double stationHeight = 46;
constexpr double titleHeight = 40;
constexpr double pictureShape = 0.6;

int columnsIn(int width) {
  return std::clamp(width / magnified(146), 1, 8);
}

}  // namespace

Tile::Tile(const QString& title, std::function<QPixmap()> draw)
    : title_(title), draw_(std::move(draw)) {
  setAccessibleName(title);
  setAttribute(Qt::WA_Hover);
  setCursor(Qt::PointingHandCursor);
}

void Tile::setStation(const Station& station) {
  station_ = station;
  update();
}

bool Tile::isDrawn() const {
  return theme_ == &Theme::current();
}

void Tile::draw() {
  theme_ = &Theme::current();
  picture_ = draw_();
  update();
}

int Tile::heightForWidth(int width) const {
  return qRound(pictureShape * width) +
         magnified((station_ ? stationHeight : gap) + titleHeight - 2 * pictureShape * gap);
}

void Tile::paintStation(QPainter& painter, const Station& station, double width) const {
  const Theme& theme = Theme::current();
  const QColor color = theme[station.color];
  constexpr double radius = 10;
  const QPointF stop(gap + radius, stationHeight - radius - 4);
  const double from = station.beginsLine ? stop.x() : 0;
  const double to = station.endsLine ? width - gap : width;
  painter.fillRect(QRectF(from, stop.y() - 2, to - from, 4), withAlpha(color, 0.22));
  if (station.done > 0)
    painter.fillRect(
        QRectF(from, stop.y() - 2, std::lerp(stop.x() + radius, to, station.done) - from, 4),
        color);
  painter.setPen(QPen(color, 2));
  painter.setBrush(station.done == 1 ? color : theme["paper"]);
  painter.drawEllipse(stop, radius, radius);
  painter.setFont(textFont(11, QFont::Bold));
  painter.drawText(QPointF(gap, 14), station.part.toUpper());
  painter.setPen(station.done == 1 ? theme["paper"] : color);
  painter.drawText(QRectF(stop - QPointF(radius, radius), QSizeF(2 * radius, 2 * radius)),
                   Qt::AlignCenter, QString::number(station.number));
  if (!station.solutionShown) return;
  painter.setFont(textFont(11));
  painter.setPen(theme["muted"]);
  painter.drawText(stop + QPointF(radius + 5, -6), "solution shown");
}

void Tile::paintEvent(QPaintEvent* /*event*/) {
  const Theme& theme = Theme::current();
  QPainter painter(this);
  painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
  painter.scale(magnification(), magnification());
  const double room = width() / magnification();
  if (station_) paintStation(painter, *station_, room);
  const QRectF frame(gap, station_ ? stationHeight : gap, room - 2 * gap,
                     pictureShape * (room - 2 * gap));
  if (isDrawn()) {
    // The painter's own scaling samples too few pixels to keep thin lines.
    const QSize pixels = (frame.size() * magnification() * devicePixelRatioF()).toSize();
    painter.drawPixmap(frame.toRect(),
                       picture_.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
  }
  const bool marked = hasFocus() || (station_ && station_->current);
  painter.setPen(QPen(theme[hasFocus()               ? "ink"
                            : marked || underMouse() ? "accent"
                                                     : "line"],
                      marked ? 2 : 1));
  painter.setBrush(Qt::NoBrush);
  painter.drawRoundedRect(frame, 5, 5);
  painter.setFont(textFont(13, QFont::Medium));
  painter.setPen(theme[underMouse() ? "accent" : "ink"]);
  painter.drawText(QRectF(frame.left(), frame.bottom() + 4, frame.width(), titleHeight - 4),
                   Qt::TextWordWrap, title_);
}

void Tile::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
      event->key() == Qt::Key_Space)
    return click();
  event->ignore();  // The grid has the arrows.
}

TileGrid::TileGrid() {
  QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
  policy.setHeightForWidth(true);
  setSizePolicy(policy);
}

void TileGrid::add(Tile* tile) {
  tiles_.push_back(tile);
  tile->setParent(this);
}

int TileGrid::heightForWidth(int width) const {
  const int columns = columnsIn(width);
  const int rows = (static_cast<int>(tiles_.size()) + columns - 1) / columns;
  return rows == 0 ? 0 : rows * tiles_.front()->heightForWidth(width / columns);
}

void TileGrid::arrange() {
  const int columns = columnsIn(width());
  const int each = width() / columns;
  for (int i = 0; i < std::ssize(tiles_); ++i) {
    const int tall = tiles_[i]->heightForWidth(each);
    tiles_[i]->setGeometry(i % columns * each, i / columns * tall, each, tall);
  }
  updateGeometry();
}

bool TileGrid::drawNextTile() {
  const auto next = std::ranges::find(tiles_, false, &Tile::isDrawn);
  if (next == tiles_.end()) return false;
  (*next)->draw();
  return true;
}

void TileGrid::keyPressEvent(QKeyEvent* event) {
  const int columns = columnsIn(width());
  const QMap<int, int> moves{
      {Qt::Key_Left, -1}, {Qt::Key_Right, 1}, {Qt::Key_Up, -columns}, {Qt::Key_Down, columns}};
  const auto next =
      std::ranges::find_if(tiles_, &QWidget::hasFocus) - tiles_.begin() + moves.value(event->key());
  if (!moves.contains(event->key()) || next < 0 || next >= std::ssize(tiles_))
    return event->ignore();
  tiles_[next]->setFocus();
}

}  // namespace impulse
