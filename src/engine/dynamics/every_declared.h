#pragma once

#include <array>

namespace impulse {

/// Every value of an enum, as far as `declare` gives them names.
template <class Enum, auto declare>
constexpr auto everyDeclared() {
  constexpr int count = [] {
    int n = 0;
    while (!declare(static_cast<Enum>(n)).name.empty()) ++n;
    return n;
  }();
  std::array<Enum, count> all{};
  for (int i = 0; i < count; ++i) all[i] = static_cast<Enum>(i);
  return all;
}

}  // namespace impulse
