#pragma once

// Holds two anchors together: C = pB − pA, two equations at once.
//
//   K = J M⁻¹ Jᵀ = (1/mA + 1/mB)·1 + r⊥A r⊥Aᵀ / IA + r⊥B r⊥Bᵀ / IB
//
// As an x row and a y row, each would undo part of the other. Along the
// eigenvectors of K they do not interact, so solving one and then the
// other is exactly the 2×2 solve, also with γ on the diagonal.

#include "engine/constraints/span.h"

namespace impulse::detail {

/// The unit eigenvector of [xx xy; xy yy] with the larger eigenvalue, which
/// lies at half the angle of (xx − yy, 2·xy). Of the two ways to halve that
/// angle, each is taken where it does not cancel.
template <class Real>
Vec<Real> majorAxis(Real xx, Real xy, Real yy) {
  const Vec<Real> twice{xx - yy, 2 * xy};
  const Real size = length(twice);
  const Vec<Real> steep{twice.y, size - twice.x};
  const Vec<Real> axis = choose(twice.x >= 0, {size + twice.x, twice.y},
                                choose(twice.y < 0, -steep, steep));
  constexpr double squaresToZero = 1e-150;
  return choose(size > squaresToZero, axis / length(axis), {1, 0});
}

/// Two rows at right angles hold one impulse between them. This splits the
/// same impulse along n and to its left.
template <class Real>
void turnImpulses(BasicRow<Real>& first, BasicRow<Real>& second,
                  Vec<Real> n) {
  for (const auto part :
       {&BasicRow<Real>::accumulated, &BasicRow<Real>::applied}) {
    const Vec<Real> both = first.*part * first.n + second.*part * second.n;
    first.*part = dot(n, both);
    second.*part = dot(turnLeft(n), both);
  }
}

// region pin.rows
// Two rows that hold the joint's anchors together.
template <class Real>
void buildPin(JointRow<Real>& first, JointRow<Real>& second,
              const PlacedJoint<Real>& joint,
              const StepConstants<Real>& step, auto& trace) {
  trace.atRow(first.index);
  const BasicSpan<Real> span = measure(joint, Silent{});
  const Vec<Real> rA = span.rA, rB = span.rB, gap = span.pB - span.pA;
  const Real w = joint.a.inverseMass + joint.b.inverseMass;
  const Real iA = joint.a.inverseInertia, iB = joint.b.inverseInertia;

  // K = [xx xy; xy yy]. Turn the axes until it has nothing off its
  // diagonal: n is at the angle atan2(2·xy, xx − yy) / 2. The impulse
  // that was kept along the old axes is split along the new.
  const Real xx = w + iA * rA.y * rA.y + iB * rB.y * rB.y;
  const Real yy = w + iA * rA.x * rA.x + iB * rB.x * rB.x;
  const Real xy = -iA * rA.x * rA.y - iB * rB.x * rB.y;
  Vec<Real> n = majorAxis(xx, xy, yy);
  turnImpulses(first, second, n);
  trace(event<BlockSplit>(gap, xx, xy, yy, n));

  const Softness<Real> soft = jointSoftness(joint.spring, w, step, trace);
  for (int i = 0; i < 2; ++i) {
    JointRow<Real>& row = i == 0 ? first : second;
    trace.atRow(row.index);

    // A pin pushes either way, as hard as it must.
    const auto C = along(n, rA, rB, dot(n, gap), trace);
    buildRow(row, C, joint.a, joint.b, soft, step.h, trace);
    trace(boundsOf(row));

    n = turnLeft(n);
  }
}
// endregion

}  // namespace impulse::detail
