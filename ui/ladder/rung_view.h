#pragma once

#include <QWidget>

#include "course/lesson/lesson.h"
#include "lab/ladder/verdict.h"

class QBoxLayout;
class QLabel;
class QPushButton;
class QTextEdit;

namespace impulse {

/// What a rung tests and how an engine fared on it, with the ways on from there.
class RungView : public QWidget {
  Q_OBJECT

 public:
  /// `lessons` gives the titles of those that the rungs name.
  explicit RungView(std::span<const Lesson> lessons);

  /// `verdict` is null for a rung that has not been tried.
  void display(const Rung& rung, const RungVerdict* verdict);

 signals:
  void lessonWanted(const std::string& id);
  void sceneWanted();

 private:
  void write(const Rung& rung, const RungVerdict* verdict);
  void linkLessons(const Rung& rung);

  std::map<std::string, QString> titles_;
  QLabel* heading_;
  QTextEdit* text_;
  QBoxLayout* links_;
  QPushButton* open_;
};

}  // namespace impulse
