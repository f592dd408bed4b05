#pragma once

#include "formats/text/input_error.h"
#include "playback/event_quantities.h"
#include "playback/scene_quantities.h"

namespace impulse {

/// Throws `InputError`, naming the nearest quantity, if the world has none by that name.
Probe probeNamed(const World& world, const std::string& name, const Origin& origin);

/// Of a probe or of an event. Throws likewise.
const Quantity& quantityNamed(const World& world, const std::string& name, const Origin& origin);

/// Throws likewise.
const EventQuantity& eventQuantityNamed(const std::string& name, const Origin& origin);

}  // namespace impulse
