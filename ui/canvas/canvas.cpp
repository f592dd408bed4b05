#include "ui/canvas/canvas.h"

#include <QMouseEvent>
#include <QToolButton>

#include "ui/canvas/attempt_picture.h"
#include "ui/canvas/framing.h"
#include "ui/canvas/picking.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

constexpr double gripPixels = 11;
constexpr double pickPixels = 6;
constexpr double marginPixels = 44;

void drawKnob(Sketch& sketch, const World& world, const Grip& grip) {
  if (grip.kind != Handle::Turn) return;
  sketch.line(world.bodies[grip.index].pose.center, grip.position, {"faint", 1, true});
  sketch.hollowDot(grip.position, "accent", 6);
  sketch.label(grip.position, "turn", "accent",
               grip.position - world.bodies[grip.index].pose.center);
}

}  // namespace

Canvas::Canvas(const WorkspaceModel& model, Player& player, Selection& selection, Editor& editor,
               QMenu* overlayMenu)
    : model_(model),
      player_(player),
      selection_(selection),
      dragger_(model, player, editor),
      fitButton_(new QToolButton(this)),
      overlayButton_(new QToolButton(this)) {
  setObjectName("canvas");
  setAccessibleName("Canvas");
  setMinimumSize(280, 200);
  setMouseTracking(true);
  setAccessibleDescription("N chooses the next handle, and Shift with an arrow key moves it.");
  setFocusPolicy(Qt::StrongFocus);
  setAttribute(Qt::WA_OpaquePaintEvent);
  fitButton_->setIcon(themedIcon("fit"));
  fitButton_->setToolTip("Fit the view (0)");
  fitButton_->setAccessibleName("Fit the view");
  connect(fitButton_, &QToolButton::clicked, this, &Canvas::fit);
  overlayButton_->setObjectName("overlays");
  overlayButton_->setIcon(themedIcon("layers"));
  overlayButton_->setToolTip("Overlays");
  overlayButton_->setAccessibleName("Overlays");
  overlayButton_->setMenu(overlayMenu);
  overlayButton_->setPopupMode(QToolButton::InstantPopup);
  connect(&model, &WorkspaceModel::changed, this, &Canvas::followEvent);
  connect(&selection, &Selection::litRoleChanged, this, qOverload<>(&QWidget::update));
  connect(&model, &WorkspaceModel::edited, this, &Canvas::followSubject);
  connect(&model, &WorkspaceModel::opened, this, [this] {
    chosenGrip_ = none;
    hovered_.reset();
    overlayButton_->setVisible(model_.scene() != nullptr);
    home_ = model_.view().frame.value_or(subjectBounds(model_.workspace()));
    frame(home_);
  });
}

void Canvas::editWith(Sandbox& sandbox) {
  EditTool& tool = tool_.emplace(sandbox);
  connect(&sandbox, &Sandbox::changed, this, [this, &tool] {
    tool.cancel();
    update();
  });
}

void Canvas::showAttempt(const Attempt* attempt, bool alone) {
  attempt_ = attempt != nullptr ? std::optional(*attempt) : std::nullopt;
  const bool was = std::exchange(alone_, alone && attempt != nullptr);
  overlayButton_->setVisible(model_.scene() != nullptr && !alone_);
  if (was != alone_) fit();
  update();
}

QRectF Canvas::area() const {
  return {{}, QSizeF(size()) / magnification()};
}

QPointF Canvas::positionOf(const QSinglePointEvent& event) {
  return event.position() / magnification();
}

void Canvas::frame(const Aabb& subject) {
  framed_ = subject;
  topic_ = model_.polygon() != nullptr ? std::optional(model_.polygon()->study().input.topic)
                                       : std::nullopt;
  overview_.reset();
  const bool inset = topic_ == Topic::Inertia && !alone_;
  const double margin =
      model_.view().frame && !alone_
          ? 10
          : std::max(marginPixels, 0.1 * std::min(area().width(), area().height()));
  QRectF room = area().adjusted(margin, margin, -margin, -margin);
  if (alone_) room.setTop(room.top() + 20);  // Under the legend.
  // The inset sits in the top right corner, so room is left on whichever side has more to spare.
  if (inset && height() > width()) room.setTop(mapInsetWidth + 20);
  if (inset && height() <= width()) room.setRight(area().width() - mapInsetWidth - 24);
  camera_.fit(subject, room);
  update();
}

void Canvas::fit() {
  if (alone_) return frame(attemptBounds(*attempt_));
  const Aabb subject = subjectBounds(model_.workspace());
  const std::optional<Aabb>& given = model_.view().frame;
  Aabb both = given.value_or(subject);
  if (given) both.include(subject);
  frame(both);
}

// A slider can carry a polygon out of sight.
void Canvas::followSubject() {
  if (!framed_ || alone_ || dragger_.active() || model_.polygon() == nullptr || model_.view().frame)
    return;
  const Aabb subject = subjectBounds(model_.workspace());
  const QRectF onScreen(camera_.toScreen(subject.lower), camera_.toScreen(subject.upper));
  if (!area().contains(onScreen.normalized()) || topic_ != model_.polygon()->study().input.topic)
    frame(subject);
}

