#pragma once

// Numbers about a world that only displays and checks need.

#include "engine/world/measures.h"

namespace impulse {

/// Of all dynamic bodies; the angular one is about the origin.
Vec2 momentum(const World& world);
double angularMomentum(const World& world);

/// Of a rope with that error. A projection leaves a taut rope at its length, give or take rounding.
inline bool isSlack(double error) {
  return error < -1e-9;
}

/// What a soft joint holds; 0 for a rigid one.
double springEnergy(const World& world, const Joint& joint);
/// How far a joint's angle or translation is outside its limits, or 0.
double pastLimits(const World& world, const Joint& joint);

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

/// What the next step's broad phase will do.
struct PairSearch {
  std::vector<std::pair<int, int>> pairs;
  long tests = 0;  ///< Of one box against another.
};
PairSearch searchPairs(const World& world);

/// The tree as the next step will search it.
BoxTree refittedTree(const World& world);
/// Whether more than `most` pairs of shapes belong to bodies whose boxes
/// overlap. It stops counting there.
bool hasMorePairsThan(const World& world, std::size_t most);

}  // namespace impulse
