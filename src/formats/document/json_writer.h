#pragma once

#include "formats/document/node.h"

namespace impulse {

/// Both read back as the same bits.
std::string compactJson(const Node& node);
/// With each value on one line if it fits.
std::string readableJson(const Node& node);

}  // namespace impulse
