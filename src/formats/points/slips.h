#pragma once

#include <string>
#include <string_view>

#include "engine/geometry/polygon.h"
#include "formats/text/input_error.h"

namespace impulse {

enum class Claim { Area, Centroid, Inertia };

struct ClaimVerdict {
  bool right = false;
  std::string text;
};

/// Holds a number that someone worked out, as they typed it, against the right one and against
/// what each common slip would give. `given` are their points, in their order, and `hull` may also
/// be the corners of an outline. Throws `InputError`.
ClaimVerdict checkClaim(Claim claim, std::string_view typed, Vertices given, Vertices hull,
                        double density, const Origin& origin = {});

}  // namespace impulse
