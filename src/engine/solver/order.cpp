#include "engine/solver/order.h"

#include <numeric>

#include "engine/constraints/joint_rows.h"
#include "engine/solver/lane_step.h"

namespace impulse {
namespace {

// Contacts have the first kinds: one point or two, bouncy or not.
constexpr int contactKinds = 4;
// How many kinds are looked through for a match. To miss one only leaves
// some lanes idle.
constexpr int recent = 16;

int kindOf(const Contact& contact) {
  return contact.manifold.count - 1 + (contact.restitution > 0 ? 2 : 0);
}

int kindOf(const Joint& joint, std::vector<Tuning>& known) {
  const Tuning tuning = tuningOf(joint);
  const int count = static_cast<int>(known.size());
  for (int i = count - 1; i >= std::max(count - recent, 0); --i) {
    if (known[i] == tuning) return contactKinds + i;
  }
  known.push_back(tuning);
  return contactKinds + count;
}

Bundle bundleFor(const Constraint& c, const Step& step) {
  Bundle bundle;
  bundle.ofJoints = c.joint != none;
  bundle.bouncy = !bundle.ofJoints && c.kind >= 2;
  const Tuning* joint = nullptr;
  if (bundle.ofJoints) {
    bundle.tuning = c.kind - contactKinds;
    joint = &step.scratch.tunings[bundle.tuning];
    bundle.rows = rowRangeOf(*joint);
    bundle.leadingRows = leadingRowsOf(joint->type);
  } else {
    bundle.rows = {0, 2 * (c.kind % 2 + 1)};
  }
  bundle.splits = usesSplitImpulses(joint, step.settings);
  bundle.a.fill(slotOf(c.bodyA));
  bundle.b.fill(slotOf(c.bodyB));
  bundle.members.fill(bundle.ofJoints ? c.joint : c.contact);
  return bundle;
}

// Sets each constraint's bundle, counted within its color. Returns how many
// each color has.
std::array<int, crowdedColor + 1> countBundles(Scratch& scratch,
                                               int width) {
  struct Open {
    int kind, bundle, room;
  };
  std::array<std::array<Open, recent>, crowdedColor + 1> open;
  std::array<int, crowdedColor + 1> counts{};
  for (Constraint& c : scratch.constraints) {
    if (counts[c.color] == 0) open[c.color].fill({none, 0, 0});
    Open& place = open[c.color][c.kind % recent];
    if (place.kind != c.kind || place.room == 0)
      place = {c.kind, counts[c.color]++,
               c.color == crowdedColor ? 1 : width};
    c.bundle = place.bundle;
    --place.room;
  }
  return counts;
}

void makeRoom(Scratch& scratch, std::size_t width) {
  struct Counts {
    int bundles = 0, rows = 0;
  } ofJoints, ofContacts;
  scratch.bouncy = scratch.splits = false;
  for (Bundle& bundle : scratch.bundles) {
    Counts& counts = bundle.ofJoints ? ofJoints : ofContacts;
    bundle.index = counts.bundles++;
    bundle.firstRow = counts.rows;
    counts.rows += bundle.rows.end - bundle.rows.first;
    scratch.bouncy = scratch.bouncy || bundle.bouncy;
    scratch.splits = scratch.splits || bundle.splits;
  }
  scratch.contactBundles = ofContacts.bundles;
  const std::size_t contacts = width * ofContacts.bundles;
  const std::size_t joints = width * ofJoints.bundles;
  scratch.hefts.makeRoom<Hefts<double>>(contacts + joints);
  scratch.patches.makeRoom<Patch<double>>(contacts);
  scratch.contactRows.makeRoom<ContactRows<double>>(contacts);
  scratch.restitutions.makeRoom<double>(contacts);
  scratch.layouts.makeRoom<Layout<double>>(joints);
  scratch.jointRows.makeRoom<Row>(width * ofJoints.rows);
  scratch.jointMasks.makeRoom<double>(width * ofJoints.rows);
  if (!scratch.splits) return;
  scratch.contactDrifts.makeRoom<double>(width * ofContacts.rows);
  scratch.jointDrifts.makeRoom<double>(width * ofJoints.rows);
}

}  // namespace

void listConstraints(const Step& step) {
  Scratch& scratch = step.scratch;
  scratch.constraints.clear();
  scratch.tunings.clear();
  const auto isSolved = [&](int bodyA, int bodyB) {
    const Scratch::Mobility& a = scratch.mobilities[slotOf(bodyA)];
    const Scratch::Mobility& b = scratch.mobilities[slotOf(bodyB)];
    return (a.awake || b.awake) &&
           a.heft.inverseMass + b.heft.inverseMass > 0;
  };
  for (int i = 0; i < std::ssize(step.contacts); ++i) {
    const Contact& contact = step.contacts[i];
    const Contact& later = step.contacts[std::min<std::size_t>(
        i + 24, step.contacts.size() - 1)];
    prefetch(later.pair);
    prefetch(later.restitution);
    const auto [a, b, shapeA, shapeB] = contact.pair;
    if (isSolved(a, b))
      scratch.constraints.push_back({none, i, a, b, kindOf(contact)});
  }
  for (int i = 0; i < std::ssize(step.joints); ++i) {
    const Joint& joint = step.joints[i];
    const Joint& later =
        step.joints[std::min<std::size_t>(i + 16, step.joints.size() - 1)];
    prefetch(later.bodyA);
    prefetch(later.spring);
    prefetch(later.maxForce);
    if (!isSolved(joint.bodyA, joint.bodyB)) continue;
    scratch.constraints.push_back({i, none, joint.bodyA, joint.bodyB,
                                   kindOf(joint, scratch.tunings)});
    for (const int body : {joint.bodyA, joint.bodyB})
      scratch.mobilities[slotOf(body)].jointed = true;
  }
}

void bundleConstraints(const Step& step, int width) {
  Scratch& scratch = step.scratch;
  const auto counts = countBundles(scratch, width);
  std::array<int, crowdedColor + 1> starts{};
  std::exclusive_scan(counts.begin(), counts.end(), starts.begin(), 0);
  scratch.bundles.assign(starts.back() + counts.back(), {});
  scratch.bundlesByAge.clear();
  for (Constraint& c : scratch.constraints) {
    c.bundle += starts[c.color];
    Bundle& bundle = scratch.bundles[c.bundle];
    if (bundle.count == 0) {
      bundle = bundleFor(c, step);
      scratch.bundlesByAge.push_back(c.bundle);
    }
    bundle.a[bundle.count] = slotOf(c.bodyA);
    bundle.b[bundle.count] = slotOf(c.bodyB);
    bundle.members[bundle.count++] = bundle.ofJoints ? c.joint : c.contact;
  }
  makeRoom(scratch, width);
}

}  // namespace impulse
