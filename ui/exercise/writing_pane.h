#pragma once

#include <QWidget>

#include "ui/exercise/exercise_model.h"

class QLabel;
class QPlainTextEdit;
class QPushButton;

namespace impulse {

class ScriptEditor;

/// The learner's code for the open exercise. Under it are what it was given, what it printed, and
/// on request the solution or the vector helpers.
class WritingPane : public QWidget {
  Q_OBJECT

 public:
  WritingPane(ExerciseModel& model, LearnerFiles& files);

 protected:
  void resizeEvent(QResizeEvent* event) override;

 private:
  QWidget* makeButtons();
  void openExercise();
  void showMarking();
  /// What one of the two buttons stands for, or with null neither.
  void showReference(const QPushButton* chosen);
  void showFileState();

  ExerciseModel& model_;
  LearnerFiles& files_;
  ScriptEditor* editor_;
  ScriptEditor* reference_;
  QLabel* referenceHeading_;
  QPlainTextEdit* given_;
  QPlainTextEdit* console_;
  QPushButton* helpers_;
  QPushButton* run_;
  QPushButton* reveal_;
  QLabel* fileState_;
};

}  // namespace impulse
