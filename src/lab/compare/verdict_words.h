#pragma once

#include "lab/compare/comparison.h"

namespace impulse {

/// Puts what a comparison found, and what it left out, into its two reports.
void writeReport(Comparison& comparison, const Log& log, const LogReading& given,
                 const World& start, std::optional<double> tolerance);

}  // namespace impulse
