#pragma once

#include "course/exercise/exercise.h"

namespace impulse {

/// Reads an `exercise` block, and its solution from the lesson's folder. Throws `InputError`.
Exercise readExercise(const Node& node, const std::string& folder);

}  // namespace impulse
