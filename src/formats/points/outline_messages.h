#pragma once

#include <string>

#include "engine/geometry/outline.h"
#include "formats/points/point_list.h"

namespace impulse {

/// Why points make no outline, with the edges at fault. They are quoted from `points`.
std::string explainFailure(const Decomposition& outline, Vertices points);

/// Such as "1 dent, and is cut into 2 convex pieces".
std::string dentsAndPieces(const Decomposition& outline);

/// Throws `InputError` if the text may list an outline and then its hole.
void checkIsOneRing(const PointList& list);

}  // namespace impulse
