#pragma once

#include "course/curriculum/curriculum.h"

namespace impulse {

/// A block of a course that is worth points. It points into that course.
struct Task {
  const Lesson* lesson;
  const Page* page;
  const Block* block;

  double points() const { return gradingOf(*block)->points; }
  /// "1 point", "0.5 points".
  std::string worth() const;
  /// "prediction", "question", "challenge" or "exercise".
  std::string kind() const;
};

/// Those of its own lessons, in order. A built-in lesson has its answers in every copy of the
/// program, so it is not graded.
std::vector<Task> tasksOf(const Curriculum& course);

}  // namespace impulse
