#pragma once

#include <random>
#include <vector>

#include "engine/world/world.h"

namespace impulse {

/// Seeded random inputs, the same with every standard library.
class Dice {
 public:
  explicit Dice(int seed) : bits_(static_cast<std::uint64_t>(seed)) {}

  double real(double least, double most) {
    return least + (most - least) * static_cast<double>(bits_() >> 11U) * 0x1p-53;
  }
  /// From 0 to `count` − 1.
  int below(int count) { return static_cast<int>(bits_() % static_cast<std::uint64_t>(count)); }
  bool flip() { return below(2) == 0; }
  Vec2 point(double reach) { return {real(-reach, reach), real(-reach, reach)}; }

  std::vector<Vec2> cloud(int count, double reach);
  /// A circle, a box or a polygon, about a meter across.
  Shape shape();
  Settings settings();
  JointDef joint(const World& world, int bodyA, int bodyB);
  /// Bodies of every type over a floor, some tied by joints, under random settings.
  World world();
  /// One to four bodies hung in a row from the ground, by welds, limited hinges and limited
  /// sliders.
  World lockedChain();

 private:
  std::mt19937_64 bits_;
};

}  // namespace impulse
