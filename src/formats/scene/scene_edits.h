#pragma once

// What the sandbox does to a scene's document. Each takes one that `editable` has made.

#include <set>

#include "formats/scene/scene.h"

namespace impulse {

using Ids = std::set<std::string>;

/// The same scene with its lists present, every id written out, and each copy a body of its own.
/// Throws `InputError`.
Node editable(Node document);

/// To the nanometer, so that a file does not fill with 0.30000000000000004.
Vec2 tidied(Vec2 point);
/// To the nearest point of a grid.
Vec2 snapped(Vec2 point, double step);
Node nodeOf(std::span<const Vec2> points);
/// A body or a joint, or null.
const Node* itemOf(const Node& scene, const std::string& id);
Node* itemOf(Node& scene, const std::string& id);

/// Each returns the new id, which is `stem` with a number if that is taken.
std::string addBodyTo(Node& scene, const std::string& stem, Vec2 position, Node shape);
/// Between the bodies at two points. The background stands in for one of them.
/// Throws `InputError` if no body that can move is at either.
std::string addJointTo(Node& scene, JointType type, Vec2 first, Vec2 second);

/// Turns bodies about a point and then moves them, with their anchors.
void moveBodies(Node& scene, const Ids& bodies, Vec2 about, double angle, Vec2 by);
void moveAnchor(Node& scene, const std::string& joint, int end, Vec2 to);
/// With the joints between them. Returns the ids of the new bodies.
Ids duplicateBodies(Node& scene, const Ids& bodies, Vec2 by);
/// A body takes its joints with it.
void removeItems(Node& scene, const Ids& ids);
/// Adds a key that another needs beside it, or removes one that is left alone.
void completeKeys(Node& item, const std::string& changed);
void renameItem(Node& scene, const std::string& from, const std::string& to);

}  // namespace impulse
