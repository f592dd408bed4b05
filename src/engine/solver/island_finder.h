#pragma once

// An island is a set of dynamic bodies linked by contacts and joints. It
// sleeps and wakes as one, since a push on any of them reaches them all.

#include "engine/constraints/contact.h"
#include "engine/constraints/joint.h"

namespace impulse {

struct Island {
  Indices bodies;
  /// Held by the mouse, driven by a motor, or on a moving platform.
  bool disturbed = false;
};

/// Uses its memory again from one search to the next.
class IslandFinder {
 public:
  /// In the order of their first bodies.
  std::span<Island> find(std::span<const Body> bodies,
                         std::span<const Joint> joints,
                         std::span<const Contact> contacts);

  /// Which of those holds a dynamic body.
  int islandOf(int body) { return islandOf_[leaderOf(body)]; }

 private:
  int leaderOf(int body);

  Indices leader_;
  Indices islandOf_;
  std::vector<bool> disturbed_;
  std::vector<Island> islands_;
};

inline std::vector<Island> findIslands(std::span<const Body> bodies,
                                       std::span<const Joint> joints,
                                       std::span<const Contact> contacts) {
  IslandFinder finder;
  const std::span<Island> found = finder.find(bodies, joints, contacts);
  return {found.begin(), found.end()};
}

}  // namespace impulse
