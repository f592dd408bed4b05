#pragma once

// Numbers that describe a world as it is now.

#include <span>

#include "engine/dynamics/island.h"
#include "engine/world/world.h"

namespace impulse {

double kineticEnergy(const Body& body);
double kineticEnergy(const World& world);
/// Of tethers, and of gravity, for which it is zero at the origin.
double potentialEnergy(const World& world);
/// The largest velocity error that the last step left in any row.
double residual(const World& world);

/// How far B has turned, and how far its anchor is along A's rail.
double jointAngle(const World& world, const Joint& joint);
double jointTranslation(const World& world, const Joint& joint);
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
/// The deepest overlap between shapes that may collide.
double maxPenetration(const World& world);

/// The largest error of any joint; a slack rope has none.
double maxJointError(const World& world);

std::vector<Island> islandsOf(const World& world);

}  // namespace impulse
