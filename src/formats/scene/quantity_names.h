#pragma once

// Quantities and expressions by what the user wrote. Each throws an `InputError` that says where
// the mistake is, and names the nearest quantity.

#include "formats/text/input_error.h"
#include "playback/event_quantities.h"
#include "playback/probe.h"

namespace impulse {

/// Gives the names that a mistyped one may have meant.
using NamesLike = std::function<std::vector<std::string>(std::string_view name)>;

Expression readExpression(const std::string& text, const Origin& origin,
                          const Expression::Lookup& lookup, const NamesLike& namesLike,
                          std::string_view kind = "quantity");

Probe probeNamed(const World& world, const std::string& text, const Origin& origin);
/// Where an expression will not do.
Probe plainProbeNamed(const World& world, const std::string& name, const Origin& origin);

/// Whether the text is about single events, and not about the end of a step.
bool isOfEvents(const World& world, const std::string& text);
Expression eventExpressionNamed(const std::string& text, const Origin& origin);

}  // namespace impulse
