#pragma once

#include <QPointer>
#include <QWidget>

class QMouseEvent;

namespace impulse {

/// Ends a drag, or the typing in a field, before anything can take away what it works on. So a
/// widget gets one button at a time, its release on the page that had its press, and no more of it.
class Gestures : public QObject {
 public:
  explicit Gestures(QWidget& window);

  /// Releases the mouse button as far as the widgets know, and enters what has been typed.
  void finish();
  /// The keys of this menu only move the cursor, so a drag goes on through them.
  void allowDuringDrag(const QObject& menu) { allowed_ << &menu; }

 private:
  bool eventFilter(QObject* target, QEvent* event) override;
  bool withholds(const QMouseEvent& event);
  void letGo();

  QWidget& window_;
  QList<const QObject*> allowed_;
  Qt::MouseButton held_ = Qt::NoButton;
  QPointer<QWidget> pressed_;
  bool interrupted_ = false;  ///< By a dialog, after which Qt has forgotten who had the press.
};

}  // namespace impulse
