#pragma once

// A wheel: B's anchor rides on a spring along a rail fixed to A, and B is
// free to turn. Both rows are the slider's, with n along and across the
// rail.
//
//   C = n · d,  d = pB − pA
//   J = [−n, −(rA + d) × n, n, rB × n]

#include "engine/constraints/drive.h"
#include "engine/constraints/span.h"

namespace impulse::detail {

// region wheel.prepare
template <class Real>
void buildWheel(const PlacedJoint<Real>& wheel,
                const StepConstants<Real>& step, auto& trace) {
  // The rail turns with A, so A's lever arm reaches all the way to pB.
  const BasicSpan<Real> span = measure(wheel, Silent{});
  const Vec<Real> d = span.pB - span.pA;
  const Vec<Real> rA = span.rA + d;
  const Vec<Real> rail = wheel.rail();

  // A motor turns the wheel. Limits end its travel, if it has any.
  const bool travels = wheel.spring.isSoft() && wheel.spring.gamma != 0.0;
  for (JointRow<Real>& row : wheel.driveRows) {
    trace.atRow(row.index);
    if (row.role == RowRole::Motor) {
      buildMotorRow(row, turning(wheel.angle(), trace), wheel, step, trace);
    } else if (travels) {
      const auto q = along(rail, rA, span.rB, dot(rail, d), trace);
      buildLimitRow(row, q, wheel, step, trace);
    } else {
      row.drop();
    }
  }

  // Along the rail, the spring pulls the wheel back to where it began.
  JointRow<Real>& spring = wheel.rows[0];
  trace.atRow(spring.index);
  const Real w = wheel.a.inverseMass + wheel.b.inverseMass;
  const Softness<Real> soft = jointSoftness(wheel.spring, w, step, trace);
  const auto travel = along(rail, rA, span.rB, dot(rail, d), trace);
  buildRow(spring, travel, wheel.a, wheel.b, soft, step.h, trace);
  trace(boundsOf(spring));

  // Across it, the rail is rigid, however soft the spring is.
  JointRow<Real>& across = wheel.rows[1];
  trace.atRow(across.index);
  const Vec<Real> n = turnLeft(rail);
  const auto C = along(n, rA, span.rB, dot(n, d), trace);
  buildRow(across, C, wheel.a, wheel.b, step.rigidJoint, step.h, trace);
  trace(boundsOf(across));
}
// endregion

}  // namespace impulse::detail
