#pragma once

// A slider: B's anchor stays on a rail fixed to A, and neither turns.
//
//   C = n · d,  d = pB − pA,  n across the rail
//   J = [−n, −(rA + d) × n, n, rB × n]
//
// The rail turns with A, so A's lever arm reaches all the way to pB. With
// n along the rail, the same formulas give the translation.

#include "engine/constraints/angle_lock.h"
#include "engine/constraints/drive.h"
#include "engine/constraints/span.h"

namespace impulse::detail {

// region prismatic.prepare
template <class Real>
void buildSlider(const PlacedJoint<Real>& slider,
                 const StepConstants<Real>& step, auto& trace) {
  // The rail turns with A, so A's lever arm reaches all the way to pB.
  const BasicSpan<Real> span = measure(slider, Silent{});
  const Vec<Real> d = span.pB - span.pA;
  const Vec<Real> rA = span.rA + d;
  const Vec<Real> rail = slider.rail();

  // A motor and limits act along the rail.
  for (JointRow<Real>& row : slider.driveRows) {
    trace.atRow(row.index);
    const auto q = along(rail, rA, span.rB, dot(rail, d), trace);
    if (row.role == RowRole::Motor)
      buildMotorRow(row, q, slider, step, trace);
    else
      buildLimitRow(row, q, slider, step, trace);
  }

  buildAngleLock(slider.rows[0], slider, step, trace);

  // Across it, the rail pushes either way, as hard as it must.
  JointRow<Real>& row = slider.rows[1];
  trace.atRow(row.index);
  const Real w = slider.a.inverseMass + slider.b.inverseMass;
  const Softness<Real> soft = jointSoftness(slider.spring, w, step, trace);
  const Vec<Real> n = turnLeft(rail);
  const auto C = along(n, rA, span.rB, dot(n, d), trace);
  buildRow(row, C, slider.a, slider.b, soft, step.h, trace);
  trace(boundsOf(row));
}
// endregion

}  // namespace impulse::detail
