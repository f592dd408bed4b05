#pragma once

#include "engine/constraints/distance_joint.h"
#include "engine/constraints/max_distance_joint.h"
#include "engine/constraints/mouse_joint.h"
#include "engine/constraints/prismatic_joint.h"
#include "engine/constraints/revolute_joint.h"
#include "engine/constraints/weld_joint.h"
#include "engine/constraints/wheel_joint.h"

namespace impulse::detail {

/// How many of its rows, from the first, are disturbed by its last two, and
/// so look ahead to them. A pin's two do not disturb each other.
inline int leadingRowsOf(JointType type) {
  if (hasPin(type)) return rowCount(type) - 2;
  return hasRail(type) ? rowCount(type) - 1 : 0;
}

/// Whether split impulses remove the position error of contacts,
inline bool splitsContacts(const Settings& settings) {
  return settings.kind().correctsByShares() &&
         settings.positionCorrection &&
         settings.correction == Correction::SplitImpulses;
}

/// and that of a joint's rigid rows. By default they do where a row leads.
inline bool splitsJoint(const JointParameters& joint,
                        const Settings& settings) {
  if (joint.type == JointType::Mouse) return false;
  if (settings.correction != Correction::Auto)
    return splitsContacts(settings);
  if (!settings.kind().correctsByShares() || !settings.positionCorrection)
    return false;
  return std::ranges::any_of(
      kindOf(joint.type).rows().first(leadingRowsOf(joint.type)),
      [&](const RowKind& row) { return joint.uses(row.role); });
}

template <class Real>
void buildJoint(const PlacedJoint<Real>& joint,
                const StepConstants<Real>& step, auto& trace) {
  using enum JointType;
  switch (joint.type) {
    case Distance: return buildRod(joint, step, trace);
    case MaxDistance: return buildRope(joint, step, trace);
    case Mouse: return buildMouse(joint, step, trace);
    case Revolute: return buildHinge(joint, step, trace);
    case Prismatic: return buildSlider(joint, step, trace);
    case Weld: return buildWeld(joint, step, trace);
    case Wheel: return buildWheel(joint, step, trace);
  }
}

}  // namespace impulse::detail
