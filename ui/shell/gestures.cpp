#include "ui/shell/gestures.h"

#include <QApplication>
#include <QLineEdit>
#include <QMouseEvent>
#include <QWindow>
#include <utility>

namespace impulse {
namespace {

// A modifier changes what a drag does, and Escape drops a shape that a release would add.
bool belongsToDrag(Qt::Key key) {
  return (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr ||
         key == Qt::Key_Escape;
}

}  // namespace

Gestures::Gestures(QWidget& window) : window_(window) {
  qApp->installEventFilter(this);
}

void Gestures::finish() {
  letGo();
  if (auto* field = qobject_cast<QLineEdit*>(window_.focusWidget());
      field != nullptr && field->isModified())
    emit field->editingFinished();
}

// Qt hands the release to the widget that had the press. Far from that, it is no click.
void Gestures::letGo() {
  if (held_ == Qt::NoButton || QApplication::activePopupWidget() != nullptr) return;
  constexpr QPointF farAway(30'000, 30'000);
  QMouseEvent release(QEvent::MouseButtonRelease, farAway, window_.mapToGlobal(farAway),
                      std::exchange(held_, Qt::NoButton), Qt::NoButton, Qt::NoModifier);
  if (!interrupted_)
    QApplication::sendEvent(window_.windowHandle(), &release);
  else if (pressed_ != nullptr)
    QApplication::sendEvent(pressed_, &release);
}

bool Gestures::withholds(const QMouseEvent& event) {
  if (QApplication::activePopupWidget() != nullptr) return false;
  const bool press = event.type() == QEvent::MouseButtonPress;
  const bool allUp = event.buttons() == Qt::NoButton;
  // A move with no button down means that a menu or another program took the release.
  const bool moveInVain = event.type() == QEvent::MouseMove &&
                          (allUp || (pressed_ != nullptr && !pressed_->isVisible()));
  if (press || moveInVain || interrupted_) letGo();
  if (press && event.buttons() == event.button()) {
    held_ = event.button();
    interrupted_ = false;
    pressed_ = window_.childAt(event.position().toPoint());
  }
  if (allUp) held_ = Qt::NoButton;
  return held_ == Qt::NoButton && !allUp;
}

bool Gestures::eventFilter(QObject* target, QEvent* event) {
  if (target == window_.windowHandle() && event->type() == QEvent::WindowBlocked)
    interrupted_ = true;
  if (event->type() == QEvent::Shortcut && QApplication::activeWindow() == &window_ &&
      !allowed_.contains(target->parent()) &&
      !belongsToDrag(dynamic_cast<QShortcutEvent&>(*event).key()[0].key()))
    finish();
  if (target != window_.windowHandle()) return false;
  if (event->type() == QEvent::KeyPress &&
      !belongsToDrag(dynamic_cast<QKeyEvent&>(*event).keyCombination().key()))
    letGo();
  const auto* mouse = dynamic_cast<QMouseEvent*>(event);
  return mouse != nullptr && withholds(*mouse);
}

}  // namespace impulse
