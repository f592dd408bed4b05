#include "engine/batch/lanes.h"
#include "engine/batch/widths.h"

namespace impulse::detail {

[[gnu::flatten]] void advanceInTwoLanes(const Step& step) {
#if XSIMD_WITH_SSE2
  advanceSilently<Lanes<xsimd::sse2>>(step);
#else
  advanceSilently<Lanes<xsimd::neon64>>(step);
#endif
}

}  // namespace impulse::detail
