#pragma once

#include "course/exercise/syllabus.h"
#include "ui/formula/typesetter.h"
#include "ui/site/site_map.h"

namespace impulse {

/// The HTML file for one page of one of the map's lessons, which both count from 0. Throws
/// `InputError`.
std::string lessonWebPage(SiteMap& map, std::size_t lesson, std::size_t page,
                          const Syllabus& syllabus, Typesetter& typesetter);

}  // namespace impulse
