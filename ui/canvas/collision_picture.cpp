#include <array>

#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

struct CollisionPicture {
  Sketch& sketch;
  const Timeline& timeline;
  const World& world = timeline.world();

  Shape shapeOf(int index, int shape) const {
    const Body& body = world.bodies[index];
    return placed(body.shapes[shape], body.origin(), body.pose.angle);
  }

  void tintPair(const ShapePair& pair) const {
    const Shape a = shapeOf(pair.bodyA, pair.shapeA);
    const Shape b = shapeOf(pair.bodyB, pair.shapeB);
    for (const Shape* shape : {&a, &b}) drawShape(sketch, *shape, {}, sketch.color("paper"));
    drawShape(sketch, a, {"first", 1.6}, sketch.color("first", 0.24));
    drawShape(sketch, b, {"second", 1.6}, sketch.color("second", 0.2));
  }
  const ShapePair& pair() const { return timeline.latest<ShapesPaired>()->pair; }

  // The point of an edge that is nearest to the middle of the view; a floor's may be far away.
  Vec2 inView(const Edge& edge) const {
    const Vec2 e = edge.to - edge.from;
    const double t =
        dot(sketch.camera().toWorld(sketch.area().center()) - edge.from, e) / dot(e, e);
    return edge.from + (length(e) < sketch.pixels(300) ? 0.5 : std::clamp(t, 0.0, 1.0)) * e;
  }

  void face(const Edge& edge, Vec2 normal, std::string_view role, const std::string& text) const {
    sketch.line(edge.from, edge.to, {role, 3.5});
    sketch.arrow(inView(edge), inView(edge) + sketch.pixels(36) * normal, {role, 2}, text);
  }

  void reference() const {
    const ReferenceChosen& chosen = *timeline.latest<ReferenceChosen>();
    tintPair(pair());
    sketch.line(chosen.edge.from, chosen.edge.to, {"normal", 3.5});
  }

  void operator()(const auto& /*other*/) const {}

  void operator()(const LeafMoved& e) const {
    if (!e.before.isEmpty()) sketch.box(e.before, {"muted", 1.2, true});
    sketch.box(e.box, {"ink", 1});
    sketch.box(e.after, {"first", 2}, 0.1);
    sketch.label({e.after.center().x, e.after.upper.y}, "its leaf", "first", {0, 1});
  }

  void operator()(const NeighborsFound& e) const {
    for (const Aabb& node : e.nodes)
      sketch.box(node, node.overlaps(e.box) ? Stroke{"first", 1} : Stroke{"muted", 1, true});
    const bool allPairs = world.settings.broadPhase == BroadPhase::AllPairs;
    for (int j = 0; allPairs && j < std::ssize(world.bodies); ++j) {
      if (j > e.body || !world.bodies[j].moves())
        sketch.line(e.box.center(), world.bodies[j].pose.center, {"faint", 1});
    }
    for (const int j : e.neighbors)
      drawBody(sketch, world.bodies[j], {"second", 1.6}, sketch.color("second", 0.2));
    sketch.box(e.box, {"first", 2.5}, 0.25);
    sketch.label({e.box.center().x, e.box.upper.y}, counted(e.tests, "test"), "first", {0, 1});
  }

  void operator()(const ShapesPaired& e) const {
    tintPair(e.pair);
    sketch.box(e.boxA, {"first", 1.2, true});
    sketch.box(e.boxB, {"second", 1.2, true});
    sketch.label(e.boxA.center(), "A", "first", {});
    sketch.label(e.boxB.center(), "B", "second", {});
  }

