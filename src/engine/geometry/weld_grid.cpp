#include "engine/geometry/weld_grid.h"

#include <bit>
#include <cstdint>

#include "engine/trace/event.h"

namespace impulse::detail {

// Below this radius, cell numbers could overflow.
constexpr double smallestRadius = 1e-100;

WeldGrid::WeldGrid(std::span<const Vec2> points, double radius)
    : points_(points),
      radius_(radius),
      exactOnly_(radius < smallestRadius),
      firstInBucket_(std::bit_ceil(4 * points.size() + 1), none),
      nextInBucket_(points.size(), none) {}

void WeldGrid::keep(int point) {
  int& first = firstInBucket_[bucketOf(cellOf(points_[point]))];
  nextInBucket_[point] = first;
  first = point;
}

int WeldGrid::keptNear(int point) const {
  const Vec2 position = points_[point];
  const Vec2 home = cellOf(position);
  const int reach = exactOnly_ ? 0 : 1;
  int earliest = none;
  for (int dx = -reach; dx <= reach; ++dx) {
    for (int dy = -reach; dy <= reach; ++dy) {
      int other = firstInBucket_[bucketOf({home.x + dx, home.y + dy})];
      for (; other != none; other = nextInBucket_[other]) {
        const bool close = points_[other] == position ||
                           length(points_[other] - position) < radius_;
        if (close && (earliest == none || other < earliest))
          earliest = other;
      }
    }
  }
  return earliest;
}

Vec2 WeldGrid::cellOf(Vec2 position) const {
  if (exactOnly_) return position;
  return {std::floor(position.x / radius_),
          std::floor(position.y / radius_)};
}

std::size_t WeldGrid::bucketOf(Vec2 cell) const {
  // Whole doubles differ only in their high bits, so fold those down. The
  // multiplier is 2⁶⁴ over the golden ratio. Adding 0 turns −0 into +0.
  const auto mix = [](std::uint64_t bits) {
    bits = (bits ^ (bits >> 32U)) * 0x9E3779B97F4A7C15U;
    return bits ^ (bits >> 32U);
  };
  const auto x = std::bit_cast<std::uint64_t>(cell.x + 0.0);
  const auto y = std::bit_cast<std::uint64_t>(cell.y + 0.0);
  return mix(mix(mix(x) + y)) & (firstInBucket_.size() - 1);
}

}  // namespace impulse::detail
