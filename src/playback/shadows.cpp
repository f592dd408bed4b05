#include "playback/shadows.h"

#include "engine/collision/separating_axes.h"
#include "playback/measures.h"

namespace impulse {
namespace {

Interval shadowOfBody(const Body& body, Vec2 from, Vec2 n) {
  Interval whole{infinity, -infinity};
  for (const Shape& local : body.shapes) {
    const Shape shape = placed(local, body.origin(), body.pose.angle);
    const Interval part = detail::shadowOf(contourOf(shape), from, n);
    whole = {std::min(whole.least, part.least), std::max(whole.most, part.most)};
  }
  return whole;
}

}  // namespace

Shadows shadowsOf(const Body& a, const Body& b) {
  const Vec2 arm = a.mark ? a.markArm() : Vec2{};
  const Vec2 n = length(arm) > 0 ? arm / length(arm) : manifoldOf(a, b).normal;
  return {n, shadowOfBody(a, a.pose.center, n), shadowOfBody(b, a.pose.center, n)};
}

}  // namespace impulse
