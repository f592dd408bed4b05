#pragma once

// Several doubles that act as one, with the very bits that each would get
// alone. xsimd's own minus sign, min and max treat a zero's sign otherwise
// on some processors, so they are not used as they are.

#include "engine/batch/transposer.h"

namespace impulse::detail {

template <class Arch>
struct Lanes;

template <class Arch>
struct LaneMask {
  using Bools = xsimd::batch_bool<double, Arch>;
  mutable Bools bools;

  explicit LaneMask(Bools each) : bools(each) {}
  // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a bool.
  LaneMask(bool all)
      : bools(xsimd::batch<double, Arch>(all ? 1.0 : 0.0) >
              xsimd::batch<double, Arch>(0.0)) {}

  friend LaneMask operator&&(LaneMask a, LaneMask b) {
    return LaneMask(a.bools & b.bools);
  }
  friend LaneMask operator||(LaneMask a, LaneMask b) {
    return LaneMask(a.bools | b.bools);
  }
  friend LaneMask operator!(LaneMask a) { return LaneMask(~a.bools); }
  /// In every lane.
  explicit operator bool() const { return xsimd::all(bools); }
  friend Lanes<Arch> choose(LaneMask condition, Lanes<Arch> yes,
                            Lanes<Arch> no) {
    return Lanes<Arch>(xsimd::select(condition.bools, yes.batch, no.batch));
  }
};

template <class Arch>
struct Lanes {
  using Wide = xsimd::batch<double, Arch>;
  using Is = LaneMask<Arch>;
  // Mutable only because GCC keeps every wholly const struct in memory.
  mutable Wide batch;

  Lanes() = default;
  explicit Lanes(Wide each) : batch(each) {}
  // NOLINTNEXTLINE(google-explicit-constructor): it stands in for a double.
  Lanes(double all) : batch(all) {}

  friend Lanes operator+(Lanes a, Lanes b) {
    return Lanes(a.batch + b.batch);
  }
  friend Lanes operator-(Lanes a, Lanes b) {
    return Lanes(a.batch - b.batch);
  }
  friend Lanes operator*(Lanes a, Lanes b) {
    return Lanes(a.batch * b.batch);
  }
  friend Lanes operator/(Lanes a, Lanes b) {
    return Lanes(a.batch / b.batch);
  }
  friend Lanes operator-(Lanes a) { return Lanes(a.batch ^ Wide(-0.0)); }
  Lanes& operator+=(Lanes b) { return *this = *this + b; }
  Lanes& operator-=(Lanes b) { return *this = *this - b; }
  friend Lanes squareRoot(Lanes a) { return Lanes(xsimd::sqrt(a.batch)); }

  friend Is operator==(Lanes a, Lanes b) { return Is(a.batch == b.batch); }
  friend Is operator<(Lanes a, Lanes b) { return Is(a.batch < b.batch); }
  friend Is operator<=(Lanes a, Lanes b) { return Is(a.batch <= b.batch); }
  friend Is operator>(Lanes a, Lanes b) { return b < a; }
  friend Is operator>=(Lanes a, Lanes b) { return b <= a; }

#if XSIMD_WITH_SSE2
  // At a tie or a NaN, these instructions give their second operand.
  friend Lanes smaller(Lanes a, Lanes b) {
    return Lanes(xsimd::min(b.batch, a.batch));
  }
  friend Lanes larger(Lanes a, Lanes b) {
    return Lanes(xsimd::max(b.batch, a.batch));
  }
#else
  friend Lanes smaller(Lanes a, Lanes b) { return choose(b < a, b, a); }
  friend Lanes larger(Lanes a, Lanes b) { return choose(b > a, b, a); }
#endif

  /// The first three doubles of each lane's cell.
  static std::array<Lanes, 3> gather(const double* cells,
                                     const int* places) {
    const auto [x, y, z] = Transposer<Arch>::gather(cells, places);
    return {Lanes(x), Lanes(y), Lanes(z)};
  }
  static void scatter(double* cells, const int* places,
                      const std::array<Lanes, 3>& parts) {
    Transposer<Arch>::scatter(cells, places, parts[0].batch, parts[1].batch,
                              parts[2].batch);
  }
};

}  // namespace impulse::detail
