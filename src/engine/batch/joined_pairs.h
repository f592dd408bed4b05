#pragma once

#include <algorithm>

#include "engine/batch/neighbor_cache.h"
#include "engine/constraints/joint.h"

namespace impulse::detail {

/// The pairs of bodies that a joint keeps from colliding.
class JoinedPairs {
 public:
  void take(std::span<const Joint> joints) {
    fresh_.clear();
    for (const Joint& joint : joints) {
      if (!joint.collideConnected)
        fresh_.emplace_back(std::minmax(joint.bodyA, joint.bodyB));
    }
    if (fresh_ != listed_) {
      sorted_ = listed_ = fresh_;
      std::sort(sorted_.begin(), sorted_.end());
    }
    next_ = 0;
  }

  bool contains(const BodyPair& pair) const {
    return std::binary_search(sorted_.begin(), sorted_.end(), pair);
  }

  /// The same, but faster. Ask in ascending order.
  bool containsNext(const BodyPair& pair) {
    while (next_ < sorted_.size() && sorted_[next_] < pair) ++next_;
    return next_ < sorted_.size() && sorted_[next_] == pair;
  }

 private:
  std::vector<BodyPair> fresh_, listed_, sorted_;
  std::size_t next_ = 0;
};

}  // namespace impulse::detail
