// The overlays that show which bodies meet, and where.

#include "playback/measures.h"
#include "playback/shadows.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

constexpr std::size_t mostLabeledContacts = 4;
constexpr std::size_t mostContactsInDetail = 250;

void drawPoints(Sketch& sketch, const ViewState& view, const Contact& contact, bool selected) {
  const double size = std::clamp(0.1 * sketch.camera().pixelsPerMeter(), 1.6, 3.5);
  const Vec2 n = contact.manifold.normal;
  for (const ManifoldPoint& point : contact.manifold.used()) {
    const Vec2 p = point.position;
    if (view.shows(Overlay::ContactNormals))
      sketch.arrow(p, p + sketch.pixels(6 * size + 4) * n, {"normal", 1.2});
    if (view.shows(Overlay::FeatureIds))
      sketch.label(p, say("A{}·B{}", {point.id.vertexA, point.id.vertexB}), "bias", -n);
    if (selected && !view.shows(Overlay::Shadows)) sketch.hollowDot(p, "accent", 7);
    if (!view.shows(Overlay::Contacts)) continue;
    // A speculative point is hollow.
    if (point.separation > 0) sketch.hollowDot(p, "faint", 0.7 * size);
    if (point.separation <= 0) sketch.dot(p, "error", size);
  }
}

// The impulse stays in a wedge about the normal, whose sides have the slope μ.
void drawCone(Sketch& sketch, const World& world, const Contact& contact) {
  const std::span<const ManifoldPoint> points = contact.manifold.used();
  const double side = world.bodies[contact.pair.bodyB].type == BodyType::Dynamic ? 1 : -1;
  const Vec2 tip = 0.5 * (points.front().position + points.back().position);
  const Vec2 n = side * contact.manifold.normal;
  const double height = sketch.pixels(110) / std::hypot(1, contact.friction);
  const Vec2 spread = height * contact.friction * turnLeft(n);
  const std::array wedge{tip + height * n + spread, tip, tip + height * n - spread};
  sketch.fill(wedge, sketch.color("impulse", 0.14));
  sketch.polyline(wedge, {"impulse", 1, true});
  Vec2 impulse;
  for (int i = 0; i < contact.manifold.count; ++i) impulse += side * impulseOnB(contact, i);
  if (dot(impulse, n) < 1e-12) return;
  const bool labeled = world.contacts.size() <= mostLabeledContacts;
  sketch.arrow(tip, tip + height / dot(impulse, n) * impulse, {"impulse", 2.6},
               labeled ? say("{} N·s", {length(impulse)}) : "");
  if (labeled) sketch.label(tip, say("μ = {}", {contact.friction}), "impulse", -n);
}

// As the bodies stand now, which is what the next step will find.
void drawDepth(Sketch& sketch, const Body& a, const Body& b, bool labeled) {
  const Manifold manifold = manifoldOf(a, b);
  for (const auto& [onA, onB] : gapsBetween(a, b)) {
    const double s = dot(onB - onA, manifold.normal);
    // Of two points, one in the clear is no contact.
    if (s > 0 && s > manifold.separation + 1e-6) continue;
    const std::string_view role = s > 0 ? "velocity" : "error";
    sketch.dimension(onA, onB, role, "");
    if (labeled)
      sketch.label(0.5 * (onA + onB), say("s = {} m", {s}), role, turnLeft(manifold.normal), 9);
  }
}

// The numbers that feature ids are made of, at each corner.
void drawVertexNumbers(Sketch& sketch, const Body& body, int index, const char* letter) {
  const Shape shape = placed(body.shapes[index], body.origin(), body.pose.angle);
  for (int i = 0; i < std::ssize(shape.vertices); ++i) {
    const Vec2 outward =
        shape.normals[i] + shape.normals[(i > 0 ? i : std::ssize(shape.normals)) - 1];
    sketch.label(shape.vertices[i], say("{}{}", {letter, i}), "muted", outward, 4);
  }
}

// The velocities of the two nearest points, side by side and on one scale.
void drawClosing(Sketch& sketch, const Body& a, const Body& b) {
  const Manifold manifold = manifoldOf(a, b);
  if (manifold.count == 0) return;
  const Vec2 p = manifold.deepest().position;
  const Vec2 ofA = a.velocityAt(p - a.pose.center), ofB = b.velocityAt(p - b.pose.center);
  const double scale = sketch.pixels(90) / std::max({length(ofA), length(ofB), 1.0});
  const Vec2 side = sketch.pixels(7) * turnLeft(manifold.normal);
  const auto velocity = [&](Vec2 v, Vec2 aside, std::string_view role, const char* name) {
    sketch.arrow(p + aside, p + aside + scale * v, {role, 2.8});
    sketch.label(p + aside + scale * v, say("{}'s point, {} m/s", {name, length(v)}), role, aside);
  };
  velocity(ofA, side, "first", "A");
  velocity(ofB, -side, "second", "B");
  sketch.arrow(p, p + sketch.pixels(44) * manifold.normal, {"normal", 1.6});
  sketch.label(p + sketch.pixels(44) * manifold.normal, "n", "normal", -side);
  sketch.dot(p, "ink", 3);
}

