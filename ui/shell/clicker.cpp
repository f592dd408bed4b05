#include "ui/shell/clicker.h"

#include <QFrame>
#include <QKeyEvent>

#include "ui/lesson/lesson_pane.h"

namespace impulse {

Clicker::Clicker(QWidget& window, Course& course, const WorkspaceModel& model, Player& player,
                 LessonPane& lesson)
    : QObject(&window),
      course_(course),
      model_(model),
      player_(player),
      lesson_(lesson),
      curtain_(new QFrame(&window)) {
  curtain_->setObjectName("curtain");
  curtain_->setCursor(Qt::BlankCursor);
  curtain_->hide();
  window.installEventFilter(this);
  for (const auto signal : {&Course::moved, &Course::lecturingChanged}) {
    connect(&course, signal, curtain_, &QWidget::hide);
    connect(&course, signal, this, &Clicker::startPage);
  }
  connect(&model, &WorkspaceModel::opened, this, &Clicker::startPage);
  connect(&player, &Player::changed, this, [this] { played_ = played_ || player_.playing(); });
}

Cursor Clicker::cursor() const {
  return model_.scene() != nullptr ? model_.scene()->timeline().cursor()
                                   : Cursor{model_.activity().position()};
}

void Clicker::startPage() {
  start_ = cursor();
  steps_ = 0;
  played_ = player_.playing();
}

void Clicker::press(int direction) {
  if (!course_.lecturing()) return course_.turn(direction);
  if (!held_) {
    turned_ = !curtain_->isHidden();
    if (turned_) return toggleBlank();
    if (direction > 0 ? lesson_.showMore() || runOn() : runBack()) return;
  }
  if (!std::exchange(turned_, true)) course_.turn(direction);
}

bool Clicker::runOn() {
  constexpr int framesByHand = 8;
  if (!model_.workspace().hasSubject) return false;
  if (player_.playing()) {
    player_.setPlaying(false);
    return true;
  }
  const Activity& activity = model_.activity();
  const SceneActivity* scene = model_.scene();
  const bool inParts = scene == nullptr || player_.stride() != Stride::Frame;
  const bool frameDone = scene != nullptr && steps_ > 0 && !cursor().insideFrame();
  // Frames go one by one only where the author has asked for that, and then the rest is played.
  const bool byFrame = course_.page() != nullptr && course_.page()->view.stride == Stride::Frame;
  if (!activity.atEnd() && (inParts ? !frameDone : byFrame && !played_ && steps_ < framesByHand)) {
    player_.stepOnce(1);
    ++steps_;
    return true;
  }
  if (inParts || (!scene->length().isOpenEnded() && activity.lastPosition() < 2)) return false;
  // With no page to turn to, the key goes on playing and pausing.
  if (course_.neighbor(1) && (played_ || (steps_ > 0 && activity.atEnd()))) return false;
  player_.setPlaying(true);
  return true;
}

bool Clicker::runBack() {
  if (played_) {
    player_.seek(start_);
    played_ = false;
    steps_ = 0;
    return true;
  }
  if (steps_ == 0) return false;
  --steps_ == 0 ? player_.seek(start_) : player_.stepOnce(-1);
  return true;
}

void Clicker::toggleBlank() {
  curtain_->setGeometry(curtain_->parentWidget()->rect());
  curtain_->raise();
  curtain_->setVisible(course_.lecturing() && curtain_->isHidden());
}

// A shortcut is not told whether its key repeats, but the event that comes before it is.
bool Clicker::eventFilter(QObject* /*target*/, QEvent* event) {
  if (event->type() == QEvent::ShortcutOverride) {
    // On X11, Qt fails to mark some repeats. No finger presses again within so many milliseconds.
    constexpr quint64 repeatInterval = 70;
    const auto& key = dynamic_cast<QKeyEvent&>(*event);
    const bool followsOn = key.key() == lastKey_ && key.timestamp() - lastTime_ < repeatInterval;
    held_ = key.isAutoRepeat() || (held_ && followsOn);
    lastKey_ = key.key();
    lastTime_ = key.timestamp();
  }
  if (event->type() == QEvent::Resize) curtain_->resize(dynamic_cast<QResizeEvent&>(*event).size());
  return false;
}

}  // namespace impulse
