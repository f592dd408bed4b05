#pragma once

// Numbers that describe a world as it is now.

#include <span>

#include "engine/solver/islands.h"
#include "engine/world/world.h"

namespace impulse {

double kineticEnergy(const Body& body);
double kineticEnergy(const World& world);
/// Of tethers, and of gravity, for which it is zero at the origin.
double potentialEnergy(const World& world);
/// What a soft joint holds; 0 for a rigid one.
double springEnergy(const World& world, const Joint& joint);
/// The largest velocity error that the last step left in any row.
double residual(const World& world);

/// How far B has turned, and how far its anchor is along A's rail.
double jointAngle(const World& world, const Joint& joint);
double jointTranslation(const World& world, const Joint& joint);
/// How far that angle or translation is outside the joint's limits, or 0.
double pastLimits(const World& world, const Joint& joint);
/// One field of the rows that hold the anchors: signed along a rod or
/// across a rail, and the size of the vector for a pin or the mouse.
double anchorResult(const Joint& joint, double RowResult::* field);
/// The impulse that the last step gave body B at the anchor.
Vec2 impulseOnB(const Joint& joint);
/// The same at one point of a contact, friction included.
Vec2 impulseOnB(const Contact& contact, int point);

/// The contacts between two bodies.
std::span<const Contact> contactsBetween(const World& world, int a, int b);
/// The sum of a field over the normal rows, or over the friction rows.
double contactTotal(std::span<const Contact> contacts,
                    double RowResult::* field, bool friction = false);
/// The sum of the normal impulses that the last step gave a body.
double contactImpulse(const World& world, int body);
/// Of the two bodies' nearest shapes, however far apart they are.
Manifold manifoldOf(const Body& a, const Body& b);
/// Whether one of a body's shapes reaches just as far along n as p does.
bool isOnFrontOf(const Body& body, Vec2 p, Vec2 n);
/// For each of that manifold's points, the way across the gap or the
/// overlap, from A's surface to B's.
std::vector<std::array<Vec2, 2>> gapsBetween(const Body& a, const Body& b);
/// The mass that a push along that manifold's normal meets at its deepest
/// point.
double effectiveMass(const Body& a, const Body& b);
/// The speed at which the bodies move apart there.
double normalSpeed(const Body& a, const Body& b);
/// The gap between two bodies' bounding boxes; negative when they overlap.
double boxSeparation(const Body& a, const Body& b);
/// The point that a turning body seems to pivot about, which is at rest.
std::optional<Vec2> pivotOf(const Body& body);
/// The gap between two bodies along their best separating axis; negative
/// when they overlap.
double separationOf(const Body& a, const Body& b);
/// The deepest overlap between shapes that may collide.
double maxPenetration(const World& world);

/// The largest error of any joint; a slack rope has none.
double maxJointError(const World& world);

/// What the next step's broad phase will do.
struct PairSearch {
  std::vector<BodyPair> pairs;
  long tests = 0;  ///< Of one box against another.
};
PairSearch searchPairs(const World& world);

inline std::vector<Island> islandsOf(const World& world) {
  return findIslands(world.bodies, world.joints, world.contacts);
}
/// The tree as the next step will search it.
BoxTree refittedTree(const World& world);
/// Whether more than `most` pairs of shapes belong to bodies whose boxes
/// overlap. It stops counting there.
bool hasMorePairsThan(const World& world, std::size_t most);

}  // namespace impulse
