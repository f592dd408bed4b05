#pragma once

// The only ways to change a running world. Commands are logged, so a replay repeats them.

#include <variant>

#include "engine/world/world.h"

namespace impulse {

/// Puts a body somewhere else, at rest.
struct PlaceBody {
  int body;
  Pose pose;
};

enum class JointEnd { A, B };

struct MoveAnchor {
  int joint;
  JointEnd end;
  Vec2 localAnchor;
};

/// Takes hold of a dynamic body at a world point, with a mouse joint.
struct Grab {
  int body;
  Vec2 point;
};
struct Pull {
  Vec2 target;
};
struct Release {};

/// Adds a body, or puts it in place of the one with its id.
struct Launch {
  BodyDef body;
};

/// Takes over whatever differs between two loads of a scene, except poses and velocities.
struct Retune {
  Retune(const World& before, const World& after);

  struct JointChange {
    int index;
    Joint joint;
    bool movesA, movesB;  ///< Otherwise an anchor that was dragged stays where it was put.
  };

  // Of bodies and joints, only those that differ.
  Settings settings;
  std::vector<std::pair<int, Body>> bodies;
  std::vector<JointChange> joints;
  /// What its maker keeps elsewhere for as long as it is logged, to count against the same budget.
  std::size_t bytesElsewhere = 0;
};

using Command = std::variant<PlaceBody, MoveAnchor, Grab, Pull, Release, Launch, Retune>;

/// Every command wakes the world.
void execute(World& world, const Command& command);

/// Whether `later` overwrites all that `earlier` did, so that a log need not keep both.
bool supersedes(const Command& later, const Command& earlier);

/// Whether a `Grab` is in force.
bool isHeld(const World& world);

}  // namespace impulse
