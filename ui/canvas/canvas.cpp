#include "ui/canvas/canvas.h"

#include <QPushButton>
#include <QToolButton>

#include "ui/canvas/attempt_picture.h"
#include "ui/canvas/framing.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

constexpr double marginPixels = 44;

void drawKnob(Sketch& sketch, const World& world, const View& view, const Grip& grip) {
  if (const Body& body = world.bodies[grip.index];
      grip.kind == Handle::Place && view.slid.contains(body.id)) {
    const double clear = std::min(body.reach, sketch.pixels(36));
    for (const Vec2 side : {Vec2{-1, 0}, Vec2{1, 0}})
      sketch.arrow(grip.position + (clear + sketch.pixels(4)) * side,
                   grip.position + (clear + sketch.pixels(20)) * side, {"accent", 1.2});
  }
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
      overlayButton_(new QToolButton(this)),
      editButton_(new QPushButton(themedIcon("edit"), "Edit", this)) {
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
  editButton_->setObjectName("editScene");
  editButton_->setToolTip("Edit this scene in the sandbox (Ctrl+B)");
  editButton_->hide();
  connect(editButton_, &QPushButton::clicked, this, &Canvas::editWanted);
  connect(&model, &WorkspaceModel::changed, this, &Canvas::followEvent);
  connect(&selection, &Selection::litRoleChanged, this, qOverload<>(&QWidget::update));
  connect(&model, &WorkspaceModel::edited, this, &Canvas::followSubject);
  connect(&model, &WorkspaceModel::opened, this, &Canvas::showWorkspace);
}

void Canvas::showWorkspace() {
  const Workspace& workspace = model_.workspace();
  chosenGrip_ = none;
  hovered_.reset();
  overlayButton_->setVisible(model_.scene() != nullptr);
  editButton_->setVisible(tool_ && model_.scene() != nullptr && !workspace.fromLesson &&
                          !workspace.sandbox);
  home_ = workspace.view.frame.value_or(subjectBounds(workspace));
  frame(workspace.view.camera.value_or(home_), !workspace.view.camera);
}

void Canvas::keepCamera() {
  if (alone_) return;
  // A sandbox has grown since it was framed, and would be framed otherwise now.
  if (framed_ && hasMargins_ && !model_.workspace().sandbox) return selection_.setCamera({});
  const Aabb seen = overview_.value_or(camera_).seenIn(area());
  const Aabb shown = framed_ && !hasMargins_
                         ? *framed_
                         : Aabb{snapped(seen.lower, 1e-6), snapped(seen.upper, 1e-6)};
  // One that a file could not hold is left out.
  const bool usable = Aabb{{}, {}}.widened(limits::magnitude).holds(shown) && shown.area() > 0;
  selection_.setCamera(usable ? std::optional(shown) : std::nullopt);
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

void Canvas::frame(const Aabb& subject, bool margins) {
  framed_ = subject;
  hasMargins_ = margins;
  topic_ = model_.polygon() != nullptr ? std::optional(model_.polygon()->study().input.topic)
                                       : std::nullopt;
  overview_.reset();
  const bool hasStrip = model_.polygon() != nullptr && model_.polygon()->study().input.strip;
  const bool inset = (topic_ == Topic::Inertia || hasStrip) && !alone_;
  const double margin =
      model_.view().frame && !alone_
          ? 10
          : std::max(marginPixels, 0.1 * std::min(area().width(), area().height()));
  QRectF room = area().adjusted(margin, margin, -margin, -margin);
  if (alone_) room.setTop(room.top() + 20);  // Under the legend.
  // The inset sits in the top right corner, so room is left on whichever side has more to spare.
  if (inset && height() > width()) room.setTop(mapInsetWidth + 20);
  if (inset && height() <= width()) room.setRight(area().width() - mapInsetWidth - 24);
  camera_.fit(subject, margins ? room : area());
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
    for (const Grip& knob : posingGripsOf(model_.workspace()))
      drawKnob(sketch, scene->timeline().world(), model_.view(), knob);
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
  const auto keepClear = [&](const QRectF& buttons) {
    sketch.keepClear({buttons.topLeft() / magnification(), buttons.size() / magnification()});
  };
  keepClear(fitButton_->geometry().united(overlayButton_->geometry()));
  if (!editButton_->isHidden()) keepClear(editButton_->geometry());
  labelBoxes_ = sketch.finish();
}

void Canvas::placeButtons() {
  const int side = magnified(28), left = width() - side - 4;
  fitButton_->setGeometry(left, 4, side, side);
  overlayButton_->setGeometry(left, side + 6, side, side);
  const int editWidth = editButton_->sizeHint().width();
  editButton_->setGeometry(left - editWidth - 4, 4, editWidth, side);
}

void Canvas::resizeEvent(QResizeEvent* /*event*/) {
  reframe();
}

void Canvas::reframe() {
  placeButtons();
  if (framed_) frame(Aabb(*framed_), hasMargins_);
  followEvent();
}

}  // namespace impulse
