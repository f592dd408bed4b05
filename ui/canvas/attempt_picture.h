#pragma once

// A learner's result beside the engine's.

#include "course/exercise/marker.h"
#include "ui/canvas/sketch.h"

namespace impulse {

/// With a legend. A case that is `alone` on the canvas also has its setting and its title.
void drawAttempt(Sketch& sketch, const Attempt& attempt, bool alone);

/// A case and our answer to it, without the learner's.
void drawCase(Sketch& sketch, const Attempt& attempt);

/// It leaves out results so far off that the rest would be a speck.
Aabb attemptBounds(const Attempt& attempt);

}  // namespace impulse
