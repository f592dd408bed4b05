#include "engine/world/queries.h"

#include <numeric>

#include "engine/collision/broad_phase.h"

namespace impulse {
namespace {

// How far p is from the segment.
double distanceTo(Vec2 from, Vec2 to, Vec2 p) {
  const Vec2 d = to - from;
  const Vec2 c = p - from;
  const double t =
      d == Vec2{} ? 0 : std::clamp(dot(c, d) / dot(d, d), 0.0, 1.0);
  return length(c - t * d);
}

// By separating axes: those of the box, and the segment's normal.
bool crosses(Vec2 from, Vec2 to, const Aabb& box) {
  const Vec2 n = turnLeft(to - from);
  const Vec2 half = 0.5 * box.size();
  return box.overlaps(swept({from, from}, to - from)) &&
         std::abs(dot(n, box.center() - from)) <=
             std::abs(n.x) * half.x + std::abs(n.y) * half.y;
}

struct Candidate {
  int body, index;
  Shape shape;  // In the world.
};

// The shapes that share a bit with the mask, of the bodies near a segment.
std::vector<Candidate> shapesNear(const QueryScope& scope, Vec2 from,
                                  Vec2 to, std::uint32_t mask) {
  std::vector<Candidate> near;
  for (const int i : scope.bodiesNear(from, to)) {
    const Body& body = scope.world().bodies[i];
    for (int j = 0; j < std::ssize(body.shapes); ++j) {
      if ((body.shapes[j].filter.category & mask) == 0) continue;
      near.push_back(
          {i, j, placed(body.shapes[j], body.origin(), body.pose.angle)});
    }
  }
  return near;
}

// region query.point
Indices pointQuery(const QueryScope& scope, Vec2 p, std::uint32_t mask,
                   auto&& trace) {
  trace.at({"point"});
  Indices found;
  for (const Candidate& near : shapesNear(scope, p, p, mask)) {
    // A body of several shapes is listed once.
    const bool inside = contains(near.shape, p);
    if (inside && (found.empty() || found.back() != near.body))
      found.push_back(near.body);
    trace(ShapeTried{near.body, near.index, inside, {}});
  }
  return found;
}
// endregion

// region query.ray
std::optional<WorldHit> rayQuery(const QueryScope& scope, Vec2 from,
                                 Vec2 to, std::uint32_t mask,
                                 auto&& trace) {
  trace.at({"ray"});
  std::optional<WorldHit> first;
  for (const Candidate& near : shapesNear(scope, from, to, mask)) {
    // Keep the hit that is the least far along.
    const std::optional<RayHit> hit = castRay(near.shape, from, to);
    if (hit && (!first || hit->fraction < first->fraction))
      first = {*hit, near.body, near.index};
    trace(ShapeTried{near.body, near.index, hit.has_value(), hit});
  }
  return first;
}
// endregion

}  // namespace

// A step leaves the tree as it was before the bodies moved.
QueryTree::QueryTree(const World& world) : QueryScope(world) {
  refit(tree_.emplace(world.tree),
        detail::Proxies(world.bodies, world.settings),
        detail::leafLead(world.settings), detail::Silent{});
}

Indices QueryScope::bodiesNear(Vec2 from, Vec2 to) const {
  Indices near;
  const auto consider = [&](int i) {
    const Body& body = world_.bodies[i];
    if (distanceTo(from, to, body.pose.center) <= body.reach + boundsSkin)
      near.push_back(i);
  };
  if (!tree_) {
    for (int i = 0; i < std::ssize(world_.bodies); ++i) consider(i);
    return near;
  }
  tree_->search([&](const Aabb& box) { return crosses(from, to, box); },
                consider);
  std::ranges::sort(near);
  return near;
}

Indices bodiesAt(const QueryScope& scope, Vec2 point, std::uint32_t mask) {
  return pointQuery(scope, point, mask, detail::Silent{});
}

Indices bodiesAt(const QueryScope& scope, Vec2 point, std::uint32_t mask,
                 QueryTrace& events) {
  return pointQuery(scope, point, mask, detail::Recorder(events));
}

std::optional<WorldHit> castRay(const QueryScope& scope, Vec2 from, Vec2 to,
                                std::uint32_t mask) {
  return rayQuery(scope, from, to, mask, detail::Silent{});
}

std::optional<WorldHit> castRay(const QueryScope& scope, Vec2 from, Vec2 to,
                                std::uint32_t mask, QueryTrace& events) {
  return rayQuery(scope, from, to, mask, detail::Recorder(events));
}

}  // namespace impulse
