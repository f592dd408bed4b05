#pragma once

// What a page's controls, handles and sweeps let a learner set.

#include "course/lesson/lesson.h"

namespace impulse {

/// The page past any prediction, which is when its challenge shows, and with these inputs.
std::unique_ptr<Activity> openForChallenge(const Page& page, const Overrides& inputs = {});

/// The keys that the page's controls, handles and sweeps set.
std::vector<std::string> inputKeysOf(const Page& page);

/// The values that an activity has for those of the keys that it has any for.
Overrides inputsIn(const Activity& activity, const std::vector<std::string>& keys);

/// Throws `InputError` for an input that no use of the page could have given. A slider has only its
/// notches and moves all its keys together, and a handle snaps to its grid.
void checkWithinReach(const Page& page, const Overrides& inputs);

/// The inputs of a learner who has made these changes. A knob turns to the nearest whole degree,
/// which no author could write out. Throws `InputError` at a change that the page cannot make.
Overrides inputsMaking(const Page& page, const Overrides& changes);

/// As the page's controls would show them, such as "frequency: 2 Hz; warm starting: off".
std::string asControlled(const Page& page, const Overrides& changes);

/// Runs the page's challenge afresh. Throws as `checkWithinReach` does.
bool meetsChallenge(const Page& page, const Overrides& inputs);

}  // namespace impulse
