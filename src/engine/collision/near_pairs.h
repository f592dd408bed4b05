#pragma once

#include "engine/collision/broad_phase.h"

namespace impulse {

/// Remembers which leaves of a tree overlap, so that only a body whose leaf
/// has changed needs to search it again. It holds copies of the leaves, and
/// so is right for whatever tree it is given next.
class NearPairs {
 public:
  /// Those that `findPairs` would find, sorted.
  void find(const Footprints& prints, const BoxTree& tree,
            std::vector<BodyPair>& pairs, std::size_t most);

 private:
  struct Leaf {
    Aabb box;
    bool moves = false;
  };
  bool noteChanges(const Footprints& prints, const BoxTree& tree);
  bool searchAgain(const BoxTree& tree, std::size_t most);
  void sortFoundBy(int BodyPair::* body);

  std::vector<Leaf> leaves_;
  std::vector<BodyPair> near_;  // Sorted. One of each pair moves.
  std::vector<std::uint8_t> changed_;
  std::vector<BodyPair> found_, spare_;
  Indices starts_;
};

}  // namespace impulse
