#pragma once

#include "engine/world/step.h"

namespace impulse {

/// Where kinetic energy came from, in joules. The entries sum to its change.
///
/// An impulse P whose row's speed goes from u to v does the work P·(u + v)/2. Where a rigid row
/// speeds things up, that is position correction or restitution; where it slows them, an impact.
struct Ledger {
  double gravity = 0;
  double correction = 0;
  double friction = 0;
  double restitution = 0;
  double motors = 0;   ///< With constant forces and kinematic bodies.
  double impacts = 0;  ///< With what sleep takes.
  double springs = 0;
  double hand = 0;  ///< The user's drags, bombs and changed masses.

  double total() const {
    return gravity + correction + friction + restitution + motors + impacts + springs + hand;
  }
};

/// Steps the world, and adds the step's entries to the ledger.
void stepAndAccount(World& world, Scratch& scratch, Ledger& ledger);

/// Steps a world of its own, and keeps its ledger or the world before if asked to, which is slower.
struct Runner {
  World world;
  bool accounts = false;
  bool remembers = false;
  Ledger ledger{};
  World before{};
  Scratch scratch{};

  void step();
};

}  // namespace impulse
