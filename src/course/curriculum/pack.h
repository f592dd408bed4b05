#pragma once

#include "course/curriculum/curriculum.h"

namespace impulse {

enum class PackFor { Instructors, Students };

/// Saves a course as one file, with only the files that its lessons use. Nothing is saved unless
/// the pack opens. Throws `InputError`.
void packCourse(const Curriculum& course, const std::string& path, PackFor readers);

}  // namespace impulse
