#pragma once

// What the solver needs of the bodies, copied close together.

#include "engine/batch/packing.h"
#include "engine/geometry/events.h"

namespace impulse::detail {

/// A body that is awake or kinematic.
struct MovingBody {
  int index;
  bool awake;
  Pose start;  ///< Where the step found it.
  Vec2 force;
  Tether tether;
  double inverseMass;
  double angularAcceleration;  ///< From its torque.
};

/// A body that is awake and has damping.
struct DampedBody {
  int index;
  double linearDamping, angularDamping;
};

class SolverBodies {
 public:
  struct Constants {
    double inverseMass, inverseInertia;
    Vec2 localCenter;
    bool awake;

    bool operator==(const Constants&) const = default;
  };

  /// Returns whether any body's constants differ from last time.
  bool load(std::span<const Body> bodies);
  /// Gives the bodies their new poses and velocities.
  void save(std::span<Body> bodies);
  /// Asks for that body's heading.
  void noteJointed(int body) {
    jointed_[body - ground] = 1;
    anyJointed_ = true;
  }
  /// Brings `shifts` and `headings` up to date with `poses`.
  void followPoses();

  const Constants& operator[](int body) const {
    return constants_[body - ground];
  }
  std::span<const MovingBody> moving() const { return moving_; }
  std::span<const DampedBody> damped() const { return damped_; }

  PerBody<BasicVelocity> velocities;
  PerBody<BasicVelocity> oldVelocities;
  PerBody<BasicPose> poses;
  PerBody<BasicPose> shifts;
  PerBody<Vec> headings;

 private:
  std::vector<Constants> constants_;
  std::vector<MovingBody> moving_;
  std::vector<DampedBody> damped_;
  std::vector<char> jointed_;
  bool anyJointed_ = false;
};

}  // namespace impulse::detail
