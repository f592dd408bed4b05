#include "engine/batch/lanes.h"
#include "engine/batch/widths.h"

namespace impulse::detail {

[[gnu::flatten]] void advanceInFourLanes(const Step& step) {
  advanceSilently<Lanes<xsimd::avx2>>(step);
}

}  // namespace impulse::detail
