#pragma once

// A bias moves bodies by giving them speed. They keep it, and warm starting
// gives it to them again in the next step, which can build up until a joint
// flies apart. Split impulses solve for the same drift on velocities of
// their own, which move the bodies once and are dropped.

#include "engine/solver/sweeps.h"

namespace impulse::detail {

/// In m/s or rad/s. A joint's Jacobian holds only for small moves, so a
/// wide gap is closed no faster than this, plus the speed that may be
/// opening it.
inline constexpr double fastestCorrection = 0.5;

// region split.bias
// A rigid row never gives: it is no spring, and of unlimited strength.
template <class Real>
Mask<Real> isRigid(const BasicRow<Real>& row) {
  return row.gamma == 0 &&
         (row.lower == -infinity || row.upper == infinity);
}

// Returns the drift: the part of the bias that undoes position error.
template <class Real>
Real splitBias(BasicRow<Real>& row, auto& trace) {
  if (!isRigid(row)) return 0;

  // That is a bias which asks for an impulse that the row can give. One
  // of the other sign is room to spare, and stays.
  const Real drift = -clamp<Real>(-row.bias, row.lower, row.upper);
  row.bias -= drift;
  trace(event<BiasSplit>(row.n, drift, row.bias));
  return drift;
}
// endregion

// region split.aim
// Turns a solved row into one that removes its drift. a and b have the real
// velocities.
template <class Real>
void aimAtDrift(BasicRow<Real>& row, Real drift, const SolverBody<Real>& a,
                const SolverBody<Real>& b) {
  // A one-sided row also has what room the real velocities leave it.
  const Mask<Real> oneSided = row.lower == 0 || row.upper == 0;
  const Real spare = speedAlong(row, a.v, b.v) + row.bias;
  const Real room = clamp<Real>(spare, row.lower, row.upper);
  row.bias = drift + choose(oneSided, room, 0);
  row.accumulated = 0;
  row.applied = 0;
}

// Whatever is rigid takes part, so that closing one gap opens no other.
template <class Real>
void aimAtDrifts(SolverStep<Real>& step) {
  for (ContactConstraint<Real>& contact : step.constraints.contacts()) {
    const auto [a, b] = step.bodiesOf(contact);
    for (int i = 0; i < contact.count; ++i) {
      BasicRow<Real>&& row = contact.normalRow(i);
      aimAtDrift<Real>(row, contact.splits ? contact.drift(i) : 0, a, b);
    }
  }
  for (JointConstraint<Real>& joint : step.constraints.joints()) {
    const auto [a, b] = step.bodiesOf(joint);
    const Real most = fastestCorrection + length(b.v.linear - a.v.linear);
    for (JointRow<Real>& row : joint.rows) {
      if (!isRigid(row)) row.on = false;
      const Real drift = joint.splits ? row.drift : 0;
      aimAtDrift(row, clamp(drift, -most, most), a, b);
    }
  }
}
// endregion

/// The same as `sweep`, without friction.
template <class Real>
[[gnu::flatten, gnu::noinline]] void sweepNormals(SolverStep<Real>& step,
                                                  auto& trace) {
  for (const Group<Real>& group : step.groups()) {
    for (ContactConstraint<Real>& contact : group.contacts) {
      trace.atContact(contact.index());
      auto [a, b] = step.bodiesOf(contact);
      for (int i = 0; i < contact.count; ++i) {
        trace.atRow(Contact::normalRow(i));
        BasicRow<Real>&& normal = contact.normalRow(i);
        solveRow(normal, a, b, trace);
      }
      step.setVelocities(contact, a, b);
    }
    for (auto& joint : group.joints) solveJoint(joint, step, trace);
  }
}

// region step.correct
template <class Real>
void correctPositions(SolverStep<Real>& step, auto& trace) {
  if (!step.anySplits()) return;

  // Each rigid row's bias becomes its drift, and its Σλ becomes 0.
  aimAtDrifts(step);

  // The same sweeps as before, but from rest and without friction.
  step.realVelocities = step.velocities;
  step.velocities.fill(Velocity{});
  for (int i = 1; i <= step.settings.iterations; ++i) {
    trace.at({phase::correct, i});
    sweepNormals(step, trace);
  }

  trace.at({phase::integrate});
  for (const MovingBody& body : step.movingBodies()) {
    const Velocity v = step.velocities[body.index];
    if (v == Velocity{}) continue;
    Pose& pose = step.poses[body.index];
    const Pose before = pose;

    // The bodies keep the move, but not the speed.
    pose.center += step.h * v.linear;
    pose.angle += step.h * v.angular;
    trace(PoseCorrected{{body.index, before, pose, v}});
  }
  step.velocities = step.realVelocities;
}
// endregion

}  // namespace impulse::detail
