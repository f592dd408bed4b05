#pragma once

// Steps that the solver did not take, but might have.

#include <functional>
#include <span>

#include "engine/world/step.h"

namespace impulse {

/// Calls `visit` with the world as the next step would leave it if the solver stopped after 0, 1, …
/// all of its iterations; or with substeps, as it stands after that many of those.
void previewPasses(const World& start, const std::function<void(const World&)>& visit);

/// A step of sequential impulses that does not iterate: each row, in solving order, is given its
/// total impulse. There must be one for each.
void stepWithImpulses(World& world, std::span<const double> totals);

}  // namespace impulse
