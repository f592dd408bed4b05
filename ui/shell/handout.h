#pragma once

#include "course/lesson/lesson.h"
#include "ui/formula/typesetter.h"

namespace impulse {

/// Saves a lesson as an A4 PDF of text and vectors, with its answers and hints at the end. Throws
/// `InputError`.
void exportHandout(const Lesson& lesson, Typesetter& typesetter, const std::string& path);

}  // namespace impulse
