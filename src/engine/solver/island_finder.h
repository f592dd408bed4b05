#pragma once

#include "engine/constraints/contact.h"
#include "engine/constraints/joint.h"
#include "engine/dynamics/island.h"

namespace impulse::detail {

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

}  // namespace impulse::detail
