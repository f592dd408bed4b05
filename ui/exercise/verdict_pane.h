#pragma once

#include <QScrollArea>

#include "ui/exercise/exercise_model.h"
#include "ui/lesson/prose_context.h"

class QLabel;
class QPushButton;
class QVBoxLayout;

namespace impulse {

/// What came of the last run, in words under the canvas that draws it.
class VerdictPane : public QScrollArea {
  Q_OBJECT

 public:
  VerdictPane(ExerciseModel& model, const LearnerFiles& files, ProseContext& context);

  /// For the longest verdict that this page has had, so that the canvas does not jump at each run.
  int neededHeight(int width);

 signals:
  /// It may need more.
  void grew();

 private:
  void showMarking();
  void showPicture();
  void showStaleness();

  ExerciseModel& model_;
  ProseContext& context_;
  QVBoxLayout* column_;
  QLabel* verdict_;
  QLabel* stale_;
  QLabel* why_;
  QWidget* reply_ = nullptr;
  QLabel* ghost_;
  QPushButton* toggle_;
  int tallest_ = 0;
};

}  // namespace impulse
