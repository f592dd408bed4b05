#pragma once

#include <QScrollArea>
#include <QTimer>

#include "ui/exercise/learner_files.h"
#include "ui/models/worker.h"

class QLabel;
class QPushButton;

namespace impulse {

class LessonMap;

/// The map of the open course, and its graded tasks with how each stands.
class CourseScreen : public QScrollArea {
  Q_OBJECT

 public:
  CourseScreen(Course& course, LearnerFiles& files, Worker& worker);

  void focusStart();
  /// Follows the progress, the theme and the magnification.
  void refresh();
  /// Now, rather than one by one.
  void drawAllTiles();

 signals:
  void handInWanted();
  void resetWanted();

 protected:
  void showEvent(QShowEvent* event) override;

 private:
  void build();
  QLayout* makeHeader();
  void addTasks(QLayout& column);
  void refreshTasks();
  void drawNextTile();

  Course& course_;
  LearnerFiles& files_;
  Worker& worker_;
  // These are made anew for each course.
  QPushButton* start_ = nullptr;
  LessonMap* map_ = nullptr;
  QLabel* tally_ = nullptr;
  std::vector<QLabel*> standings_;
  QTimer painter_;
};

}  // namespace impulse
