#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "engine/constraints/row.h"

namespace impulse {

enum class JointType {
  Distance,     ///< A rod: |pB − pA| = length.
  MaxDistance,  ///< A rope: |pB − pA| ≤ length.
  Mouse,        ///< Pulls anchor B toward anchor A with a limited force.
  Revolute,     ///< A hinge: pB = pA.
  Prismatic,    ///< A slider: pB stays on an axis of A, and neither turns.
  Weld,         ///< pB = pA, and neither turns.
};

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

  bool operator==(const Spring&) const = default;
};

/// Of a revolute joint's angle, or a prismatic joint's translation.
struct Limits {
  double lower = -infinity;
  double upper = infinity;

  bool operator==(const Limits&) const = default;
};

/// Drives that angle or translation.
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
  Vec2 localAxis{1, 0};  ///< Of a prismatic joint, in A's frame.
  double restAngle = 0;  ///< B's angle less A's, when the joint's is 0.
  Spring spring{};
  Limits limits{};
  Motor motor{};
  RopeMethod method = RopeMethod::Predictive;
  double maxForce = infinity;  ///< Of a mouse joint, along each axis.
  bool collideConnected = false;
  RowResults rows{};

  bool operator==(const Joint&) const = default;
};

inline bool hasLength(JointType type) {
  return type == JointType::Distance || type == JointType::MaxDistance;
}
/// Whether it can have limits and a motor.
inline bool hasDrive(JointType type) {
  return type == JointType::Revolute || type == JointType::Prismatic;
}
/// Whether its last two rows hold its anchors together.
inline bool hasPin(JointType type) {
  return type == JointType::Revolute || type == JointType::Weld;
}

inline bool locksAngle(JointType type) {
  return type == JointType::Prismatic || type == JointType::Weld;
}

/// 15 Hz for a rod or a rope, and rigid for the rest.
inline Spring defaultSpring(JointType type) {
  return {.frequency = hasLength(type) ? 15.0 : 0.0};
}

/// In solving order.
inline std::span<const std::string_view> rowNames(JointType type) {
  using Name = std::string_view;
  static constexpr Name distance[] = {"distance"};
  static constexpr Name mouse[] = {"x", "y"};
  static constexpr Name revolute[] = {"motor", "lower", "upper", "pin_1",
                                      "pin_2"};
  static constexpr Name prismatic[] = {"motor", "lower", "upper", "angle",
                                       "across"};
  static constexpr Name weld[] = {"angle", "pin_1", "pin_2"};
  switch (type) {
    case JointType::Mouse: return mouse;
    case JointType::Revolute: return revolute;
    case JointType::Prismatic: return prismatic;
    case JointType::Weld: return weld;
    case JointType::Distance:
    case JointType::MaxDistance: break;
  }
  return distance;
}

inline int rowCount(JointType type) {
  return static_cast<int>(rowNames(type).size());
}
inline int rowCount(const Joint& joint) {
  return rowCount(joint.type);
}

}  // namespace impulse
