#pragma once

// Pulls anchor B toward the pointer at anchor A: a soft row for each axis.
//
//   C = n · (pB − pA),  n = (1, 0) or (0, 1)
//   |Σλ| ≤ h · maxForce

#include "engine/constraints/span.h"

namespace impulse::detail {

// region mouse.prepare
template <class Real>
void buildMouse(const PlacedJoint<Real>& mouse,
                const StepConstants<Real>& step, auto& trace) {
  // Without position correction it could not pull at all.
  Settings settings = step.settings;
  settings.positionCorrection = true;
  const StepConstants<Real> correcting{settings};
  const Real w = mouse.a.inverseMass + mouse.b.inverseMass;
  const auto soft = jointSoftness(mouse.spring, w, correcting, trace);

  const BasicSpan<Real> span = measure(mouse, Silent{});
  for (int axis = 0; axis < 2; ++axis) {
    trace.atRow(axis);
    JointRow<Real>& row = mouse.rows[axis];
    const Vec<Real> n = axis == 0 ? Vec<Real>{1, 0} : Vec<Real>{0, 1};
    const Real gap = dot(n, span.pB - span.pA);
    const auto C = along(n, span.rA, span.rB, gap, trace);
    buildRow(row, C, mouse.a, mouse.b, soft, step.h, trace);

    // A limited force lets other joints win a tug of war.
    row.upper = step.h * mouse.maxForce;
    row.lower = -row.upper;
    trace(boundsOf(row));
  }
}
// endregion

}  // namespace impulse::detail
