#pragma once

// The keys of a scene, as the sandbox's fields offer, show and read them.

#include "formats/scene/key_table.h"

namespace impulse {

/// Those of the keys that get a field: the rare ones, or the rest.
SceneKeys offered(SceneKeys keys, const Node& owner, bool rare = false);
SceneKeys offeredForJoint(const Node& joint);

std::string fieldText(const Node& value);
/// The inverse of `fieldText`. Throws `InputError`.
Node readField(const SceneKey& key, const std::string& text);

}  // namespace impulse
