#pragma once

// A motor and two limits on the one coordinate q that a joint leaves free.
//
//   motor:  q̇ = speed,   |Σλ| ≤ h · strength
//   lower:  q ≥ lower,   Σλ ≥ 0
//   upper:  q ≤ upper,   Σλ ≤ 0

#include "engine/constraints/placed_joint.h"

namespace impulse::detail {

// region drive.motor
// q is the angle or the translation that the motor drives.
template <class Real>
void buildMotorRow(JointRow<Real>& row, const Coordinate<Real>& q,
                   const PlacedJoint<Real>& joint,
                   const StepConstants<Real>& step, auto& trace) {
  const Softness<Real> rigid{.beta = 0, .gamma = 0};
  holdRow(row, q, joint.a, joint.b, rigid, trace);

  // Jv + bias = 0 makes q̇ the motor's speed.
  row.bias = -joint.motor.speed;
  trace(MotorAimed{joint.motor.speed, joint.motor.strength});

  // It has only so much to give in one step.
  row.upper = step.h * joint.motor.strength;
  row.lower = -row.upper;
  trace(boundsOf(row));
}
// endregion

// region drive.limit
// q is the angle or the translation that is limited.
template <class Real>
void buildLimitRow(JointRow<Real>& row, Coordinate<Real> q,
                   const PlacedJoint<Real>& joint,
                   const StepConstants<Real>& step, auto& trace) {
  const bool isLower = row.role == RowRole::LowerLimit;
  const double limit = isLower ? joint.limits.lower : joint.limits.upper;

  // Short of the limit, the row only caps the speed toward it, with β = 1.
  const Mask<Real> reached = isLower ? q.value <= limit : q.value >= limit;
  const auto soft = choose(reached, step.rigidJoint, step.speedLimit);
  trace(event<LimitTested>(q.value, limit, reached));

  q.value -= limit;
  buildRow(row, q, joint.a, joint.b, soft, step.h, trace);

  // A stop only pushes back inward.
  row.lower = isLower ? 0 : -infinity;
  row.upper = isLower ? infinity : 0;
  trace(boundsOf(row));
}
// endregion

}  // namespace impulse::detail
