#pragma once

#include <vector>

namespace impulse {

/// A body is still while no point of it is faster than this, in m/s.
inline constexpr double stillSpeed = 0.05;
/// How long, in seconds, a whole island must be still to fall asleep.
inline constexpr double timeToSleep = 0.5;

/// A set of dynamic bodies linked by contacts and joints. It sleeps and
/// wakes as one, since a push on any of them reaches them all.
struct Island {
  std::vector<int> bodies;
  /// Held by the mouse, driven by a motor, or on a moving platform.
  bool disturbed = false;
};

}  // namespace impulse
