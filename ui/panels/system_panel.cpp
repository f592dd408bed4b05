#include "ui/panels/system_panel.h"

#include <QMouseEvent>

#include "formats/scene/descriptions.h"
#include "lab/explain/explanation.h"
#include "playback/impulse_plane.h"
#include "ui/canvas/sketch.h"

namespace impulse {
namespace {

constexpr double matrixMargin = 16;
constexpr double top = 58;
constexpr double namesWidth = 120;
constexpr std::size_t mostNamedRows = 12;

}  // namespace

SystemPanel::SystemPanel(const Player& player) : player_(player) {
  setObjectName("system");
  setAccessibleName("The system of equations");
  setMouseTracking(true);
}

// Here the frame is traced and solved, so that painting only reads.
void SystemPanel::refresh() {
  rows_ = player_.playing() ? nullptr : &scene().timeline().system();
  if (rows_ != nullptr) scene().timeline().exact();
  update();
}

QRectF SystemPanel::matrixArea(std::size_t rows) const {
  const double left = matrixMargin + (rows <= mostNamedRows ? namesWidth : 0);
  const double side = std::max(
      std::min(room().width() - left - matrixMargin, room().height() - top - matrixMargin), 10.0);
  if (rows == 2) return {left, top, 110, 44};
  return {left, top, side, side};
}

std::vector<int> SystemPanel::liveEntries() const {
  return rows_ != nullptr ? rows_->liveEntries() : std::vector<int>{};
}

QSize SystemPanel::room() const {
  return size() / magnification();
}

QString SystemPanel::titleOf(const RowSystem::Entry& entry) const {
  const World& world = scene().timeline().worldAfter();
  return toQt(constraintId(world, entry.place) + " " + rowTitle(world, entry.place));
}

void SystemPanel::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paint(painter);
}

void SystemPanel::paintInto(QPainter& painter, const SceneActivity& shown) {
  setScene(&shown);
  refresh();
  paint(painter);
  setScene(nullptr);
}

void SystemPanel::paint(QPainter& painter) const {
  const Theme& theme = Theme::current();
  painter.fillRect(rect(), theme["paper"]);
  painter.scale(magnification(), magnification());
  const std::vector<int> live = liveEntries();
  painter.setPen(theme["ink"]);
  painter.setFont(textFont(15, QFont::DemiBold));
  painter.drawText(QPointF(matrixMargin, 28),
                   toQt(live.size() < 2 ? "How rows disturb each other"
                                        : say("How {} rows disturb each other", {live.size()})));
  painter.setPen(theme["muted"]);
  painter.setFont(textFont(12));
  const QString status = rows_ != nullptr ? toQt(describe(scene().timeline().exact().status))
                                          : "pause to see the frame's equations";
  painter.drawText(QPointF(matrixMargin, 46),
                   painter.fontMetrics().elidedText(status, Qt::ElideRight, room().width() - 20));
  if (!live.empty()) paintMatrix(painter, *rows_, live);
  if (live.size() == 2) paintPath(painter, *rows_, live[0], live[1]);
}

void SystemPanel::paintMatrix(QPainter& painter, const RowSystem& rows,
                              const std::vector<int>& live) const {
  const Theme& theme = Theme::current();
  const QRectF area = matrixArea(live.size());
  const QSizeF cell = area.size() / static_cast<double>(live.size());
  const StepEvent* event = scene().timeline().event();
  const int active = event != nullptr ? rows.find(event->place) : none;
  painter.setFont(textFont(11));
  for (int i = 0; i < std::ssize(live); ++i) {
    const double y = area.top() + i * cell.height();
    for (int j = 0; j < std::ssize(live); ++j) {
      // Against the two diagonal entries, since rows differ in mass and in unit.
      const double value = rows.at(live[i], live[j]);
      const double share = value / std::sqrt(rows.at(live[i], live[i]) * rows.at(live[j], live[j]));
      const QRectF box({area.left() + j * cell.width(), y}, cell);
      if (value != 0)
        painter.fillRect(box, withAlpha(theme[value > 0 ? "first" : "second"],
                                        0.55 * std::min(std::abs(share), 1.0)));
      painter.setPen(theme["ink"]);
      const QString number = toQt(Word(value).text);
      if (painter.fontMetrics().horizontalAdvance(number) + 4 < cell.width() &&
          cell.height() >= 14 && (value != 0 || live.size() == 2))
        painter.drawText(box, Qt::AlignCenter, number);
    }
    painter.setPen(theme[live[i] == active ? "ink" : "muted"]);
    if (live.size() <= mostNamedRows) {
      painter.drawText(QRectF(matrixMargin, y, namesWidth - 6, cell.height()),
                       Qt::AlignRight | Qt::AlignVCenter,
                       painter.fontMetrics().elidedText(titleOf(rows.entries[live[i]]),
                                                        Qt::ElideLeft, namesWidth - 6));
    }
  }
  painter.setPen(theme["line"]);
  painter.drawRect(area);
  const auto marked = std::find(live.begin(), live.end(), active);
  painter.setPen(QPen(theme["ink"], 1.6));
  if (marked != live.end())
    painter.drawRect(QRectF(area.left(),
                            area.top() + static_cast<double>(marked - live.begin()) * cell.height(),
                            area.width(), cell.height()));
}

