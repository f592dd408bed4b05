#include "playback/measures.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

// Past this many bodies, numbers hide more than they show.
constexpr std::size_t mostLabeled = 4;

void drawForce(Sketch& sketch, const SceneActivity& scene, const Joint& joint) {
  const World& world = scene.timeline().world();
  const double force = scene.value(joint.id + ".force");
  if (std::abs(force) < 1e-6) return;
  const Span span = spanOf(world, joint);
  const bool onB = bodyAt(world, joint.bodyB).type == BodyType::Dynamic;
  const Vec2 from = onB ? span.pB : span.pA;
  const Vec2 arrow = sketch.bounded((onB ? force : -force) * span.n,
                                    12 * bodyAt(world, onB ? joint.bodyB : joint.bodyA).mass);
  const bool wrong = force > 0 && joint.type == JointType::MaxDistance;
  sketch.arrow(from, from + arrow, {wrong ? "error" : "impulse", 3});
  if (world.joints.size() > 4) return;
  sketch.label(from + arrow, say("{} {} N", {force < 0 ? "pull" : "push", std::abs(force)}),
               wrong ? "error" : "impulse", turnLeft(span.n));
}

// All on one scale, on which the largest has a fixed length.
void drawImpulses(Sketch& sketch, const World& world) {
  std::vector<std::pair<Vec2, Vec2>> impulses;
  const auto add = [&](Vec2 at, Vec2 onB, int bodyB) {
    impulses.emplace_back(at, bodyAt(world, bodyB).type == BodyType::Dynamic ? onB : -onB);
  };
  for (const Contact& contact : world.contacts) {
    for (int i = 0; i < contact.manifold.count; ++i)
      add(contact.manifold.points[i].position, impulseOnB(contact, i), contact.pair.bodyB);
  }
  for (const Joint& joint : world.joints)
    add(spanOf(world, joint).pB, impulseOnB(joint), joint.bodyB);
  double largest = 0;
  for (const auto& [at, impulse] : impulses) largest = std::max(largest, length(impulse));
  if (largest < 1e-12) return;
  const bool few = impulses.size() <= mostLabeled;
  for (const auto& [at, impulse] : impulses) {
    const bool labeled = length(impulse) > 0 && (few || length(impulse) == largest);
    sketch.arrow(at, at + sketch.pixels(few ? 60 : 40) / largest * impulse,
                 {"impulse", few ? 2.4 : 1.5}, labeled ? say("{} N·s", {length(impulse)}) : "");
  }
}

void drawGuide(Sketch& sketch, const Guide& guide) {
  const Vec2 lower = sketch.camera().toWorld(sketch.area().bottomLeft() + QPointF(80, 0));
  const Vec2 upper = sketch.camera().toWorld(sketch.area().topRight() + QPointF(0, 16));
  const Vec2 end = guide.vertical ? Vec2{guide.at, upper.y} : Vec2{lower.x, guide.at};
  sketch.ray(end, end + (guide.vertical ? Vec2{0, 1} : Vec2{1, 0}), {"area", 1.2, true});
  sketch.label(end, guide.label, "area", {1, guide.vertical ? 0.0 : 1.0}, 3);
}

void drawTree(Sketch& sketch, const World& world) {
  const BoxTree tree = refittedTree(world);
  for (const BoxTree::Node& node : tree.nodes()) {
    // Higher levels stand a little farther out, or they would hide the lower ones.
    sketch.box(node.box.widened(sketch.pixels(1.5 * node.height)),
               {node.height == 0 ? "faint" : groupColor(node.height), 1});
  }
}

void drawIslands(Sketch& sketch, const World& world) {
  for (const Island& island : islandsOf(world)) {
    const Body& first = world.bodies[island.bodies[0]];
    for (const int i : island.bodies) {
      if (!first.asleep)
        drawBody(sketch, world.bodies[i], {groupColor(island.bodies[0]), 1},
                 sketch.color(groupColor(island.bodies[0]), 0.35));
    }
    if (first.asleep) sketch.label(first.pose.center, "asleep", "muted", {});
  }
}

}  // namespace

void drawGroupings(Sketch& sketch, const SceneActivity& scene, const ViewState& view) {
  const World& world = scene.timeline().world();
  if (view.shows(Overlay::Islands)) drawIslands(sketch, world);
  if (view.shows(Overlay::Tree) && world.settings.broadPhase == BroadPhase::Tree)
    drawTree(sketch, world);
  for (const Joint& joint : world.joints) {
    if (view.shows(Overlay::Reach) && hasLength(joint.type))
      sketch.circle(spanOf(world, joint).pA, joint.length, {"faint", 1, true});
  }
  if (view.shows(Overlay::Pairs)) drawPairs(sketch, world);
  for (const Guide& guide : view.guides) drawGuide(sketch, guide);
  for (const Body& body : world.bodies) {
    if (view.shows(Overlay::Boxes) && !body.shapes.empty())
      sketch.box(boundingBox(body), {"first", 1});
    if (world.bodies.size() <= mostBodiesWithPast && body.type != BodyType::Static)
      drawPast(sketch, scene, view, body);
    if (view.shows(Overlay::Centers) && body.type == BodyType::Dynamic)
      sketch.centerOfMass(body.pose.center, "muted", 3.5);
  }
}

void drawMarks(Sketch& sketch, const SceneActivity& scene, const ViewState& view) {
  const World& world = scene.timeline().world();
  for (const Body& body : world.bodies) {
    if (body.type != BodyType::Static) drawMotion(sketch, scene, view, body);
  }
  if (view.shows(Overlay::Impulses)) {
    drawImpulses(sketch, world);
  } else if (view.shows(Overlay::Force)) {
    for (const Joint& joint : world.joints) {
      if (hasLength(joint.type)) drawForce(sketch, scene, joint);
    }
  }
  drawContacts(sketch, world, view);
}

void drawQuery(Sketch& sketch, const World& world, const Query& query) {
  for (const auto& event : query.events) {
    const ShapeTried& tried = *event.as<ShapeTried>();
    const Body& body = world.bodies[tried.body];
    drawShape(sketch, placed(body.shapes[tried.shape], body.origin(), body.pose.angle),
              {tried.found ? "accent" : "muted", 1.6, !tried.found},
              sketch.color("accent", tried.found ? 0.15 : 0));
    if (tried.hit) sketch.hollowDot(tried.hit->point, "accent", 3);
  }
  sketch.line(query.from, query.to, {"muted", 1.2, true});
  sketch.arrow(query.from, query.hit ? query.hit->point : query.to, {"ink", 2});
  sketch.dot(query.from, "ink");
  if (query.hit)
    sketch.arrow(query.hit->point, query.hit->point + sketch.pixels(40) * query.hit->normal,
                 {"normal", 2.5}, "n");
}

}  // namespace impulse
