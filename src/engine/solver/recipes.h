#pragma once

// The two solvers, each a short list of stages.

#include "engine/solver/bounce.h"
#include "engine/solver/split_impulses.h"

namespace impulse {

// region step.recipe
// Sequential impulses: guess the velocities, correct them one row at a
// time, then move.
void sequentialImpulses(const auto& step, auto& trace, auto afterSweep) {
  const Carry carry{.stored = step.settings.warmStarting, .applied = false};
  applyForces(step, trace);
  noteArrivals(step, carry);
  prepare(step, carry, trace);
  if (carry.stored) warmStart(step, trace);
  afterSweep();

  for (int i = 1; i <= step.settings.iterations; ++i) {
    sweep(step, phase::solve, i, asBuilt, trace);
    afterSweep();
  }
}

void storeAndMove(const auto& step, auto& trace) {
  store(step, trace);
  correctPositions(step, trace);
  integrate(step, trace);
}
// endregion

// region step.soft_recipe
// The soft step: many small steps of one iteration each. Every substep
// sees fresh positions, which more iterations never would.
void softStep(const auto& step, auto& trace, auto afterSubstep) {
  const int last = step.settings.substeps;
  for (int i = 1; i <= last; ++i) {
    trace.inSubstep(i);
    const Carry carry{.stored = step.settings.warmStarting || i > 1,
                      .applied = i > 1};
    applyForces(step, trace);
    noteArrivals(step, carry);
    prepare(step, carry, trace);
    if (carry.stored) warmStart(step, trace);
    sweep(step, phase::solve, 1, asBuilt, trace);
    integrate(step, trace);
    relax(step, trace);
    if (i == last || trace.records) store(step, trace);
    afterSubstep(i);
  }
  trace.inSubstep(0);
}
// endregion

/// All of a step that works on rows.
template <class Lane>
void solve(const Step& plain, auto&& trace) {
  const LaneStep<Lane> step{plain};
  loadBundles(step);
  if (step.settings.isSoft()) {
    softStep(step, trace, [](int /*substep*/) {});
  } else {
    sequentialImpulses(step, trace, [] {});
    storeAndMove(step, trace);
  }
  bounce(step, trace);
}

}  // namespace impulse
