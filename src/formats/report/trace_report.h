#pragma once

#include <string>

#include "engine/world/world.h"

namespace impulse {

/// One event of the step that left `world`, as a line of JSON.
std::string traceLine(const World& world, const StepEvent& event);

}  // namespace impulse
