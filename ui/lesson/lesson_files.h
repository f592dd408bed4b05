#pragma once

#include "course/lesson/lesson_check.h"
#include "ui/formula/typesetter.h"

namespace impulse {

FormulaCheck formulaCheck(Typesetter& typesetter);

}  // namespace impulse
