#include "engine/batch/neighbor_cache.h"

#include <algorithm>
#include <numeric>

namespace impulse::detail {

// By counting, which keeps ties in their order.
void BodyPairs::sortBy(int BodyPair::* body, int bodies) {
  starts_.assign(bodies, 0);
  for (const BodyPair& pair : *this) ++starts_[pair.*body];
  std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), 0);
  spare_.resize(size());
  for (const BodyPair& pair : *this) spare_[starts_[pair.*body]++] = pair;
  swap(spare_);
}

void BodyPairs::sort(int bodies) {
  if (std::ranges::is_sorted(*this)) return;
  // That is enough for pairs that come from a cache.
  sortBy(&BodyPair::first, bodies);
  if (std::ranges::is_sorted(*this)) return;
  sortBy(&BodyPair::second, bodies);
  sortBy(&BodyPair::first, bodies);
}

bool NeighborCache::update(const Proxies& proxies, const BoxTree& tree,
                           std::size_t most) {
  if (noteChanges(proxies, tree) && !searchAgain(tree, most)) {
    leaves_.clear();
    return false;
  }
  // Without a branch, which would often be guessed wrong.
  starts_.assign(leaves_.size() + 1, 0);
  neighbors_.resize(std::max(neighbors_.size(), near_.size()));
  std::size_t count = 0;
  for (const auto& [body, neighbor] : near_) {
    neighbors_[count] = neighbor;
    count += proxies[body].box.overlaps(proxies[neighbor].box) ? 1 : 0;
    starts_[body + 1] = static_cast<int>(count);
  }
  std::partial_sum(starts_.begin(), starts_.end(), starts_.begin(),
                   [](int a, int b) { return std::max(a, b); });
  return true;
}

bool NeighborCache::noteChanges(const Proxies& proxies,
                                const BoxTree& tree) {
  bool any = std::ssize(leaves_) != proxies.size();
  if (any) {
    leaves_.assign(proxies.size(), {});
    changed_.resize(proxies.size());
    near_.clear();
  }
  for (int i = 0; i < proxies.size(); ++i) {
    const Aabb box = tree.boxOf(i);
    Leaf& leaf = leaves_[i];
    changed_[i] = box != leaf.box || proxies[i].moves != leaf.moves ? 1 : 0;
    leaf = {box, proxies[i].moves};
    any = any || changed_[i] != 0;
  }
  return any;
}

bool NeighborCache::searchAgain(const BoxTree& tree, std::size_t most) {
  // Without a branch, which would often be guessed wrong.
  std::size_t kept = 0;
  for (const BodyPair& pair : near_) {
    near_[kept] = pair;
    kept += 1 - (changed_[pair.first] | changed_[pair.second]);
  }
  near_.resize(kept);
  found_.clear();
  for (int i = 0; i < std::ssize(leaves_); ++i) {
    if (changed_[i] == 0) continue;
    tree.search(leaves_[i].box, [&](int j) {
      // Two changed leaves are paired by the first of them.
      if (j <= i && changed_[j] != 0) return;
      const auto [first, second] = std::minmax(i, j);
      if (leaves_[first].moves)
        found_.emplace_back(first, second);
      else if (leaves_[second].moves)
        found_.emplace_back(second, first);
    });
    if (kept + found_.size() > most) return false;
  }
  found_.sort(static_cast<int>(leaves_.size()));
  merged_.resize(near_.size() + found_.size());
  std::ranges::merge(near_, found_, merged_.begin());
  near_.swap(merged_);
  return true;
}

}  // namespace impulse::detail
