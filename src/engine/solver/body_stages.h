#pragma once

// The stages that go through the bodies one by one.

#include "engine/solver/solver_step.h"

namespace impulse::detail {

// region step.forces
void applyForces(const Step& step, auto& trace) {
  trace.at({phase::forces});
  const double h = step.settings.solverStep();
  step.oldVelocities = step.velocities;
  for (const MovingBody& body : step.movingBodies()) {
    if (!body.awake) continue;  // Forces do not move a kinematic body.
    const Vec2 x = step.poses[body.index].center;
    Velocity& v = step.velocities[body.index];
    const Velocity before = v;

    // Velocities change first; positions follow at the end.
    const Vec2 F = body.force + body.tether.forceAt(x);
    const Vec2 a = step.settings.gravity + body.inverseMass * F;
    const double alpha = body.angularAcceleration;  // torque / I
    v.linear += h * a;
    v.angular += h * alpha;
    trace(ForcesApplied{body.index, a, alpha, before, v});
  }
}
// endregion

// region step.damping
// A drag of −c·v, taken at the end of the step: v = before − h·c·v. Unlike
// multiplying by 1 − h·c, this never turns a body around, however large c.
void applyDamping(const Step& step, auto& trace) {
  const double h = step.settings.solverStep();
  for (const DampedBody& body : step.dampedBodies()) {
    Velocity& v = step.velocities[body.index];
    const Velocity before = v;

    v.linear = v.linear / (1 + h * body.linearDamping);
    v.angular = v.angular / (1 + h * body.angularDamping);
    trace(VelocityDamped{body.index, before, v});
  }
}
// endregion

// region step.integrate
void integrate(const Step& step, auto& trace) {
  trace.at({phase::integrate});
  const double h = step.settings.solverStep();
  const bool isExplicit = step.settings.isExplicit();
  for (const MovingBody& body : step.movingBodies()) {
    const int i = body.index;
    Pose& pose = step.poses[i];
    const Pose before = pose;

    // Semi-implicit Euler moves with the new velocity. Explicit Euler
    // takes the old one, and makes springs gain energy.
    const Velocity v =
        isExplicit ? step.oldVelocities[i] : step.velocities[i];
    pose.center += h * v.linear;
    pose.angle += h * v.angular;
    trace(BodyMoved{i, before, pose, v});
  }
}
// endregion

}  // namespace impulse::detail
