#pragma once

// Hands each row's result back to its contact or joint.

#include "engine/solver/solver_step.h"

namespace impulse::detail {

// region step.drop
// For a row that is off, such as a slack rope's or a motor's that was
// taken away.
template <class Real>
void storeIdleRow(Real accumulated, Real applied,
                  const StoredRow<Real>& result, auto& trace) {
  const RowResult before = result.get();

  // It has no direction, and no error left to correct.
  result.set({.stored = accumulated, .applied = applied});
  if (trace.records && result.get() != before)
    trace(ImpulseStored{before, result.get()});
}
// endregion

template <class Real>
void dropLeftovers(const JointConstraint<Real>& joint,
                   const SolverStep<Real>& step, auto& trace) {
  const JointParameters& parameters = *joint.parameters;
  for (int i = 0; i < rowCount(parameters.type); ++i) {
    trace.atRow(i);
    if (!parameters.uses(kindOf(parameters.type).list[i].role))
      storeIdleRow<Real>(0, 0, step.resultOf(joint, i), trace);
  }
}

// region step.store
// `result` is where the contact or joint keeps this row's numbers.
template <class Real>
void storeRow(const BasicRow<Real>& row, const SolverBody<Real>& a,
              const SolverBody<Real>& b, const StoredRow<Real>& result,
              auto& trace) {
  const RowResult before = result.get();

  // Σλ is kept to warm-start the next step. The rest is only for reading:
  // what the bodies were given, and the error that is left.
  result.set({.stored = row.accumulated,
              .applied = row.applied,
              .residual = residualOf(row, a, b),
              .n = row.n});
  trace(ImpulseStored{before, result.get()});
}
// endregion

/// Keeps each row's Σλ with its contact or joint, for the next step.
template <class Real>
[[gnu::flatten, gnu::noinline]] void storeImpulses(SolverStep<Real>& step,
                                                   auto& trace) {
  trace.at({phase::store});
  for (ContactConstraint<Real>& contact : step.constraints.contacts()) {
    trace.atContact(contact.index());
    const auto [a, b] = step.bodiesOf(contact);
    const auto store = [&](const BasicRow<Real>& row, int index) {
      trace.atRow(index);
      storeRow(row, a, b, step.resultOf(contact, index), trace);
    };
    for (int i = 0; i < contact.count; ++i) {
      store(contact.normalRow(i), Contact::normalRow(i));
      store(contact.frictionRow(i), Contact::frictionRow(i));
    }
  }
  for (JointConstraint<Real>& joint : step.constraints.joints()) {
    trace.atJoint(joint.index());
    if (step.work.schedule.anyLeftovers())
      dropLeftovers(joint, step, trace);
    const auto [a, b] = step.bodiesOf(joint);
    for (const JointRow<Real>& row : joint.rows) {
      trace.atRow(row.index);
      const auto result = step.resultOf(joint, row.index);
      if (row.on)
        storeRow(row, a, b, result, trace);
      else
        storeIdleRow(row.accumulated, row.applied, result, trace);
    }
  }
}

}  // namespace impulse::detail
