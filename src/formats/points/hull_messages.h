#pragma once

#include <span>
#include <string>

#include "engine/geometry/hull.h"

namespace impulse {

/// Why points make no hull. `lowerSlop` says how the reader can lower the slop.
std::string explainFailure(HullFailure failure, double slop, std::string_view lowerSlop);

/// Says that the hull left points out; empty if it kept them all. `keepDents` says how the reader
/// can have the points taken as an outline.
std::string noteOnDroppedPoints(std::size_t given, const Hull& hull, std::string_view keepDents);

}  // namespace impulse
