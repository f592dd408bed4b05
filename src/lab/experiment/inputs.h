#pragma once

// What the user did in mid-run, as an experiment writes it.

#include "lab/activity/scene_activity.h"

namespace impulse {

Node inputsNode(const std::vector<RecordedInput>& inputs, const World& start);
/// Throws `InputError`.
std::vector<RecordedInput> readInputs(const Node& list, const World& start);

}  // namespace impulse
