#pragma once

// What the stages of a step work on.

#include "engine/batch/bundle_store.h"
#include "engine/batch/joined_pairs.h"
#include "engine/batch/neighbor_cache.h"
#include "engine/solver/arrivals.h"
#include "engine/solver/kernel.h"

namespace impulse::detail {

/// The memory behind a `Scratch`. Nothing in it changes a step's result.
struct Workspace {
  Proxies proxies;
  NeighborCache neighbors;
  BodyPairs pairs;
  JoinedPairs joined;
  std::vector<Contact> displacedContacts;
  IslandFinder islands;
  SolverBodies bodies;
  Schedule schedule;
  std::vector<std::uint64_t> colorsOfBodies;
  AnyBundleStore bundles;
  Arrivals arrivals;
  PerBody<BasicVelocity> velocitiesSetAside;
  PerBody<BasicPose> moves;
};

struct Step {
  const Settings& settings;
  std::span<Body> bodies;
  std::span<Joint> joints;
  std::vector<Contact>& contacts;
  BoxTree& tree;
  bool& overcrowded;
  Workspace& work;

  /// How many times sequential impulses sweep through the rows.
  int iterations = settings.iterations;
  /// Each body's velocity, as the solver has it so far.
  PerBody<BasicVelocity>& velocities = work.bodies.velocities;
  /// Each body's velocity before the forces, or before relaxing.
  PerBody<BasicVelocity>& oldVelocities = work.bodies.oldVelocities;
  /// Each body's center of mass and angle.
  PerBody<BasicPose>& poses = work.bodies.poses;
  /// How far each has moved and turned since its contacts were found.
  PerBody<BasicPose>& shifts = work.bodies.shifts;
  /// Under XPBD, Δx: how far each has moved and turned in this substep.
  PerBody<BasicPose>& moves = work.moves;
  /// Where the real velocities wait while split impulses are solved.
  PerBody<BasicVelocity>& realVelocities = work.velocitiesSetAside;
  /// For each body, a bit for each color that its constraints have.
  std::vector<std::uint64_t>& colorsUsed = work.colorsOfBodies;

  bool isAwake(int body) const { return work.bodies[body].awake; }
  bool anyAsleep() const { return work.proxies.anyAsleep(); }
  /// Whether split impulses correct any constraint.
  bool anySplits() const { return work.schedule.anySplits(); }
  /// Those that are awake or kinematic.
  std::span<const MovingBody> movingBodies() const {
    return work.bodies.moving();
  }
  /// Those that are awake and have damping.
  std::span<const DampedBody> dampedBodies() const {
    return work.bodies.damped();
  }
};

/// A step with its constraints.
template <class Real>
struct SolverStep : Step, StepConstants<Real> {
  using Step::settings;

  explicit SolverStep(const Step& step)
      : Step(step), StepConstants<Real>{step.settings} {}

  BundleStore<Real>& constraints = work.bundles.as<Real>();

  /// The constraints in solving order: one group of them all, or a group
  /// for each color.
  std::span<const Group<Real>> groups() const {
    return constraints.groups();
  }

  /// A copy of a constraint's two bodies, to apply impulses to.
  std::array<SolverBody<Real>, 2> bodiesOf(const Bundle<Real>& c) const {
    return {{{velocities[c.bodyA], c.a.inverseMass, c.a.inverseInertia},
             {velocities[c.bodyB], c.b.inverseMass, c.b.inverseInertia}}};
  }

  /// Gives the bodies the velocities of those copies.
  void setVelocities(const Bundle<Real>& c, const SolverBody<Real>& a,
                     const SolverBody<Real>& b) const {
    velocities.set(c.targetA, a.v);
    velocities.set(c.targetB, b.v);
  }

  /// The joint with its bodies as they stand now.
  PlacedJoint<Real> place(const JointConstraint<Real>& joint) const {
    PerBody<Vec>& headings = work.bodies.headings;
    return {*joint.parameters,
            *joint.frames,
            {joint.a, poses[joint.bodyA], headings[joint.bodyA]},
            {joint.b, poses[joint.bodyB], headings[joint.bodyB]},
            joint.rows.first(joint.driveRows),
            joint.rows.subspan(joint.driveRows)};
  }

  /// Where the world keeps a row's result until the next step.
  StoredRow<Real> resultOf(const ContactConstraint<Real>& contact,
                           int row) const {
    return {contact, contacts.data(), row};
  }
  StoredRow<Real> resultOf(const JointConstraint<Real>& joint,
                           int row) const {
    return {joint, joints.data(), row};
  }
};

}  // namespace impulse::detail
