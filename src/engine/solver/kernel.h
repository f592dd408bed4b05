#pragma once

// The one place where rows are solved.

#include "engine/solver/events.h"
#include "engine/trace/tracer.h"

namespace impulse::detail {

/// All that the kernel needs of a body.
template <class Real>
struct SolverBody {
  BasicVelocity<Real> v;
  Real inverseMass{};
  Real inverseInertia{};
};

// region kernel.speed
// Jv: how fast the row's error is growing. armA is rA × n, and armB is
// rB × n.
template <class Real>
Real speedAlong(const BasicRow<Real>& row, const BasicVelocity<Real>& a,
                const BasicVelocity<Real>& b) {
  return dot(row.n, b.linear - a.linear) + row.armB * b.angular -
         row.armA * a.angular;
}
// endregion

// region kernel.apply
// v += M⁻¹ Jᵀ λ: equal and opposite, so momentum is kept.
template <class Real>
void applyImpulse(BasicRow<Real>& row, Real lambda, SolverBody<Real>& a,
                  SolverBody<Real>& b) {
  a.v.linear -= (a.inverseMass * lambda) * row.n;
  a.v.angular -= a.inverseInertia * lambda * row.armA;
  b.v.linear += (b.inverseMass * lambda) * row.n;
  b.v.angular += b.inverseInertia * lambda * row.armB;
  row.applied += lambda;
}
// endregion

// region kernel.solve
template <class Real>
Real solveRow(BasicRow<Real>& row, SolverBody<Real>& a, SolverBody<Real>& b,
              auto&& trace) {
  const BasicVelocityPair<Real> before{a.v, b.v};
  const Real sum = row.accumulated;  // Σλ

  // The impulse that makes Jv + bias + γ·Σλ zero.
  const Real jv = speedAlong(row, a.v, b.v);
  const Real lambda = -row.mass * (jv + row.bias + row.gamma * sum);
  // Clamp the total, so that λ may take back an earlier excess.
  const Real total = clamp<Real>(sum + lambda, row.lower, row.upper);
  const Real impulse = total - sum;
  if (row.accumulates) row.accumulated = total;
  applyImpulse(row, impulse, a, b);
  trace(event<RowSolved>(row, jv, sum, lambda, impulse, before,
                         BasicVelocityPair<Real>{a.v, b.v}));

  return impulse;
}
// endregion

/// The part of Jv + bias + γ·Σλ that the row could still correct: zero
/// when it is satisfied or held by its bounds.
template <class Real>
Real residualOf(BasicRow<Real> row, SolverBody<Real> a,
                SolverBody<Real> b) {
  const Real impulse = solveRow(row, a, b, Silent{});
  return choose(row.mass == 0, 0, -impulse / row.mass);
}

}  // namespace impulse::detail