void SystemPanel::paintPath(QPainter& painter, const RowSystem& rows, int first, int second) const {
  const Timeline& timeline = scene().timeline();
  const ImpulsePlane plane{timeline, first, second};
  const auto [path, done] = plane.path();
  std::optional<Vec2> exact;
  if (timeline.exact().exists())
    exact = {timeline.exact().impulses[first], timeline.exact().impulses[second]};
  Aabb bounds;
  for (const Vec2 point : path) bounds.include(point);
  bounds.include(exact.value_or(Vec2{}));
  const QRectF area(QPointF(matrixMargin, top + 54),
                    QPointF(room().width() - matrixMargin, room().height() - 8));
  Camera camera;
  camera.fit(bounds.widened(0.15 * length(bounds.size())), area);
  painter.setClipRect(area);
  Sketch sketch(painter, camera, area);
  sketch.grid();

  const Row& x = rows.entries[first].row;
  const Row& y = rows.entries[second].row;
  const double far = length(bounds.size()) + sketch.pixels(2000);
  const auto limited = [&](double a, double b) {
    return Vec2{std::clamp(a, -far, far), std::clamp(b, -far, far)};
  };
  const std::optional<double>& mu = rows.entries[second].friction;
  const Aabb allowed{limited(x.lower, y.lower), limited(x.upper, y.upper)};
  if (mu) {
    sketch.fill(std::array{Vec2{}, far * Vec2{1, -*mu}, far * Vec2{1, *mu}},
                sketch.color("good", 0.09));
  } else {
    sketch.box(allowed, {"good", 0}, 0.09);
  }
  for (const int i : {first, second}) {
    const auto [on, along] = plane.satisfying(i, bounds.center());
    sketch.ray(on, on + sketch.pixels(1) * along, {i == first ? "first" : "second", 1.2, true});
  }
  sketch.polyline(path, {"faint", 1.2});
  sketch.polyline(std::span(path).first(done), {"ink", 2});
  if (exact) sketch.hollowDot(*exact, "good", 6);
  sketch.dot(path[done - 1], "ink");
  sketch.label(path[done - 1], Word(path[done - 1]).text, "ink", {1, -1});
  if (exact) sketch.label(*exact, "exact " + Word(*exact).text, "good", {1, 1}, 10);
  sketch.label(camera.toWorld(area.bottomRight() - QPointF(0, 26)), "Σλ of row 1 →", "first",
               {-1, 0});
  sketch.label(camera.toWorld(area.topLeft() + QPointF(26, 10)), "↑ Σλ of row 2", "second", {1, 0});
  sketch.label(camera.toWorld(area.topLeft() + QPointF(26, 28)), "green is allowed", "good",
               {1, 0});
  sketch.rulers(false);
  sketch.finish();
}

void SystemPanel::mouseMoveEvent(QMouseEvent* event) {
  const std::vector<int> live = liveEntries();
  const QRectF area = matrixArea(live.size());
  if (live.empty() || !area.adjusted(0, 0, -1, -1).contains(event->position() / magnification()))
    return setToolTip({});
  const QPointF at =
      (event->position() / magnification() - area.topLeft()) * static_cast<double>(live.size());
  const int i = live[static_cast<std::size_t>(at.y() / area.height())];
  const int j = live[static_cast<std::size_t>(at.x() / area.width())];
  setToolTip("<p>" + QString("A unit impulse of %1 changes the speed of %2 by %3.")
                         .arg(titleOf(rows_->entries[j]), titleOf(rows_->entries[i]),
                              toQt(Word(rows_->at(i, j)).text))
                         .toHtmlEscaped());
}

}  // namespace impulse
