#pragma once

// Textbook answers to hold the solver against. They treat a joint as the
// only one on its bodies, anchored at their centers of mass.

#include "engine/world/world.h"

namespace impulse {

/// The force that would keep a rigid joint's length right now: the weight
/// along it plus the centripetal force. A pull is negative.
double idealForce(const World& world, const Joint& joint);

/// The error of a continuous spring and damper `time` seconds after
/// `start`, moving along the joint's first direction. 0 for a rigid joint,
/// and NaN if a body has damping of its own.
double idealError(const World& start, const Joint& joint, double time);

/// Where a body's center is `time` seconds after `start`, if only gravity,
/// its force, its damping and its tether act on it.
Vec2 idealCenter(const World& start, const Body& body, double time);

}  // namespace impulse
