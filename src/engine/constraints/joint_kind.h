#pragma once

// Each type of joint is declared here, once: its names and its rows. The
// rest of the program asks what rows a joint has, and not which it is.

#include <algorithm>
#include <array>
#include <span>
#include <string_view>

#include "engine/dynamics/every_declared.h"

namespace impulse {

enum class JointType {
  Distance,     ///< A rod: |pB − pA| = length.
  MaxDistance,  ///< A rope: |pB − pA| ≤ length.
  Mouse,        ///< Pulls anchor B toward anchor A with a limited force.
  Revolute,     ///< A hinge: pB = pA.
  Prismatic,    ///< A slider: pB stays on an axis of A, and neither turns.
  Weld,         ///< pB = pA, and neither turns.
  Wheel,        ///< pB is on a spring along an axis of A, and B may turn.
};

/// What a joint's row is for.
enum class RowRole {
  Motor,
  LowerLimit,
  UpperLimit,
  Length,      ///< Keeps the anchors a distance apart.
  Pull,        ///< One of two that pull the anchors together along x and y.
  Pin,         ///< One of two that hold the anchors together.
  Angle,       ///< Keeps the bodies from turning against each other.
  Rail,        ///< Keeps B's anchor on an axis of A.
  Suspension,  ///< A spring along that axis.
};

/// A joint has these only if it is given a motor or that limit.
constexpr bool isDrive(RowRole role) {
  return role <= RowRole::UpperLimit;
}

struct RowKind {
  std::string_view name;  ///< In a trace.
  RowRole role;
  bool angular = false;  ///< In radians and torques, not meters and forces.
};

inline constexpr int maxRows = 5;

struct JointKind {
  std::string_view name;   ///< In a scene file, which cannot have a mouse.
  std::string_view label;  ///< Its everyday name.
  std::string_view title;
  double frequency;  ///< Of its spring, by default. 0 is rigid.
  /// In solving order. Limits come after the motor, so that they have the
  /// last word, and both come before the rest.
  std::array<RowKind, maxRows> list;

  constexpr std::span<const RowKind> rows() const {
    const auto end = std::ranges::find(list, "", &RowKind::name);
    return {list.begin(), end};
  }
  /// The first row with that role, or null.
  constexpr const RowKind* find(RowRole role) const {
    for (const RowKind& row : rows()) {
      if (row.role == role) return &row;
    }
    return nullptr;
  }
  constexpr bool has(RowRole role) const { return find(role) != nullptr; }
  constexpr bool hasAngular(RowRole role) const {
    return has(role) && find(role)->angular;
  }
  /// Whether the joint's spring is what tunes rows of that role.
  constexpr bool isSprung(RowRole role) const {
    return has(RowRole::Suspension) ? role == RowRole::Suspension
                                    : !isDrive(role);
  }
};

/// Past the last type, one with no name.
constexpr JointKind declare(JointType type) {
  using enum RowRole;
  constexpr bool angular = true;
  // clang-format off
  switch (type) {
    case JointType::Distance:
      return {"distance", "rod", "Distance joint", 15,
              {{{"distance", Length}}}};
    case JointType::MaxDistance:
      return {"max_distance", "rope", "Max-distance joint", 15,
              {{{"distance", Length}}}};
    case JointType::Mouse:
      return {"mouse", "hand", "Mouse joint", 0,
              {{{"x", Pull}, {"y", Pull}}}};
    case JointType::Revolute:
      return {"revolute", "hinge", "Revolute joint", 0,
              {{{"motor", Motor, angular}, {"lower", LowerLimit, angular},
                {"upper", UpperLimit, angular},
                {"pin_1", Pin}, {"pin_2", Pin}}}};
    case JointType::Prismatic:
      return {"prismatic", "slider", "Prismatic joint", 0,
              {{{"motor", Motor}, {"lower", LowerLimit},
                {"upper", UpperLimit},
                {"angle", Angle, angular}, {"across", Rail}}}};
    case JointType::Weld:
      return {"weld", "weld", "Weld joint", 0,
              {{{"angle", Angle, angular}, {"pin_1", Pin}, {"pin_2", Pin}}}};
    case JointType::Wheel:
      return {"wheel", "wheel", "Wheel joint", 4,
              {{{"motor", Motor, angular}, {"lower", LowerLimit},
                {"upper", UpperLimit},
                {"spring", Suspension}, {"across", Rail}}}};
  }
  // clang-format on
  return {};
}

inline constexpr auto everyJointType = everyDeclared<JointType, declare>();

inline constexpr auto jointKinds = [] {
  std::array<JointKind, everyJointType.size()> kinds{};
  std::ranges::transform(everyJointType, kinds.begin(), declare);
  return kinds;
}();

constexpr const JointKind& kindOf(JointType type) {
  return jointKinds[static_cast<int>(type)];
}

constexpr bool hasLength(JointType type) {
  return kindOf(type).has(RowRole::Length);
}
/// Whether it can have limits and a motor.
constexpr bool hasDrive(JointType type) {
  return kindOf(type).has(RowRole::Motor);
}
constexpr bool hasPin(JointType type) {
  return kindOf(type).has(RowRole::Pin);
}
constexpr bool hasRail(JointType type) {
  return kindOf(type).has(RowRole::Rail);
}
constexpr bool hasSuspension(JointType type) {
  return kindOf(type).has(RowRole::Suspension);
}
constexpr bool locksAngle(JointType type) {
  return kindOf(type).has(RowRole::Angle);
}
constexpr int rowCount(JointType type) {
  return static_cast<int>(kindOf(type).rows().size());
}

}  // namespace impulse
