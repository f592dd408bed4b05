#pragma once

// Keeps two bodies from turning against each other: C = θB − θA − θ₀.

#include "engine/constraints/linkage.h"
#include "engine/constraints/row_builder.h"

namespace impulse {

/// A spring on an angle is tuned for the inertia, not for a mass.
inline Spring angularSpring(Spring spring) {
  spring.mass.reset();
  return spring;
}

// region angle.row
template <class Lane>
auto angleLock(const Linkage<Lane>& joint, const Ends<Lane>& ends,
               auto& trace) {
  const Spring spring = angularSpring(joint.spring);
  const Lane w = ends.a.inverseInertia + ends.b.inverseInertia;
  const auto soft = jointSoftness(spring, w, ends.pace, trace);

  // It twists either way, as hard as it must.
  const auto C = turning(joint.angle(), trace);
  const auto row = buildRow(C, ends, soft, trace);
  trace(boundsOf(row));
  return row;
}
// endregion

}  // namespace impulse
