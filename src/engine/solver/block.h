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

namespace impulse {

/// J₁ M⁻¹ J₂ᵀ: what a unit of impulse along one row adds to the other's Jv.
template <class Lane>
Lane couplingOf(const BasicRow<Lane>& first, const BasicRow<Lane>& second,
                const BasicMotion<Lane>& a, const BasicMotion<Lane>& b) {
  return (a.inverseMass + b.inverseMass) * dot(first.n, second.n) +
         a.inverseInertia * first.armA * second.armA +
         b.inverseInertia * first.armB * second.armB;
}

/// Below this share of a row's own K, what is left of it is rounding.
inline constexpr double leastResponse = 1e-12;

// region kernel.block
// p and q are the joint's last two rows. `row` comes before them, or is p.
template <class Lane>
void solveAhead(BasicRow<Lane>& row, const BasicRow<Lane>& p,
                const BasicRow<Lane>& q, BasicMotion<Lane>& a,
                BasicMotion<Lane>& b, auto& trace) {
  const auto K = [&](auto& r, auto& s) { return couplingOf(r, s, a, b); };
  const auto error = [&](auto& r) {
    return speedAlong(r, a.v, b.v) + r.bias + r.gamma * r.accumulated;
  };

  // For each unit of this row's impulse, p will answer with −cp and q
  // with −cq.
  const Lane pp = K(p, p) + p.gamma;
  const Lane qq = K(q, q) + q.gamma;
  const Lane pq = K(p, q);
  const Lane left = larger(pp - pq * pq / qq, leastResponse * pp);
  const Lane cp = &row == &p ? 0 : (K(row, p) - K(row, q) * pq / qq) / left;
  const Lane cq = (K(row, q) - cp * pq) / qq;

  // Their answers make the row heavier, and their own errors will change
  // its speed. Then it is solved like any other.
  const Lane own = K(row, row) + row.gamma;
  const Lane knockOn = -cp * error(p) - cq * error(q);
  BasicRow<Lane> ahead = row;
  ahead.mass = 1 / larger(own - cp * K(row, p) - cq * K(row, q),
                          leastResponse * own);
  ahead.bias += knockOn;
  solveRow(ahead, a, b, [&](BasicRowSolved<Lane> solved) {
    solved.row.bias = row.bias;
    solved.knockOn = knockOn;
    trace(solved);
  });
  row.accumulated = ahead.accumulated;
  row.applied = ahead.applied;
}
// endregion

}  // namespace impulse
