#pragma once

// What joints and contacts report as they build their rows.

#include <string_view>

#include "engine/constraints/row.h"
#include "engine/trace/event.h"

namespace impulse {

struct ErrorMeasured {
  static constexpr std::string_view stage = "error";
  double distance, length, error;
};
struct DirectionFound {
  static constexpr std::string_view stage = "direction";
  Vec2 gap;
  double distance;
  Vec2 n;
};
struct SlackTested {
  static constexpr std::string_view stage = "slack_test";
  double error;
  bool slack, rowOn;
};
/// A pin's 2×2 matrix J M⁻¹ Jᵀ, and the axis along which it is diagonal.
struct BlockSplit {
  static constexpr std::string_view stage = "block";
  Vec2 gap;
  double xx, xy, yy;
  Vec2 n;
};
struct LimitTested {
  static constexpr std::string_view stage = "limit";
  double value, limit;
  bool reached;
};
struct MotorAimed {
  static constexpr std::string_view stage = "motor";
  double speed, strength;
};
struct DepthMeasured {
  static constexpr std::string_view stage = "slop";
  double separation, slop;
  double error;  ///< What the bias will act on.
};
struct BounceAimed {
  static constexpr std::string_view stage = "restitution";
  double approach, threshold, restitution;
  bool bounces;
  double bias;  ///< Afterwards.
};
struct SpringFound {
  static constexpr std::string_view stage = "spring";
  double mass, omega, dampingRatio, stiffness, damping;
};
struct SoftnessFound {
  static constexpr std::string_view stage = "softness";
  double h, stiffness, damping, beta, gamma;
};
struct JacobianBuilt {
  static constexpr std::string_view stage = "jacobian";
  Vec2 n;
  double armA, armB;
  double value;  ///< Of what it is the slope of.
};
/// J M⁻¹ Jᵀ by its terms: how much one unit of impulse changes Jv.
struct Response {
  double linearA, angularA, linearB, angularB;

  double total() const { return linearA + angularA + linearB + angularB; }
};
struct EffectiveMassFound {
  static constexpr std::string_view stage = "effective_mass";
  Vec2 n;
  Response response;
  double gamma, mass;
};
struct BiasFound {
  static constexpr std::string_view stage = "bias";
  Vec2 n;
  double beta, h, error, bias;
};
struct BoundsSet {
  static constexpr std::string_view stage = "bounds";
  Vec2 n;
  double lower, upper;
};
struct BiasSplit {
  static constexpr std::string_view stage = "split";
  Vec2 n;
  double drift;  ///< The part of the bias that is kept for `correct`.
  double bias;   ///< What is left.
};

}  // namespace impulse
