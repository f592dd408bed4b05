#pragma once

#include <span>
#include <string>

#include "engine/geometry/hull.h"

namespace impulse {

/// A hull's normals, mass data and bounds as JSON. With `hullEvents`, "stages" lists those and the
/// events of all the rest.
std::string polygonReport(const Hull& hull, double density, const GeometryTrace* hullEvents);

}  // namespace impulse
