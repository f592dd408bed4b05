#pragma once

// Keeps two anchors pA = xA + rA and pB = xB + rB a fixed length apart.
//
//   C = |pB − pA| − L
//   Ċ = n · (vB + ωB × rB − vA − ωA × rA),  n = (pB − pA) / |pB − pA|
//   J = [−n, −rA × n, n, rB × n]
//   −∞ ≤ Σλ ≤ ∞

#include "engine/constraints/span.h"

namespace impulse::detail {

// region distance.prepare
template <class Real>
void buildRod(const PlacedJoint<Real>& rod, const StepConstants<Real>& step,
              auto& trace) {
  // Anchors in one place give no direction to push in.
  JointRow<Real>& row = rod.rows[0];
  const BasicSpan<Real> span = measure(rod, trace);
  const Mask<Real> apart = span.distance > coincident;
  if (!apart) return row.drop();

  // A rod both pulls and pushes, so its row has no bounds.
  const Real w = rod.a.inverseMass + rod.b.inverseMass;
  const Softness<Real> soft = jointSoftness(rod.spring, w, step, trace);
  const auto C = along(span.n, span.rA, span.rB, span.error, trace);
  buildRow(row, C, rod.a, rod.b, soft, step.h, trace);
  trace(boundsOf(row));
}
// endregion

}  // namespace impulse::detail
