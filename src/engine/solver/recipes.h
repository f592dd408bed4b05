#pragma once

// The step, and each solver as a short list of stages.

#include <cstdlib>

#include "engine/solver/body_stages.h"
#include "engine/solver/coloring.h"
#include "engine/solver/contact_stage.h"
#include "engine/solver/islands.h"
#include "engine/solver/position_stages.h"
#include "engine/solver/prepare.h"
#include "engine/solver/store.h"

namespace impulse::detail {

// region step.recipe
// One whole step.
template <class Real>
void advance(SolverStep<Real>& step, auto& trace) {
  broadPhase(step, trace);   // Which bodies are near each other?
  narrowPhase(step, trace);  // Where do they touch?
  wakeIslands(step, trace);
  gather(step, trace);  // The bodies, contacts and joints to be solved.

  switch (step.settings.solver) {
    case Solver::SequentialImpulses: sequentialImpulses(step, trace); break;
    case Solver::SoftStep: softStep(step, trace); break;
    case Solver::Xpbd: xpbd(step, trace); break;
  }

  bounce(step, trace);
  updateBodies(step);
  sleepIslands(step, trace);
}

// Guess the velocities, correct them one row at a time, then move.
template <class Real>
void sequentialImpulses(SolverStep<Real>& step, auto& trace) {
  applyForces(step, trace);   // v += h·a
  applyDamping(step, trace);  // v /= 1 + h·c
  prepare(step, trace);       // Each row's J, mass and bias.
  if (step.settings.warmStarting) warmStart(step, trace);
  trace.afterPass(0, step);

  for (int i = 1; i <= step.iterations; ++i) {
    trace.at({phase::solve, i});
    sweep(step, trace);  // Every contact's rows, then every joint's.
    trace.afterPass(i, step);
  }

  storeImpulses(step, trace);
  correctPositions(step, trace);  // Only with split impulses.
  integrate(step, trace);         // x += h·v
}
// endregion

// region step.soft_recipe
// The soft step: many small steps of one iteration each. Every substep
// sees fresh positions, which more iterations never would.
template <class Real>
void softStep(SolverStep<Real>& step, auto& trace) {
  trace.afterPass(0, step);
  const int last = step.settings.substeps;
  for (int i = 1; i <= last; ++i) {
    trace.inSubstep(i);
    applyForces(step, trace);   // v += h·a, where h is one substep.
    applyDamping(step, trace);  // v /= 1 + h·c
    prepare(step, trace);       // What is rigid is a stiff spring.
    if (step.settings.warmStarting || i > 1) warmStart(step, trace);
    trace.at({phase::solve, 1});
    sweep(step, trace);
    integrate(step, trace);  // x += h·v
    relax(step, trace);      // One more sweep, rigid and with no bias.
    if (i == last) storeImpulses(step, trace);
    if (trace.records && i < last) storeImpulses(step, trace);
    trace.afterPass(i, step);
  }
  trace.inSubstep(0);
}
// endregion

// region step.xpbd_recipe
// Extended position-based dynamics: move first, put the bodies back where
// the constraints want them, and only then ask how fast they went.
void xpbd(SolverStep<double>& step, auto& trace) {
  trace.afterPass(0, step);
  const int last = step.settings.substeps;
  for (int i = 1; i <= last; ++i) {
    trace.inSubstep(i);
    applyForces(step, trace);       // v += h·a, where h is one substep.
    applyDamping(step, trace);      // v /= 1 + h·c
    noteArrivals(step);             // For `bounce`, after the last substep.
    predict(step, trace);           // x += h·v
    projectAll(step, trace);        // x += M⁻¹ Jᵀ λ, once for each row.
    deriveVelocities(step, trace);  // v = Δx / h
    relaxContacts(step, trace);     // No rebound, and friction again.
    if (i == last) storeImpulses(step, trace);
    if (trace.records && i < last) storeImpulses(step, trace);
    trace.afterPass(i, step);
  }
  trace.inSubstep(0);
}
// endregion

/// `step` never gives XPBD more than one lane, so it is compiled for none.
template <class Real>
  requires(laneCount<Real> > 1)
void xpbd(SolverStep<Real>& /*step*/, auto& /*trace*/) {
  std::abort();
}

// The stages that never work on lanes are compiled once, in world/step.cpp.
extern template void broadPhase(const Step&, Silent&);
extern template void narrowPhase(const Step&, Silent&);
extern template void wakeIslands(const Step&, Silent&);
extern template void schedule(const Step&, int, Silent&);
extern template void applyForces(const Step&, Silent&);
extern template void applyDamping(const Step&, Silent&);
extern template void integrate(const Step&, Silent&);
extern template void bounce(const Step&, Silent&);
extern template void sleepIslands(const Step&, Silent&);

}  // namespace impulse::detail
