#pragma once

// For code that follows a step with a tracer of its own.

#include "engine/solver/recipes.h"
#include "engine/world/step.h"

namespace impulse::detail {

inline Step stepOf(World& world, Scratch& scratch) {
  return {world.settings,     world.bodies, world.joints,
          world.contacts,     world.tree,   world.overcrowded,
          scratch.workspace()};
}

/// Takes the step one row at a time, and tells the tracer.
void advanceWith(const Step& plain, auto& trace) {
  SolverStep<double> step(plain);
  advance(step, trace);
}

}  // namespace impulse::detail
