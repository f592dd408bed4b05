#include "engine/world/step.h"

#include "engine/batch/widths.h"
#include "engine/world/observed_step.h"

namespace impulse {

template void detail::broadPhase(const Step&, Silent&);
template void detail::narrowPhase(const Step&, Silent&);
template void detail::wakeIslands(const Step&, Silent&);
template void detail::schedule(const Step&, int, Silent&);
template void detail::applyForces(const Step&, Silent&);
template void detail::applyDamping(const Step&, Silent&);
template void detail::integrate(const Step&, Silent&);
template void detail::bounce(const Step&, Silent&);
template void detail::sleepIslands(const Step&, Silent&);

Scratch::Scratch() = default;
Scratch::Scratch(const Scratch& other) : lanes(other.lanes) {}
Scratch::Scratch(Scratch&&) noexcept = default;
Scratch::~Scratch() = default;

Scratch& Scratch::operator=(Scratch other) noexcept {
  lanes = other.lanes;
  workspace_ = std::move(other.workspace_);
  return *this;
}

detail::Workspace& Scratch::workspace() {
  if (!workspace_) workspace_ = std::make_unique<detail::Workspace>();
  return *workspace_;
}

void step(World& world) {
  Scratch scratch;
  step(world, scratch);
}

void step(World& world, Scratch& scratch) {
  // Constraints in the order of their creation must be solved one by one.
  const bool colored = world.settings.solveOrder() == SolveOrder::Color;
  const bool wide = colored && !world.settings.kind().projects;
  detail::widestUpTo(wide ? scratch.lanes : 1)
      .advance(detail::stepOf(world, scratch));
}

void step(World& world, StepTrace& events) {
  Scratch scratch;
  detail::Recorder<StepDetail> trace(events, maxStepEvents);
  advanceWith(detail::stepOf(world, scratch), trace);
}

}  // namespace impulse
