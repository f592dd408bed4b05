#pragma once

// Turns a cell (x, y, z, unused) for each lane into a batch each of x, y
// and z, and back. Shuffles are several times quicker than the processors'
// own gather instructions.

#include <array>
#include <xsimd/xsimd.hpp>

namespace impulse::detail {

template <class Number>
Number* cellAt(Number* cells, int slot) {
  return cells + std::ptrdiff_t{4} * slot;
}

/// For two lanes.
template <class Arch>
struct Transposer {
  using Wide = xsimd::batch<double, Arch>;
  static_assert(Wide::size == 2);

  static std::array<Wide, 3> gather(const double* cells,
                                    const int* places) {
    const auto half = [&](int lane, int offset) {
      return Wide::load_aligned(cellAt(cells, places[lane]) + offset);
    };
    return {xsimd::zip_lo(half(0, 0), half(1, 0)),
            xsimd::zip_hi(half(0, 0), half(1, 0)),
            xsimd::zip_lo(half(0, 2), half(1, 2))};
  }
  static void scatter(double* cells, const int* places, Wide x, Wide y,
                      Wide z) {
    xsimd::zip_lo(x, y).store_aligned(cellAt(cells, places[0]));
    xsimd::zip_lo(z, z).store_aligned(cellAt(cells, places[0]) + 2);
    xsimd::zip_hi(x, y).store_aligned(cellAt(cells, places[1]));
    xsimd::zip_hi(z, z).store_aligned(cellAt(cells, places[1]) + 2);
  }
};

#if XSIMD_WITH_AVX2
template <>
struct Transposer<xsimd::avx2> {
  using Wide = xsimd::batch<double, xsimd::avx2>;

  static std::array<Wide, 3> gather(const double* cells,
                                    const int* places) {
    const auto cell = [&](int lane) {
      return _mm256_load_pd(cellAt(cells, places[lane]));
    };
    const __m256d xz01 = _mm256_unpacklo_pd(cell(0), cell(1));
    const __m256d xz23 = _mm256_unpacklo_pd(cell(2), cell(3));
    const __m256d y01 = _mm256_unpackhi_pd(cell(0), cell(1));
    const __m256d y23 = _mm256_unpackhi_pd(cell(2), cell(3));
    return {_mm256_permute2f128_pd(xz01, xz23, 0x20),
            _mm256_permute2f128_pd(y01, y23, 0x20),
            _mm256_permute2f128_pd(xz01, xz23, 0x31)};
  }
  static void scatter(double* cells, const int* places, Wide x, Wide y,
                      Wide z) {
    const auto put = [&](int lane, __m256d xy, __m256d zz) {
      _mm256_store_pd(cellAt(cells, places[lane]),
                      _mm256_permute2f128_pd(xy, zz, 0x20));
      _mm256_store_pd(cellAt(cells, places[lane + 2]),
                      _mm256_permute2f128_pd(xy, zz, 0x31));
    };
    put(0, _mm256_unpacklo_pd(x, y), z);
    put(1, _mm256_unpackhi_pd(x, y), _mm256_unpackhi_pd(z, z));
  }
};
#endif

#if XSIMD_WITH_AVX512F
template <>
struct Transposer<xsimd::avx512f> {
  using Wide = xsimd::batch<double, xsimd::avx512f>;

  static std::array<Wide, 3> gather(const double* cells,
                                    const int* places) {
    const auto two = [&](int lane) {
      return _mm512_insertf64x4(
          _mm512_castpd256_pd512(
              _mm256_load_pd(cellAt(cells, places[lane]))),
          _mm256_load_pd(cellAt(cells, places[lane + 2])), 1);
    };
    const __m512d xzLow = _mm512_unpacklo_pd(two(0), two(1));
    const __m512d xzHigh = _mm512_unpacklo_pd(two(4), two(5));
    const __m512d yLow = _mm512_unpackhi_pd(two(0), two(1));
    const __m512d yHigh = _mm512_unpackhi_pd(two(4), two(5));
    return {_mm512_shuffle_f64x2(xzLow, xzHigh, 0x88),
            _mm512_shuffle_f64x2(yLow, yHigh, 0x88),
            _mm512_shuffle_f64x2(xzLow, xzHigh, 0xDD)};
  }
  static void scatter(double* cells, const int* places, Wide x, Wide y,
                      Wide z) {
    // The cells of lanes `lane` and `lane + 2`, whose x and y are paired in
    // `xy`. Indices from 8 up pick from z.
    const auto put = [&](int lane, __m512d xy) {
      const int at = lane - lane % 2;
      const __m512d both = _mm512_permutex2var_pd(
          xy,
          _mm512_setr_epi64(at, at + 1, lane + 8, 0, at + 2, at + 3,
                            lane + 10, 0),
          z);
      _mm256_store_pd(cellAt(cells, places[lane]),
                      _mm512_castpd512_pd256(both));
      _mm256_store_pd(cellAt(cells, places[lane + 2]),
                      _mm512_extractf64x4_pd(both, 1));
    };
    put(0, _mm512_unpacklo_pd(x, y));
    put(1, _mm512_unpackhi_pd(x, y));
    put(4, _mm512_unpacklo_pd(x, y));
    put(5, _mm512_unpackhi_pd(x, y));
  }
};
#endif

}  // namespace impulse::detail
