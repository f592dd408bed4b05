#pragma once

// What our own run can tell of a difference, without knowing its cause.

#include "lab/compare/firsts.h"
#include "lab/compare/trial.h"
#include "playback/built_row.h"
#include "playback/timeline.h"

namespace impulse {

/// Only of the bodies, joints and contacts that are linked to the quantity that differs.
struct Clues {
  /// The step after the last one in which the log has that quantity, and agrees.
  int since = 0;
  /// From then on, up to the difference. If there are none, those of the last step with any.
  std::vector<First> firsts{};
  /// The log's quantities that the step arrives at earlier, which agree.
  std::vector<std::string> agreed{};
  /// Those that it lacks, in the order of the step.
  std::vector<std::string> toLog{};
  /// If the quantity is of a row as it was built.
  std::optional<BuiltRow> row{};

  /// Where to look in the debugger: a step, a joint, contact or body, and perhaps a stage.
  int step = 0;
  Owner owner{};
  std::string_view stage{};
};

/// For a departure after step 0, which is not of the clock. It runs the scene that far again.
Clues cluesTo(const Departure& departure, const World& start, const Log& log,
              const LogReading& reading);

/// The event to start from, with the cursor in that step. 0 if there is no better one.
int eventToDebug(const Clues& clues, const Timeline& timeline);

/// Of a body, a joint or a contact.
std::string idOfOwner(const World& world, Owner owner);

}  // namespace impulse
