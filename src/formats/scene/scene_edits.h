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
/// The value of one of an item's keys, which it may not have.
Vec2 pointOr(const Node& item, const char* key, Vec2 otherwise = {});
double numberOr(const Node& item, const char* key, double otherwise = 0);
Node nodeOf(std::span<const Vec2> points);
/// Whether both of a joint's bodies are among those.
bool isBetween(const Node& joint, const Ids& bodies);
/// A body or a joint, or null.
const Node* itemOf(const Node& scene, const std::string& id);
Node* itemOf(Node& scene, const std::string& id);

/// Each returns the new id, which is `stem` with a number if that is taken.
std::string addBodyTo(Node& scene, const std::string& stem, Vec2 position, Node shape);
/// Between the bodies at two points. The background stands in for one of them.
/// Throws `InputError` if no body that can move is at either.
std::string addJointTo(Node& scene, JointType type, Vec2 first, Vec2 second);
/// Hinged links of about that length. An end on a body is hinged to its surface. Elsewhere the
/// first is pinned, and the last only if `pinsBoth`. Returns the new bodies. Throws `InputError`.
Ids addChainTo(Node& scene, Vec2 from, Vec2 to, double linkLength, bool pinsBoth);

/// Turns bodies about a point and then moves them, with their anchors.
void moveBodies(Node& scene, const Ids& bodies, Vec2 about, double angle, Vec2 by);
/// Their shapes, their anchors and the joints between them grow too.
void scaleBodies(Node& scene, const Ids& bodies, Vec2 about, double factor);
void moveAnchor(Node& scene, const std::string& joint, int end, Vec2 to);
/// A scene of just these bodies and the joints between them. A joint brings its two bodies.
Node excerptOf(const Node& scene, const Ids& ids);
/// Adds the bodies and joints of another scene, under free ids. Returns the new bodies.
Ids pasteInto(Node& scene, Node other, Vec2 by);
/// A body takes its joints with it.
void removeItems(Node& scene, const Ids& ids);
/// Adds a key that another needs beside it, or removes one that is left alone.
void completeKeys(Node& item, const std::string& changed);
void renameItem(Node& scene, const std::string& from, const std::string& to);

}  // namespace impulse
