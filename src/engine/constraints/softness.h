#pragma once

// A spring and damper, force = −k·C − d·Ċ, taken at the end of the step
// (implicit Euler) and written for the impulse Σλ = h·force, is the row
//
//   Jv + (β/h)·C + γ·Σλ = 0.

#include <numbers>

#include "engine/constraints/events.h"
#include "engine/constraints/joint.h"
#include "engine/trace/tracer.h"

namespace impulse::detail {

template <class Real>
struct Softness {
  Real beta{};   ///< The share of C to remove in one step.
  Real gamma{};  ///< The speed given up for each unit of impulse.
  /// Or else it stands for something rigid. γ is then for an effective mass
  /// of 1, and the row may be relaxed.
  bool isSpring = false;

  /// If only one is a spring, the other must have γ = 0.
  friend Softness choose(Mask<Real> condition, const Softness& yes,
                         const Softness& no) {
    return {choose(condition, yes.beta, no.beta),
            choose(condition, yes.gamma, no.gamma),
            yes.isSpring || no.isSpring};
  }
};

template <class Real>
struct SpringConstants {
  Real k;  ///< Stiffness.
  Real d;  ///< Damping.
};

// region softness.spring
// k and d grow with the mass, so the frequency does not depend on it.
template <class Real>
SpringConstants<Real> springOf(const Spring& spring, Real reducedMass,
                               auto&& trace) {
  const Real m = spring.mass ? *spring.mass : reducedMass;
  const double omega = 2 * std::numbers::pi * spring.frequency;
  const double zeta = spring.dampingRatio;
  const Real k = m * omega * omega;
  const Real d = 2 * m * zeta * omega;
  trace(event<SpringFound>(m, omega, zeta, k, d));

  return {k, d};
}
// endregion

// region softness.beta_gamma
template <class Real>
Softness<Real> softnessOf(const Spring& spring, Real reducedMass, double h,
                          auto&& trace) {
  // The spring's stiffness, k = mω², and its damping, d = 2mζω.
  const auto [k, d] = springOf(spring, reducedMass, trace);

  // One implicit Euler step of the spring, rearranged as a row.
  const Real beta = h * k / (d + h * k);
  const Real gamma = 1 / (h * (d + h * k));
  trace(event<SoftnessFound>(h, k, d, beta, gamma));

  return {beta, gamma};
}
// endregion

// region softness.stiff
// The soft step's stand-in for rigid: a spring that takes this many
// substeps to ring once, which is about as stiff as it can follow.
template <class Real>
Softness<Real> stiffSpring(double period, double zeta, double h) {
  const Spring spring{.frequency = 1 / (period * h), .dampingRatio = zeta};
  return softnessOf<Real>(spring, 1, h, Silent{});
}
// endregion

/// The β of a rigid joint under sequential impulses.
inline constexpr double jointBeta = 0.2;

/// What the settings mean for every row, worked out once for a step.
template <class Real>
struct StepConstants {
  const Settings& settings;
  /// The time that one pass of the solver covers, in seconds.
  double h = settings.solverStep();
  /// Whether contacts are stiff springs, as under the soft step.
  bool softContacts = settings.kind().softensRigid;
  /// The overlap that a contact leaves alone, in meters.
  double slop =
      settings.kind().correctsByShares() ? settings.contactSlop : 0;

  /// β = 1 and γ = 0. A row with room to spare may use it all in this step.
  Softness<Real> speedLimit{1, 0};
  /// β = 0.2 and γ = 0, or under the soft step a stiff spring.
  Softness<Real> rigidJoint = rigid(jointBeta, 4, 2);
  /// β = 0.2 and γ = 0, or under the soft step a stiff spring.
  Softness<Real> looseContact = rigid(settings.contactBeta, 8, 10);
  /// The same against a body that cannot give way. That spring is stiffer,
  /// to hold back all that is piled against it.
  Softness<Real> fixedContact = rigid(settings.contactBeta, 4, 10);

  Softness<Real> rigid(double beta, double period, double zeta) const {
    if (!settings.positionCorrection) return {};
    if (softContacts) return stiffSpring<Real>(period, zeta, h);
    // A projection removes all of the error.
    return {settings.kind().projects ? 1 : beta, 0};
  }
};

// region softness.joint
// `inverseMass` is the sum over both bodies.
template <class Real>
Softness<Real> jointSoftness(const Spring& spring, Real inverseMass,
                             const StepConstants<Real>& step,
                             auto&& trace) {
  if (spring.frequency == 0 && !spring.beta && !spring.gamma)
    return step.rigidJoint;

  // β and γ come from the frequency, unless they are given directly.
  Softness<Real> soft{jointBeta, 0};
  if (spring.frequency > 0 && !(spring.beta && spring.gamma))
    soft = softnessOf<Real>(spring, 1 / inverseMass, step.h, trace);
  if (spring.beta) soft.beta = *spring.beta;
  if (spring.gamma) soft.gamma = *spring.gamma;
  if (!step.settings.positionCorrection) soft.beta = 0;
  soft.isSpring = true;
  return soft;
}
// endregion

}  // namespace impulse::detail
