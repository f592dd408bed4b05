#pragma once

#include "course/lesson/lesson.h"

namespace impulse {

/// The user's own work, which can be saved: a sandbox or an experiment.
struct Document {
  Workspace workspace;
  std::string name = "Sandbox";
  std::string path{};
  std::optional<Page> page{};  ///< The controls beside it; a sandbox has its own.
  bool isExperiment = false;
  bool replaysDifferently = false;  ///< From the engine that saved it.
};

using LessonOrDocument = std::variant<Lesson, Document>;

/// A lesson's folder or Markdown file, a scene as a lesson of one page, or an experiment. It
/// simulates, and throws `InputError` unless all of it can be shown, if only with a formula as its
/// source. The overrides are for a scene.
LessonOrDocument loadFile(const std::string& path, const Overrides& overrides = {});

}  // namespace impulse
