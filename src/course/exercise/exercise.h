#pragma once

#include "course/exercise/cases.h"
#include "course/lesson/grading.h"
#include "course/lesson/prose.h"

namespace impulse {

/// A function for the learner to write in JavaScript. docs/exercises.md describes its block.
struct Exercise {
  /// A typical wrong solution.
  struct Mistake {
    std::string code;
    Prose reply;
    Origin origin;
  };

  std::string name;  ///< Its file is NAME.js.
  Prose task;
  const CaseKind* cases = nullptr;
  std::string call;  ///< JavaScript. Its value is `result`.
  /// The name of an answer, and the expression that must equal it after the call.
  std::vector<std::pair<std::string, std::string>> expected;
  std::string starter, solution;  ///< If it is withheld, the two are the same.
  std::string solutionPath;
  std::vector<std::string> regions;  ///< Of the engine's source, that do what the solution does.
  std::vector<Mistake> mistakes;
  Origin origin;
  Grading grading;

  std::string fileName() const { return name + ".js"; }
};

}  // namespace impulse
