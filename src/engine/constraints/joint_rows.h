#pragma once

#include "engine/constraints/distance_joint.h"
#include "engine/constraints/max_distance_joint.h"
#include "engine/constraints/mouse_joint.h"
#include "engine/constraints/prismatic_joint.h"
#include "engine/constraints/revolute_joint.h"
#include "engine/constraints/weld_joint.h"

namespace impulse {

/// The rows that a joint may switch on.
inline RowRange rowRangeOf(const Tuning& joint) {
  const bool idle =
      hasDrive(joint.type) && !isDriven(joint.motor, joint.limits);
  return {idle ? upperRow + 1 : 0, rowCount(joint.type)};
}

/// How many of its rows, from the first, are disturbed by its last two.
inline int leadingRowsOf(JointType type) {
  if (type == JointType::Prismatic) return acrossRow;
  return hasPin(type) ? rowCount(type) - 2 : 0;
}

/// Whether split impulses remove the position error of what is rigid: of a
/// joint, or for null of a contact.
inline bool usesSplitImpulses(const Tuning* joint,
                              const Settings& settings) {
  if (settings.isSoft() || !settings.positionCorrection) return false;
  if (joint != nullptr && joint->type == JointType::Mouse) return false;
  if (settings.correction != Correction::Auto)
    return settings.correction == Correction::SplitImpulses;
  return joint != nullptr &&
         rowRangeOf(*joint).first < leadingRowsOf(joint->type);
}

template <class Lane>
void jointRows(Rows<Lane>& rows, const Linkage<Lane>& joint,
               const Ends<Lane>& ends, auto& trace) {
  using enum JointType;
  switch (joint.type) {
    case Distance: return distanceRows(rows, joint, ends, trace);
    case MaxDistance: return ropeRows(rows, joint, ends, trace);
    case Mouse: return mouseRows(rows, joint, ends, trace);
    case Revolute: return revoluteRows(rows, joint, ends, trace);
    case Prismatic: return prismaticRows(rows, joint, ends, trace);
    case Weld: return weldRows(rows, joint, ends, trace);
  }
}

}  // namespace impulse
