#pragma once

// Settings as a label says them. `spelled` is for tooltips and commands.

#include "formats/document/override.h"

namespace impulse {

/// Such as "no warm starting", "30 iterations" or "rope frequency 2 Hz", by the table of keys.
std::string inWords(const Override& change);

/// One of a key's options, such as "soft step" for soft_step.
std::string optionInWords(std::string_view option);

}  // namespace impulse
