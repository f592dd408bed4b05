#pragma once

// A joint as the code that builds its rows sees it.

#include "engine/constraints/row_builder.h"

namespace impulse::detail {

template <class Real>
struct JointRow : BasicRow<Real> {
  int index = 0;  ///< Among the rows of its `JointKind`.
  RowRole role = RowRole::Length;
  bool on = true;      ///< Whether it is solved in this pass.
  bool leads = false;  ///< Whether it looks ahead to the last two rows.
  Real drift{};        ///< The bias that is kept for split impulses.

  /// Leaves it out of this pass, and forgets its Σλ.
  void drop() {
    on = false;
    this->accumulated = 0;
  }
};

/// How a joint is tuned. Joints that share this are built side by side.
struct JointParameters {
  JointType type;
  RopeMethod method;
  Spring spring;
  Limits limits;
  Motor motor;
  double maxForce;

  bool operator==(const JointParameters&) const = default;

  bool uses(RowRole role) const {
    if (role == RowRole::Motor) return motor.strength > 0;
    if (role == RowRole::LowerLimit) return limits.lower > -infinity;
    return role != RowRole::UpperLimit || limits.upper < infinity;
  }
};

inline JointParameters parametersOf(const Joint& joint) {
  return {joint.type,   joint.method, joint.spring,
          joint.limits, joint.motor,  joint.maxForce};
}

/// Where a joint is fixed to its bodies.
template <class Real>
struct JointFrames {
  /// From each center of mass, in its body's own frame.
  Vec<Real> anchorA, anchorB;
  Real length;
  Vec<Real> axis;  ///< Of a rail, in A's own frame.
  Real restAngle;  ///< B's angle less A's, when the joint's is 0.
};

template <class Real>
struct JointBody : InverseMass<Real>, BasicPose<Real> {
  Vec<Real> heading;  ///< The cosine and sine of its angle.
};

/// A joint and its two bodies as they stand now.
template <class Real>
struct PlacedJoint : JointParameters, JointFrames<Real> {
  JointBody<Real> a, b;
  /// Those of the motor and the limits that it has.
  std::span<JointRow<Real>> driveRows{};
  /// The others, in the order of its `JointKind`.
  std::span<JointRow<Real>> rows{};

  /// How far B has turned against A.
  Real angle() const { return b.angle - a.angle - this->restAngle; }
  /// The direction of its rail, in the world.
  Vec<Real> rail() const { return turned(this->axis, a.heading); }
};

/// For measuring, so with no rows.
inline PlacedJoint<double> placeJoint(const Joint& joint, const Body& a,
                                      const Body& b) {
  const auto now = [](const Body& body) {
    return JointBody<double>{{body.inverseMass, body.inverseInertia},
                             body.pose,
                             Rotation(body.pose.angle).heading()};
  };
  return {parametersOf(joint),
          {joint.localAnchorA - a.localCenter,
           joint.localAnchorB - b.localCenter, joint.length,
           joint.localAxis, joint.restAngle},
          now(a),
          now(b)};
}

}  // namespace impulse::detail
