#pragma once

#include "lab/explain/explanation.h"

namespace impulse {

/// An event's formula with its numbers in it, for where nothing is typeset.
std::string plainMath(const MathLine& line);

}  // namespace impulse
