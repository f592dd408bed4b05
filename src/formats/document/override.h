#pragma once

#include <optional>

#include "formats/document/node.h"

namespace impulse {

/// A key, such as "rope.frequency", and the value to give it.
struct Override {
  std::string key;
  Node value;

  bool operator==(const Override& other) const {
    return key == other.key && value.sameValue(other.value);
  }
};
using Overrides = std::vector<Override>;

/// From "key=value", where the value is JSON or a bare word. `flag` is named in messages.
Override parseOverride(std::string_view text, std::string_view flag = "--set");

/// The key in "key=value", or all of a text without "=".
std::string_view keyOfOverride(std::string_view text);

/// The inverse of `parseOverride`.
std::string spelled(const Override& change);

/// "key=a,b,c" as one override for each value. Commas inside brackets belong to a value.
Overrides parseScan(std::string_view text, std::string_view flag);

Overrides overridesOf(const Node& map);
Node mapOf(const Overrides& changes);

/// "velocity.x" as "velocity" and "x". Any other key is all name.
struct KeyParts {
  std::string_view name, coordinate;
};
KeyParts splitCoordinate(std::string_view key);

/// Sets `name`, or one coordinate of it for "name.x" and "name.y". A pair that is not in the map
/// yet starts as `fallback`.
void putValue(Node& map, std::string_view name, Node value, Vec2 fallback = {});

/// The inverse of `putValue`.
std::optional<Node> getValue(const Node& map, std::string_view name);

}  // namespace impulse