  // The axis runs along the face's normal, with both shadows on it: beside both shapes, or if they
  // are too large, beside the smaller.
  void operator()(const AxisTested& e) const {
    const ShapesPaired& paired = *timeline.latest<ShapesPaired>();
    tintPair(paired.pair);
    const Shape a = shapeOf(paired.pair.bodyA, paired.pair.shapeA);
    const bool ofA = e.edge.index < std::ssize(a.vertices) && a.normals[e.edge.index] == e.normal &&
                     a.vertices[e.edge.index] == e.edge.from;
    const Aabb both = united(paired.boxA, paired.boxB);
    const Aabb& least =
        paired.boxA.perimeter() < paired.boxB.perimeter() ? paired.boxA : paired.boxB;
    const Aabb& beside = both.perimeter() < 2.5 * least.perimeter() ? both : least;
    const Vec2 toMiddle = sketch.camera().toWorld(sketch.area().center()) - beside.center();
    const Vec2 side =
        dot(turnLeft(e.normal), toMiddle) < 0 ? turnRight(e.normal) : turnLeft(e.normal);
    const double clear =
        (std::abs(side.x) * beside.size().x + std::abs(side.y) * beside.size().y) / 2 +
        sketch.pixels(22);
    const Vec2 origin = e.edge.from + (dot(side, beside.center() - e.edge.from) + clear) * side;
    const auto at = [&](double along, double pixelsOut) {
      return origin + along * e.normal + sketch.pixels(pixelsOut) * side;
    };

    sketch.ray(e.edge.from, e.edge.to, {"faint", 1, true});
    sketch.ray(at(0, 0), at(1, 0), {"faint", 1});
    sketch.line(at(e.own.least, -4), at(e.own.most, -4), {ofA ? "first" : "second", 5});
    sketch.line(at(e.other.least, 4), at(e.other.most, 4), {ofA ? "second" : "first", 5});
    sketch.line(at(e.other.least, 4), at(e.other.least, 0) - 2 * clear * side, {"faint", 1, true});
    face(e.edge, e.normal, "normal", "n");
    sketch.dot(e.edge.from, "normal", 3.5);
    sketch.label(e.edge.from, "a", "normal", e.edge.from - e.edge.to);
    sketch.dimension(at(0, 16), at(e.other.least, 16), e.other.least > 0 ? "good" : "error",
                     say("s = {} m", {e.other.least}));
  }

  void operator()(const CentersMeasured& e) const {
    tintPair(pair());
    sketch.dimension(e.centerA, e.centerB, "ink", say("{} m", {e.distance}));
    sketch.label(e.centerA, "c\vA", "first", -e.normal);
    sketch.label(e.centerB, "c\vB", "second", turnRight(e.normal));
    sketch.arrow(e.centerB, e.centerB + sketch.pixels(44) * e.normal, {"normal", 2.5}, "n");
    sketch.label(e.centerA + e.radiusA * e.normal, say("s = {} m", {e.separation}), "error",
                 turnRight(e.normal), 16);
  }

  void operator()(const NearestFound& e) const {
    tintPair(pair());
    sketch.line(e.edge.from, e.edge.to, {"normal", 3});
    const Vec2 out = sketch.pixels(3000) * turnRight(unit(e.edge.to - e.edge.from));
    for (const Vec2 end : {e.edge.from, e.edge.to}) sketch.line(end, end + out, {"faint", 1, true});
    // A center that is inside lies against the normal.
    const Vec2 n = e.separation + e.radius > 0 ? e.center - e.point : sketch.pixels(50) * unit(out);
    sketch.vector(e.point, e.point + n, {"normal", 2}, "n", turnLeft(n));
    sketch.dot(e.point, "error");
    sketch.label(e.point, say("s = {} m", {e.separation}), "error", e.point - e.center, 10);
  }

  void operator()(const ReferenceChosen& e) const {
    tintPair(pair());
    face(e.edge, e.normal, "normal", "n, reference");
  }

  void operator()(const IncidentChosen& e) const {
    tintPair(pair());
    face(e.reference, e.referenceNormal, "normal", "n, reference");
    face(e.edge, e.normal, "velocity", "n\vj, incident");
  }

