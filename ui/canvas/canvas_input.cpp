// What the mouse and the keys do on the canvas.

#include <QMouseEvent>

#include "ui/canvas/canvas.h"
#include "ui/canvas/picking.h"

namespace impulse {
namespace {

constexpr double pickPixels = 6;

}  // namespace

QPointF Canvas::positionOf(const QSinglePointEvent& event) {
  return event.position() / magnification();
}

Vec2 Canvas::pointedAt() const {
  return camera_.toWorld(pointer_.value_or(area().center()));
}

bool Canvas::hasGrips() const {
  if (alone_ || model_.view().locked) return false;
  if (model_.scene() != nullptr && model_.scene()->scene().world.bodies.empty()) return false;
  return !model_.view().handles.empty();
}

void Canvas::chooseNextGrip() {
  if (EditTool* tool = editTool()) return tool->sandbox().chooseNext();
  const std::vector<Grip> grips = dragger_.grips();
  if (++chosenGrip_ >= std::ssize(grips)) chosenGrip_ = none;
  if (chosenGrip_ != none && model_.scene() != nullptr) {
    const World& world = model_.scene()->timeline().world();
    const Grip& grip = grips[chosenGrip_];
    if (grip.kind == Handle::Bodies) selection_.select(world.bodies[grip.index].id);
    if (grip.kind == Handle::Anchors) selection_.select(world.joints[grip.index].id);
  }
  update();
}

void Canvas::chooseGrip(const std::string& name) {
  const std::vector<Grip> named = gripsNamed(model_.workspace(), player_.playing(), name);
  if (named.empty()) return;
  const std::vector<Grip> grips = dragger_.grips();
  chosenGrip_ = static_cast<int>(std::ranges::find(grips, named.front()) - grips.begin());
  setFocus();
  update();
}

void Canvas::nudge(Vec2 direction) {
  if (EditTool* tool = editTool())
    return tool->sandbox().moveChosen(std::max(tool->sandbox().grid(), 0.01) * direction);
  const std::vector<Grip> grips = dragger_.grips();
  if (grips.empty() || dragger_.active()) return;
  if (chosenGrip_ == none || chosenGrip_ >= std::ssize(grips)) chosenGrip_ = 0;
  player_.setPlaying(false);
  const double snap = model_.view().snap;
  dragger_.begin(grips[chosenGrip_], {});
  dragger_.moveTo(snap * std::ceil(2 / camera_.pixelsPerMeter() / snap) * direction);
  dragger_.end();
}

void Canvas::askForMenu(QPointF position) {
  if (!canPick()) return;
  const Vec2 point = camera_.toWorld(position);
  const double pixel = 1 / camera_.pixelsPerMeter();
  std::string id = editTool() != nullptr ? editTool()->itemAt(point, pixel) : "";
  if (id.empty())
    id = idAt(model_.scene()->timeline().world(), model_.view(), point, pickPixels * pixel);
  emit menuWanted(id == "world" ? "" : id, point,
                  mapToGlobal(position * magnification()).toPoint());
}

// The right button also pans, so its menu waits for the release.
void Canvas::contextMenuEvent(QContextMenuEvent* event) {
  if (event->reason() == QContextMenuEvent::Mouse || !canPick()) return;
  const Ids ids =
      editTool() != nullptr ? editTool()->sandbox().chosen() : Ids{model_.view().selection};
  const bool isOfItem = !ids.empty() && *ids.begin() != "world" && *ids.begin() != "ledger";
  emit menuWanted(isOfItem ? *ids.begin() : "", pointedAt(), event->globalPos());
}

std::optional<Grip> Canvas::gripAt(const QMouseEvent& event) const {
  if (alone_) return std::nullopt;
  return impulse::gripAt(model_.workspace(), player_.playing(), camera_.toWorld(positionOf(event)),
                         gripPixels / camera_.pixelsPerMeter(),
                         event.modifiers().testFlag(Qt::ShiftModifier));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
  hovered_.reset();
  chosenGrip_ = none;
  rightPress_ =
      event->button() == Qt::RightButton ? std::optional(positionOf(*event)) : std::nullopt;
  const Vec2 point = camera_.toWorld(positionOf(*event));
  if (canPick() && event->button() == Qt::LeftButton) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
      rayFrom_ = point;
      return selection_.query(point, point);
    }
    if (EditTool* tool = editTool();
        tool != nullptr && tool->press(point, 1 / camera_.pixelsPerMeter(),
                                       event->modifiers().testFlag(Qt::ShiftModifier)))
      return update();
    const std::string id = idAt(model_.scene()->timeline().world(), model_.view(), point,
                                pickPixels / camera_.pixelsPerMeter());
    const std::optional<Grip> grip = gripAt(*event);
    const bool stays =
        (id == "world" && model_.view().keepsSelection) || (grip && grip->editsScene());
    if (stays) selection_.dropQuery();
    if (!stays) selection_.select(id);
  }
  const bool edits = editTool() != nullptr && editTool()->sandbox().atStart();
  if (const std::optional<Grip> grip = gripAt(*event);
      grip && !edits && event->button() == Qt::LeftButton) {
    dragger_.begin(*grip, point);
  } else {
    panFrom_ = positionOf(*event);
  }
  setCursor(Qt::ClosedHandCursor);
  update();
}

