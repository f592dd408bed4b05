#pragma once

#include "course/lesson/document.h"
#include "ui/formula/typesetter.h"

namespace impulse {

/// A lesson with a workspace for each of its pages.
struct OpenLesson {
  Lesson lesson;
  std::vector<Workspace> workspaces;
};

/// The part that simulates. A document becomes a lesson of one page. Throws `InputError`.
OpenLesson openAllPages(LessonOrDocument source);

/// Saves a lesson as an A4 PDF of text and vectors, with its answers and hints at the end. Throws
/// `InputError`.
void exportHandout(const OpenLesson& source, Typesetter& typesetter, const std::string& path);

}  // namespace impulse
