#pragma once

#include <array>

#include "formats/document/node.h"

namespace impulse {

/// What tells two maps apart. It turns either into the other, and keeps nothing that they share.
class Difference {
 public:
  Difference() = default;
  Difference(const Node& before, const Node& after) : splices_(between(before, after)) {}

  /// The document must be the one before; for `undo`, the one after.
  void redo(Node& document) const { apply(splices_, document, 0, 1); }
  void undo(Node& document) const { apply(splices_, document, 1, 0); }

  /// Of the heap.
  std::size_t bytes() const { return bytesOf(splices_); }

 private:
  /// An item that is added, removed or replaced, or else one that differs inside. Each array has
  /// the side before, then the side after.
  struct Splice {
    std::array<std::size_t, 2> at;
    std::array<std::vector<Node>, 2> items{};
    std::vector<Splice> inside{};
  };

  static std::vector<Splice> between(const Node& before, const Node& after);
  static void apply(const std::vector<Splice>& splices, Node& node, int from, int to);
  static std::size_t bytesOf(const std::vector<Splice>& splices);

  std::vector<Splice> splices_;
};

/// Of the heap that a node holds.
std::size_t heapBytes(const Node& node);

}  // namespace impulse
