#pragma once

// Finds the pairs of bodies whose boxes overlap, so that the exact tests
// need only look at those.

#include <span>
#include <utility>

#include "engine/collision/box_tree.h"
#include "engine/collision/events.h"
#include "engine/collision/footprints.h"

namespace impulse {

/// The lower index first.
using BodyPair = std::pair<int, int>;

/// How far a leaf's box stands out from its body's, in meters.
inline constexpr double leafMargin = 0.1;

/// For how many seconds of its motion a leaf leaves room. It goes with
/// speculation, which is for fast bodies.
inline double leafLead(const Settings& settings) {
  return settings.speculates() ? 12 * settings.timeStep() : 0;
}

// region broad.refit
void refit(BoxTree& tree, const Footprints& prints, double lead,
           auto&& trace) {
  for (int i = 0; i < prints.size(); ++i) {
    const Aabb box = prints[i].box;
    const Aabb leaf = tree.boxOf(i);
    const Vec2 ahead = lead * prints[i].velocity.linear;
    const double room =
        4 * leafMargin + 2 * (std::abs(ahead.x) + std::abs(ahead.y));

    // A leaf is larger than its body, so small moves cost nothing. It
    // is replaced once the body leaves it, or it is far too large.
    const bool fits = leaf.holds(box) && box.widened(room).holds(leaf);
    if (box.isEmpty() || fits) continue;
    tree.place(i, swept(box, ahead).widened(leafMargin));
    trace(LeafMoved{i, box, leaf, tree.boxOf(i)});
  }
}
// endregion

// region broad.pairs
void findPairs(const Footprints& prints, const BoxTree* tree,
               std::vector<BodyPair>& pairs, std::size_t most,
               auto&& trace) {
  const int count = prints.size();
  for (int i = 0; i < count && pairs.size() <= most; ++i) {
    if (!prints[i].moves || prints[i].box.isEmpty()) continue;
    NeighborsFound search{i, prints[i].box, 0, {}, {}};
    // Two moving bodies are paired by the first of them.
    const auto isNew = [&](int j) { return j > i || !prints[j].moves; };
    const auto tested = [&](const Aabb& node) {
      ++search.tests;
      if (trace.records && tree) search.nodes.push_back(node);
    };
    const auto consider = [&](int j) {
      if (!isNew(j) || !prints[j].box.overlaps(search.box)) return;
      pairs.emplace_back(std::minmax(i, j));
      if (trace.records) search.neighbors.push_back(j);
    };

    // The tree skips all under a node that misses. Without it, every
    // other body has to be tried.
    if (tree) tree->search(search.box, tested, consider);
    for (int j = 0; !tree && j < count; ++j) {
      if (isNew(j)) tested(prints[j].box);
      consider(j);
    }
    trace(std::move(search));
  }
}
// endregion

/// Whether those bodies make more than `most` pairs of shapes.
inline bool exceeds(const std::vector<BodyPair>& pairs,
                    const Footprints& prints, std::size_t most) {
  std::size_t count = 0;
  for (const auto& [a, b] : pairs)
    count += prints.partsOf(a).size() * prints.partsOf(b).size();
  return count > most;
}

}  // namespace impulse
