#pragma once

// The steps that every row is built by: Jacobian, effective mass, bias. A
// row is built anew for every pass, and keeps its Σλ through that.

#include "engine/constraints/softness.h"

namespace impulse::detail {

/// Both are 0 for a body that impulses cannot move.
template <class Real>
struct InverseMass {
  Real inverseMass{};
  Real inverseInertia{};
};

/// A length or an angle between two bodies, and its Jacobian.
template <class Real>
struct Coordinate {
  Real value;
  Vec<Real> n;
  Real armA, armB;
  bool isAngle = false;
};

template <class Real>
auto boundsOf(const BasicRow<Real>& row) {
  return event<BoundsSet>(row.n, row.lower, row.upper);
}

// region row.jacobian
// C is how far the point at rB is from the point at rA, along n.
template <class Real>
Coordinate<Real> along(Vec<Real> n, Vec<Real> rA, Vec<Real> rB, Real C,
                       auto&& trace) {
  // J = [−n, −rA × n, n, rB × n] turns velocities into Ċ.
  const Real armA = cross(rA, n);
  const Real armB = cross(rB, n);
  trace(event<JacobianBuilt>(n, armA, armB, C));

  return {.value = C, .n = n, .armA = armA, .armB = armB};
}

// C is how far B has turned against A.
template <class Real>
Coordinate<Real> turning(Real C, auto& trace) {
  // J = [0, −1, 0, 1], so Ċ = ωB − ωA.
  trace(event<JacobianBuilt>(Vec2{}, 1.0, 1.0, C));
  return {.value = C, .n = {0, 0}, .armA = 1, .armB = 1, .isAngle = true};
}
// endregion

// region row.build
// Makes `row` hold the coordinate C still, between bodies a and b.
template <class Real>
void holdRow(BasicRow<Real>& row, const Coordinate<Real>& C,
             const InverseMass<Real>& a, const InverseMass<Real>& b,
             const Softness<Real>& soft, auto&& trace) {
  row.n = C.n;
  row.armA = C.armA;
  row.armB = C.armB;
  row.beta = soft.beta;
  row.isSpring = soft.isSpring;

  // K = J M⁻¹ Jᵀ is how much one unit of impulse changes Ċ. So the
  // effective mass, 1/K, is the impulse that changes Ċ by 1. A soft row
  // adds its γ; a rigid one has γ = 0.
  const Real linearA = C.isAngle ? 0 : a.inverseMass;
  const Real linearB = C.isAngle ? 0 : b.inverseMass;
  const Real angularA = a.inverseInertia * C.armA * C.armA;
  const Real angularB = b.inverseInertia * C.armB * C.armB;
  row.K = linearA + angularA + linearB + angularB;
  row.gamma = soft.isSpring ? soft.gamma : soft.gamma * row.K;
  row.mass = 1 / (row.K + row.gamma);
  trace(event<EffectiveMassFound>(
      row.n, event<Response>(linearA, angularA, linearB, angularB),
      row.gamma, row.mass));
}

// Makes it drive C to zero as well, in steps of h seconds.
template <class Real>
void buildRow(BasicRow<Real>& row, const Coordinate<Real>& C,
              const InverseMass<Real>& a, const InverseMass<Real>& b,
              const Softness<Real>& soft, double h, auto& trace) {
  holdRow(row, C, a, b, soft, trace);

  // Ask for the speed that removes a share β of C in this step.
  row.bias = soft.beta / h * C.value;
  trace(event<BiasFound>(row.n, soft.beta, h, C.value, row.bias));
}
// endregion

}  // namespace impulse::detail
