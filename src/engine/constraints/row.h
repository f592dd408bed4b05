#pragma once

#include "engine/dynamics/body.h"

namespace impulse {

/// One equation on the velocities of two bodies A and B:
///
///   Jv + bias + γ·Σλ = 0,  with  lower ≤ Σλ ≤ upper
///   J = [−n, −armA, n, armB]  acts on  v = [vA, ωA, vB, ωB]
///
/// Joints and contacts only build rows; solver/kernel.h solves them. A row
/// with n = 0 is about turning alone.
template <class Real>
struct BasicRow {
  Vec<Real> n;
  Real armA{};  ///< rA × n
  Real armB{};  ///< rB × n
  Real K{};     ///< J M⁻¹ Jᵀ
  Real mass{};  ///< 1 / (K + γ)
  Real bias{};
  Real gamma{};
  Real lower{-infinity};
  Real upper{infinity};
  Real accumulated{};  ///< Σλ
  Real applied{};      ///< All that the bodies were given in this step.
  Real beta{};         ///< The share of C that the bias was made from.
  /// False, as a mistake to be studied, leaves Σλ at 0.
  bool accumulates = true;
  /// Whether its bias and γ are a real spring's, which is never relaxed.
  bool isSpring = false;
};
using Row = BasicRow<double>;

/// What the last step left in one row.
template <class Real>
struct BasicRowResult {
  Real stored{};    ///< Σλ, carried to the next step or substep.
  Real applied{};   ///< The impulse that the bodies were given.
  Real residual{};  ///< The velocity error still to be corrected.
  Vec<Real> n{};    ///< The direction that those are along.

  bool operator==(const BasicRowResult&) const = default;
};
using RowResult = BasicRowResult<double>;

}  // namespace impulse
