#pragma once

#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/panels/script_editor.h"

namespace impulse {

/// A driver whose progress and code are kept in a test's folder, the code under "engine".
class Learner : public Driver {
 public:
  explicit Learner(const Folder& folder)
      : Driver({.progressPath = folder.path("progress.json").toStdString(),
                .engineFolder = folder.path("engine").toStdString()}) {}

  const ExerciseModel& model() { return window().workshop().exercise; }
  ScriptEditor& editor() { return find<ScriptEditor>("yourCode"); }
  QString code() { return QString::fromStdString(editor().code()); }

  /// By its button on the home screen.
  void openExercise(const QString& name) {
    press(Qt::Key_H, Qt::ControlModifier);
    QTest::mouseClick(&find("part_" + name), Qt::LeftButton);
    settle();
  }

  /// Key by key, through the window, so that its shortcuts get their chance.
  void keys(const QString& text) {
    for (const QChar letter : text) {
      if (letter == '\n') QTest::keyClick(window().windowHandle(), Qt::Key_Return);
      if (letter != '\n') QTest::keyClick(window().windowHandle(), letter.toLatin1());
    }
    settle();
  }

  /// In the place of all the code.
  void write(const QString& text) {
    press(Qt::Key_7, Qt::ControlModifier);
    press(Qt::Key_A, Qt::ControlModifier);
    keys(text);
  }

  /// Returns the verdict's headline.
  QString run() {
    press(Qt::Key_Return, Qt::ControlModifier);
    if (!QTest::qWaitFor([this] { return !model().running(); }, patience)) return "(still running)";
    settle();
    return text("verdict");
  }

  /// For a child process on a busy machine, in milliseconds.
  static constexpr int patience = 120'000;
};

}  // namespace impulse
