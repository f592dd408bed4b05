#pragma once

// Puts islands to sleep, and wakes them.

#include "engine/solver/scratch.h"

namespace impulse {

/// A body is still while no point of it is faster than this, in m/s.
inline constexpr double stillSpeed = 0.05;
/// How long, in seconds, a whole island must be still to fall asleep.
inline constexpr double timeToSleep = 0.5;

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

inline void wake(Body& body) {
  body.asleep = false;
  body.stillTime = 0;
}

inline void putToSleep(Body& body) {
  body.asleep = true;
  body.velocity = {};
}

// region islands.wake
void wakeIslands(const Step& step, auto& trace) {
  if (!step.scratch.footprints.anyAsleep()) return;
  trace.at({phase::wake});
  for (Island& island :
       step.scratch.islands.find(step.bodies, step.joints, step.contacts)) {
    const auto awake = std::erase_if(
        island.bodies, [&](int i) { return !step.bodies[i].asleep; });
    if (island.bodies.empty()) continue;

    // One body that is awake wakes all that it is linked to.
    if (awake == 0 && !island.disturbed && step.settings.sleeping) continue;
    for (const int i : island.bodies) wake(step.bodies[i]);
    trace(IslandWoken{island.bodies});
  }
}
// endregion

// region islands.sleep
void sleepIslands(const Step& step, auto& trace) {
  if (!step.settings.sleeping) return;
  trace.at({phase::sleep});
  for (const Island& island :
       step.scratch.islands.find(step.bodies, step.joints, step.contacts)) {
    if (step.bodies[island.bodies[0]].asleep) continue;
    std::vector<double> times;
    double least = infinity;
    for (const int i : island.bodies) {
      Body& body = step.bodies[i];
      const bool still = !island.disturbed && isStill(body);
      body.stillTime =
          still ? body.stillTime + step.settings.timeStep() : 0;
      least = std::min(least, body.stillTime);
      if (trace.records) times.push_back(body.stillTime);
    }

    // Its most restless body decides for the whole island.
    const bool sleeps = least >= timeToSleep;
    for (const int i : island.bodies) {
      if (sleeps) putToSleep(step.bodies[i]);
    }
    trace(IslandTimed{trace.copy(island.bodies), trace.copy(times), least,
                      sleeps});
  }
}
// endregion

}  // namespace impulse
