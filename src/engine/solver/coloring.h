#pragma once

// Decides which constraints a step solves, and in what order.

#include <bit>

#include "engine/solver/solver_step.h"

namespace impulse::detail {

inline ConstraintsColored coloringOf(const Step& step) {
  Schedule& schedule = step.work.schedule;
  ConstraintsColored all{Indices(step.contacts.size(), none),
                         Indices(step.joints.size(), none), 0};
  for (std::size_t i = 0; i < schedule.links().size(); ++i) {
    Indices& list =
        i < schedule.contactLinks().size() ? all.ofContacts : all.ofJoints;
    list[schedule.links()[i].index] = schedule.colors()[i];
    all.colors = std::max(all.colors, schedule.colors()[i] + 1);
  }
  return all;
}

// region order.color
// Constraints of one color share no dynamic body, so their order among
// themselves cannot change the result, and they can be solved at once.
void color(std::span<const Link> constraints, std::span<int> colors,
           const Step& step, auto& trace) {
  // For each body, a bit for each color that its constraints have.
  std::vector<std::uint64_t>& used = step.colorsUsed;
  used.assign(step.bodies.size(), 0);
  trace.at({phase::color});

  // Each takes the first color that neither of its bodies has. A body that
  // cannot give way may be shared. Past 64 colors they all get the last,
  // and are solved in turn.
  for (std::size_t i = 0; i < constraints.size(); ++i) {
    const int a = constraints[i].bodyA, b = constraints[i].bodyB;
    const std::uint64_t ofA = step.isAwake(a) ? used[a] : 0;
    const std::uint64_t ofB = step.isAwake(b) ? used[b] : 0;
    colors[i] = std::countr_one(ofA | ofB);  // The lowest bit that is 0.
    const auto bit = colors[i] < 64 ? std::uint64_t{1} << colors[i] : 0;
    if (step.isAwake(a)) used[a] |= bit;
    if (step.isAwake(b)) used[b] |= bit;
  }
  if (trace.records) trace(coloringOf(step));
}
// endregion

/// Copies out the bodies, and lists the constraints for that many lanes.
void schedule(const Step& step, int lanes, auto& trace) {
  Workspace& work = step.work;
  Schedule& plan = work.schedule;
  if (work.bodies.load(step.bodies)) plan.forget();
  if (plan.list(step.contacts, step.joints, work.bodies, step.settings,
                lanes)) {
    if (step.settings.solveOrder() == SolveOrder::Color &&
        !plan.links().empty())
      color(plan.links(), plan.colors(), step, trace);
    plan.batch();
  }
  if (plan.anyBouncy()) expectImpacts(step);
}

/// Copies out the bodies, and the contacts and joints with a body that is
/// awake, in solving order. Each row starts with the Σλ that the last step
/// stored, or with 0 if warm starting is off.
template <class Real>
void gather(SolverStep<Real>& step, auto& trace) {
  schedule(step, laneCount<Real>, trace);
  step.constraints.load(step.work.schedule, step.contacts, step.joints,
                        step.work.bodies, step.settings);
}

/// Gives the world's bodies their new poses and velocities.
inline void updateBodies(const Step& step) {
  step.work.bodies.save(step.bodies);
}

}  // namespace impulse::detail
