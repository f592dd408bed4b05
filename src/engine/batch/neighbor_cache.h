#pragma once

#include <span>

#include "engine/collision/box_tree.h"
#include "engine/collision/proxies.h"

namespace impulse::detail {

/// The lower index first.
using BodyPair = std::pair<int, int>;

/// A list of pairs that keeps its memory, also that for sorting.
class BodyPairs : public std::vector<BodyPair> {
 public:
  /// All of its bodies must be below `bodies`.
  void sort(int bodies);

 private:
  void sortBy(int BodyPair::* body, int bodies);

  std::vector<BodyPair> spare_;
  std::vector<int> starts_;
};

/// Remembers what searches of a tree found, so that only a body whose leaf
/// has changed needs to search again. It holds copies of the leaves, and so
/// is right for whatever tree it is given next.
class NeighborCache {
 public:
  /// Gives up, and returns false, if more than `most` leaves overlap.
  bool update(const Proxies& proxies, const BoxTree& tree,
              std::size_t most);

  /// The bodies whose boxes overlap that of a moving body, apart from the
  /// moving ones before it.
  std::span<const int> of(int body) const {
    return {neighbors_.data() + starts_[body],
            neighbors_.data() + starts_[body + 1]};
  }

 private:
  struct Leaf {
    Aabb box;
    bool moves = false;
  };
  bool noteChanges(const Proxies& proxies, const BoxTree& tree);
  bool searchAgain(const BoxTree& tree, std::size_t most);

  std::vector<Leaf> leaves_;
  std::vector<char> changed_;
  BodyPairs near_, found_, merged_;  // Sorted. The first of each moves.
  std::vector<int> starts_, neighbors_;
};

}  // namespace impulse::detail
