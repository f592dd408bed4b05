#pragma once

#include <map>
#include <span>

#include "course/lesson/lesson.h"

namespace impulse {

/// An exercise, and the page that sets it.
struct Assignment {
  std::string lessonId;
  Page page;

  const Exercise& exercise() const { return *page.find<Exercise>(); }
};

/// Exercises in the order in which they are written. Each may call those before it.
using Syllabus = std::vector<Assignment>;

/// Those of the built-in lessons, which together are an engine.
const Syllabus& builtInSyllabus();

/// A syllabus and then the lesson's own exercises. One whose name it has takes that one's place.
Syllabus syllabusWith(const Lesson& lesson, Syllabus before = builtInSyllabus());
/// The built-in one, and then each of those lessons that is not built in.
Syllabus syllabusWith(std::span<const Lesson> lessons);

/// Throws `InputError`.
const Assignment& assignmentNamed(const Syllabus& syllabus, const std::string& name);

/// What a learner has written, by the name of each exercise.
using LearnerCode = std::map<std::string, std::string>;

/// The files of a syllabus that the folder has. Throws `InputError`.
LearnerCode readLearnerCode(const Syllabus& syllabus, const std::string& folder);

}  // namespace impulse
