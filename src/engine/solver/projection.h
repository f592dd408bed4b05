#pragma once

// XPBD's kernel. It takes the rows that the other solvers take, built where
// the bodies are predicted to be, and moves the bodies along them.
//
// With the compliance α = 1/k and g = d/(hk) for the damper, the method is
//
//   λ = −(C + g·JΔx) / ((1 + g)·K + α/h²),   Δx += M⁻¹ Jᵀ λ
//
// Divide above and below by 1 + g, and a soft row's own numbers appear:
// β = 1/(1 + g) and γ = β·α/h². A row is visited once in a substep, so
// there is no earlier λ to take into account.

#include "engine/solver/split_impulses.h"

namespace impulse::detail {

/// A body whose pose is being corrected.
struct MovedBody : SolverBody<double> {
  Pose& x;
  /// x less what it was when the substep began. It is summed by itself,
  /// since a difference would lose its digits far from the origin.
  Pose& dx;

  void move(Vec2 shift, double turn) const {
    if (inverseMass == 0) return;
    x = {x.center + shift, x.angle + turn};
    dx = {dx.center + shift, dx.angle + turn};
  }
};

/// J·Δx: what this substep's moves have added to the row's error.
inline double movedAlong(const Row& row, const MovedBody& a,
                         const MovedBody& b) {
  return speedAlong<double>(row, {a.dx.center, a.dx.angle},
                            {b.dx.center, b.dx.angle});
}

// region xpbd.project
// `knockOn` is 0 for a row that is solved by itself, such as a rope's.
void project(Row& row, const MovedBody& a, const MovedBody& b, double h,
             double knockOn, auto& trace) {
  const PosePair before{a.x, b.x};

  // The error now: what the substep began with, and what it has added.
  const double moved = movedAlong(row, a, b);  // J·Δx
  const double C = h * row.bias / row.beta + moved;

  // Without a damper β = 1, and this is λ = −C / (K + α/h²). The
  // compliance α is 1/k, which is 0 for what is rigid.
  const double error = row.beta * C + (1 - row.beta) * moved + knockOn;
  const double asked = -error / (row.K + row.gamma);
  const double lambda = clamp(asked, h * row.lower, h * row.upper);
  // Δx += M⁻¹ Jᵀ λ: the lighter body moves farther.
  a.move(-a.inverseMass * lambda * row.n,
         -a.inverseInertia * lambda * row.armA);
  b.move(b.inverseMass * lambda * row.n,
         b.inverseInertia * lambda * row.armB);
  // The impulse that would have moved them as far in h seconds.
  row.accumulated = lambda / h;
  row.applied += row.accumulated;
  trace(RowProjected{
      row, h, C, moved, knockOn, asked, lambda, before, {a.x, b.x}});
}
// endregion

/// β·C + (1 − β)·JΔx, which a projection by itself would answer.
inline double errorOf(const Row& row, const MovedBody& a,
                      const MovedBody& b, double h) {
  return h * row.bias + movedAlong(row, a, b);
}

/// The velocities that the Σλ of a constraint's rows give to its bodies.
struct Load {
  SolverBody<double> a, b;

  Load(const SolverBody<double>& first, const SolverBody<double>& second)
      : a{{}, first.inverseMass, first.inverseInertia},
        b{{}, second.inverseMass, second.inverseInertia} {}

  void add(Row row) { applyImpulse(row, row.accumulated, a, b); }
  double along(const Row& row) const { return speedAlong(row, a.v, b.v); }
};

/// The share of an old error that a joint with a leading row removes in a
/// substep. With all of it, a chain of welds or sliders can shake apart.
inline constexpr double leadingBeta = 0.5;

/// The part of a rigid row's bias that undoes an error. The rest is room.
inline double driftOf(const Row& row) {
  if (!isRigid(row) || row.isSpring) return 0;
  return -clamp(-row.bias, row.lower, row.upper);
}

// region xpbd.aim
// A constraint's rows were built at the predicted pose, each with the bias
// (β/h)·C. This leaves in it only the C that the substep began with.
// `beta` is the most of that C that a rigid row may remove.
inline void aimProjections(std::span<Row* const> rows, const MovedBody& a,
                           const MovedBody& b, double h, double beta) {
  Load load(a, b);
  for (Row* row : rows) {
    row->bias -= row->beta / h * movedAlong(*row, a, b);
    // A motor has β = 0. Its error is how far it has fallen behind.
    if (row->beta == 0) row->beta = 1;
    load.add(*row);
  }

  // Every move becomes speed, so an overlap of 0.1 m, undone in 1/240 s,
  // would fire a body off at 24 m/s. An old error goes at 3 m/s at most,
  // beyond what it took to hold the last substep's load.
  for (const Row* row : rows) {
    const double drift = driftOf(*row);
    if (drift == 0) continue;
    const double held = drift < 0 ? load.along(*row) : -load.along(*row);
    beta = smaller(beta, (fastestPush + larger(held, 0)) / std::abs(drift));
  }

  // All slow down alike, or closing one gap would wrench another open.
  for (Row* row : rows) {
    if (driftOf(*row) == 0) continue;
    row->beta = beta;
    row->bias *= beta;
  }
}
// endregion

/// What a joint's last two rows, p and q, will add to the error of a row
/// that leads them, once all three hold. block.h says why.
inline double knockOnOf(const Row& row, const Row& p, const Row& q,
                        const MovedBody& a, const MovedBody& b, double h) {
  const auto [cp, cq, mass] = answersTo<double>(row, p, q, a, b);
  const double own = errorOf(row, a, b, h);
  const double left =
      own - cp * errorOf(p, a, b, h) - cq * errorOf(q, a, b, h);
  return left * mass * (row.K + row.gamma) - own;
}

// region xpbd.pair
// Taken in turn, a contact's first point would carry more than its second,
// and a stack would lean. So the first counts on the second's push. Given
// their errors with no push at all, this returns that push.
inline double secondPush(const Row& first, const Row& second, double e1,
                         double e2, double coupling) {
  // Both push, if that takes no pull. Otherwise one is left to itself.
  const double c = coupling / first.K;
  const double left =
      larger(second.K - c * coupling, leastResponse * second.K);
  const double withFirst = larger(-(e2 - c * e1) / left, 0);
  const bool firstPushes = e1 + coupling * withFirst < 0;
  return firstPushes ? withFirst : larger(-e2 / second.K, 0);
}
// endregion

/// The same for velocities: what the second point will add to the first's
/// Jv, when each already has a Σλ.
inline double knockOnOfSecond(const Row& first, const Row& second,
                              const SolverBody<double>& a,
                              const SolverBody<double>& b) {
  Load load(a, b);
  load.add(first);
  load.add(second);
  const double e1 = speedAlong(first, a.v, b.v) - load.along(first);
  const double e2 = speedAlong(second, a.v, b.v) - load.along(second);
  const double coupling = couplingOf(first, second, a, b);
  return coupling *
         (secondPush(first, second, e1, e2, coupling) - second.accumulated);
}

}  // namespace impulse::detail
