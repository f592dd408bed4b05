#pragma once

// A joint's rows disturb each other: stop a small body's spin, and the pin
// at the end of its long arm spins it up again. Solved in turn they may
// need thousands of sweeps.
//
// So the rows before the last two look ahead. The last two have no bounds,
// which makes their answer to any impulse known in advance. Taking it into
// account is Gaussian elimination, and one sweep then solves the joint
// exactly, with a limit or a motor still clamped as a row of its own.

#include "engine/solver/kernel.h"

namespace impulse::detail {

/// Below this share of a row's own K, what is left of it is rounding.
inline constexpr double leastResponse = 1e-12;

/// What solving `ahead` will do, as an event of the row that it stands for.
template <class Real>
auto solvedAhead(const BasicRow<Real>& row, BasicRow<Real> ahead,
                 Real knockOn, SolverBody<Real> a, SolverBody<Real> b) {
  RowSolved solved{};
  if constexpr (std::is_same_v<Real, double>) {
    solveRow(ahead, a, b, [&](const RowSolved& made) { solved = made; });
    solved.row.bias = row.bias;
    solved.knockOn = knockOn;
  }
  return solved;
}

// region kernel.coupling
// J₁ M⁻¹ J₂ᵀ: what a unit of impulse along one row adds to the other's Jv.
template <class Real>
Real couplingOf(const BasicRow<Real>& first, const BasicRow<Real>& second,
                const SolverBody<Real>& a, const SolverBody<Real>& b) {
  return (a.inverseMass + b.inverseMass) * dot(first.n, second.n) +
         a.inverseInertia * first.armA * second.armA +
         b.inverseInertia * first.armB * second.armB;
}
// endregion

/// How a joint's last two rows answer an impulse of a row before them.
template <class Real>
struct Answers {
  Real cp, cq;
  Real mass;  ///< Of that row, with them holding.
};

// region kernel.block
// p and q are the joint's last two rows. `row` comes before them, or is p.
template <class Real>
Answers<Real> answersTo(const BasicRow<Real>& row, const BasicRow<Real>& p,
                        const BasicRow<Real>& q, const SolverBody<Real>& a,
                        const SolverBody<Real>& b) {
  // The entries of K + γ for the three rows, each J₁ M⁻¹ J₂ᵀ.
  const Real rr = couplingOf(row, row, a, b) + row.gamma;
  const Real pp = couplingOf(p, p, a, b) + p.gamma;
  const Real qq = couplingOf(q, q, a, b) + q.gamma;
  const Real rp = couplingOf(row, p, a, b);
  const Real rq = couplingOf(row, q, a, b);
  const Real pq = couplingOf(p, q, a, b);

  // For each unit of this row's impulse, p will answer with −cp and q
  // with −cq.
  const Real left = larger(pp - pq * pq / qq, leastResponse * pp);
  const Real cp = &row == &p ? 0 : (rp - rq * pq / qq) / left;
  const Real cq = (rq - cp * pq) / qq;
  return {cp, cq, 1 / larger(rr - cp * rp - cq * rq, leastResponse * rr)};
}

template <class Real>
void solveAhead(BasicRow<Real>& row, const BasicRow<Real>& p,
                const BasicRow<Real>& q, SolverBody<Real>& a,
                SolverBody<Real>& b, auto& trace) {
  const auto [cp, cq, mass] = answersTo(row, p, q, a, b);
  const Real ep =
      speedAlong(p, a.v, b.v) + p.bias + p.gamma * p.accumulated;
  const Real eq =
      speedAlong(q, a.v, b.v) + q.bias + q.gamma * q.accumulated;

  // Their answers make the row heavier, and their own errors will change
  // its speed. Then it is solved like any other.
  const Real knockOn = -cp * ep - cq * eq;
  BasicRow<Real> ahead = row;
  ahead.mass = mass;
  ahead.bias += knockOn;
  trace(solvedAhead(row, ahead, knockOn, a, b));
  solveRow(ahead, a, b, Silent{});
  row.accumulated = ahead.accumulated;
  row.applied = ahead.applied;
}
// endregion

}  // namespace impulse::detail
