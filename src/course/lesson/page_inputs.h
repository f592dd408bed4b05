#pragma once

// What a page's controls, handles and sweeps let a learner set.

#include "course/lesson/lesson.h"

namespace impulse {

/// The keys that the page's handles set.
std::vector<std::string> handleKeysOf(const Page& page);

/// The keys that they set.
std::vector<std::string> inputKeysOf(const Page& page);

/// The values that an activity has for those of the keys that it has any for.
Overrides inputsIn(const Activity& activity, const std::vector<std::string>& keys);

/// Throws `InputError` for an input that no use of the page could have given. A slider has only its
/// notches and moves all its keys together, and a handle snaps to its grid.
void checkWithinReach(const Page& page, const Overrides& inputs);

/// Runs the page's challenge afresh. Throws as `checkWithinReach` does.
bool meetsChallenge(const Page& page, const Overrides& inputs);

}  // namespace impulse
