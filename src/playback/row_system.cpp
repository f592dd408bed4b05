#include "playback/row_system.h"

#include <algorithm>

#include "engine/solver/kernel.h"
#include "playback/row_impulse.h"

namespace impulse {
namespace {

// Column j of K is what a unit impulse along row j does to the speed of every row.
void fillCoupling(RowSystem& system, const World& world) {
  const std::size_t count = system.entries.size();
  system.coupling.resize(count * count);
  for (std::size_t j = 0; j < count; ++j) {
    const auto [a, b] = bodiesOf(world, system.entries[j].place);
    detail::SolverBody<double> onA{
        {}, bodyAt(world, a).inverseMass, bodyAt(world, a).inverseInertia};
    detail::SolverBody<double> onB{
        {}, bodyAt(world, b).inverseMass, bodyAt(world, b).inverseInertia};
    Row pushed = system.entries[j].row;
    applyImpulse(pushed, 1.0, onA, onB);
    const auto velocityOf = [&, first = a, second = b](int body) {
      return body == first ? onA.v : body == second ? onB.v : Velocity{};
    };
    for (std::size_t i = 0; i < count; ++i) {
      const auto [from, to] = bodiesOf(world, system.entries[i].place);
      system.coupling[i * count + j] =
          detail::speedAlong(system.entries[i].row, velocityOf(from), velocityOf(to));
    }
  }
}

}  // namespace

int RowSystem::find(const Place& place) const {
  for (int i = 0; i < std::ssize(entries); ++i) {
    const Place& each = entries[i].place;
    if (each.joint == place.joint && each.contact == place.contact && each.row == place.row)
      return i;
  }
  return none;
}

std::vector<int> RowSystem::liveEntries() const {
  std::vector<int> live;
  for (int i = 0; i < std::ssize(entries); ++i) {
    if (entries[i].friction != 0.0) live.push_back(i);
  }
  return live;
}

RowSystem systemOf(const World& world, const StepTrace& events, int substep) {
  RowSystem system;
  system.substep = substep;
  // A body that forces do not act on has the same velocity all through the step.
  std::vector<Velocity> unconstrained(1);
  for (const Body& body : world.bodies) unconstrained.push_back(body.velocity);

  std::size_t next = 0;
  for (const StepEvent& event : events) {
    if (event.place.substep != substep) continue;
    if (const auto* forces = event.as<ForcesApplied>())
      unconstrained[forces->body - ground] = forces->after;
    if (const auto* damped = event.as<VelocityDamped>())
      unconstrained[damped->body - ground] = damped->after;
    const std::optional<RowImpulse> solved = sweptImpulseIn(event);
    if (!solved) continue;
    const Row& row = *solved->row;
    if (event.place.iteration > 1) {
      if (system.rowCount <= RowSystem::mostRows)
        system.entries[next++ % system.entries.size()].row = row;
    } else if (++system.rowCount <= RowSystem::mostRows) {
      const auto [a, b] = bodiesOf(world, event.place);
      system.entries.push_back(
          {event.place, row,
           detail::speedAlong(row, unconstrained[a - ground], unconstrained[b - ground]) +
               row.bias});
      if (event.place.contact != none && Contact::isFriction(event.place.row))
        system.entries.back().friction = world.contacts[event.place.contact].friction;
    }
  }
  if (system.rowCount > RowSystem::mostRows) system.entries.clear();
  fillCoupling(system, world);
  return system;
}

}  // namespace impulse
