#pragma once

#include "course/lesson/lesson_check.h"
#include "ui/formula/typesetter.h"

namespace impulse {

FormulaCheck formulaCheck(Typesetter& typesetter);

/// A lesson's folder or Markdown file, or a scene or experiment as a lesson of one page. Throws
/// `InputError` unless every page of it can be shown, if only with a formula as its source. The
/// overrides are for a scene.
Lesson openLessonOrScene(const std::string& path, Typesetter& typesetter,
                         const Overrides& overrides = {});

}  // namespace impulse
