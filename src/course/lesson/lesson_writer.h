#pragma once

// Lessons that the program starts for an author. Both throw `InputError`, and then leave the
// lesson as it was.

#include "lab/workspace/workspace.h"

namespace impulse {

/// A short lesson to change, named after its folder, which must be new or empty. Returns the path
/// of its Markdown file.
std::string writeNewLesson(const std::string& folder);

/// Ends a lesson with a page that shows the workspace's scene or polygon from its start, with its
/// view, forks and charts. `path` is the lesson's Markdown file or its folder; if there is no
/// lesson there, it starts one. Returns the path of that file. It simulates.
std::string addPageTo(const std::string& path, const Workspace& workspace);

}  // namespace impulse