// The axis lies beside both bodies, so that the shadows hide neither.
void drawShadows(Sketch& sketch, const Body& a, const Body& b) {
  if (a.shapes.empty() || b.shapes.empty()) return;
  const Shadows shadows = shadowsOf(a, b);
  const Vec2 n = shadows.n, c = a.pose.center;
  const double across = dot(turnLeft(n), b.pose.center - c);
  const Vec2 side = across > 0 ? turnRight(n) : turnLeft(n);
  const double clear = std::max(a.reach, b.reach - std::abs(across)) + sketch.pixels(14);
  const auto at = [&](double along, double pixelsOut) {
    return c + along * n + (clear + sketch.pixels(pixelsOut)) * side;
  };
  sketch.ray(at(0, 0), at(1, 0), {"faint", 1});
  const auto cast = [&](const Body& body, Interval shadow, std::string_view role, double out) {
    drawBody(sketch, body, {role, 1.6}, sketch.color(role, 0.2));
    sketch.line(at(shadow.least, out), at(shadow.most, out), {role, 5});
    const double far = dot(side, body.pose.center - c) - body.reach;
    for (const double end : {shadow.least, shadow.most})
      sketch.line(at(end, out), c + end * n + far * side, {role, 0.7, true});
  };
  cast(a, shadows.a, "first", -4);
  cast(b, shadows.b, "second", 4);
  const double from =
      shadows.b.least - shadows.a.most == shadows.gap() ? shadows.a.most : shadows.b.most;
  const std::string_view role = shadows.gap() > 0 ? "good" : "error";
  sketch.dimension(at(from, 16), at(from + shadows.gap(), 16), role, "");
  sketch.label(at(from + shadows.gap() / 2, 16),
               say("{} = {} m", {a.mark ? "gap" : "s", shadows.gap()}), role, side);
  const Vec2 tip = c + (a.mark ? a.markArm() : sketch.pixels(50) * n);
  sketch.arrow(c, tip, {"normal", 2.5});
  sketch.label(tip, "n", "normal", n, 10);
  if (a.mark) sketch.hollowDot(tip, "accent", 7.5);
}

}  // namespace

void drawPairs(Sketch& sketch, const World& world) {
  constexpr int mostForAllPairs = 120;
  const auto count = static_cast<int>(world.bodies.size());
  if (world.settings.broadPhase == BroadPhase::AllPairs && count <= mostForAllPairs) {
    QList<QLineF> tested;
    for (int a = 0; a < count; ++a) {
      for (int b = 0; b < a; ++b)
        tested.append({sketch.camera().toScreen(world.bodies[a].pose.center),
                       sketch.camera().toScreen(world.bodies[b].pose.center)});
    }
    sketch.haze(tested, sketch.color("first", std::clamp(4.0 / count, 0.05, 0.4)));
  }
  for (const auto& [a, b] : searchPairs(world).pairs)
    sketch.line(world.bodies[a].pose.center, world.bodies[b].pose.center, {"second", 2.2});
}

void drawContacts(Sketch& sketch, const World& world, const ViewState& view) {
  std::optional<std::pair<int, int>> chosen;
  const std::optional<Owner> owner = findOwner(world, view.selection);
  if (owner && owner->kind == Owner::Kind::Contact)
    chosen = std::minmax(owner->index, owner->other);
  const bool depths = view.shows(Overlay::Depth);
  if (depths && chosen)
    drawDepth(sketch, world.bodies[chosen->first], world.bodies[chosen->second], true);
  if (chosen) {
    const Body& a = world.bodies[owner->index];
    const Body& b = world.bodies[owner->other];
    if (view.shows(Overlay::Shadows)) drawShadows(sketch, a, b);
    if (view.shows(Overlay::Closing)) drawClosing(sketch, a, b);
  }
  const bool crowded = world.contacts.size() > mostContactsInDetail;
  if (crowded)
    drawContactCrowd(sketch, world, view.shows(Overlay::Contacts),
                     view.shows(Overlay::ContactNormals));
  for (const Contact& contact : world.contacts) {
    const std::pair<int, int> pair{contact.pair.bodyA, contact.pair.bodyB};
    if (view.shows(Overlay::Cone)) drawCone(sketch, world, contact);
    if (view.shows(Overlay::FeatureIds) && world.contacts.size() == 1) {
      drawVertexNumbers(sketch, world.bodies[pair.first], contact.pair.shapeA, "A");
      drawVertexNumbers(sketch, world.bodies[pair.second], contact.pair.shapeB, "B");
    }
    if (depths && pair != chosen)
      drawDepth(sketch, world.bodies[pair.first], world.bodies[pair.second],
                world.contacts.size() <= mostLabeledContacts);
    if (!crowded || pair == chosen || view.shows(Overlay::FeatureIds))
      drawPoints(sketch, view, contact, pair == chosen);
  }
}

}  // namespace impulse
