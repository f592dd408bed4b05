#pragma once

#include "course/lesson/lesson.h"

namespace impulse {

/// Copies a lesson into a new folder without its comments, and without all that gives away a task
/// with points. Only the `files` of the lesson that it returns are fit to hand out. Throws
/// `InputError`.
Lesson copyForStudents(const Lesson& lesson, const std::string& folder);

}  // namespace impulse
