#pragma once

// What restitution needs after the solver.
//
// A speculative contact slows a body so that it just lands, which leaves no
// speed to bounce with. So the speed that it came with is noted, and put
// back afterwards. When a ball shoves a second into a third, both hits are
// made of the same energy, so all of an island's speeds are noted at one
// moment: just before it is first hit.

#include "engine/solver/lane_step.h"

namespace impulse {

/// Finds the islands, if any contact is bouncy.
void expectImpacts(const Step& step);
/// That contact has pushed at that point.
void notePush(const Step& step, int contact, int point);
/// Notes the velocities in the islands that have not been hit.
void noteVelocities(const Step& step);

/// Call it after the forces, before the rows are built anew.
template <class Lane>
void noteArrivals(const LaneStep<Lane>& step, Carry carry) {
  if (!step.scratch.bouncy || !step.settings.speculates()) return;
  for (const Bundle& c : step.scratch.bundles) {
    for (int i = 0; carry.applied && c.bouncy && i < c.points(); ++i) {
      const Lane& applied = step.contactRowsOf(c).points[i].normal.applied;
      for (int lane = 0; lane < c.count; ++lane) {
        if (laneOf(applied, lane) > 0) notePush(step, c.members[lane], i);
      }
    }
  }
  noteVelocities(step);
}

/// Call it once the impulses are stored.
void bounce(const Step& step, Silent& trace);
void bounce(const Step& step, Recorder<StepDetail>& trace);

}  // namespace impulse
