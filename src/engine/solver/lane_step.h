#pragma once

// A step's bundles as structs of lanes. There is no physics here.

#include "engine/solver/patch.h"
#include "engine/solver/scratch.h"

namespace impulse {

template <class Lane>
struct Hefts {
  Heft<Lane> a, b;
};

template <class Lane>
struct LaneStep : Step {
  Hefts<Lane>& heftsOf(const Bundle& c) const {
    return scratch.hefts.at<Hefts<Lane>>(
        static_cast<int>(&c - scratch.bundles.data()));
  }
  Ends<Lane> endsOf(const Bundle& c) const {
    return {heftsOf(c).a, heftsOf(c).b, settings, pace};
  }
  BasicPair<Lane> pairOf(const std::vector<Cell<Velocity>>& velocities,
                         const Bundle& c) const {
    return {gather<Lane>(velocities, c.a), gather<Lane>(velocities, c.b)};
  }
  /// Set only for a joint's row that is on in some lanes and off in others.
  Mask<Lane>& maskOf(const Bundle& c, int i) const {
    return scratch.jointMasks.at<Mask<Lane>>(c.firstRow + i - c.rows.first);
  }
  /// Set only in a bundle that splits.
  Lane& driftOf(const Bundle& c, int i) const {
    LaneStore& drifts =
        c.ofJoints ? scratch.jointDrifts : scratch.contactDrifts;
    return drifts.at<Lane>(c.firstRow + i - c.rows.first);
  }
  Mask<Lane> isOn(const Bundle& c, int i) const {
    if (c.rows.isOnInAll(i) || !c.rows.isOn(i)) return c.rows.isOn(i);
    return maskOf(c, i);
  }

  // Of contacts.
  Patch<Lane>& patchOf(const Bundle& c) const {
    return scratch.patches.at<Patch<Lane>>(c.index);
  }
  /// Set only in a bundle that is bouncy.
  Lane& restitutionOf(const Bundle& c) const {
    return scratch.restitutions.at<Lane>(c.index);
  }
  ContactRows<Lane>& contactRowsOf(const Bundle& c) const {
    return scratch.contactRows.at<ContactRows<Lane>>(c.index);
  }
  Touch<Lane> touchOf(const Bundle& c, int point) const {
    const auto& [rA, rB, separation] = patchOf(c).points[point];
    return {contactRowsOf(c).n, rA, rB, separation};
  }

  /// Matters only in scenes that outgrow the processor's cache.
  void sendForRowsAfter(const Bundle& c) const {
    constexpr int ahead = 4;
    if (laneCount<Lane> > 1 && !c.ofJoints &&
        c.index + ahead < scratch.contactBundles)
      prefetch(scratch.contactRows.at<ContactRows<Lane>>(c.index + ahead));
  }

  // Of joints.
  Layout<Lane>& layoutOf(const Bundle& c) const {
    return scratch.layouts.at<Layout<Lane>>(c.index);
  }
  BasicRow<Lane>& jointRowOf(const Bundle& c, int i) const {
    return scratch.jointRows.at<BasicRow<Lane>>(c.firstRow + i -
                                                c.rows.first);
  }
  Linkage<Lane> linkageOf(const Bundle& c) const {
    const auto stanceOf = [&](const Slots& places) {
      return Stance<Lane>{gather<Lane>(scratch.poses, places),
                          gather<Lane>(scratch.headings, places)};
    };
    return {scratch.tunings[c.tuning], layoutOf(c), stanceOf(c.a),
            stanceOf(c.b)};
  }
};

template <class Lane>
void loadContact(const LaneStep<Lane>& step, const Bundle& c, int lane) {
  const Contact& contact = step.contacts[c.members[lane]];
  const Vec2 centerA = step.scratch.poses[c.a[lane]].value.center;
  const Vec2 centerB = step.scratch.poses[c.b[lane]].value.center;
  ContactRows<Lane>& rows = step.contactRowsOf(c);
  setLane(rows.n, lane, contact.manifold.normal);
  setLane(rows.friction, lane, contact.friction);
  if (c.bouncy) setLane(step.restitutionOf(c), lane, contact.restitution);
  for (int i = 0; i < c.points(); ++i) {
    const ManifoldPoint& p = contact.manifold.points[i];
    setLane(step.patchOf(c).points[i], lane,
            Patch<double>::Point{p.position - centerA, p.position - centerB,
                                 p.separation});
  }
  forEachIndex(c.rows.end, [&](int i) {
    setLane(rows.packed(i).accumulated, lane, contact.rows[i].stored);
    setLane(rows.packed(i).applied, lane, contact.rows[i].applied);
  });
}

template <class Lane>
void loadJoint(const LaneStep<Lane>& step, const Bundle& c, int lane) {
  const Joint& joint = step.joints[c.members[lane]];
  setLane(step.layoutOf(c), lane,
          layoutOf(joint, step.scratch.mobilities[c.a[lane]].localCenter,
                   step.scratch.mobilities[c.b[lane]].localCenter));
  for (int i = c.rows.first; i < c.rows.end; ++i) {
    BasicRow<Lane>& row = step.jointRowOf(c, i);
    setLane(row.accumulated, lane, joint.rows[i].stored);
    setLane(row.applied, lane, joint.rows[i].applied);
    setLane(row.n, lane, joint.rows[i].n);
  }
}

template <class Lane>
void sendForMembers(const LaneStep<Lane>& step, const Bundle& c) {
  prefetch(step.heftsOf(c));
  if (!c.ofJoints) {
    prefetch(step.patchOf(c));
    prefetch(step.contactRowsOf(c));
    for (int lane = 0; lane < c.count; ++lane)
      prefetch(step.contacts[c.members[lane]]);
    return;
  }
  for (int lane = 0; lane < c.count; ++lane) {
    const Joint& joint = step.joints[c.members[lane]];
    prefetch(joint.localAnchorA);
    prefetch(joint.restAngle);
    for (int i = c.rows.first; i < c.rows.end; ++i) prefetch(joint.rows[i]);
  }
}

/// Calls visit(bundle) for each, about in the order that their members lie
/// in memory. Those are far apart, so they are sent for in advance.
template <class Lane>
[[gnu::flatten, gnu::noinline]] void forEachByAge(
    const LaneStep<Lane>& step, auto visit) {
  const Indices& order = step.scratch.bundlesByAge;
  const auto bundle = [&](std::size_t i) -> const Bundle& {
    return step.scratch.bundles[order[std::min(i, order.size() - 1)]];
  };
  for (std::size_t i = 0; i < order.size(); ++i) {
    if (laneCount<Lane> > 1) {
      prefetch(bundle(i + 4));
      sendForMembers(step, bundle(i + 2));
    }
    visit(bundle(i));
  }
}

/// Fills each bundle's lanes from its members, and starts its rows from
/// what the last step left.
template <class Lane>
void loadBundles(const LaneStep<Lane>& step) {
  const auto& mobilities = step.scratch.mobilities;
  forEachByAge(step, [&](const Bundle& c) {
    for (int lane = 0; lane < laneCount<Lane>; ++lane) {
      setLane(step.heftsOf(c), lane,
              Hefts<double>{mobilities[c.a[lane]].heft,
                            mobilities[c.b[lane]].heft});
      c.ofJoints ? loadJoint(step, c, lane) : loadContact(step, c, lane);
    }
  });
}

template <class Lane>
BasicVelocity<Lane> choose(Mask<Lane> condition,
                           const BasicVelocity<Lane>& yes,
                           const BasicVelocity<Lane>& no) {
  return {choose(condition, yes.linear, no.linear),
          choose(condition, yes.angular, no.angular)};
}

template <class Lane>
BasicMotion<Lane> motionOf(const BasicVelocity<Lane>& v,
                           const Heft<Lane>& heft) {
  return {v, heft.inverseMass, heft.inverseInertia};
}

/// Which row of which bundle is being visited.
template <class Lane>
struct RowAt {
  const Bundle& bundle;
  int index;
  bool ofContact;
  Lane friction{};  ///< A contact's μ.
  Lane pressure{};  ///< For a contact's normal row to leave to the next.

