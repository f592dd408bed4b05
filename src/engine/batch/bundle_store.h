#pragma once

// Fills a step's bundles from the world, and hands them out in order. There
// is no physics here.

#include <memory>

#include "engine/batch/bundles.h"
#include "engine/batch/schedule.h"
#include "engine/constraints/joint_rows.h"

namespace impulse::detail {

/// Bundles, about as their members lie in memory, which is as the world
/// lists them. The members are far apart, so they are asked for in advance.
template <class Real, template <class> class Item, class Member>
struct InListedOrder {
  Item<Real>* items = nullptr;
  std::span<const int> order;
  const Member* members = nullptr;
  bool loading = false;  ///< Otherwise only the members' rows are wanted.

  struct Iterator {
    const InListedOrder& list;
    std::size_t i;

    Item<Real>& operator*() const {
      if (laneCount<Real> > 1 && i + 4 < list.order.size())
        list.prefetchAfter(i);
      return list.items[list.order[i]];
    }
    void operator++() { ++i; }
    bool operator!=(const Iterator& end) const { return i != end.i; }
  };
  Iterator begin() const { return {*this, 0}; }
  Iterator end() const { return {*this, order.size()}; }

  void prefetchAfter(std::size_t i) const {
    prefetch(items[order[i + 4]].members);
    for (const int member : items[order[i + 2]].members.of)
      loading ? prefetch(members[member]) : prefetch(members[member].rows);
  }
};

/// Constraints to be solved in turn: all of them, or those of one color.
template <class Real>
struct Group {
  std::span<ContactConstraint<Real>> contacts;
  std::span<JointConstraint<Real>> joints;
};

template <class Real>
class BundleStore {
 public:
  /// Each row starts from its stored Σλ if the settings warm-start. A
  /// projection never applies that Σλ, but always looks at it.
  [[gnu::flatten, gnu::noinline]] void load(
      const Schedule& schedule, std::span<const Contact> contacts,
      std::span<const Joint> joints, SolverBodies& bodies,
      const Settings& settings) {
    const bool changed =
        std::exchange(version_, schedule.version()) != schedule.version();
    if (changed) arrange(schedule);
    contacts_ = {contactBundles_.data(), schedule.contacts().listed,
                 contacts.data()};
    joints_ = {jointBundles_.data(), schedule.joints().listed,
               joints.data()};
    const bool projects = settings.kind().projects;
    const bool warm = settings.warmStarting || projects;
    contacts_.loading = joints_.loading = true;
    for (ContactConstraint<Real>& bundle : contacts_) {
      bundle.splits = splitsContacts(settings);
      bundle.accumulates = settings.accumulateImpulses || projects;
      for (int lane = 0; lane < laneCount<Real>; ++lane) {
        const Contact& contact = contacts[bundle.members.of[lane]];
        if (changed)
          loadBodies(bundle, lane, contact.pair.bodyA, contact.pair.bodyB,
                     bodies);
        loadContact(bundle, lane, contact, bodies,
                    warm && bundle.accumulates);
      }
      for (PackedPoint<Real>& point : bundle.packed)
        point.normal.applied = point.friction.applied = 0;
    }
    for (JointConstraint<Real>& bundle : joints_) {
      bundle.splits = splitsJoint(*bundle.parameters, settings);
      for (JointRow<Real>& row : bundle.rows) row.applied = 0;
      for (int lane = 0; lane < laneCount<Real>; ++lane) {
        const Joint& joint = joints[bundle.members.of[lane]];
        if (changed)
          loadBodies(bundle, lane, joint.bodyA, joint.bodyB, bodies);
        loadJoint(bundle, lane, joint, bodies, warm);
      }
    }
    contacts_.loading = joints_.loading = false;
  }

  std::span<const Group<Real>> groups() const { return groups_; }
  /// All of them, for work whose order does not matter.
  const auto& contacts() const { return contacts_; }
  const auto& joints() const { return joints_; }

 private:
  // What a list held is lost, and it grows by little more than it must.
  template <class Item>
  static void fit(std::vector<Item>& list, std::size_t size) {
    if (size > list.capacity()) {
      list = std::vector<Item>();
      list.reserve(size + size / 8);
    }
    list.resize(size);
  }

  static void take(Bundle<Real>& bundle, const Batch& batch) {
    std::copy_n(batch.members.begin(), laneCount<Real>,
                bundle.members.of.begin());
    bundle.used = batch.used;
  }

  void arrange(const Schedule& schedule) {
    const Batches& contacts = schedule.contacts();
    const Batches& joints = schedule.joints();
    fit(contactBundles_, contacts.all.size());
    fit(geometries_, contacts.all.size());
    fit(extras_, contacts.all.size());
    for (std::size_t i = 0; i < contacts.all.size(); ++i) {
      ContactConstraint<Real>& bundle = contactBundles_[i];
      take(bundle, contacts.all[i]);
      bundle.count = Schedule::pointsOf(contacts.all[i]);
      bundle.bouncy = Schedule::isBouncy(contacts.all[i]);
      bundle.geometry = &geometries_[i];
      bundle.extras = &extras_[i];
    }
    arrangeJoints(schedule);
    groups_.clear();
    for (int color = 0; color <= crowdedColor; ++color) {
      const auto part = [&](auto& bundles, const Batches& batches) {
        return std::span(bundles.begin() + batches.starts[color],
                         bundles.begin() + batches.starts[color + 1]);
      };
      const Group<Real> group{part(contactBundles_, contacts),
                              part(jointBundles_, joints)};
      if (group.contacts.size() + group.joints.size() > 0)
        groups_.push_back(group);
    }
  }

