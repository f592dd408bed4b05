#pragma once

#include <span>

#include "engine/geometry/mass.h"

namespace impulse {

/// Of parts that move as one. Its inertia about the first vertex is the
/// sum of theirs. Without mass, its centroid is the origin.
MassData combinedMass(std::span<const MassData> parts);
MassData combinedMass(std::span<const MassData> parts,
                      GeometryTrace& events);

}  // namespace impulse
