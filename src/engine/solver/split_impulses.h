#pragma once

// A bias moves bodies by giving them speed. They keep it, and warm starting
// gives it to them again in the next step, which can build up until a joint
// flies apart. Split impulses solve for the same drift on velocities of
// their own, which move the bodies once and are dropped.

#include "engine/solver/stages.h"

namespace impulse {

/// In m/s or rad/s. A joint's Jacobian holds only for small moves, so a
/// wide gap is closed no faster than this, plus the speed that may be
/// opening it.
inline constexpr double fastestCorrection = 0.5;

/// Turns the solved rows into those of the correction. Whatever is rigid
/// takes part, so that closing one joint does not open the next.
template <class Lane>
void aimAtDrift(const LaneStep<Lane>& step, Bundle& c) {
  const auto v = step.pairOf(step.scratch.velocities, c);
  const Lane most =
      c.ofJoints ? fastestCorrection + length(v.b.linear - v.a.linear)
                 : infinity;
  visitRows(step, c, [&](RowAt<Lane>& at, BasicRow<Lane>& row) {
    const auto on = step.isOn(c, at.index) && isRigid(row);
    if (!anyLane(on)) return c.rows.switchOff(at.index);
    c.rows.switchOn(at.index, allLanes(on));
    if (c.ofJoints) step.maskOf(c, at.index) = on;

    // A one-sided row has what room the real velocities leave it.
    const Lane spare = speedAlong(row, v.a, v.b) + row.bias;
    const Lane room = choose(row.lower == 0 || row.upper == 0,
                             clamp<Lane>(spare, row.lower, row.upper), 0);
    const Lane drift = c.splits ? step.driftOf(c, at.index) : 0;
    row.bias = clamp(drift, -most, most) + room;
    row.accumulated = row.applied = 0;
  });
}

// region step.correct
template <class Lane>
void correctPositions(const LaneStep<Lane>& step, auto& trace) {
  Scratch& scratch = step.scratch;
  if (!scratch.splits) return;
  for (Bundle& c : scratch.bundles) aimAtDrift(step, c);

  // The same sweeps, but from rest and with no warm start.
  scratch.velocities.swap(scratch.setAside);
  scratch.velocities.assign(scratch.setAside.size(), {});
  for (int i = 1; i <= step.settings.iterations; ++i)
    sweep(step, phase::correct, i, asBuilt, trace);

  trace.at({phase::integrate});
  for (const Mover& body : scratch.movers) {
    const Velocity v = scratch.velocities[slotOf(body.body)].value;
    if (v == Velocity{}) continue;
    Pose& pose = scratch.poses[slotOf(body.body)].value;
    const Pose before = pose;

    // The bodies keep the move, but not the speed.
    pose.center += step.pace.h * v.linear;
    pose.angle += step.pace.h * v.angular;
    trace(PoseCorrected{{body.body, before, pose, v}});
  }
  scratch.velocities.swap(scratch.setAside);
}
// endregion

}  // namespace impulse
