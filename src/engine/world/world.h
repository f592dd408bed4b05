#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/collision/box_tree.h"
#include "engine/constraints/joint.h"
#include "engine/solver/events.h"

namespace impulse {

/// All that affects the future, as a value: a snapshot is a copy. Bodies
/// and joints are named by their index.
struct World {
  Settings settings;
  std::vector<Body> bodies;
  std::vector<Joint> joints;

  // Kept by `step`.
  std::vector<Contact> contacts;  ///< Sorted by their pairs.
  BoxTree tree;
  bool overcrowded = false;  ///< See `Settings::mostPairs`.

  bool operator==(const World&) const = default;
};

/// What a joint is made from.
struct JointDef {
  std::string id{};
  JointType type = JointType::Distance;
  int bodyA = ground;
  int bodyB = ground;
  /// In the world. A rod's or a rope's default to the centers of mass; any
  /// other joint's to the other anchor, or else to B's center of mass.
  std::optional<Vec2> anchorA{};
  std::optional<Vec2> anchorB{};
  std::optional<double> length{};  ///< By default the distance now.
  Vec2 axis = defaultAxis(type);   ///< Of a rail, in the world; not zero.
  std::optional<Spring> spring{};  ///< By default `defaultSpring(type)`.
  Limits limits{};  ///< Measured from how the bodies stand now.
  Motor motor{};
  RopeMethod method = RopeMethod::Predictive;
  double maxForce = infinity;
  bool collideConnected = false;
};

/// Each returns the new index.
int addBody(World& world, const BodyDef& def);
int addJoint(World& world, const JointDef& def);

/// Takes the body out, with its joints and contacts, and wakes the rest.
/// Later bodies and joints move down to fill the gaps in their lists.
void removeBody(World& world, int body);

/// Wakes every body, and has every contact worked out anew. Call it after
/// changing a world that may be at rest.
void wakeAll(World& world);
/// Also rescales the stored impulses, if the solver's step changes.
void changeSettings(World& world, const Settings& settings);

/// The body at `index`, or a static one at the origin for `ground`.
inline const Body& bodyAt(const World& world, int index) {
  return bodyAt(world.bodies, index);
}
/// A and B of the joint or contact that a place is about.
std::pair<int, int> bodiesOf(const World& world, const Place& place);

/// The index with that id, or `none`.
int findBody(const World& world, std::string_view id);
int findJoint(const World& world, std::string_view id);

/// A joint's anchors, error and direction now. With a rail, the error and
/// direction are across it.
Span spanOf(const World& world, const Joint& joint);

/// The first body whose pose or velocity is not finite, or `none`.
int firstNonFiniteBody(const World& world);

}  // namespace impulse
