#pragma once

// What a container takes of the heap, without what its items hold. For budgets, so never too
// little.

#include <string>
#include <vector>

namespace impulse {

/// What an allocator adds to each block, at most.
inline constexpr std::size_t blockOverhead = 24;

template <class Item>
std::size_t heapBytes(const std::vector<Item>& items) {
  return items.capacity() == 0 ? 0 : items.capacity() * sizeof(Item) + blockOverhead;
}

inline std::size_t heapBytes(const std::string& text) {
  return text.capacity() <= std::string().capacity() ? 0 : text.capacity() + blockOverhead;
}

}  // namespace impulse
