#pragma once

// Has every constraint build its rows.

#include "engine/constraints/joint_rows.h"
#include "engine/solver/body_stages.h"
#include "engine/solver/lane_step.h"

namespace impulse {

/// Puts a contact's new row in place, and returns the Σλ that it starts at.
template <class Lane>
Lane setRow(const LaneStep<Lane>& step, Bundle& c, int i,
            const BasicRow<Lane>& built, Carry carry) {
  ContactRows<Lane>& rows = step.contactRowsOf(c);
  const BasicRow<Lane> row = resumed(built, rows.packed(i), carry);
  rows.put(i, row);
  c.memory = laneOf(row.memory, 0);
  c.rows.switchOn(i, true);
  return row.accumulated;
}

/// Whether a row never gives: it is no spring, and of unlimited strength.
template <class Lane>
Mask<Lane> isRigid(const BasicRow<Lane>& row) {
  return row.gamma == 0 &&
         (row.lower == -infinity || row.upper == infinity);
}

// region split.bias
// Returns the drift: the part of the bias that undoes position error.
template <class Lane>
Lane splitBias(BasicRow<Lane>& row, auto& trace) {
  const auto rigid = isRigid(row);
  if (!anyLane(rigid)) return 0;

  // That is a bias which asks for an impulse that the row can give. One
  // of the other sign is room to spare, and stays.
  const Lane asked = clamp<Lane>(-row.bias, row.lower, row.upper);
  const Lane drift = choose(rigid, -asked, 0);
  row.bias -= drift;
  trace(event<BiasSplit>(row.n, drift, row.bias));
  return drift;
}
// endregion

/// A speculative contact bounces afterwards instead; see bounce.h.
template <class Lane>
void prepareBounce(const LaneStep<Lane>& step, const Bundle& c,
                   BasicRow<Lane>& normal, auto& trace) {
  if (step.settings.speculates()) return;
  // The speed before this step's gravity, or each bounce gains height.
  const auto [a, b] = step.pairOf(step.scratch.earlier, c);
  aimBounce(normal, speedAlong(normal, a, b), step.restitutionOf(c),
            step.settings, trace);
}

template <class Lane>
void prepareContact(const LaneStep<Lane>& step, Bundle& c, Carry carry,
                    auto& trace) {
  const Ends<Lane> ends = step.endsOf(c);
  const auto shiftA = gather<Lane>(step.scratch.shifts, c.a);
  const auto shiftB = gather<Lane>(step.scratch.shifts, c.b);
  const Lane mu = step.contactRowsOf(c).friction;
  const auto preparePoint = [&](int point) {
    const auto touch = shifted(step.touchOf(c, point), shiftA, shiftB);
    trace.atRow(Contact::normalRow(point));
    BasicRow<Lane> normal = normalRow(touch, ends, trace);
    if (c.splits)
      step.driftOf(c, Contact::normalRow(point)) = splitBias(normal, trace);
    if (c.bouncy) prepareBounce(step, c, normal, trace);
    const Lane pressure =
        setRow(step, c, Contact::normalRow(point), normal, carry);

    trace.atRow(Contact::frictionRow(point));
    setRow(step, c, Contact::frictionRow(point),
           frictionRow(touch, mu, pressure, ends, trace), carry);
  };
  preparePoint(0);
  if (c.points() == 2) preparePoint(1);
}

template <class Lane>
[[gnu::flatten, gnu::noinline]] void prepareJoint(
    const LaneStep<Lane>& step, Bundle& c, Carry carry, auto& trace) {
  const Linkage<Lane> joint = step.linkageOf(c);
  Rows<Lane> rows(&step.jointRowOf(c, c.rows.first),
                  &step.maskOf(c, c.rows.first), c.rows, carry,
                  keepsImpulseWhileOff(joint));
  jointRows(rows, joint, step.endsOf(c), trace);
  rows.close();
  for (int i = c.rows.first; c.splits && i < c.rows.end; ++i) {
    trace.atRow(i);
    if (c.rows.isOn(i))
      step.driftOf(c, i) = splitBias(step.jointRowOf(c, i), trace);
  }
}

template <class Lane>
[[gnu::flatten, gnu::noinline]] void prepare(const LaneStep<Lane>& step,
                                             Carry carry, auto& trace) {
  findHeadings(step.scratch);
  for (Bundle& c : step.scratch.bundles) {
    step.sendForRowsAfter(c);
    trace.at(c.place(phase::prepare));
    if (c.ofJoints)
      prepareJoint(step, c, carry, trace);
    else
      prepareContact(step, c, carry, trace);
  }
}

}  // namespace impulse
