#pragma once

#include "lab/source/source_index.h"

namespace impulse {

/// A solver's recipe, lit at the line that runs a phase. Nothing if it has no such line.
std::optional<SourceExcerpt> recipeLine(const SourceRegion& recipe, std::string_view phaseName);

}  // namespace impulse
