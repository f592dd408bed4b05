#pragma once

#include "engine/world/world.h"
#include "formats/document/node.h"

namespace impulse {

/// All of a scene's joint but its id and its bodies. Throws `InputError`.
JointDef readJointDef(const Node& node);

/// A list with an item for body A and one for B. Throws `InputError`.
const std::vector<Node>& pairOf(const Node& node);

}  // namespace impulse
