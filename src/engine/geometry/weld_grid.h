#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "engine/math/vec2.h"

namespace impulse::detail {

/// Finds a kept point near a given one without looking at all of them.
/// Points are hashed by the square cell, one radius wide, that holds them.
class WeldGrid {
 public:
  WeldGrid(std::span<const Vec2> points, double radius);

  void keep(int point);

  /// The earliest kept point that is closer than the radius to `point`,
  /// or equal to it; `none` if there is no such point.
  int keptNear(int point) const;

 private:
  Vec2 cellOf(Vec2 position) const;
  std::size_t bucketOf(Vec2 cell) const;

  std::span<const Vec2> points_;
  double radius_;
  bool exactOnly_;
  std::vector<int> firstInBucket_;
  std::vector<int> nextInBucket_;
};

}  // namespace impulse::detail
