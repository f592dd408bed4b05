#pragma once

#include <functional>

#include "course/exercise/syllabus.h"

namespace impulse {

/// Throws `InputError` if a formula does not typeset.
using FormulaCheck = std::function<void(const Insert&)>;

/// Throws `InputError` unless the page opens and every name on it resolves. A page that passes can
/// be shown and used without errors.
void resolvePage(const Page& page);

/// Resolves and plays every page, and holds its predictions, quoted numbers, handles, challenges
/// and exercises against the engine. Its exercises may call those of `before`. Returns a message
/// for each problem.
std::vector<std::string> checkLesson(const Lesson& lesson, const FormulaCheck& checkFormula,
                                     const Syllabus& before = builtInSyllabus());

/// The part of that check which holds its predictions, questions, challenges and exercises against
/// the engine.
std::vector<std::string> checkTasks(const Lesson& lesson, const Syllabus& before);

}  // namespace impulse
