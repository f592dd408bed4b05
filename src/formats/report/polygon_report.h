#pragma once

#include <span>
#include <string>

#include "engine/geometry/distance.h"
#include "engine/geometry/hull.h"
#include "engine/geometry/outline.h"

namespace impulse {

/// A hull's normals, mass data and bounds as JSON. With `hullEvents`, "stages" lists those and the
/// events of all the rest.
std::string polygonReport(const Hull& hull, double density, const GeometryTrace* hullEvents);
/// The same for an outline, with its dents and pieces in place of normals.
std::string outlineReport(const Decomposition& outline, double density,
                          const GeometryTrace* cutEvents);

/// How two shapes lie, as JSON. With `withStages`, "stages" lists the events of GJK and EPA.
std::string distanceReport(const Shape& a, const Shape& b, bool withStages);

}  // namespace impulse
