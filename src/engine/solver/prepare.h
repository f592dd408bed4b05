#pragma once

// Has every constraint build its rows.

#include "engine/solver/bounce.h"
#include "engine/solver/split_impulses.h"

namespace impulse::detail {

// region step.prepare_contact
template <class Real>
void prepareContact(ContactConstraint<Real>& contact,
                    const SolverStep<Real>& step, auto& trace) {
  // These are 0 unless the bodies have moved in an earlier substep.
  const BasicPose<Real> shiftA = step.shifts[contact.bodyA];
  const BasicPose<Real> shiftB = step.shifts[contact.bodyB];

  for (int i = 0; i < contact.count; ++i) {
    const ContactPoint<Real> p = shifted(contact.point(i), shiftA, shiftB);
    trace.atRow(Contact::normalRow(i));
    BasicRow<Real>&& normal = contact.normalRow(i);
    buildNormalRow(normal, p, contact.a, contact.b, step, trace);
    if (contact.splits) contact.drift(i) = splitBias(normal, trace);

    // With the speed before this step's gravity, or each bounce gains
    // height. A speculative contact bounces after the solver instead.
    if (contact.bouncy && !step.settings.speculates()) {
      const Real approach =
          speedAlong(normal, step.oldVelocities[contact.bodyA],
                     step.oldVelocities[contact.bodyB]);
      aimBounce(normal, approach, contact.restitution(), step.settings,
                trace);
    }

    trace.atRow(Contact::frictionRow(i));
    BasicRow<Real>&& friction = contact.frictionRow(i);
    const Real grip = contact.friction * normal.accumulated;
    buildFrictionRow(friction, p, contact.a, contact.b, grip, trace);
  }
}
// endregion

template <class Real>
[[gnu::flatten, gnu::noinline]] void prepareJoint(
    JointConstraint<Real>& joint, const SolverStep<Real>& step,
    auto& trace) {
  for (JointRow<Real>& row : joint.rows) row.on = true;
  buildJoint(step.place(joint), step, trace);
  if (laneCount<Real> > 1 && joint.rows[0].role == RowRole::Length)
    idleWhereDirectionless(joint.rows[0]);
  if (!joint.splits) return;
  for (JointRow<Real>& row : joint.rows) {
    trace.atRow(row.index);
    if (row.on) row.drift = splitBias(row, trace);
  }
}

/// Builds every row for where the bodies are now: its Jacobian, effective
/// mass, bias and bounds.
template <class Real>
[[gnu::flatten, gnu::noinline]] void prepare(SolverStep<Real>& step,
                                             auto& trace) {
  trace.at({phase::prepare});
  noteArrivals(step);
  step.work.bodies.followPoses();
  for (const Group<Real>& group : step.groups()) {
    for (ContactConstraint<Real>& contact : group.contacts) {
      trace.atContact(contact.index());
      prepareContact(contact, step, trace);
    }
    for (JointConstraint<Real>& joint : group.joints) {
      trace.atJoint(joint.index());
      prepareJoint(joint, step, trace);
    }
  }
}

}  // namespace impulse::detail