  bool isFriction() const {
    return ofContact && Contact::isFriction(index);
  }
  /// Whether locked rows of the same joint are yet to be solved.
  bool leads() const {
    return !ofContact && index < bundle.leadingRows &&
           bundle.rows.isOn(bundle.rows.end - 1);
  }
};

/// Calls visit(at, row) for each of the bundle's rows, on or off, and keeps
/// what it makes of them.
template <class Lane>
void visitRows(const LaneStep<Lane>& step, const Bundle& c, auto visit) {
  if (c.ofJoints) {
    RowAt<Lane> at{c, c.rows.first, false};
    BasicRow<Lane>* row = &step.jointRowOf(c, at.index);
    for (const int end = c.rows.end; at.index < end; ++at.index)
      visit(at, *row++);
    return;
  }
  ContactRows<Lane>& rows = step.contactRowsOf(c);
  const double memory = c.memory;
  RowAt<Lane> at{c, 0, true, rows.friction};
  forEachIndex(c.rows.end, [&](int i) {
    BasicRow<Lane> row = rows.get(i, memory);
    at.index = i;
    visit(at, row);
    rows.put(i, row);
  });
}

/// Calls visit(at, row, a, b) for each row that is on, in order. A
/// constraint's two bodies are fetched once for all of its rows.
template <class Lane>
[[gnu::flatten, gnu::noinline]] void forEachRow(const LaneStep<Lane>& step,
                                                std::string_view phase,
                                                int iteration, auto& trace,
                                                auto visit) {
  auto& velocities = step.scratch.velocities;
  for (const Bundle& c : step.scratch.bundles) {
    const RowRange rows = c.rows;
    if (rows.onInSome == 0) continue;
    step.sendForRowsAfter(c);
    trace.at(c.place(phase, iteration));
    const BasicPair<Lane> start = step.pairOf(velocities, c);
    BasicMotion<Lane> a = motionOf(start.a, step.heftsOf(c).a);
    BasicMotion<Lane> b = motionOf(start.b, step.heftsOf(c).b);
    visitRows(step, c, [&](RowAt<Lane>& at, BasicRow<Lane>& row) {
      if (!rows.isOn(at.index)) return;
      trace.atRow(at.index);
      const BasicPair<Lane> before{a.v, b.v};
      const Lane accumulated = row.accumulated;
      const Lane applied = row.applied;
      visit(at, row, a, b);
      if (laneCount<Lane> == 1 || at.ofContact || rows.isOnInAll(at.index))
          [[likely]]
        return;
      // The lanes where it is off went along, and are put back.
      const Mask<Lane> on = step.maskOf(c, at.index);
      a.v = choose(on, a.v, before.a);
      b.v = choose(on, b.v, before.b);
      row.accumulated = choose(on, row.accumulated, accumulated);
      row.applied = choose(on, row.applied, applied);
    });
    // Adding a zero impulse to a body that cannot move might turn its −0
    // into 0, and then the order within a color would show.
    scatter(velocities, c.a, choose(a.inverseMass > 0, a.v, start.a));
    scatter(velocities, c.b, choose(b.inverseMass > 0, b.v, start.b));
  }
}

}  // namespace impulse
