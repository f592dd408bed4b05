#pragma once

#include "playback/exact.h"
#include "playback/history.h"

namespace impulse {

/// The setting that counts a solver's passes.
std::string passesKey(const SolverKind& kind);

/// A setting that may steady an unstable run.
struct Cure {
  std::string label;
  std::string setting;  ///< As key=value.
};
std::vector<Cure> curesFor(const Settings& settings);

/// What to tell the user of too many pairs of shapes, of a divergence, and of an instability.
std::string describeHeap();
std::string describe(const Divergence& divergence);
std::string describe(const Instability& instability);
std::string describe(ExactAnswer::Status status);
/// The solver, its rate, and any switch that is not as usual.
std::string describe(const Settings& settings);

}  // namespace impulse
