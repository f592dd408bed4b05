#pragma once

// An experiment is a page with its recording, in one JSON file. docs/formats.md describes it.

#include "course/lesson/lesson.h"
#include "formats/scene/scene.h"

namespace impulse {

inline constexpr int experimentFormat = 1;
inline constexpr std::string_view experimentEnding = "ilab";

/// The page as its activity stands now, such that `openPage` comes back to the same moment.
Page recorded(Page page, const Activity& activity);

/// Of a page with a recording.
Node experimentNode(const Page& page);
/// Throws `InputError`.
Page readExperiment(const Node& document);

}  // namespace impulse
