#pragma once

// Puts islands to sleep, and wakes them.

#include "engine/solver/solver_step.h"

namespace impulse::detail {

/// Slower than this, a body is held back from where its force would take
/// it.
inline constexpr double stuckSpeed = 1e-4;

/// A weak force takes long to get a body going, and must be given the time.
inline bool isStill(const Body& body) {
  const auto [v, omega] = body.velocity;
  const bool gives =
      dot(body.force, v) > stuckSpeed * length(body.force) ||
      body.torque * omega * body.reach > stuckSpeed * std::abs(body.torque);
  return body.topSpeed() < stillSpeed && !gives;
}

/// The sets of dynamic bodies that contacts and joints link together.
inline std::span<const Island> islandsOf(const Step& step) {
  return step.work.islands.find(step.bodies, step.joints, step.contacts);
}

inline Indices sleepersOf(const Island& island, const Step& step) {
  Indices asleep = island.bodies;
  std::erase_if(asleep, [&](int i) { return !step.bodies[i].asleep; });
  return asleep;
}

inline std::vector<double> stillTimesOf(const Island& island,
                                        const Step& step) {
  std::vector<double> times;
  times.reserve(island.bodies.size());
  for (const int i : island.bodies)
    times.push_back(step.bodies[i].stillTime);
  return times;
}

// region islands.wake
void wakeIslands(const Step& step, auto& trace) {
  if (!step.anyAsleep()) return;
  trace.at({phase::wake});
  for (const Island& island : islandsOf(step)) {
    std::size_t asleep = 0;
    for (const int i : island.bodies)
      asleep += step.bodies[i].asleep ? 1 : 0;
    const bool allAsleep = asleep == island.bodies.size();
    if (asleep == 0) continue;
    if (allAsleep && !island.disturbed && step.settings.sleeping) continue;

    // One body that is awake wakes all that it is linked to.
    if (trace.records) trace(IslandWoken{sleepersOf(island, step)});
    for (const int i : island.bodies) {
      if (step.bodies[i].asleep) step.bodies[i].wake();
    }
  }
}
// endregion

// region islands.sleep
void sleepIslands(const Step& step, auto& trace) {
  if (!step.settings.sleeping) return;
  trace.at({phase::sleep});
  for (const Island& island : islandsOf(step)) {
    if (step.bodies[island.bodies[0]].asleep) continue;
    double least = infinity;
    for (const int i : island.bodies) {
      Body& body = step.bodies[i];
      // No point of it is faster than 0.05 m/s.
      const bool still = !island.disturbed && isStill(body);
      body.stillTime =
          still ? body.stillTime + step.settings.timeStep() : 0;
      least = std::min(least, body.stillTime);
    }

    // Its most restless body decides for the whole island.
    const bool sleeps = least >= timeToSleep;
    for (const int i : island.bodies) {
      if (sleeps) step.bodies[i].sleep();
    }
    trace(IslandTimed{
        trace.copy(island.bodies),
        trace.records ? stillTimesOf(island, step) : std::vector<double>{},
        least, sleeps});
  }
}
// endregion

}  // namespace impulse::detail
