#pragma once

#include <array>
#include <compare>
#include <string_view>

#include "engine/collision/manifold.h"
#include "engine/constraints/row.h"

namespace impulse {

/// Two shapes, by body and by place in the body. A has the lower index.
struct ShapePair {
  int bodyA = 0, bodyB = 0;
  int shapeA = 0, shapeB = 0;

  auto operator<=>(const ShapePair&) const = default;
};

/// Two shapes that touched, or were about to, when the last step began.
struct Contact {
  ShapePair pair;
  double friction = 0;
  double restitution = 0;
  Manifold manifold;

  /// Where the bodies were when the manifold was brought up to date.
  Pose poseA{}, poseB{};
  /// How far they have moved against each other since it was last worked
  /// out in full, as a share of what is allowed.
  double staleness = 0;

  /// For each point, its normal and friction rows.
  std::array<RowResult, 4> rows{};
  double carried = 0;  ///< The normal Σλ that came from the last step.
  /// Under XPBD: how far the surfaces have slid since friction last acted.
  double slip = 0;

  static int normalRow(int point) { return 2 * point; }
  static int frictionRow(int point) { return 2 * point + 1; }
  static int pointOfRow(int row) { return row / 2; }
  static bool isFriction(int row) { return row % 2 == 1; }
  static std::string_view rowName(int row) {
    return isFriction(row) ? "friction" : "normal";
  }

  bool operator==(const Contact&) const = default;
};

}  // namespace impulse
