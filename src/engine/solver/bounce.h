#pragma once

// What restitution needs after the solver. arrivals.h says why.

#include <algorithm>
#include <map>

#include "engine/solver/solver_step.h"

namespace impulse::detail {

/// Enough for the two points of a box that lands flat to agree.
inline constexpr int bounceSweeps = 10;
/// A hit may gain this share of its energy: the solver is no more exact.
inline constexpr double gainIgnored = 1e-4;

/// A contact's row that gave an impulse in this step, built again as rigid.
struct Push {
  int contact, index;
  int a, b;  ///< The bodies.
  double restitution;
  Row row{};
  double approach = 0;  ///< Jv when the bodies arrived.
  bool fast = false;    ///< Whether that is enough to bounce.
  double kept = 0;      ///< The Σλ to warm-start the next step with.

  Place place(std::string_view phase, int iteration = 0) const {
    return {phase, iteration, none, contact, index};
  }
  /// Jv, for those velocities.
  double speed(PerBody<BasicVelocity>& velocities) const {
    return speedAlong(row, velocities[a], velocities[b]);
  }
};
using Pushes = std::vector<Push>;

Push pushOf(const Step& step, int contact, int index);
/// Σ P·K·P over all pairs of the impulses.
double sizeOf(const Step& step, const Pushes& pushes);
std::map<int, Pushes> pushesByIsland(const Step& step, bool onlyIfHit);

inline SolverBody<double> solverBodyOf(const Step& step, int body,
                                       const Velocity& v) {
  return {v, step.work.bodies[body].inverseMass,
          step.work.bodies[body].inverseInertia};
}

/// Call it after the forces, before the rows are built anew.
template <class Real>
void noteArrivals(const SolverStep<Real>& step) {
  if (!step.work.schedule.anyBouncy() || !step.settings.speculates())
    return;
  for (const Group<Real>& group : step.groups()) {
    for (const ContactConstraint<Real>& contact : group.contacts) {
      for (int i = 0; contact.bouncy && i < contact.count; ++i) {
        for (int lane = 0; lane < contact.used; ++lane) {
          if (laneOf(contact.packed[i].normal.applied, lane) > 0)
            notePush(step, contact.members.of[lane], i);
        }
      }
    }
  }
  noteVelocities(step);
}

/// Solves the rows in turn, so many times.
void sweepPushes(const Step& step, Pushes& pushes, int sweeps,
                 std::string_view phase, auto& trace) {
  for (int i = 1; i <= sweeps; ++i) {
    for (Push& push : pushes) {
      auto a = solverBodyOf(step, push.a, step.velocities[push.a]);
      auto b = solverBodyOf(step, push.b, step.velocities[push.b]);
      trace.at(push.place(phase, i));
      solveRow(push.row, a, b, trace);
      if (a.inverseMass > 0) step.velocities[push.a] = a.v;
      if (b.inverseMass > 0) step.velocities[push.b] = b.v;
    }
  }
}

// region step.restore
void storeAgain(const Step& step, const Pushes& pushes, auto& trace) {
  for (const Push& push : pushes) {
    RowResult& result = step.contacts[push.contact].rows[push.index];
    const RowResult before = result;
    trace.at(push.place(phase::store));

    // The row has given or taken more since it was stored.
    result = {
        .stored = push.kept, .applied = push.row.applied, .n = push.row.n};
    trace(ImpulseStored{before, result});
  }
}
// endregion

// region step.take_back
// A point that was not closing fast was pushed only as the hit passed
// through it. That would smear one hit along a whole row of balls. So the
// bodies get back the speeds that they came with, and the hit is passed on
// in the next step.
void takeBack(const Step& step, Pushes& points, auto& trace) {
  // Each row may only take back what it gave.
  for (Push& point : points) {
    const double speed = point.approach;
    point.row.bias = -(point.fast ? speed : larger(speed, 0));
    point.row.lower = -point.row.applied;
    point.row.upper = 0;
  }
  sweepPushes(step, points, bounceSweeps, phase::takeBack, trace);

  for (Push& point : points) {
    point.kept = larger(point.kept + point.row.accumulated, 0);
    if (point.fast) point.approach = point.speed(step.velocities);
  }
  storeAgain(step, points, trace);
}
// endregion

// region step.bounce
// A speculative contact slows a body so that it just lands, which leaves
// no speed to bounce with. So the speed that it came with is put back.
// `pushes` are the contact rows of one island that gave an impulse.
void bounceOff(const Step& step, const Pushes& pushes, auto& trace) {
  Pushes points;
  std::size_t fast = 0;
  for (const Push& push : pushes) {
    if (push.restitution > 0 && push.row.applied > 0)
      points.push_back(push);
    if (push.fast && push.row.applied > 0) ++fast;
  }
  if (fast > 0 && fast < points.size()) takeBack(step, points, trace);

  Pushes bouncing;
  for (Push& point : points) {
    Row& row = point.row;
    row.bias = 0;
    row.accumulated = 0;
    row.lower = -row.applied;  // Its total for the step is never a pull.
    row.upper = infinity;
    point.kept = 0;  // The shapes will part, with nothing to warm-start.
    trace.at(point.place(phase::bounce));
    const double e = point.restitution;
    if (aimBounce(row, point.approach, e, step.settings, trace))
      bouncing.push_back(point);
  }
  sweepPushes(step, bouncing, bounceSweeps, phase::bounce, trace);
  storeAgain(step, bouncing, trace);
}
// endregion

// region step.trim
// Leaving at e times the speed of arrival is safe for one point alone.
// Together with friction or with other points, it can add energy.
void trim(const Step& step, Pushes pushes, auto& trace) {
  // An impulse P whose speed goes from u to v does the work P·(u + v)/2.
  double gain = 0, leaving = 0;
  for (Push& push : pushes) {
    // As the bounce left it.
    push = pushOf(step, push.contact, push.index);
    if (push.restitution > 1) return;  // It is meant to gain.
    const double v = push.speed(step.velocities);
    gain += push.row.applied * (push.approach + v) / 2;
    leaving += push.row.applied * v;
  }
  if (leaving <= 0 || gain <= gainIgnored * leaving) return;

  // Taking back a share t of every impulse takes t·leaving − t²·size/2,
  // where size is Σ P·K·P over all pairs of the impulses.
  const double size = sizeOf(step, pushes);
  const double rest = larger(leaving * leaving - 2 * size * gain, 0);
  const double t = smaller((leaving - std::sqrt(rest)) / size, 1);
  for (Push& push : pushes) {
    push.row.lower = push.row.upper = -t * push.row.applied;
    push.kept = (1 - t) * push.kept;
  }
  sweepPushes(step, pushes, 1, phase::trim, trace);
  storeAgain(step, pushes, trace);
}
// endregion

/// Restitution for speculative contacts. Then, for any contact, it takes
/// back what energy a bounce has added.
void bounce(const Step& step, auto& trace) {
  if (!step.work.schedule.anyBouncy()) return;
  // A trace also shows why the others do not bounce.
  for (const auto& [island, pushes] :
       pushesByIsland(step, !trace.records)) {
    if (step.settings.speculates()) bounceOff(step, pushes, trace);
    if (std::ranges::any_of(pushes, &Push::fast)) trim(step, pushes, trace);
  }
}

}  // namespace impulse::detail
