#pragma once

// The keys of a scene, as the sandbox's fields offer, show and read them.

#include "formats/scene/key_table.h"
#include "formats/scene/scene_edits.h"

namespace impulse {

/// The fields under one heading. Each sets its key in every map that the section stands for.
struct PropertySection {
  enum class Of { Scene, Settings, Bodies, Shapes, Joints };

  std::string title;
  Of of = Of::Scene;
  int shape = none;  ///< One of a body's shapes, or else all.
  SceneKeys keys{};

  /// Several bodies bring the joints between them.
  std::vector<const Node*> ownersIn(const Node& scene, const Ids& chosen) const;
  std::vector<Node*> ownersIn(Node& scene, const Ids& chosen) const;
  bool operator==(const PropertySection& other) const;
};

/// With nothing chosen, the scene's own. With several, the keys that they share.
std::vector<PropertySection> sectionsFor(const Node& scene, const Ids& chosen);

std::string fieldUnit(const SceneKey& key, bool inDegrees);
std::string fieldText(const SceneKey& key, const Node& value, bool inDegrees);
/// The inverse of `fieldText`. Throws `InputError`.
Node readField(const SceneKey& key, const std::string& text, bool inDegrees);

}  // namespace impulse
