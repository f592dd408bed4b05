#pragma once

#include <QWidget>

#include "ui/models/course.h"

class QGridLayout;

namespace impulse {

/// A row for each course that was opened, and a heading for the map below. It is hidden while there
/// is none.
class CourseShelf : public QWidget {
  Q_OBJECT

 public:
  /// In the order of Tab, its buttons come after `before`.
  CourseShelf(Course& course, QWidget& before);

  void refresh();

 signals:
  /// Also of one that is no longer where it was.
  void chosen(const std::string& id);

 private:
  void addRow(int row, const Progress::KnownCourse& known, bool isThere);

  Course& course_;
  QWidget& before_;
  QGridLayout* rows_;
  std::vector<std::pair<Progress::KnownCourse, bool>> shown_;
};

}  // namespace impulse
