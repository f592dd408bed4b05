#pragma once

// The stages that give impulses, row by row.

#include "engine/solver/block.h"
#include "engine/solver/solver_step.h"

namespace impulse::detail {

// region step.warm_start
template <class Real>
void warmStartRow(BasicRow<Real>& row, SolverBody<Real>& a,
                  SolverBody<Real>& b, auto& trace) {
  const BasicVelocityPair<Real> before{a.v, b.v};

  // The last step's answer is a good first guess at this one's.
  applyImpulse(row, row.accumulated, a, b);
  trace(event<WarmStarted>(row, before, BasicVelocityPair<Real>{a.v, b.v}));
}

template <class Real>
[[gnu::flatten, gnu::noinline]]
void warmStart(SolverStep<Real>& step, auto& trace) {
  trace.at({phase::warmStart});
  for (const Group<Real>& group : step.groups()) {
    for (ContactConstraint<Real>& contact : group.contacts) {
      trace.atContact(contact.index());
      auto [a, b] = step.bodiesOf(contact);
      for (int i = 0; i < contact.count; ++i) {
        BasicRow<Real>&& normal = contact.normalRow(i);
        trace.atRow(Contact::normalRow(i));
        warmStartRow(normal, a, b, trace);
        BasicRow<Real>&& friction = contact.frictionRow(i);
        trace.atRow(Contact::frictionRow(i));
        warmStartRow(friction, a, b, trace);
      }
      step.setVelocities(contact, a, b);
    }
    for (JointConstraint<Real>& joint : group.joints) {
      trace.atJoint(joint.index());
      auto [a, b] = step.bodiesOf(joint);
      for (JointRow<Real>& row : joint.rows) {
        trace.atRow(row.index);
        if (row.on) warmStartRow(row, a, b, trace);
      }
      step.setVelocities(joint, a, b);
    }
  }
}
// endregion

// region step.sweep
// One iteration. Each row sees the velocities that those before it left.
template <class Real>
[[gnu::flatten, gnu::noinline]]
void sweep(SolverStep<Real>& step, auto& trace) {
  for (const Group<Real>& group : step.groups()) {
    for (auto& contact : group.contacts) solveContact(contact, step, trace);
    for (auto& joint : group.joints) solveJoint(joint, step, trace);
  }
}

template <class Real>
void solveContact(ContactConstraint<Real>& contact, SolverStep<Real>& step,
                  auto& trace) {
  trace.atContact(contact.index());
  auto [a, b] = step.bodiesOf(contact);
  for (int i = 0; i < contact.count; ++i) {
    trace.atRow(Contact::normalRow(i));
    BasicRow<Real>&& normal = contact.normalRow(i);
    const Real impulse = solveRow(normal, a, b, trace);

    // Friction gives at most μ times the push just found.
    trace.atRow(Contact::frictionRow(i));
    BasicRow<Real>&& friction = contact.frictionRow(i);
    const Real push = normal.accumulates ? normal.accumulated : impulse;
    friction.upper = contact.friction * push;
    friction.lower = -friction.upper;
    solveRow(friction, a, b, trace);
  }
  step.setVelocities(contact, a, b);
}

template <class Real>
void solveJoint(JointConstraint<Real>& joint, SolverStep<Real>& step,
                auto& trace) {
  trace.atJoint(joint.index());
  auto [a, b] = step.bodiesOf(joint);
  const auto& rows = joint.rows;
  const std::size_t last = rows.size() - 1;
  for (JointRow<Real>& row : rows) {
    trace.atRow(row.index);
    // A motor, a limit or an angle lock looks ahead to the last two rows.
    if (row.on && row.leads && rows[last - 1].on && rows[last].on)
      solveAhead(row, rows[last - 1], rows[last], a, b, trace);
    else if (row.on)
      solveRow(row, a, b, trace);
  }
  step.setVelocities(joint, a, b);
}
// endregion

// region step.relax
// A real spring stays one, and a row with γ = 0 only limits a speed.
template <class Real>
void makeRigid(BasicRow<Real>& row) {
  if (row.isSpring) return;
  row.mass = 1 / row.K;
  row.bias = choose(row.gamma > 0, 0, row.bias);
  row.gamma = 0;
}

// The bias has moved the bodies apart. One more sweep without it takes
// back the speed that it gave them, so that it adds no energy.
template <class Real>
[[gnu::flatten, gnu::noinline]]
void relax(SolverStep<Real>& step, auto& trace) {
  trace.at({phase::relax, 1});
  step.oldVelocities = step.velocities;
  for (const Group<Real>& group : step.groups()) {
    for (ContactConstraint<Real>& contact : group.contacts) {
      for (int i = 0; i < contact.count; ++i) {
        BasicRow<Real>&& row = contact.normalRow(i);
        makeRigid(row);

        // If a speculative point has landed, its bias was gap/h, and the
        // move has used up h·Jv of that gap.
        const Mask<Real> landed = row.bias > 0 && row.accumulated > 0;
        if (!landed) continue;
        const Real jv = speedAlong(row, step.oldVelocities[contact.bodyA],
                                   step.oldVelocities[contact.bodyB]);
        row.bias = choose(landed, larger(row.bias + jv, 0), row.bias);
      }
      solveContact(contact, step, trace);
    }
    for (JointConstraint<Real>& joint : group.joints) {
      for (JointRow<Real>& row : joint.rows) makeRigid(row);
      solveJoint(joint, step, trace);
    }
  }
}
// endregion

}  // namespace impulse::detail
