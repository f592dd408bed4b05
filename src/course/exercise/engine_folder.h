#pragma once

// The learner's engine as a folder that runs without Impulse Lab, in Node.js and in a browser.

#include <string>

namespace impulse {

/// Makes the folder if need be, and writes each file that it lacks: a starter, or if `solved` the
/// solution, for each built-in exercise, and all that runs them. Overwrites nothing, and returns
/// how many files were there already. Throws `InputError`.
int startEngineFolder(const std::string& folder, bool solved);

}  // namespace impulse
