#pragma once

// Questions that are answered with a number. All of these throw `InputError`.

#include "course/lesson/lesson.h"

namespace impulse {

/// In the question's unit. It may simulate the page, as that opens.
double rightValue(const Page& page, const Question& question);

/// The values that are within the question's tolerance of one.
Target closeEnoughTo(const Question& question, double to);
/// Whether a value is within the question's tolerance of another.
bool isCloseEnough(const Question& question, double value, double to);

}  // namespace impulse
