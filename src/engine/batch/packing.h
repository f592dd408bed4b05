#pragma once

// Moves numbers between plain doubles and lanes of them.

#include <array>
#include <cassert>
#include <vector>

#include "engine/batch/prefetch.h"
#include "engine/dynamics/body.h"

namespace impulse::detail {

template <class Real>
// NOLINTNEXTLINE(bugprone-sizeof-expression): a double is one lane.
inline constexpr int laneCount = sizeof(Real) / sizeof(double);

/// A body, joint or contact for each lane.
template <class Real>
struct LaneIndices {
  std::array<int, laneCount<Real>> of{};
};

template <class Real>
void setLane(Real& wide, int lane, double value) {
  assert(lane < laneCount<Real>);
  reinterpret_cast<double*>(&wide)[lane] = value;
}
template <class Real>
void setLane(Vec<Real>& wide, int lane, Vec2 value) {
  setLane(wide.x, lane, value.x);
  setLane(wide.y, lane, value.y);
}

template <class Real>
double laneOf(const Real& wide, int lane) {
  assert(lane < laneCount<Real>);
  return reinterpret_cast<const double*>(&wide)[lane];
}

/// A velocity, pose or vector for each body, the ground included, laid out
/// so that lanes fetch one in a single load.
template <template <class> class Struct>
class PerBody {
 public:
  using Value = Struct<double>;

  /// For that many bodies, and a last one for what is thrown away.
  void resize(std::size_t bodies) { cells_.resize(bodies + 2); }
  int discard() const { return static_cast<int>(cells_.size()) - 2; }
  void fill(const Value& value) { std::ranges::fill(cells_, Cell{value}); }

  Value& operator[](int body) { return cellOf(body)->value; }

  template <class Real>
  Struct<Real> operator[](const LaneIndices<Real>& bodies) {
    if constexpr (laneCount<Real> == 1) {
      return (*this)[bodies.of[0]];
    } else {
      const auto [x, y, z] = Real::gather(numbers(), bodies.of.data());
      if constexpr (sizeof(Value) == sizeof(Vec2))
        return {x, y};
      else
        return {{x, y}, z};
    }
  }

  template <class Real>
  void set(const LaneIndices<Real>& bodies, const Struct<Real>& wide) {
    if constexpr (laneCount<Real> == 1) {
      (*this)[bodies.of[0]] = wide;
    } else {
      const auto& [xy, z] = wide;
      Real::scatter(numbers(), bodies.of.data(), {xy.x, xy.y, z});
    }
  }

 private:
  struct alignas(4 * sizeof(double)) Cell {
    Value value;
  };
  static_assert(sizeof(Cell) == 4 * sizeof(double));

  Cell* cellOf(int body) {
    assert(body >= ground && body <= discard());
    return cells_.data() + (body - ground);
  }
  double* numbers() { return reinterpret_cast<double*>(cellOf(0)); }

  std::vector<Cell> cells_;
};

}  // namespace impulse::detail
