#pragma once

// Finds the pairs of bodies whose boxes overlap, so that the exact tests
// need only look at those.

#include <span>
#include <utility>

#include "engine/batch/neighbor_cache.h"
#include "engine/collision/events.h"
#include "engine/trace/tracer.h"

namespace impulse::detail {

/// How far a leaf's box stands out from its body's, in meters.
inline constexpr double leafMargin = 0.1;

/// For how many seconds of its motion a leaf leaves room. It goes with
/// speculation, which is for fast bodies.
inline double leafLead(const Settings& settings) {
  return settings.speculates() ? 12 * settings.timeStep() : 0;
}

// region broad.refit
// `lead` is how many seconds of its motion a leaf leaves room for.
void refit(BoxTree& tree, const Proxies& bodies, double lead,
           auto&& trace) {
  for (int i = 0; i < bodies.size(); ++i) {
    const Aabb box = bodies[i].box;
    const Aabb leaf = tree.boxOf(i);
    const Vec2 ahead = lead * bodies[i].velocity.linear;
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

/// Says which bodies may be near one that moves: those that a search of the
/// tree finds, or with no tree all of them.
class NeighborSearch {
 public:
  /// With a cache of that tree, the search is looked up and not made.
  NeighborSearch(const Proxies& proxies, const BoxTree* tree,
                 const NeighborCache* cache = nullptr)
      : proxies_(proxies), tree_(tree), cache_(cache) {}

  std::span<const int> near(int body) {
    if (cache_ != nullptr) return cache_->of(body);
    found_.clear();
    nodes_.clear();
    if (tree_ != nullptr) {
      const Aabb& box = proxies_[body].box;
      tree_->search(
          [&](const Aabb& node) {
            return nodes_.emplace_back(node).overlaps(box);
          },
          [&](int j) { found_.push_back(j); });
    } else {
      for (int j = 0; j < proxies_.size(); ++j) {
        if (j > body || !proxies_[j].moves) found_.push_back(j);
      }
    }
    return found_;
  }

  /// Of the last search, which led to those pairs.
  NeighborsFound report(int body, std::span<const BodyPair> pairs) const {
    const auto tests = tree_ != nullptr ? nodes_.size() : found_.size();
    NeighborsFound made{
        body, proxies_[body].box, static_cast<int>(tests), nodes_, {}};
    for (const auto& [a, b] : pairs) made.neighbors.push_back(a + b - body);
    return made;
  }

 private:
  const Proxies& proxies_;
  const BoxTree* tree_;
  const NeighborCache* cache_;
  Indices found_;
  std::vector<Aabb> nodes_;
};

// region broad.pairs
// Lists the bodies whose boxes overlap. It gives up past `most` pairs.
void findPairs(const Proxies& bodies, NeighborSearch search,
               std::vector<BodyPair>& pairs, std::size_t most,
               auto&& trace) {
  for (int i = 0; i < bodies.size() && pairs.size() <= most; ++i) {
    if (!bodies[i].moves || bodies[i].box.isEmpty()) continue;
    const std::size_t before = pairs.size();

    // A tree skips all under a node that misses the body's box. Without
    // one, every other body has to be tried.
    for (const int j : search.near(i)) {
      // Two moving bodies are paired by the first of them.
      if (j <= i && bodies[j].moves) continue;
      if (bodies[j].box.overlaps(bodies[i].box))
        pairs.emplace_back(std::min(i, j), std::max(i, j));
    }
    if (trace.records)
      trace(search.report(i, std::span(pairs).subspan(before)));
  }
}
// endregion

/// Whether those bodies make more than `most` pairs of shapes.
inline bool exceeds(const std::vector<BodyPair>& pairs,
                    const Proxies& proxies, std::size_t most) {
  std::size_t count = 0;
  for (const auto& [a, b] : pairs)
    count += proxies.shapesOf(a).size() * proxies.shapesOf(b).size();
  return count > most;
}

}  // namespace impulse::detail
