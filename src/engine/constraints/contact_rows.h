#pragma once

// A contact point is two rows, with s its separation and t = n turned
// right.
//
//   normal:    s ≥ 0,      Σλn ≥ 0
//   friction:  t · v = 0,  |Σλt| ≤ μ · Σλn

#include "engine/constraints/contact.h"
#include "engine/constraints/row_builder.h"

namespace impulse::detail {

/// With substeps, overlap is pushed out no faster, in m/s.
inline constexpr double fastestPush = 3;

/// A contact point in the solver.
template <class Real>
struct ContactPoint {
  Vec<Real> n;       ///< From A to B.
  Vec<Real> rA, rB;  ///< Lever arms, from each center of mass.
  Real separation;   ///< Negative when the shapes overlap.
};

// region contact.shift
// The point once its bodies have shifted a little from where it was found.
// The lever arms stay, and the separation follows to first order.
template <class Real>
ContactPoint<Real> shifted(ContactPoint<Real> p, const BasicPose<Real>& a,
                           const BasicPose<Real>& b) {
  const Real ofA = dot(p.n, a.center) + cross(p.rA, p.n) * a.angle;
  const Real ofB = dot(p.n, b.center) + cross(p.rB, p.n) * b.angle;
  p.separation += ofB - ofA;
  return p;
}
// endregion

// region contact.normal
// The row that keeps bodies a and b from sinking together at the point p.
template <class Real>
void buildNormalRow(BasicRow<Real>& row, const ContactPoint<Real>& p,
                    const InverseMass<Real>& a, const InverseMass<Real>& b,
                    const StepConstants<Real>& step, auto& trace) {
  // Touching, it has β = 0.2 and γ = 0, or under the soft step those of a
  // stiff spring. Apart, it only limits the speed: β = 1 and γ = 0.
  const Real s = p.separation;
  const Mask<Real> fixed = a.inverseMass == 0 || b.inverseMass == 0;
  const auto touching = choose(fixed, step.fixedContact, step.looseContact);
  const auto soft = choose(s > 0, step.speedLimit, touching);

  // A gap may be closed in this step, but not crossed. Of an overlap,
  // the slop is left, so that the contact is still there next step.
  Real C = choose(s > 0, s, smaller(s + step.slop, 0));
  if (step.softContacts) C = larger(C, -fastestPush * step.h / soft.beta);
  trace(event<DepthMeasured>(s, step.slop, C));

  buildRow(row, along(p.n, p.rA, p.rB, C, trace), a, b, soft, step.h,
           trace);

  // A contact only pushes: Σλ ≥ 0.
  row.lower = 0;
  trace(boundsOf(row));
}
// endregion

// region contact.restitution
// `approach` is the normal row's Jv as the bodies arrived, and e is the
// restitution. Returns whether the point bounces.
template <class Real>
Mask<Real> aimBounce(BasicRow<Real>& row, Real approach, Real e,
                     const Settings& settings, auto& trace) {
  // Leave at e times the speed of arrival. Slow hits do not bounce,
  // which cuts short a long tail of tiny hops.
  const double threshold = settings.restitutionThreshold;
  const Mask<Real> bounces = approach < -threshold;
  row.bias = choose(bounces, smaller(row.bias, e * approach), row.bias);
  trace(event<BounceAimed>(approach, threshold, e, bounces, row.bias));
  return bounces;
}
// endregion

// region contact.friction
// `grip` is μ times the normal row's Σλ. Each sweep sets it again.
template <class Real>
void buildFrictionRow(BasicRow<Real>& row, const ContactPoint<Real>& p,
                      const InverseMass<Real>& a,
                      const InverseMass<Real>& b, Real grip, auto& trace) {
  // It acts along the surface, and has no error to correct.
  const Vec<Real> tangent = turnRight(p.n);
  const Softness<Real> rigid{.beta = 0, .gamma = 0};
  const auto slide = along<Real>(tangent, p.rA, p.rB, 0, trace);
  holdRow(row, slide, a, b, rigid, trace);

  // It stops the sliding if it can, with at most μ times the push.
  row.lower = -grip;
  row.upper = grip;
  trace(boundsOf(row));
}
// endregion

}  // namespace impulse::detail
