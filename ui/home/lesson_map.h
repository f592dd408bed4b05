#pragma once

#include "ui/home/tile.h"
#include "ui/models/course.h"

namespace impulse {

/// A run of the course's lessons as stops along the lines of their parts, with the learner's
/// progress.
class LessonMap : public TileGrid {
 public:
  /// Of `count` lessons, from the index `first`. It must go before they do.
  LessonMap(Course& course, int first, int count);

  /// Marks the lesson of that stop as the current one. Returns a line on how far the learner is.
  QString refresh(const std::optional<Course::Stop>& last);

 private:
  const Course& course_;
  int first_;
};

}  // namespace impulse
