#pragma once

// Asks for memory that will soon be needed, where the processor is slow to
// foresee it. This changes only the speed.

#include <cstddef>

namespace impulse::detail {

template <class Item>
void prefetch([[maybe_unused]] const Item& item) {
#ifdef __GNUC__
  constexpr std::size_t cacheLine = 64;
  const char* const start = reinterpret_cast<const char*>(&item);
#pragma GCC unroll 32
  for (std::size_t at = 0; at < sizeof item; at += cacheLine)
    __builtin_prefetch(start + at);
  if (alignof(Item) < cacheLine)
    __builtin_prefetch(start + sizeof item - 1);
  // Or GCC finds that the caller does nothing, and leaves the call out.
  asm volatile("");
#endif
}

/// For a walk through a list of large items, which has reached `index`.
void prefetchAhead(const auto& list, std::size_t index) {
  constexpr std::size_t ahead = 8;
  if (index + ahead < list.size()) prefetch(list[index + ahead]);
}

}  // namespace impulse::detail
