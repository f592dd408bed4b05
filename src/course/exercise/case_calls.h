#pragma once

// What an exercise is asked, in the program and on the static site alike.

#include "course/exercise/interpreter.h"
#include "course/exercise/syllabus.h"

namespace impulse {

/// Those that have an answer for the exercise.
std::vector<Case> answered(const Exercise& exercise, std::vector<Case> cases);

/// The standard cases and those of `page`, or else of the page as it opens. The smallest is first.
std::vector<Case> casesFor(const Assignment& assignment, const Workspace* page);

/// Its value has a field for each answer that the case has.
Script::Call callFor(const Exercise& exercise, const Case& problem);

/// A line of JavaScript, to be read, for each variable that the call uses.
std::vector<std::string> givenLines(const Exercise& exercise, const Case& problem);

}  // namespace impulse
