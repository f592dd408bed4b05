#pragma once

#include <string>

#include "engine/world/world.h"

namespace impulse {

/// What the row at a place is for and where it acts, as captions and pictures need it.
struct RowSite {
  enum class Kind { Length, Anchor, Angle, Motor, Limit, Normal, Friction };
  struct Units {
    const char *length, *speed, *mass, *impulse, *force;
  };

  RowSite(const World& world, const Place& place);

  /// For text, and for TeX.
  Units units() const;
  Units texUnits() const;
  /// A rail turns with A, so it pushes A wherever B's anchor is.
  bool onRail() const { return joint != nullptr && hasRail(joint->type); }
  Vec2 pushOnA() const { return onRail() ? span.pB : span.pA; }

  Kind kind = Kind::Anchor;
  bool angular = false;
  std::string name;              ///< Such as: the motor of “hinge”.
  const Joint* joint = nullptr;  ///< One of these two is null.
  const Contact* contact = nullptr;
  int bodyA = ground, bodyB = ground;
  Span span{};  ///< For a contact, both anchors are its point, and the error is its separation.
};

}  // namespace impulse
