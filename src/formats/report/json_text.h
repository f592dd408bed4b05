#pragma once

// What the JSON reports share.

#include <nlohmann/json.hpp>

#include "engine/math/aabb.h"
#include "playback/source_file.h"

namespace impulse {

using Json = nlohmann::ordered_json;

// The library finds these by name. Adding 0 turns −0 into 0.
// NOLINTBEGIN(readability-identifier-naming)
inline void to_json(Json& json, const Vec2& point) {
  json = {point.x + 0.0, point.y + 0.0};
}
inline void to_json(Json& json, const Aabb& box) {
  json = {box.lower, box.upper};
}
// NOLINTEND(readability-identifier-naming)

inline std::string sourceOf(const std::source_location& source) {
  return fileOf(source) + ":" + std::to_string(source.line());
}

}  // namespace impulse
