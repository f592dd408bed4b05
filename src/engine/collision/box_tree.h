#pragma once

#include <array>
#include <concepts>
#include <vector>

#include "engine/math/aabb.h"
#include "engine/trace/event.h"

namespace impulse {

/// A binary tree of boxes that stays balanced as its leaves move. A leaf
/// holds an item's box, and every other node holds both of its children.
class BoxTree {
 public:
  struct Node {
    Aabb box;
    int parent = none;
    std::array<int, 2> children{none, none};
    int item = none;  ///< Of a leaf.
    int height = 0;   ///< 0 for a leaf.

    bool operator==(const Node&) const = default;
  };

  /// Adds an item, or moves it. Items are numbered from 0.
  void place(int item, const Aabb& box);
  /// Empty for an item that is not in the tree.
  Aabb boxOf(int item) const {
    return holds(item) ? nodes_[leaves_[item]].box : Aabb{};
  }
  const std::vector<Node>& nodes() const { return nodes_; }
  int root() const { return root_; }

  /// Calls found(item) for each leaf whose box passes the test. A node that
  /// fails it is skipped, with all that is under it.
  void search(std::predicate<Aabb> auto&& test, auto&& found) const {
    if (root_ != none && test(nodes_[root_].box))
      descend(root_, test, found);
  }
  /// The same for the leaves that overlap a box.
  void search(const Aabb& box, auto&& found) const {
    search([&](const Aabb& node) { return node.overlaps(box); }, found);
  }

  bool operator==(const BoxTree&) const = default;

 private:
  void descend(int index, auto& test, auto& found) const {
    const Node& node = nodes_[index];
    if (node.item != none) return found(node.item);
    for (const int child : node.children) {
      if (test(nodes_[child].box)) descend(child, test, found);
    }
  }

  bool holds(int item) const {
    return item < std::ssize(leaves_) && leaves_[item] != none;
  }
  int addNode();
  void detach(int leaf);
  void attach(int leaf, int branch, int top);
  int siblingOf(int index) const;
  int cheapestSibling(const Aabb& box, int top) const;
  void replaceChild(int parent, int from, int to);
  void refitUpFrom(int index);
  void refit(int index);
  void balance(int index);

  std::vector<Node> nodes_;
  std::vector<int> leaves_;  // By item.
  int root_ = none;
};

}  // namespace impulse
