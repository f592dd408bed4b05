#pragma once

// Most contacts in a pile are two faces at rest on each other. Under the
// soft step their points are carried along with the bodies, and the shapes
// are collided again only once they have moved against each other.

#include "engine/collision/proxies.h"
#include "engine/constraints/contact_rows.h"
#include "engine/solver/events.h"

namespace impulse::detail {

/// How far that may be: this share of the smaller body's reach, or of a
/// meter if that is less.
inline constexpr double restingPlay = 0.002;
/// And however still they are, after this many steps.
inline constexpr int restingSteps = 32;

// region contact.keep
// Returns whether the contact is kept.
bool keepResting(Contact& contact, const BodyProxy& a, const BodyProxy& b,
                 auto& trace) {
  // No point of one body has moved farther against the other.
  const Pose shiftA = a.pose - contact.poseA;
  const Pose shiftB = b.pose - contact.poseB;
  const Vec2 slide = shiftB.center - shiftA.center;
  const double moved = std::abs(slide.x) + std::abs(slide.y) +
                       std::abs(shiftA.angle) * a.reach +
                       std::abs(shiftB.angle) * b.reach;
  const double play = restingPlay * std::min({a.reach, b.reach, 1.0});
  contact.staleness += moved / play + 1.0 / restingSteps;
  if (contact.staleness >= 1) return false;

  // So the points go along with A, and their gaps follow to first order.
  for (ManifoldPoint& p : contact.manifold.points) {
    const ContactPoint<double> was{
        contact.manifold.normal, p.position - contact.poseA.center,
        p.position - contact.poseB.center, p.separation};
    p.separation = shifted(was, shiftA, shiftB).separation;
    p.position += shiftA.center;
  }
  contact.manifold.separation = contact.manifold.deepest().separation;
  contact.poseA = a.pose;
  contact.poseB = b.pose;
  for (RowResult& row : contact.rows) row = {.stored = row.stored};
  contact.carried = contact.rows[0].stored + contact.rows[2].stored;
  trace(ContactKept{trace.share(contact), moved});
  return true;
}
// endregion

}  // namespace impulse::detail
