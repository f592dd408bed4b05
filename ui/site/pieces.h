#pragma once

#include <string>
#include <vector>

#include "course/lesson/prose_html.h"
#include "formats/document/node.h"

namespace impulse {

/// HTML in small pieces, most of which the next frame has too.
using SvgPieces = std::vector<std::string>;

std::string wholeOf(const SvgPieces& pieces);

/// A script element that is never run. It holds the data as JSON, deflated and in base 64.
std::string dataBlock(const std::string& id, const Node& data);

}  // namespace impulse
