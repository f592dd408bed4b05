#include "engine/batch/lanes.h"
#include "engine/batch/widths.h"

namespace impulse::detail {

[[gnu::flatten]] void advanceInEightLanes(const Step& step) {
  advanceSilently<Lanes<xsimd::avx512f>>(step);
}

}  // namespace impulse::detail
