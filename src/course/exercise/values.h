#pragma once

// JavaScript's values as nodes. Where a learner's value is of the wrong type, or is not finite, a
// text node says what it is.

#include <optional>

#include "formats/document/node.h"

namespace impulse {

/// How far a learner's number may be from ours: that share of it, plus that much.
inline constexpr double relativeTolerance = 1e-6, absoluteTolerance = 1e-9;

/// `{x, y}`
Node vectorValue(Vec2 vector);
Node vectorValues(std::span<const Vec2> vectors);

// These give an empty node, or NaN, for whatever a learner's value lacks.
const Node& fieldOf(const Node& value, std::string_view name);
double numberOf(const Node& value);
Vec2 vectorOf(const Node& value);
std::vector<Vec2> vectorsOf(const Node& value);

/// As an expression that gives the same bits.
std::string javaScriptOf(const Node& value);
/// The same with six figures, to be read.
std::string shortJavaScriptOf(const Node& value);

/// The value with every number 0 and every list cut to one item: its form, without the answer.
Node formOf(const Node& value);

/// A sentence on the first part of `theirs` that is not as in `ours`, beyond what another order of
/// operations would change. `path` is the expression that gave it. For a browser,
/// resources/site/values.js says the same, and site_exercise_test.js holds it to that.
std::optional<std::string> firstDifference(const std::string& path, const Node& theirs,
                                           const Node& ours, bool anyStart);

}  // namespace impulse
