#pragma once

#include "lab/ladder/verdict.h"

namespace impulse {

/// The whole of a verdict's reason on one line, with no tab in it.
std::string reasonOf(const Rung& rung, const RungVerdict& verdict);

struct ReportSection {
  std::string heading;
  std::vector<std::string> lines;  ///< One that starts with a blank is a formula.
  bool verbatim = false;           ///< The engine's own words.
};

/// What there is to say beyond the finding: the rung's rules, our working, and standard error.
std::vector<ReportSection> detailsOf(const Rung& rung, const RungVerdict& verdict);

}  // namespace impulse
