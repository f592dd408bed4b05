#include "engine/collision/near_pairs.h"

#include <algorithm>
#include <numeric>

namespace impulse {

void NearPairs::find(const Footprints& prints, const BoxTree& tree,
                     std::vector<BodyPair>& pairs, std::size_t most) {
  if (noteChanges(prints, tree) && !searchAgain(tree, most)) {
    // Leaves are larger than their bodies, which may yet be few enough.
    leaves_.clear();
    pairs.clear();
    findPairs(prints, &tree, pairs, most, Silent{});
    std::ranges::sort(pairs);
    return;
  }
  // Without a branch, which would often be guessed wrong.
  pairs.resize(near_.size());
  std::size_t count = 0;
  for (const BodyPair& pair : near_) {
    pairs[count] = pair;
    count +=
        prints[pair.first].box.overlaps(prints[pair.second].box) ? 1 : 0;
  }
  pairs.resize(count);
}

bool NearPairs::noteChanges(const Footprints& prints, const BoxTree& tree) {
  if (std::ssize(leaves_) != prints.size()) {
    leaves_.assign(prints.size(), {});
    changed_.resize(prints.size());
    near_.clear();
  }
  bool any = false;
  for (int i = 0; i < prints.size(); ++i) {
    const Aabb box = tree.boxOf(i);
    Leaf& leaf = leaves_[i];
    changed_[i] = box != leaf.box || prints[i].moves != leaf.moves ? 1 : 0;
    leaf = {box, prints[i].moves};
    any = any || changed_[i] != 0;
  }
  return any;
}

// Gives up, and returns false, once more than `most` leaves overlap.
bool NearPairs::searchAgain(const BoxTree& tree, std::size_t most) {
  std::size_t kept = 0;
  for (const BodyPair& pair : near_) {
    near_[kept] = pair;
    kept += 1 - (changed_[pair.first] | changed_[pair.second]);
  }
  near_.resize(kept);
  found_.clear();
  for (int i = 0; i < std::ssize(leaves_); ++i) {
    if (changed_[i] == 0) continue;
    tree.search(
        leaves_[i].box, [](const Aabb& /*node*/) {},
        [&](int j) {
          // Two changed leaves are paired by the first of them.
          if ((j > i || changed_[j] == 0) &&
              (leaves_[i].moves || leaves_[j].moves))
            found_.emplace_back(std::minmax(i, j));
        });
    if (kept + found_.size() > most) return false;
  }
  sortFoundBy(&BodyPair::second);
  sortFoundBy(&BodyPair::first);
  spare_.resize(near_.size() + found_.size());
  std::ranges::merge(near_, found_, spare_.begin());
  near_.swap(spare_);
  return true;
}

// By counting, which keeps ties in their order.
void NearPairs::sortFoundBy(int BodyPair::* body) {
  if (found_.empty()) return;
  starts_.assign(leaves_.size(), 0);
  for (const BodyPair& pair : found_) ++starts_[pair.*body];
  std::exclusive_scan(starts_.begin(), starts_.end(), starts_.begin(), 0);
  spare_.resize(found_.size());
  for (const BodyPair& pair : found_) spare_[starts_[pair.*body]++] = pair;
  found_.swap(spare_);
}

}  // namespace impulse
