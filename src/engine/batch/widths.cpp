#include "engine/batch/widths.h"

namespace impulse::detail {
namespace {

[[gnu::flatten]] void advanceOneByOne(const Step& step) {
  advanceSilently<double>(step);
}

}  // namespace

Width widestUpTo([[maybe_unused]] int most) {
#ifdef IMPULSE_X86_LANES
  if (most >= 8 && __builtin_cpu_supports("avx512f"))
    return {8, advanceInEightLanes};
  if (most >= 4 && __builtin_cpu_supports("avx2"))
    return {4, advanceInFourLanes};
#endif
#ifdef IMPULSE_TWO_LANES
  if (most >= 2) return {2, advanceInTwoLanes};
#endif
  return {1, advanceOneByOne};
}

}  // namespace impulse::detail
