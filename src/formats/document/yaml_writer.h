#pragma once

#include "formats/document/node.h"

namespace impulse {

/// `readYaml` gives it back, with each number spelled as it was. A map has a line for each key.
std::string yamlOf(const Node& node);

}  // namespace impulse
