#include "lab/activity/activity.h"

#include <algorithm>
#include <cmath>

namespace impulse {

Overrides ParameterBinding::setTo(double shown) const {
  Overrides changes;
  changes.reserve(keys.size());
  for (const std::string& each : keys) {
    changes.push_back({each, Node::of(shown / scale)});
    changes.back().value.adopt(each, origin);
  }
  return changes;
}

double ParameterScan::nearest(double x) const {
  x = std::clamp(x, from, to);
  return axis.whole ? std::round(x) : x;
}

std::vector<double> ParameterScan::values() const {
  std::vector<double> all;
  for (int i = 0; i < count; ++i) {
    const double share = i / (count - 1.0);
    const double x =
        nearest(axis.logarithmic ? from * std::pow(to / from, share) : std::lerp(from, to, share));
    if (all.empty() || all.back() != x) all.push_back(x);
  }
  return all;
}

std::optional<int> RunLength::stepsAt(double hertz) const {
  if (!seconds) return steps;
  return static_cast<int>(std::clamp(std::round(*seconds * hertz), 1.0, 1.0 * limits::lessonSteps));
}

}  // namespace impulse
