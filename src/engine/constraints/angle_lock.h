#pragma once

// Keeps two bodies from turning against each other: C = θB − θA − θ₀.

#include "engine/constraints/placed_joint.h"

namespace impulse::detail {

/// A spring on an angle is tuned for the inertia, not for a mass.
inline Spring angularSpring(Spring spring) {
  spring.mass.reset();
  return spring;
}

// region angle.row
template <class Real>
void buildAngleLock(JointRow<Real>& row, const PlacedJoint<Real>& joint,
                    const StepConstants<Real>& step, auto& trace) {
  // For a spring on an angle, inertia takes the place of mass.
  trace.atRow(row.index);
  const Real w = joint.a.inverseInertia + joint.b.inverseInertia;
  const auto soft =
      jointSoftness(angularSpring(joint.spring), w, step, trace);

  // C = θB − θA − θ₀. It twists either way, as hard as it must.
  const auto C = turning(joint.angle(), trace);
  buildRow(row, C, joint.a, joint.b, soft, step.h, trace);
  trace(boundsOf(row));
}
// endregion

}  // namespace impulse::detail
