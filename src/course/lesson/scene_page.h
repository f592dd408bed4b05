#pragma once

// Pages for things that no lesson was written about. All throw `InputError`.

#include "course/lesson/lesson.h"

namespace impulse {

/// With controls for a scene's solver and joints, and perhaps the `notes` that its reader makes; or
/// with a choice of the algorithm to step through on a polygon.
Page pageAbout(Setup setup, bool notes = true);

Lesson lessonOfScene(const std::string& path, const Overrides& overrides = {});
Lesson lessonOfScene(Node document, const std::string& path, const Overrides& overrides);
/// More points than a page can step through give way to their hull, unless they are an `outline`.
Lesson lessonOfPoints(const std::vector<Vec2>& points, double density, const std::string& title,
                      bool outline = false);

}  // namespace impulse
