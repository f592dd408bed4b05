#pragma once

// A speculative contact slows a body so that it just lands, which leaves no
// speed to bounce with. So the speed that it came with is noted, and put
// back afterwards. When a ball shoves a second into a third, both hits are
// made of the same energy, so all of an island's speeds are noted at one
// moment: just before it is first hit.

#include "engine/batch/packing.h"
#include "engine/solver/island_finder.h"

namespace impulse::detail {

/// Kept only in a step that has a bouncy contact.
struct Arrivals {
  /// Just before the body's island was first hit in this step.
  PerBody<BasicVelocity> velocities;
  std::vector<bool> islandsHit;
};

struct Step;

/// Finds the islands, of which none has been hit.
void expectImpacts(const Step& step);
/// That contact has pushed at that point.
void notePush(const Step& step, int contact, int point);
/// Notes the velocities in the islands that have not been hit.
void noteVelocities(const Step& step);

}  // namespace impulse::detail
