#pragma once

#include <QWidget>

#include "ui/exercise/learner_files.h"

class QLabel;
class QPushButton;

namespace impulse {

/// The learner's engine as a button for each of its functions, which fills when that passes.
class EngineShelf : public QWidget {
 public:
  EngineShelf(Course& course, LearnerFiles& files);

  void refresh();
  /// Such as "3 of 20".
  QString tally() const;
  /// The first part that does not pass, or else the last. Null if there are no exercises.
  QWidget* nextPart() const;

 private:
  struct Part {
    Course::Stop stop;
    QPushButton* button;
  };

  Progress::Work workOn(const Part& part) const;

  Course& course_;
  const LearnerFiles& files_;
  std::vector<Part> parts_;
  QLabel* tally_;
  QLabel* folder_;
};

}  // namespace impulse