void Canvas::mouseMoveEvent(QMouseEvent* event) {
  pointer_ = positionOf(*event);
  if (rightPress_ && (*pointer_ - *rightPress_).manhattanLength() < pickPixels) return;
  rightPress_.reset();
  if (dragger_.active()) return dragger_.moveTo(camera_.toWorld(positionOf(*event)));
  if (rayFrom_) return selection_.query(*rayFrom_, camera_.toWorld(positionOf(*event)));
  if (panFrom_) {
    takeOverCamera();
    camera_.pan(positionOf(*event) - std::exchange(*panFrom_, positionOf(*event)));
    return update();
  }
  if (EditTool* tool = editTool()) {
    const bool selects = tool->sandbox().tool() == Sandbox::Tool::Select;
    if (tool->move(pointedAt(), event->modifiers().testFlag(Qt::ShiftModifier)) || !selects) {
      setCursor(selects ? Qt::ClosedHandCursor : Qt::CrossCursor);
      return update();
    }
    if (tool->hasHandleAt(pointedAt(), 1 / camera_.pixelsPerMeter()))
      return setCursor(Qt::SizeAllCursor);
  }
  const std::optional<Grip> grip = gripAt(*event);
  setCursor(grip ? Qt::OpenHandCursor : Qt::ArrowCursor);
  const bool still = grip && model_.polygon() != nullptr;
  const std::optional<Vec2> now = still ? std::optional(grip->position) : std::nullopt;
  if (std::exchange(hovered_, now) != now) update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* event) {
  if (EditTool* tool = editTool(); tool != nullptr && !panFrom_) tool->release();
  update();
  dragger_.end();
  panFrom_.reset();
  rayFrom_.reset();
  unsetCursor();
  if (const std::optional<QPointF> press = std::exchange(rightPress_, std::nullopt);
      press && area().contains(positionOf(*event)))
    askForMenu(*press);
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
  EditTool* tool = editTool();
  const bool draws = tool != nullptr && tool->sandbox().tool() != Sandbox::Tool::Select;
  const bool onHandle = tool != nullptr && tool->hasHandleAt(camera_.toWorld(positionOf(*event)),
                                                             1 / camera_.pixelsPerMeter());
  if (gripAt(*event) || draws || onHandle || event->button() != Qt::LeftButton)
    return mousePressEvent(event);
  fit();
}

void Canvas::wheelEvent(QWheelEvent* event) {
  takeOverCamera();
  camera_.zoom(std::pow(1.0015, event->angleDelta().y()), positionOf(*event));
  update();
}

void Canvas::keyPressEvent(QKeyEvent* event) {
  EditTool* tool = editTool();
  if (tool != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
    return tool->finish(camera_.toWorld(area().center()));
  if (tool == nullptr || event->key() != Qt::Key_Escape ||
      tool->sandbox().tool() == Sandbox::Tool::Select)
    return event->ignore();
  if (!tool->cancel()) tool->sandbox().setTool(Sandbox::Tool::Select);
  update();
}

void Canvas::leaveEvent(QEvent* /*event*/) {
  pointer_.reset();
  hovered_.reset();
  update();
}

}  // namespace impulse
