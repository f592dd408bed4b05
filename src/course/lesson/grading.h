#pragma once

namespace impulse {

/// How a prediction, question, challenge or exercise counts as homework.
struct Grading {
  double points = 1;      ///< 0 for practice.
  bool withheld = false;  ///< Whether its answer was left out, as in a pack for students.
};

}  // namespace impulse
