#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/collision/near_pairs.h"
#include "engine/constraints/linkage.h"
#include "engine/constraints/row_builder.h"
#include "engine/solver/island_finder.h"
#include "engine/solver/joined_pairs.h"
#include "engine/solver/kernel.h"
#include "engine/solver/packing.h"

namespace impulse {

/// A body's place in the solver's lists, where the ground comes first.
inline int slotOf(int body) {
  return body - ground;
}

/// A joint or a contact that this step solves.
struct Constraint {
  int joint = none;
  int contact = none;
  int bodyA = ground;
  int bodyB = ground;
  /// Constraints of one kind take the same branches as they build rows.
  int kind = 0;
  int color = 0;
  int bundle = 0;
};

/// Constraints of one color and kind that are solved at once, one in each
/// lane. Spare lanes repeat the first.
struct Bundle {
  Slots a{}, b{};  ///< Of the bodies.
  RowRange rows;
  int firstRow = 0;   ///< Among the rows of all joints, or of all contacts.
  int index = 0;      ///< Among the bundles of joints, or of contacts.
  int tuning = 0;     ///< Of joints, in `Scratch::tunings`.
  double memory = 1;  ///< Of a contact's rows.
  bool ofJoints = false;
  bool bouncy = false;
  bool splits = false;  ///< Whether split impulses correct it.
  int leadingRows = 0;  ///< Of joints: those that look ahead.
  int count = 0;
  Slots members{};  ///< Joints or contacts.

  int points() const { return rows.end / 2; }
  Place place(std::string_view phase, int iteration = 0) const {
    return {phase, iteration, ofJoints ? members[0] : none,
            ofJoints ? none : members[0], 0};
  }
};

/// What moves a body, packed close for the substeps.
struct Mover {
  int body;
  bool awake;  ///< Or else it is kinematic.
  Pose start;
  Vec2 force;
  Tether tether;
  double inverseMass;
  double angularAcceleration;
};

/// Working memory for a step. Any one gives the same result; passing the
/// same one each time saves allocations and searches.
struct Scratch {
  /// The most lanes to solve at once. Fewer change only the speed.
  int lanes = mostLanes;

  Footprints footprints;
  NearPairs nearPairs;
  std::vector<BodyPair> pairs;
  std::vector<Contact> displaced;
  JoinedPairs joined;
  IslandFinder islands;

  // By slot.
  std::vector<Cell<Velocity>> velocities;
  /// Before the forces; and after a move, those that it was made with.
  std::vector<Cell<Velocity>> earlier;
  std::vector<Cell<Velocity>> setAside;  ///< During split impulses.
  std::vector<Cell<Pose>> poses;
  std::vector<Cell<Pose>> shifts;    ///< Since the step began.
  std::vector<Cell<Vec2>> headings;  ///< Only of bodies with joints.
  struct Mobility {
    Heft<double> heft;
    Vec2 localCenter;
    bool awake = false;
    bool jointed = false;
  };
  std::vector<Mobility> mobilities;
  std::vector<std::uint64_t> colorsOfBody;

  std::vector<Mover> movers;
  std::vector<Constraint> constraints;  ///< Contacts, then joints.
  std::vector<Tuning> tunings;          ///< Of the kinds of joint.
  std::vector<Bundle> bundles;          ///< In solving order.
  Indices bundlesByAge;  ///< About in the order of their members.
  bool bouncy = false;   ///< Whether any bundle is.
  bool splits = false;   ///< Whether any bundle does.
  int contactBundles = 0;
  LaneStore hefts;
  LaneStore patches, restitutions, contactRows, contactDrifts;
  LaneStore layouts, jointRows, jointMasks, jointDrifts;

  // Only if `bouncy`.
  /// By slot: just before the body's island was first hit in this step.
  std::vector<Cell<Velocity>> arrivals;
  std::vector<bool> islandsHit;
};

/// What the stages of a step work on.
struct Step {
  const Settings& settings;
  std::span<Body> bodies;
  std::span<Joint> joints;
  std::vector<Contact>& contacts;
  BoxTree& tree;
  bool& overcrowded;
  Scratch& scratch;
  Pace pace = paceOf(settings);

  std::span<RowResult> resultsOf(const Bundle& bundle, int lane) const {
    const int index = bundle.members[lane];
    if (bundle.ofJoints) return joints[index].rows;
    return contacts[index].rows;
  }
};

}  // namespace impulse
