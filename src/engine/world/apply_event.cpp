#include <algorithm>
#include <concepts>

#include "engine/world/step.h"

namespace impulse {
namespace {

struct Applier {
  World& world;
  const Place& place;

  RowResult& result() const {
    return place.joint != none
               ? world.joints[place.joint].rows[place.row]
               : world.contacts[place.contact].rows[place.row];
  }

  void keep(const Row& row) const {
    result() = {row.accumulated, row.applied, result().residual, row.n};
  }

  void impulse(const Row& row, const VelocityPair& after) const {
    keep(row);
    const auto [a, b] = bodiesOf(world, place);
    if (bodyAt(world, a).isAwake()) world.bodies[a].velocity = after.a;
    if (bodyAt(world, b).isAwake()) world.bodies[b].velocity = after.b;
  }

  // The others only report what was worked out.
  void operator()(const auto& /*other*/) const {}

  void operator()(const LeafMoved& e) const {
    world.tree.place(e.body, e.after);
  }
  void operator()(const ContactMatched& e) const {
    if (e.isNew)
      world.contacts.emplace(world.contacts.begin() + place.contact);
    world.contacts[place.contact] = *e.contact;
  }
  void operator()(const ContactKept& e) const {
    world.contacts[place.contact] = *e.contact;
  }
  void operator()(const ContactEnded& e) const {
    world.contacts.erase(std::partition_point(
        world.contacts.begin(), world.contacts.end(),
        [&](const Contact& each) { return each.pair < e.pair; }));
  }
  void operator()(const IslandWoken& e) const {
    for (const int i : e.bodies) world.bodies[i].wake();
  }
  void operator()(const IslandTimed& e) const {
    for (std::size_t i = 0; i < e.bodies.size(); ++i) {
      world.bodies[e.bodies[i]].stillTime = e.stillTimes[i];
      if (e.asleep) world.bodies[e.bodies[i]].sleep();
    }
  }
  void operator()(const ForcesApplied& e) const {
    world.bodies[e.body].velocity = e.after;
  }
  void operator()(const VelocityDamped& e) const {
    world.bodies[e.body].velocity = e.after;
  }
  void operator()(const WarmStarted& e) const { impulse(e.row, e.after); }
  void operator()(const RowSolved& e) const {
    // Split impulses act on velocities of their own.
    if (place.phase != phase::correct) impulse(e.row, e.after);
  }
  void operator()(const ImpulseStored& e) const { result() = e.after; }
  void operator()(const RowProjected& e) const {
    keep(e.row);
    const auto [a, b] = bodiesOf(world, place);
    if (bodyAt(world, a).isAwake()) world.bodies[a].pose = e.after.a;
    if (bodyAt(world, b).isAwake()) world.bodies[b].pose = e.after.b;
  }
  void operator()(const VelocityDerived& e) const {
    world.bodies[e.body].velocity = e.after;
  }
  void operator()(const SlipMeasured& e) const {
    world.contacts[place.contact].slip = e.slip;
  }
  void operator()(const std::derived_from<BodyMoved> auto& e) const {
    world.bodies[e.body].pose = e.after;
  }
};

}  // namespace

void applyEvent(World& world, const StepEvent& event) {
  std::visit(Applier{world, event.place}, event.detail);
}

}  // namespace impulse
