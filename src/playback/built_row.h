#pragma once

#include <optional>

#include "engine/world/world.h"

namespace impulse {

/// What the engine reports as it builds the row of a rod or rope.
struct BuiltRow {
  std::optional<SoftnessFound> softness;  ///< If β and γ come from a frequency.
  EffectiveMassFound mass{};
  BiasFound bias{};
};

/// In the step from `before` to `after`, or in its first substep. Nothing if the row is left out.
std::optional<BuiltRow> builtRow(const World& before, const World& after, int joint);

}  // namespace impulse
