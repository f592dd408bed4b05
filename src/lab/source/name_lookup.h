#pragma once

#include "lab/source/definitions.h"

namespace impulse {

/// What the name that starts at a byte of a line may mean: one definition if the code tells which,
/// and several if it does not. None for a local, or a name from the standard library.
std::vector<const CodeDefinition*> lookUpName(const Definitions& definitions,
                                              const std::string& file, int line, int byte);

}  // namespace impulse
