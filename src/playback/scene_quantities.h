#pragma once

// The one registry of a scene's quantities. Charts, checks, the inspector and CSV all read it.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "engine/world/world.h"
#include "playback/ledger.h"
#include "playback/quantity.h"

namespace impulse {

/// A world at some frame, and the world that its run began with.
struct Moment {
  const World& world;
  const World& start;
  int frame = 0;
  const Ledger* ledger = nullptr;  ///< Since frame 0; needed only by its own quantities.
  const World* before = nullptr;   ///< That the step began with; needed only by built rows.

  double time() const { return frame / world.settings.hertz; }
};

/// What a quantity is of. A contact is all that is between two bodies, and its id is "A:B".
struct Owner {
  enum class Kind { World, Ledger, Body, Joint, Contact };

  Kind kind = Kind::World;
  int index = none;
  int other = none;  ///< A contact's second body.

  /// A body that is launched later is not there yet.
  bool isIn(const World& world) const {
    return kind == Kind::Joint || std::max(index, other) < std::ssize(world.bodies);
  }
};

struct SceneQuantity : Quantity {
  double (*read)(const Moment& moment, Owner owner);
  bool (*suits)(JointType type) = nullptr;  ///< For one that only some joints have.
  bool needsBefore = false;                 ///< For one of a row as its step built it.
};

std::optional<Owner> findOwner(const World& world, std::string_view id);
std::string contactId(const World& world, const ShapePair& pair);
/// Of the joint or contact that a place is about.
std::string constraintId(const World& world, const Place& place);
std::string_view rowName(const World& world, const Place& place);

std::vector<const SceneQuantity*> quantitiesOf(const World& world, Owner owner);

}  // namespace impulse
