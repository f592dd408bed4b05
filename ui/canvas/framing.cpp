#include "ui/canvas/framing.h"

#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

Aabb polygonBounds(const PolygonStudy& study, const ViewState& view) {
  Aabb bounds;
  for (const Vec2 point : study.points) bounds.include(point);
  for (const std::optional<Vec2>& handle : {study.input.probe, study.input.fanPoint}) {
    if (handle) bounds.include(*handle);
  }
  if (study.input.topic == Topic::Axis) bounds.include(Vec2{});
  if (!study.pair) return bounds;
  const Aabb b = boundingBox(study.pair->b());
  bounds.include(b);
  for (const PosedShape& posed : study.pair->shapes) bounds.include(posed.knob());
  if (!showsDifference(study, view)) return bounds;
  bounds.include(Vec2{});
  bounds.include(Aabb{b.lower - study.box.upper, b.upper - study.box.lower});
  return bounds;
}

// How far a body's center can get from the fixed anchor that it hangs from.
struct Leash {
  Vec2 anchor;
  double reach = 0;
};

std::vector<std::optional<Leash>> leashesOf(const World& world) {
  std::vector<std::optional<Leash>> leashes(world.bodies.size());
  // One pass follows a chain that is listed from its top; any other order needs more.
  constexpr int passes = 8;
  for (int pass = 0; pass < passes; ++pass) {
    for (const Joint& joint : world.joints) {
      if (joint.type == JointType::Mouse) continue;
      const Span span = spanOf(world, joint);
      for (const auto& [from, to, anchor] : {std::tuple{joint.bodyA, joint.bodyB, span.pA},
                                             std::tuple{joint.bodyB, joint.bodyA, span.pB}}) {
        if (bodyAt(world, to).type != BodyType::Dynamic || leashes[to]) continue;
        const double link = joint.length + length(to == joint.bodyB ? span.rB : span.rA);
        if (bodyAt(world, from).type == BodyType::Static) {
          leashes[to] = {anchor, link};
        } else if (const std::optional<Leash>& above = leashes[from]) {
          const double across = length(anchor - world.bodies[from].pose.center);
          leashes[to] = {above->anchor, above->reach + across + link};
        }
      }
    }
  }
  return leashes;
}

Aabb usable(const Aabb& bounds) {
  if (bounds.isEmpty() || !isFinite(bounds.size())) return {{-1, -1}, {1, 1}};
  return bounds.size() == Vec2{} ? bounds.widened(1) : bounds;
}

// The smaller of two bodies, with room for what touches it.
Aabb aroundPair(const World& world, const ShapePair& pair) {
  const Body& a = world.bodies[pair.bodyA];
  const Body& b = world.bodies[pair.bodyB];
  const bool alike = std::max(a.reach, b.reach) < 2.5 * std::min(a.reach, b.reach);
  if (alike) return united(boundingBox(a), boundingBox(b));
  const Body& smaller = a.reach < b.reach ? a : b;
  return boundingBox(smaller).widened(smaller.reach / 2);
}

}  // namespace

// The bodies that move, where those that hang can swing to, and the scenery near them.
Aabb sceneBounds(const World& world) {
  Aabb bounds;
  const std::vector<std::optional<Leash>> leashes = leashesOf(world);
  for (std::size_t i = 0; i < world.bodies.size(); ++i) {
    const Body& body = world.bodies[i];
    if (body.type == BodyType::Static) continue;
    bounds.include(body.pose.center);
    bounds.include(boundingBox(body));
    if (!leashes[i]) continue;
    const double reach = leashes[i]->reach + body.reach;
    bounds.include(leashes[i]->anchor - Vec2{reach, reach});
    bounds.include(leashes[i]->anchor + Vec2{reach, 0});
  }
  for (const Joint& joint : world.joints) {
    bounds.include(spanOf(world, joint).pA);
    bounds.include(spanOf(world, joint).pB);
  }
  const Aabb moving = bounds;
  for (const Body& body : world.bodies) {
    const Aabb box = boundingBox(body);
    if (body.type != BodyType::Static || box.isEmpty()) continue;
    if (moving.isEmpty() || body.reach < 2 * length(moving.size())) {
      bounds.include(box);
    } else {
      // Of a vast floor, only the nearest part.
      const Vec2 c = moving.center();
      const Vec2 nearest{std::clamp(c.x, box.lower.x, box.upper.x),
                         std::clamp(c.y, box.lower.y, box.upper.y)};
      bounds.include(Aabb{nearest, nearest}.widened(length(moving.size()) / 4));
    }
  }
  return usable(bounds);
}

Aabb subjectBounds(const Workspace& workspace) {
  if (workspace.polygon() != nullptr)
    return usable(polygonBounds(workspace.polygon()->study(), workspace.view));
  return sceneBounds(workspace.scene()->timeline().world());
}

const Body* eventBody(const Timeline& timeline) {
  if (timeline.event() == nullptr) return nullptr;
  const auto bodyOf = [&](const auto& detail) -> const Body* {
    if constexpr (requires { detail.body; }) return &timeline.world().bodies[detail.body];
    return nullptr;
  };
  return std::visit(bodyOf, timeline.event()->detail);
}

Aabb eventBounds(const Timeline& timeline) {
  const World& world = timeline.world();
  const StepEvent* event = timeline.event();
  if (event == nullptr) return {};
  const Place& place = event->place;
  if (place.contact != none) return aroundPair(world, world.contacts[place.contact].pair);
  if (const auto* ended = event->as<ContactEnded>()) return aroundPair(world, ended->pair);
  if (place.phase == phase::narrow) return aroundPair(world, timeline.latest<ShapesPaired>()->pair);
  if (place.joint == none) return {};
  const Joint& joint = world.joints[place.joint];
  Aabb bounds;
  bounds.include(spanOf(world, joint).pA);
  bounds.include(spanOf(world, joint).pB);
  for (const int i : {joint.bodyA, joint.bodyB}) {
    if (bodyAt(world, i).type == BodyType::Dynamic) bounds.include(boundingBox(world.bodies[i]));
  }
  return bounds;
}

}  // namespace impulse
