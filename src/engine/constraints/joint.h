#pragma once

#include <optional>
#include <string>

#include "engine/constraints/joint_kind.h"
#include "engine/constraints/row.h"

namespace impulse {

/// What a max-distance joint does about being slack.
enum class RopeMethod {
  Predictive,  ///< Stays on, and allows just the speed that uses the slack.
  Clamped,     ///< Switches off; overshoots, then bounces.
  SkipWhenSlack,  ///< Switches off and never clamps, so it can also push.
};

/// How a joint gives. `beta` and `gamma` replace the derived values.
struct Spring {
  double frequency = 0;  ///< Hz; 0 is rigid.
  double dampingRatio = 1;
  std::optional<double> mass{};  ///< By default the pair's reduced mass.
  std::optional<double> beta{};
  std::optional<double> gamma{};

  bool isSoft() const { return frequency > 0 || gamma > 0.0; }
  bool operator==(const Spring&) const = default;
};

/// Of a hinge's angle, or of the translation along a rail.
struct Limits {
  double lower = -infinity;
  double upper = infinity;

  bool operator==(const Limits&) const = default;
};

/// Drives a hinge's or a wheel's angle, or a slider's translation.
struct Motor {
  double speed = 0;
  double strength = 0;  ///< The most torque or force; 0 is no motor.

  bool runs() const { return speed != 0 && strength > 0; }
  bool operator==(const Motor&) const = default;
};

struct Joint {
  std::string id{};
  JointType type = JointType::Distance;
  int bodyA = ground;
  int bodyB = ground;
  Vec2 localAnchorA{};
  Vec2 localAnchorB{};
  double length = 0;
  Vec2 localAxis{1, 0};  ///< Of a rail, in A's frame.
  double restAngle = 0;  ///< B's angle less A's, when the joint's is 0.
  Spring spring{};
  Limits limits{};
  Motor motor{};
  RopeMethod method = RopeMethod::Predictive;
  double maxForce = infinity;  ///< Of a mouse joint, along each axis.
  bool collideConnected = false;
  std::array<RowResult, maxRows> rows{};

  bool operator==(const Joint&) const = default;
};

/// A joint's anchors as they are now.
template <class Real>
struct BasicSpan {
  Vec<Real> rA, rB;  ///< Lever arms, from each center of mass.
  Vec<Real> pA, pB;
  Real distance;
  Real error;   ///< C
  Vec<Real> n;  ///< From A to B; zero when the anchors coincide.
};
using Span = BasicSpan<double>;

/// Anchors closer than this, in meters, have no direction between them.
inline constexpr double coincident = 1e-12;

inline Spring defaultSpring(JointType type) {
  return {.frequency = kindOf(type).frequency};
}

/// Along x, but up for a suspension.
inline Vec2 defaultAxis(JointType type) {
  return hasSuspension(type) ? Vec2{0, 1} : Vec2{1, 0};
}

/// What the last step left in the joint's rows of that role, summed.
inline double totalOf(const Joint& joint, RowRole role,
                      double RowResult::* field) {
  double sum = 0;
  for (int i = 0; const RowKind& row : kindOf(joint.type).rows()) {
    if (row.role == role) sum += joint.rows[i].*field;
    ++i;
  }
  return sum;
}

}  // namespace impulse
