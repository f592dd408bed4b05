#pragma once

#include <algorithm>

#include "engine/collision/events.h"
#include "engine/dynamics/body.h"

namespace impulse {

/// Two bodies flattened onto one direction, and measured from A's center.
struct Shadows {
  Vec2 n;
  Interval a, b;

  /// Negative by how far the shadows must slide to come apart.
  double gap() const { return std::max(b.least - a.most, a.least - b.most); }
};

/// Along the line from A's center to its mark. Without a mark, along their best separating axis.
Shadows shadowsOf(const Body& a, const Body& b);

}  // namespace impulse