// Closes in on what an event is about, unless that can be seen well already.
void Canvas::followEvent() {
  update();
  if (model_.scene() == nullptr || dragger_.active() || alone_) return;
  const Timeline& timeline = model_.scene()->timeline();
  const Aabb subject = model_.view().follow ? eventBounds(timeline) : Aabb{};
  if (subject.isEmpty() || !isFinite(subject.size())) {
    if (overview_) camera_ = *std::exchange(overview_, std::nullopt);
    // A whole body needs no close-up, only to be in sight.
    const Body* body = model_.view().follow ? eventBody(timeline) : nullptr;
    if (body == nullptr || body->type == BodyType::Static ||
        area().contains(camera_.toScreen(body->pose.center)))
      return;
    overview_ = camera_;
    camera_.center(body->pose.center, area().center());
    return;
  }
  const QRectF onScreen =
      QRectF(camera_.toScreen(subject.lower), camera_.toScreen(subject.upper)).normalized();
  const double room = std::min(area().width(), area().height());
  const bool inSight = area().contains(onScreen) || onScreen.contains(area().center());
  if (inSight && std::max(onScreen.width(), onScreen.height()) > room / 4) return;
  if (!overview_) overview_ = camera_;
  camera_.fit(subject, area().adjusted(room / 5, room / 4, -room / 5, -room / 6));
}

void Canvas::takeOverCamera() {
  if (!overview_) framed_.reset();
}

void Canvas::zoom(double factor) {
  takeOverCamera();
  camera_.zoom(factor, area().center());
  update();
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

void Canvas::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  paintInto(painter);
}

void Canvas::drawPage(Sketch& sketch) {
  const std::vector<Grip> grips = chosenGrip_ != none ? dragger_.grips() : std::vector<Grip>{};
  const bool chosen = chosenGrip_ != none && chosenGrip_ < std::ssize(grips);
  if (const std::optional<Vec2> lit = chosen ? grips[chosenGrip_].position : hovered_) {
    sketch.circle(*lit, sketch.pixels(gripPixels + 1), {"accent", 1}, sketch.color("accent", 0.15));
  }
  drawWorkspace(sketch, model_.workspace());
  if (const SceneActivity* scene = model_.scene()) {
    for (const Grip& knob : dragger_.posingGrips())
      drawKnob(sketch, scene->timeline().world(), knob);
  }
  if (const EditTool* tool = editTool()) tool->draw(sketch);
}

void Canvas::paintInto(QPainter& painter) {
  painter.fillRect(rect(), Theme::current()["paper"]);
  painter.scale(magnification(), magnification());
  Sketch sketch(painter, camera_, area());
  sketch.light(selection_.litRole());
  sketch.grid();
  if (!alone_) drawPage(sketch);
  sketch.rulers();
  if (attempt_) drawAttempt(sketch, *attempt_, alone_);
  const QRectF buttons = fitButton_->geometry().united(overlayButton_->geometry());
  sketch.keepClear({buttons.topLeft() / magnification(), buttons.size() / magnification()});
  labelBoxes_ = sketch.finish();
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
  fitButton_->setGeometry(width() - 32, 4, 28, 28);
  overlayButton_->setGeometry(width() - 32, 34, 28, 28);
  reframe();
}

void Canvas::reframe() {
  if (framed_) frame(Aabb(*framed_));
  followEvent();
}

std::optional<Grip> Canvas::gripAt(const QMouseEvent& event) const {
  if (alone_) return std::nullopt;
  return dragger_.gripAt(camera_.toWorld(positionOf(event)), gripPixels / camera_.pixelsPerMeter(),
                         event.modifiers().testFlag(Qt::ShiftModifier));
}

void Canvas::mousePressEvent(QMouseEvent* event) {
  hovered_.reset();
  chosenGrip_ = none;
  const Vec2 point = camera_.toWorld(positionOf(*event));
  if (model_.scene() != nullptr && !model_.view().locked && !alone_ &&
      event->button() == Qt::LeftButton) {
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
    selection_.select(stays ? model_.view().selection : id);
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
  if (dragger_.active()) return dragger_.moveTo(camera_.toWorld(positionOf(*event)));
  if (rayFrom_) return selection_.query(*rayFrom_, camera_.toWorld(positionOf(*event)));
  if (panFrom_) {
    takeOverCamera();
    camera_.pan(positionOf(*event) - std::exchange(*panFrom_, positionOf(*event)));
    return update();
  }
  if (EditTool* tool = editTool();
      tool != nullptr && (tool->move(camera_.toWorld(positionOf(*event))) ||
                          tool->sandbox().tool() != Sandbox::Tool::Select)) {
    setCursor(tool->sandbox().tool() == Sandbox::Tool::Select ? Qt::ClosedHandCursor
                                                              : Qt::CrossCursor);
    return update();
  }
  const std::optional<Grip> grip = gripAt(*event);
  setCursor(grip ? Qt::OpenHandCursor : Qt::ArrowCursor);
  const bool still = grip && model_.polygon() != nullptr;
  const std::optional<Vec2> now = still ? std::optional(grip->position) : std::nullopt;
  if (std::exchange(hovered_, now) != now) update();
}

void Canvas::mouseReleaseEvent(QMouseEvent* /*event*/) {
  if (EditTool* tool = editTool(); tool != nullptr && !panFrom_) tool->release();
  update();
  dragger_.end();
  panFrom_.reset();
  rayFrom_.reset();
  unsetCursor();
}

void Canvas::mouseDoubleClickEvent(QMouseEvent* event) {
  EditTool* tool = editTool();
  const bool draws = tool != nullptr && tool->sandbox().tool() != Sandbox::Tool::Select;
  if (gripAt(*event) || draws) return mousePressEvent(event);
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
  hovered_.reset();
  update();
}

}  // namespace impulse
