#pragma once

// A hinge: a pin, with a motor and limits on the angle that it leaves free.

#include "engine/constraints/drive.h"
#include "engine/constraints/pin.h"

namespace impulse::detail {

// region revolute.prepare
template <class Real>
void buildHinge(const PlacedJoint<Real>& hinge,
                const StepConstants<Real>& step, auto& trace) {
  // A motor and limits act on the angle that the pin leaves free.
  for (JointRow<Real>& row : hinge.driveRows) {
    trace.atRow(row.index);
    const auto q = turning(hinge.angle(), trace);
    if (row.role == RowRole::Motor)
      buildMotorRow(row, q, hinge, step, trace);
    else
      buildLimitRow(row, q, hinge, step, trace);
  }

  buildPin(hinge.rows[0], hinge.rows[1], hinge, step, trace);
}
// endregion

}  // namespace impulse::detail
