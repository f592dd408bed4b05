#pragma once

// Questions that the real engine has answered, for an exercise to be held against.
// docs/exercises.md lists each kind's names.

#include <functional>

#include "course/exercise/diagram.h"
#include "lab/workspace/workspace.h"

namespace impulse {

/// One of the engine's results.
struct Answer {
  std::string name;
  Node value;
  /// Adds a value that has the form of `value` to a diagram.
  std::function<void(const Node&, Diagram&)> draw;
  /// Whether its lists of objects may start anywhere, as a hull's vertices may.
  bool anyStart = false;
};

struct Case {
  std::string title;  ///< Such as "a right triangle".
  int size = 0;       ///< Of the cases that fail, the least is shown.
  Node given;         ///< A map. Each key is a variable in the exercise's call.
  Diagram diagram;    ///< Of what is given.
  /// One is left out where rounding could tip it either way.
  std::vector<Answer> answers;

  const Answer* answer(std::string_view name) const;
};

struct CaseKind {
  std::string_view name;
  std::vector<std::string> answers;
  /// The plain, the awkward and the seeded ones, which are the same every time.
  std::vector<Case> (*standard)();
  /// From a page's own shape, or its scene at the cursor. There may be none.
  std::vector<Case> (*of)(const Workspace&);
};

const std::vector<CaseKind>& caseKinds();

// The parts of that list.
std::vector<CaseKind> shapeCaseKinds();
std::vector<CaseKind> outlineCaseKinds();
std::vector<CaseKind> collisionCaseKinds();
std::vector<CaseKind> supportCaseKinds();
std::vector<CaseKind> impulseCaseKinds();
std::vector<CaseKind> jointCaseKinds();
std::vector<CaseKind> motionCaseKinds();

}  // namespace impulse
