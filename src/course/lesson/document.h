#pragma once

#include "course/lesson/lesson.h"

namespace impulse {

/// The user's own work, which can be saved: a sandbox or an experiment.
struct Document {
  Workspace workspace;
  std::string name = "Sandbox";
  std::string path{};
  std::optional<Page> page{};  ///< The controls beside it; a sandbox has its own.
  bool isPlain = false;        ///< Whether its file is a scene, and no experiment.
  std::string warning{};       ///< Of what did not come back as it was saved.
};

using LessonOrDocument = std::variant<Lesson, Document>;

/// A lesson's folder or Markdown file, a scene as a lesson of one page, or an experiment. It
/// simulates, and throws `InputError` unless all of it can be shown, if only with a formula as its
/// source. The overrides are for a scene. Without any, a scene that has a companion in the folder
/// of `companions` opens in the sandbox.
LessonOrDocument loadFile(const std::string& path, const Overrides& overrides = {},
                          const std::string& companions = {});

/// A plain scene file has no place for charts, forks and a view. The sandbox saves those as the
/// scene's companion: an experiment in a folder of the program's own. This is its path.
std::string companionOf(const std::string& scenePath, const std::string& companions);

/// What a file has that the sandbox would not write back, such as "its comments"; or nothing.
std::string lostByEditing(const std::string& path);

}  // namespace impulse
