#pragma once

// Where a line breakpoint is, in terms that outlast edits to the engine's source.

#include "formats/document/node.h"
#include "playback/breakpoint.h"

namespace impulse {

/// Adds "region", and "report": which of its calls of `trace`, from 1.
void writeCodePlace(const Breakpoint& breakpoint, Node& node);

/// From those keys, or from the file and lines that the first release saved.
std::vector<Breakpoint> readCodePlace(const Node& node);

}  // namespace impulse
