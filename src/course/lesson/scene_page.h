#pragma once

// Pages for things that no lesson was written about. All throw `InputError`.

#include "course/lesson/lesson.h"

namespace impulse {

/// With controls for its solver and joints, and perhaps the `notes` that its reader makes.
Page pageOfScene(Node document, bool notes = true);
Page pageOfSandbox(Node document);
/// With a choice of the algorithm to step through.
Page pageOfPolygon(Node document);

Lesson lessonOfScene(const std::string& path, const Overrides& overrides = {});
Lesson lessonOfScene(Node document, const std::string& path, const Overrides& overrides);
/// More points than a page can step through give way to their hull.
Lesson lessonOfPoints(const std::vector<Vec2>& points, double density, const std::string& title);
/// Of any page as it stands; a polygon becomes a body over a floor.
Lesson sandboxOf(const Page& page, const Activity& activity);
Lesson emptySandbox();

}  // namespace impulse
