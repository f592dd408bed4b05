#pragma once

// Makes two bodies move as one: a locked angle and a pin.

#include "engine/constraints/angle_lock.h"
#include "engine/constraints/pin.h"

namespace impulse::detail {

// region weld.prepare
template <class Real>
void buildWeld(const PlacedJoint<Real>& weld,
               const StepConstants<Real>& step, auto& trace) {
  buildAngleLock(weld.rows[0], weld, step, trace);
  buildPin(weld.rows[1], weld.rows[2], weld, step, trace);
}
// endregion

}  // namespace impulse::detail
