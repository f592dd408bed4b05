#include "engine/batch/solver_bodies.h"

#include <utility>

namespace impulse::detail {

bool SolverBodies::load(std::span<const Body> bodies) {
  bool changed = constants_.size() != bodies.size() + 1;
  velocities.resize(bodies.size());
  poses.resize(bodies.size());
  shifts.resize(bodies.size());
  shifts.fill({});
  headings.resize(bodies.size());
  constants_.resize(bodies.size() + 1);
  jointed_.assign(bodies.size() + 1, 0);
  anyJointed_ = false;
  moving_.clear();
  damped_.clear();
  for (int i = ground; i < std::ssize(bodies); ++i) {
    const Body& body = bodyAt(bodies, i);
    prefetchAhead(bodies, i - ground);
    velocities[i] = body.velocity;
    poses[i] = body.pose;
    const Constants now{body.inverseMass, body.inverseInertia,
                        body.localCenter, body.isAwake()};
    changed |= std::exchange(constants_[i - ground], now) != now;
    if (!body.moves()) continue;
    moving_.push_back({i, body.isAwake(), body.pose, body.force,
                       body.tether, body.inverseMass,
                       body.inverseInertia * body.torque});
    if (body.isAwake() && body.linearDamping + body.angularDamping > 0)
      damped_.push_back({i, body.linearDamping, body.angularDamping});
  }
  return changed;
}

void SolverBodies::save(std::span<Body> bodies) {
  for (const MovingBody& body : moving_) {
    bodies[body.index].pose = poses[body.index];
    bodies[body.index].velocity = velocities[body.index];
  }
}

void SolverBodies::followPoses() {
  for (const MovingBody& body : moving_)
    shifts[body.index] = poses[body.index] - body.start;
  for (int i = ground; anyJointed_ && i < std::ssize(jointed_) + ground;
       ++i) {
    if (jointed_[i - ground] != 0)
      headings[i] = Rotation(poses[i].angle).heading();
  }
}

}  // namespace impulse::detail
