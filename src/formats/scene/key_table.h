#pragma once

// Every key of a scene, declared once. The reader, overrides, controls, the sandbox's form and
// their tooltips all come from here, and a test holds docs/formats.md to it.

#include "engine/geometry/hull.h"
#include "formats/scene/key.h"
#include "formats/scene/scene.h"

namespace impulse {

// What the keys of an item are read into, before it is built.

struct BodyDraft : BodyDef {
  int copies = 1, columns = 1;
  Vec2 spacing{};
};

struct ShapeDraft {
  Shape shape{};
  double slop = defaultSlop;
  Vec2 offset{};
  double angle = 0;
};

struct JointDraft : JointDef {
  explicit JointDraft(JointType ofType = JointType::Distance)
      : JointDef{.type = ofType}, givenSpring(defaultSpring(ofType)) {}

  Spring givenSpring;
};

/// In the order of reading, each bound to a field of the argument. All joints have the same keys,
/// but the type decides which apply, and their units and defaults.
SceneKeys keysOf(Scene& scene);
SceneKeys keysOf(Settings& settings);
SceneKeys keysOf(BodyDraft& body);
SceneKeys keysOf(ShapeDraft& draft);
SceneKeys keysOf(JointDraft& joint);

/// To look keys up in, and not to read with.
template <class Draft>
const SceneKeys& usualKeys() {
  static Draft draft;
  static const SceneKeys keys = keysOf(draft);
  return keys;
}
const SceneKeys& usualKeys(JointType type);

/// The key for the most that a joint's motor can do; empty if it has no motor.
std::string motorStrengthKey(JointType type);

/// A list with an item for body A and one for B. Throws `InputError`.
const std::vector<Node>& pairOf(const Node& node);

}  // namespace impulse
