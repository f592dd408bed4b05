#pragma once

#include "lab/compare/suspects.h"
#include "lab/ladder/ladder.h"

namespace impulse {

/// Whether a mistake would leave every lower rung as it is. In a tiny scene one mistake can pass
/// for another, as no friction does for no gravity, so only such a cause is worth naming.
bool isNewOn(const Rung& rung, const Suspect& cause);

}  // namespace impulse
