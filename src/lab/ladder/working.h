#pragma once

// How our engine came by a number, told from the events of its step.

#include "lab/compare/trial.h"
#include "lab/explain/explanation.h"

namespace impulse {

struct Working {
  /// One sentence or two, from the last step's value to this one. Empty if there is none to give.
  std::string sum;
  /// The events of those `stages` that are about the body, between its gravity and its move.
  std::vector<Explanation> events;
};

Working workingOf(const World& start, const Departure& departure,
                  const std::vector<std::string>& stages);

}  // namespace impulse
