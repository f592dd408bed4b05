#include "formats/document/difference.h"

#include <algorithm>

#include "playback/heap_bytes.h"

namespace impulse {
namespace {

// Of two items, in all but their own items and where they stood. Only a map's items have keys of
// their own.
bool isSameHead(const Node& parent, const Node& a, const Node& b) {
  return a.kind == b.kind && a.text == b.text && a.number == b.number &&
         std::signbit(a.number) == std::signbit(b.number) &&
         (parent.kind != Node::Kind::Map || a.key == b.key);
}

bool isIdentical(const Node& parent, const Node& a, const Node& b) {
  return isSameHead(parent, a, b) &&
         std::ranges::equal(a.items, b.items,
                            [&](const Node& x, const Node& y) { return isIdentical(a, x, y); });
}

std::size_t bytesOfNodes(const std::vector<Node>& nodes) {
  std::size_t sum = heapBytes(nodes);
  for (const Node& node : nodes) sum += heapBytes(node);
  return sum;
}

}  // namespace

std::size_t heapBytes(const Node& node) {
  return heapBytes(node.text) + heapBytes(node.key) + bytesOfNodes(node.items);
}

// In one pass. Where two items differ, the side with more left has an extra one; with as many left,
// the item has changed. That is the least difference if an edit only adds, removes or changes.
std::vector<Difference::Splice> Difference::between(const Node& before, const Node& after) {
  std::vector<Splice> splices;
  const std::vector<Node>& a = before.items;
  const std::vector<Node>& b = after.items;
  for (std::size_t i = 0, j = 0; i < a.size() || j < b.size();) {
    const std::size_t leftA = a.size() - i, leftB = b.size() - j;
    if (leftA > 0 && leftB > 0 && isIdentical(before, a[i], b[j])) {
      ++i, ++j;
      continue;
    }
    Splice& splice = splices.emplace_back(Splice{{i, j}});
    if (leftA == leftB && isSameHead(before, a[i], b[j])) {
      splice.inside = between(a[i++], b[j++]);
      continue;
    }
    if (leftA >= leftB) splice.items[0].push_back(a[i++]);
    if (leftB >= leftA) splice.items[1].push_back(b[j++]);
  }
  splices.shrink_to_fit();
  return splices;
}

void Difference::apply(const std::vector<Splice>& splices, Node& node, int from, int to) {
  std::vector<Node> items;
  std::size_t next = 0;
  const auto keepUpTo = [&](std::size_t end) {
    while (next < end) items.push_back(std::move(node.items[next++]));
  };
  for (const Splice& splice : splices) {
    keepUpTo(splice.at[from]);
    if (!splice.inside.empty()) apply(splice.inside, node.items[next], from, to);
    items.insert(items.end(), splice.items[to].begin(), splice.items[to].end());
    next += splice.items[from].size();
  }
  keepUpTo(node.items.size());
  node.items = std::move(items);
}

std::size_t Difference::bytesOf(const std::vector<Splice>& splices) {
  std::size_t sum = heapBytes(splices);
  for (const Splice& splice : splices)
    sum += bytesOfNodes(splice.items[0]) + bytesOfNodes(splice.items[1]) + bytesOf(splice.inside);
  return sum;
}

}  // namespace impulse
