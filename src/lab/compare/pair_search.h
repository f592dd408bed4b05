#pragma once

#include "lab/compare/suspects.h"

namespace impulse {

/// Pairs each lead with every other mistake of physics. Gives the pairs that follow the log, and do
/// so far better than the scene as it is, and than either of their parts.
std::vector<Suspect> pairsThatFit(const Node& scene, const Log& log, std::vector<Suspect> leads,
                                  const LogReading& reading, std::optional<double> tolerance);

}  // namespace impulse
