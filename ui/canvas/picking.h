#pragma once

#include "engine/world/world.h"
#include "lab/workspace/view.h"

namespace impulse {

/// The id of the contact, joint or body that a click in a scene means, in that order of choice; or
/// "world".
std::string idAt(const World& world, const ViewState& view, Vec2 point, double radius);

}  // namespace impulse
