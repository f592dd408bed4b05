#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/dynamics/settings.h"
#include "engine/geometry/shape.h"

namespace impulse {

enum class BodyType {
  Dynamic,    ///< Moved by forces and impulses.
  Static,     ///< Never moves.
  Kinematic,  ///< Keeps its velocity whatever pulls on it.
};

/// Of the center of mass.
template <class Real>
struct BasicPose {
  Vec<Real> center;
  Real angle{};

  bool operator==(const BasicPose&) const = default;
};
using Pose = BasicPose<double>;

inline Pose operator-(const Pose& now, const Pose& then) {
  return {now.center - then.center, now.angle - then.angle};
}

/// Of the center of mass.
template <class Real>
struct BasicVelocity {
  Vec<Real> linear;
  Real angular{};

  bool operator==(const BasicVelocity&) const = default;
};
using Velocity = BasicVelocity<double>;

/// A plain spring from a fixed point to a body's center. It is a force,
/// not a constraint, so a step that is too long makes it blow up.
struct Tether {
  Vec2 anchor;
  double stiffness = 0;  ///< In N/m.

  Vec2 forceAt(Vec2 center) const { return stiffness * (anchor - center); }
  bool operator==(const Tether&) const = default;
};

/// What a body is made from.
struct BodyDef {
  std::string id{};
  BodyType type = BodyType::Dynamic;
  Vec2 position{};  ///< The origin of its shapes.
  double angle = 0;
  Vec2 velocity{};  ///< Of its center of mass.
  double angularVelocity = 0;
  Vec2 force{};  ///< Constant, at the center of mass.
  double torque = 0;
  std::vector<Shape> shapes{};
  std::optional<InertiaAbout> inertiaAbout{};  ///< Overrides the setting.
  Tether tether{};
  std::optional<Vec2> mark{};  ///< A point to watch, in the body's frame.
  /// In 1/s. Each step divides the velocity by 1 + h times this.
  double linearDamping = 0;
  double angularDamping = 0;
};

struct Body {
  std::string id;
  BodyType type = BodyType::Static;
  Pose pose;
  Velocity velocity;
  Vec2 force;
  double torque = 0;
  std::vector<Shape> shapes;
  Tether tether;
  std::optional<Vec2> mark;

  // Set by `updateMass`; all 0 unless the body is dynamic.
  Vec2 localCenter;
  double mass = 0;
  double inertia = 0;
  double inverseMass = 0;
  double inverseInertia = 0;
  /// From the center to the farthest point, for a body of any type.
  double reach = 0;

  bool asleep = false;
  double stillTime = 0;  ///< How long it has been nearly at rest.

  double linearDamping = 0;  ///< In 1/s.
  double angularDamping = 0;

  bool isAwake() const { return type == BodyType::Dynamic && !asleep; }
  bool moves() const { return isAwake() || type == BodyType::Kinematic; }
  void wake() {
    asleep = false;
    stillTime = 0;
  }
  void sleep() {
    asleep = true;
    velocity = {};
  }
  /// No point of it is faster.
  double topSpeed() const {
    return length(velocity.linear) + std::abs(velocity.angular) * reach;
  }

  // region body.points
  /// r: from the center of mass to a point given in the body's own frame.
  Vec2 leverArm(Vec2 local) const {
    return rotated(local - localCenter, pose.angle);
  }

  /// Rotate first, then translate: p = x + r.
  Vec2 toWorld(Vec2 local) const { return pose.center + leverArm(local); }

  /// The velocity of the point at lever arm r: v + ω × r.
  Vec2 velocityAt(Vec2 r) const {
    return velocity.linear + velocity.angular * turnLeft(r);
  }
  // endregion

  Vec2 toLocal(Vec2 world) const {
    return localCenter + rotated(world - pose.center, -pose.angle);
  }
  Vec2 origin() const { return toWorld({}); }
  /// The lever arm of the mark, or without one of the center.
  Vec2 markArm() const { return leverArm(mark.value_or(localCenter)); }

  bool operator==(const Body&) const = default;
};

/// As a body index: the fixed world, whose frame is the world's.
inline constexpr int ground = -1;

/// The body at `index`, or a static one at the origin for `ground`.
inline const Body& bodyAt(std::span<const Body> bodies, int index) {
  static const Body fixed;
  return index == ground ? fixed : bodies[index];
}

Body makeBody(const BodyDef& def, InertiaAbout about);

/// Sums the shapes' mass data. The body's origin stays where it is.
void updateMass(Body& body, InertiaAbout about);

Aabb boundingBox(const Body& body);

inline bool isFinite(const Body& body) {
  return isFinite(body.pose.center) && std::isfinite(body.pose.angle) &&
         isFinite(body.velocity.linear) &&
         std::isfinite(body.velocity.angular);
}

}  // namespace impulse
