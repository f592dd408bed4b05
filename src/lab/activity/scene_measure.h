#pragma once

// Numbers and scans that run a scene afresh. All throw `InputError`.

#include "lab/activity/activity.h"

namespace impulse {

/// How many steps a measure runs for. Throws `InputError`.
int stepsFor(const Measure& wanted, const RunLength& length, double hertz);
/// One value for each frame, as one number.
double reduce(std::span<const double> values, Measure::Of of, double hertz);

/// Without its `over`. NaN if the run blows up.
double measureScene(const Node& document, const RunLength& length, const Measure& wanted);

/// Draws scans, and keeps them: a change to the swept key itself only moves their cursor.
class ScanCache {
 public:
  Figure figure(const Node& document, const RunLength& length, const ChartSpec& spec,
                const ParameterScan& scan);

 private:
  struct Kept {
    Node chart, document;
    Figure figure;
  };

  std::vector<Kept> kept_;
};

}  // namespace impulse
