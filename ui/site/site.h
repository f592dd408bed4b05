#pragma once

// Lessons as static web pages. docs/site.md describes them.

#include <functional>

#include "course/curriculum/curriculum.h"
#include "ui/formula/typesetter.h"

namespace impulse {

/// Writes the whole site, or changes nothing. It simulates, and tells of each lesson that it starts
/// on. Returns the size in bytes. Throws `InputError`.
std::size_t exportSite(const Curriculum& course, Typesetter& typesetter, const std::string& folder,
                       const std::function<void(const Lesson&)>& starting);

}  // namespace impulse
