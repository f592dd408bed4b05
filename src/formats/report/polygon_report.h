#pragma once

#include <span>
#include <string>

#include "engine/geometry/distance.h"
#include "engine/geometry/hull.h"

namespace impulse {

/// A hull's normals, mass data and bounds as JSON. With `hullEvents`, "stages" lists those and the
/// events of all the rest.
std::string polygonReport(const Hull& hull, double density, const GeometryTrace* hullEvents);

/// How two shapes lie, as JSON. With `withStages`, "stages" lists the events of GJK and EPA.
std::string distanceReport(const Shape& a, const Shape& b, bool withStages);

}  // namespace impulse
