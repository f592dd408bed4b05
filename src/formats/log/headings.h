#pragma once

// What the headings of a log's columns mean.

#include "playback/probe.h"

namespace impulse {

/// Whether it is one of the words in "a|b|c", but for capitals.
bool isAnyOf(std::string_view word, std::string_view words);

bool namesSteps(const std::string& heading);
bool namesTimes(const std::string& heading);
bool namesMoments(const std::string& heading);
/// Whether a heading of times has another unit than seconds, as "time (min)" has.
bool namesOtherTimeUnit(const std::string& heading);
/// Such as "id", over a column that says which body a row is about.
bool namesBodies(const std::string& heading);

/// As given; else without a unit, the apostrophe that guards a formula, or capitals.
std::optional<Probe> probeFor(const World& world, const std::string& heading);
/// By other words, such as "theta", "puck_x", "puckX" or "puck.position.x".
std::optional<Probe> guessedProbe(const World& world, const std::string& heading);

}  // namespace impulse