  void arrangeJoints(const Schedule& schedule) {
    const std::vector<Batch>& batches = schedule.joints().all;
    std::size_t count = 0;
    for (const Batch& batch : batches) {
      const JointParameters& joint = schedule.parametersOf(batch);
      for (const RowKind& row : kindOf(joint.type).rows())
        count += joint.uses(row.role) ? 1 : 0;
    }
    fit(jointBundles_, batches.size());
    fit(frames_, batches.size());
    fit(rows_, count);
    JointRow<Real>* next = rows_.data();
    for (std::size_t i = 0; i < batches.size(); ++i) {
      JointConstraint<Real>& bundle = jointBundles_[i];
      const JointParameters& joint = schedule.parametersOf(batches[i]);
      take(bundle, batches[i]);
      bundle.parameters = &joint;
      bundle.frames = &frames_[i];
      bundle.driveRows = 0;
      JointRow<Real>* const first = next;
      for (int index = 0; index < rowCount(joint.type); ++index) {
        const RowRole role = kindOf(joint.type).list[index].role;
        if (!joint.uses(role)) continue;
        *next++ = {
            {}, index, role, true, index < leadingRowsOf(joint.type)};
        bundle.driveRows += isDrive(role) ? 1 : 0;
      }
      bundle.rows = {first, next};
    }
  }

  static void loadBodies(Bundle<Real>& bundle, int lane, int a, int b,
                         const SolverBodies& bodies) {
    const auto side = [&](int body, InverseMass<Real>& mass,
                          LaneIndices<Real>& from, LaneIndices<Real>& to) {
      setLane(mass.inverseMass, lane, bodies[body].inverseMass);
      setLane(mass.inverseInertia, lane, bodies[body].inverseInertia);
      from.of[lane] = body;
      // Adding a zero impulse to a body that cannot move might turn its −0
      // into 0, and then the order within a color would show.
      to.of[lane] =
          bodies[body].inverseMass > 0 ? body : bodies.velocities.discard();
    };
    side(a, bundle.a, bundle.bodyA, bundle.targetA);
    side(b, bundle.b, bundle.bodyB, bundle.targetB);
  }

  static void loadContact(ContactConstraint<Real>& bundle, int lane,
                          const Contact& contact, SolverBodies& bodies,
                          bool warm) {
    const Vec2 centerA = bodies.poses[contact.pair.bodyA].center;
    const Vec2 centerB = bodies.poses[contact.pair.bodyB].center;
    setLane(bundle.n, lane, contact.manifold.normal);
    setLane(bundle.friction, lane, contact.friction);
    if (bundle.bouncy)
      setLane(bundle.extras->restitution, lane, contact.restitution);
    for (int i = 0; i < bundle.count; ++i) {
      const ManifoldPoint& found = contact.manifold.points[i];
      auto& point = bundle.geometry->points[i];
      setLane(point.rA, lane, found.position - centerA);
      setLane(point.rB, lane, found.position - centerB);
      setLane(point.separation, lane, found.separation);
      setLane(bundle.packed[i].normal.accumulated, lane,
              warm ? contact.rows[Contact::normalRow(i)].stored : 0);
      setLane(bundle.packed[i].friction.accumulated, lane,
              warm ? contact.rows[Contact::frictionRow(i)].stored : 0);
    }
  }

  static void loadJoint(JointConstraint<Real>& bundle, int lane,
                        const Joint& joint, SolverBodies& bodies,
                        bool warm) {
    bodies.noteJointed(joint.bodyA);
    bodies.noteJointed(joint.bodyB);
    JointFrames<Real>& frames = *bundle.frames;
    setLane(frames.anchorA, lane,
            joint.localAnchorA - bodies[joint.bodyA].localCenter);
    setLane(frames.anchorB, lane,
            joint.localAnchorB - bodies[joint.bodyB].localCenter);
    setLane(frames.length, lane, joint.length);
    setLane(frames.axis, lane, joint.localAxis);
    setLane(frames.restAngle, lane, joint.restAngle);
    for (JointRow<Real>& row : bundle.rows) {
      setLane(row.accumulated, lane,
              warm ? joint.rows[row.index].stored : 0);
      setLane(row.n, lane, joint.rows[row.index].n);
    }
  }

  long version_ = 0;
  std::vector<ContactConstraint<Real>> contactBundles_;
  std::vector<ContactGeometry<Real>> geometries_;
  std::vector<ContactExtras<Real>> extras_;
  std::vector<JointConstraint<Real>> jointBundles_;
  std::vector<JointFrames<Real>> frames_;
  std::vector<JointRow<Real>> rows_;
  std::vector<Group<Real>> groups_;
  InListedOrder<Real, ContactConstraint, Contact> contacts_;
  InListedOrder<Real, JointConstraint, Joint> joints_;
};

/// Holds the store for whichever width of lanes was last asked for.
class AnyBundleStore {
 public:
  template <class Real>
  BundleStore<Real>& as() {
    if (std::exchange(lanes_, laneCount<Real>) != laneCount<Real>) {
      store_ = {new BundleStore<Real>, [](void* store) {
                  delete static_cast<BundleStore<Real>*>(store);
                }};
    }
    return *static_cast<BundleStore<Real>*>(store_.get());
  }

 private:
  int lanes_ = 0;
  std::unique_ptr<void, void (*)(void*)> store_{nullptr, nullptr};
};

}  // namespace impulse::detail
