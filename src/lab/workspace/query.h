#pragma once

#include "engine/world/queries.h"
#include "lab/workspace/view.h"
#include "playback/timeline.h"

namespace impulse {

/// A ray that the user drew, or a point if it has no length, and what the engine finds there.
struct Query {
  Query(const World& world, Vec2 start, Vec2 end) : from(start), to(end) {
    if (isPoint()) {
      bodies = bodiesAt(world, from, everyCategory, events);
    } else {
      hit = castRay(world, from, to, everyCategory, events);
    }
  }

  bool isPoint() const { return from == to; }

  Vec2 from, to;
  QueryTrace events;
  Indices bodies;
  std::optional<WorldHit> hit;
};

/// The user's ray or point, against the world at the cursor.
inline std::optional<Query> queryOf(const Timeline& timeline, const ViewState& view) {
  if (!view.ray || timeline.cursor().insideFrame()) return std::nullopt;
  return Query(timeline.world(), view.ray->front(), view.ray->back());
}

}  // namespace impulse