  void operator()(const SegmentClipped& e) const {
    reference();
    const Vec2 along = sketch.pixels(3000) * turnLeft(e.outward);
    const Vec2 out = sketch.pixels(3000) * e.outward;
    sketch.fill(std::array{e.corner - along, e.corner + along, e.corner + along + out,
                           e.corner - along + out},
                sketch.color("error", 0.07));
    sketch.line(e.corner - along, e.corner + along, {"error", 1.2, true});
    sketch.line(e.before[0], e.before[1], {"muted", 1.6, true});
    // Each end's distance is drawn at a level of its own, clear of the edge and of the other.
    const Vec2 away = -timeline.latest<ReferenceChosen>()->normal;
    for (int end = 0; end < 2; ++end) {
      const Vec2 p = e.before[end];
      const std::string_view role = e.beyond[end] > 0 ? "error" : "velocity";
      const Vec2 level = p + sketch.pixels(36 + 30 * end) * away;
      sketch.line(p, level, {"faint", 1, true});
      sketch.dimension(level, level - e.beyond[end] * e.outward, role, "");
      sketch.label(level - e.beyond[end] / 2 * e.outward,
                   say("{} = {} m", {subscripted("d", end), e.beyond[end]}), role, away, 4);
      e.beyond[end] > 0 ? sketch.hollowDot(p, role) : sketch.dot(p, role);
      sketch.label(p, subscripted("p", end), role, p - e.before[1 - end]);
    }
    if (!e.after) return;
    sketch.line(e.after->front(), e.after->back(), {"velocity", 3.5});
    for (int end = 0; end < 2; ++end) {
      if (e.beyond[end] <= 0) continue;
      sketch.dot((*e.after)[end], "error");
      sketch.label((*e.after)[end], "p, the cut", "error", e.outward - away);
    }
  }

  void operator()(const PointTested& e) const {
    reference();
    sketch.line(e.incident, e.point.position, {e.kept ? "error" : "muted", 2});
    sketch.hollowDot(e.incident, "velocity", 3.5);
    const ReferenceChosen& chosen = *timeline.latest<ReferenceChosen>();
    face(chosen.edge, chosen.normal, "normal", "n");
    sketch.dot(chosen.edge.from, "normal", 3.5);
    sketch.label(chosen.edge.from, "a", "normal", chosen.edge.from - chosen.edge.to);
    if (e.kept) sketch.dot(e.point.position, "error");
    sketch.label(e.incident, say("p, with s = {} m", {e.point.separation}),
                 e.kept ? "error" : "muted", -chosen.normal, 10);
  }

  void operator()(const SeamSmoothed& e) const {
    tintPair(pair());
    sketch.arrow(e.point, e.point + sketch.pixels(44) * e.ghostNormal, {"error", 2, true}, "ghost");
    if (e.replaced)
      sketch.arrow(e.point, e.point + sketch.pixels(44) * e.normal, {"normal", 2.5}, "n");
    sketch.hollowDot(e.point, "error", 3.5);
  }

  void operator()(const ContactMatched& e) const { drawPoints(*e.contact, e.remembered); }
  void operator()(const ContactKept& e) const { drawPoints(*e.contact, {true, true}); }
  void drawPoints(const Contact& contact, std::array<bool, 2> remembered) const {
    tintPair(contact.pair);
    const Manifold& manifold = contact.manifold;
    for (int i = 0; i < manifold.count; ++i) {
      const auto [p, separation, id] = manifold.points[i];
      sketch.arrow(p, p + sketch.pixels(36) * manifold.normal, {"normal", 2});
      sketch.dot(p, "error");
      sketch.label(p, say("A{}·B{}, {}", {id.vertexA, id.vertexB, remembered[i] ? "known" : "new"}),
                   remembered[i] ? "impulse" : "error", -manifold.normal, 9);
    }
  }

  void operator()(const ContactEnded& e) const {
    for (const int i : {e.pair.bodyA, e.pair.bodyB})
      drawBody(sketch, world.bodies[i], {"ink", 1.6, true}, Qt::NoBrush);
  }
};

}  // namespace

void drawCollisionEvent(Sketch& sketch, const Timeline& timeline) {
  std::visit(CollisionPicture{sketch, timeline}, timeline.event()->detail);
}

}  // namespace impulse
