#pragma once

#include <QObject>

#include "ui/models/course.h"
#include "ui/models/player.h"

class QWidget;

namespace impulse {

class LessonPane;

/// The three keys of a presenter's remote. In a lecture, forward and back go through all that a
/// page has to show before they turn it, unless they are held.
class Clicker final : public QObject {
 public:
  Clicker(QWidget& window, Course& course, const WorkspaceModel& model, Player& player,
          LessonPane& lesson);

  /// Forward for +1, and back for −1.
  void press(int direction);
  /// In a lecture, blacks out the screen or brings it back.
  void toggleBlank();

 private:
  bool eventFilter(QObject* target, QEvent* event) override;
  void startPage();
  Cursor cursor() const;
  /// These two return false if there is nothing left to do on this page.
  bool runOn();
  bool runBack();

  Course& course_;
  const WorkspaceModel& model_;
  Player& player_;
  LessonPane& lesson_;
  QWidget* curtain_;
  Cursor start_;
  int steps_ = 0;  ///< That it has taken from there.
  bool played_ = false;
  int lastKey_ = 0;
  quint64 lastTime_ = 0;
  bool held_ = false;    ///< Whether the key that is down is repeating.
  bool turned_ = false;  ///< Whether that key has turned a page already.
};

}  // namespace impulse
