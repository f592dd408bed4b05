#include "engine/solver/island_finder.h"

#include <numeric>

namespace impulse::detail {

int IslandFinder::leaderOf(int body) {
  while (leader_[body] != body)
    body = leader_[body] = leader_[leader_[body]];
  return body;
}

// By union and find: each body points toward the first of its island.
std::span<Island> IslandFinder::find(std::span<const Body> bodies,
                                     std::span<const Joint> joints,
                                     std::span<const Contact> contacts) {
  leader_.resize(bodies.size());
  std::iota(leader_.begin(), leader_.end(), 0);
  disturbed_.assign(bodies.size(), false);
  const auto link = [&](int a, int b, bool held) {
    if (bodyAt(bodies, a).type != BodyType::Dynamic) std::swap(a, b);
    const Body& other = bodyAt(bodies, b);
    if (other.type == BodyType::Dynamic) {
      const int first = leaderOf(a);
      const int second = leaderOf(b);
      leader_[std::max(first, second)] = std::min(first, second);
    }
    const bool carried =
        other.type == BodyType::Kinematic && other.velocity != Velocity{};
    if (a != ground && (held || carried)) disturbed_[a] = true;
  };
  for (const Contact& contact : contacts)
    link(contact.pair.bodyA, contact.pair.bodyB, false);
  for (const Joint& joint : joints)
    link(joint.bodyA, joint.bodyB,
         joint.type == JointType::Mouse ||
             (joint.motor.runs() && hasDrive(joint.type)));

  int count = 0;
  islandOf_.resize(bodies.size());
  for (int i = 0; i < std::ssize(bodies); ++i) {
    if (bodies[i].type != BodyType::Dynamic) continue;
    if (leaderOf(i) == i) {
      if (count == std::ssize(islands_)) islands_.emplace_back();
      islands_[count].bodies.clear();
      islands_[count].disturbed = false;
      islandOf_[i] = count++;
    }
    Island& island = islands_[islandOf_[leaderOf(i)]];
    island.bodies.push_back(i);
    island.disturbed = island.disturbed || disturbed_[i];
  }
  return std::span(islands_).first(count);
}

}  // namespace impulse::detail
