#include "engine/collision/collide.h"

#include "engine/trace/tracer.h"

namespace impulse {

Manifold collide(const Shape& a, const Shape& b, double margin) {
  detail::Silent silent;
  return detail::collide(contourOf(a), contourOf(b), margin, silent);
}

}  // namespace impulse
