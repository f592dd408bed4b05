#pragma once

#include <QWidget>

#include "course/exercise/marker.h"
#include "ui/canvas/camera.h"
#include "ui/canvas/dragger.h"
#include "ui/canvas/edit_tool.h"
#include "ui/models/selection.h"

class QMenu;
class QPushButton;
class QSinglePointEvent;
class QToolButton;

namespace impulse {

/// Shows the workspace; pans, zooms, selects, drags and casts rays.
class Canvas : public QWidget {
  Q_OBJECT

 public:
  /// A button in the corner of a scene shows `overlayMenu`.
  Canvas(const WorkspaceModel& model, Player& player, Selection& selection, Editor& editor,
         QMenu* overlayMenu);

  /// In a sandbox, the mouse and the keys then edit.
  void editWith(Sandbox& sandbox);

  /// Draws a learner's result over the workspace, or `alone` in its place. Null takes it away.
  void showAttempt(const Attempt* attempt, bool alone);
  const Attempt* attempt() const { return attempt_ ? &*attempt_ : nullptr; }
  bool attemptIsAlone() const { return alone_; }

  /// The camera works in these units, which are pixels before they are magnified.
  QRectF area() const;
  const Camera& camera() const { return camera_; }
  /// Puts what is in sight into the workspace, so that it opens there again.
  void keepCamera();
  /// The point of the world under the pointer, or else in the middle.
  Vec2 pointedAt() const;
  /// Where the last paint put its labels.
  const std::vector<QRectF>& labelBoxes() const { return labelBoxes_; }

  /// The picture without the buttons, at the widget's size.
  void paintInto(QPainter& painter);

  /// Frames all that there is now.
  void fit();
  /// After a change of magnification.
  void reframe();
  void zoom(double factor);
  /// What the page is about, as it was when the page opened.
  const Aabb& home() const { return home_; }
  /// The keyboard's way to drag: choose a grip, then nudge it.
  void chooseNextGrip();
  void nudge(Vec2 direction);
  /// Rings the grip that a lesson names, and chooses it for the keys.
  void chooseGrip(const std::string& name);
  /// Whether those have anything to work on.
  bool hasGrips() const;

 signals:
  /// The Edit button of a scene that is no lesson's.
  void editWanted();
  /// Of a body, a joint or a contact, or with an empty id of the background at a point.
  void menuWanted(const std::string& id, impulse::Vec2 point, QPoint onScreen);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseReleaseEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void wheelEvent(QWheelEvent* event) override;
  void leaveEvent(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void contextMenuEvent(QContextMenuEvent* event) override;

 private:
  static QPointF positionOf(const QSinglePointEvent& event);
  /// Without `margins`, the subject reaches the edges.
  void frame(const Aabb& subject, bool margins = true);
  void showWorkspace();
  void placeButtons();
  /// Whether a scene is on show, and the user may point things out in it.
  bool canPick() const { return model_.scene() != nullptr && !model_.view().locked && !alone_; }
  void askForMenu(QPointF position);
  /// Null unless the workspace is a sandbox.
  EditTool* editTool() { return tool_ && model_.workspace().sandbox ? &*tool_ : nullptr; }
  void drawPage(Sketch& sketch);
  void followSubject();
  void followEvent();
  void takeOverCamera();
  std::optional<Grip> gripAt(const QMouseEvent& event) const;

  const WorkspaceModel& model_;
  Player& player_;
  Selection& selection_;
  Dragger dragger_;
  std::optional<EditTool> tool_;
  std::optional<Topic> topic_;  ///< That the polygon was framed for.
  Camera camera_;
  QToolButton* fitButton_;
  QToolButton* overlayButton_;
  QPushButton* editButton_;
  Aabb home_;
  std::optional<Camera> overview_;  ///< To go back to, while the camera follows an event.
  std::optional<Vec2> rayFrom_;
  std::optional<Aabb> framed_;  ///< Empty once the user has panned or zoomed.
  bool hasMargins_ = true;
  std::optional<QPointF> panFrom_;
  std::optional<QPointF> pointer_;
  std::optional<QPointF> rightPress_;  ///< Until it becomes a pan.
  std::optional<Vec2> hovered_;
  std::optional<Attempt> attempt_;
  bool alone_ = false;  ///< Whether the attempt hides the workspace.
  int chosenGrip_ = none;
  std::vector<QRectF> labelBoxes_;
};

}  // namespace impulse
