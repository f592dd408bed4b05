#pragma once

#include "engine/constraints/placed_joint.h"

namespace impulse::detail {

// region distance.measure
template <class Real>
BasicSpan<Real> measure(const PlacedJoint<Real>& joint, auto&& trace) {
  // The lever arms: each anchor, turned by its body's angle.
  const Vec<Real> rA = turned(joint.anchorA, joint.a.heading);
  const Vec<Real> rB = turned(joint.anchorB, joint.b.heading);

  // C is positive when the anchors are too far apart.
  const Vec<Real> pA = joint.a.center + rA;
  const Vec<Real> pB = joint.b.center + rB;
  const Real distance = length(pB - pA);
  const Real C = distance - joint.length;
  trace(event<ErrorMeasured>(distance, joint.length, C));

  // Only motion along n changes the distance.
  const Mask<Real> apart = distance > coincident;
  const Vec<Real> n = choose(apart, (pB - pA) / distance, Vec<Real>{0, 0});
  trace(event<DirectionFound>(pB - pA, distance, n));

  return {rA, rB, pA, pB, distance, C, n};
}
// endregion

}  // namespace impulse::detail
