#include <array>
#include <numbers>

#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

Vec2 middleOf(const Edge& edge) {
  return 0.5 * (edge.from + edge.to);
}

// A unit normal is drawn a meter long where that fits.
Vec2 normalArrow(const Sketch& sketch, Vec2 normal) {
  return std::clamp(1.0, sketch.pixels(26), sketch.pixels(170)) * normal;
}

struct EdgePicture {
  Sketch& sketch;
  const StudyMoment& moment;

  void operator()(const auto& /*other*/) const {}

  void edgeSoFar(const Edge& edge, const std::string& text) const {
    drawNormals(sketch, moment.study, edge.index, "normal");
    sketch.vector(edge.from, edge.to, {"first", 3}, text, turnLeft(edge.to - edge.from));
  }

  void operator()(const EdgeTaken& e) const { edgeSoFar(e.edge, say("e = {}", {e.along})); }

  void operator()(const EdgeTurned& e) const {
    edgeSoFar(e.edge, "e");
    sketch.vector(e.edge.from, e.edge.from + e.outward, {"second", 3}, say("e⊥ = {}", {e.outward}),
                  -e.along);
    sketch.turn(e.edge.from, 34, std::atan2(e.along.y, e.along.x), -std::numbers::pi / 2,
                {"muted", 1.3});
  }

  void operator()(const NormalFound& e) const {
    edgeSoFar(e.edge, "e");
    const Vec2 from = middleOf(e.edge);
    sketch.arrow(from, from + e.outward, {"faint", 1.5, true});
    sketch.arrow(from, from + e.normal, {"normal", 3}, say("n = {}", {e.normal}));
  }

  void distance(const EdgeTested& e) const {
    const Vec2 along = sketch.pixels(3000) * unit(e.edge.to - e.edge.from);
    const Vec2 out = sketch.pixels(3000) * e.normal;
    const Vec2 v = e.edge.from;
    sketch.fill(std::array{v - along, v + along, v + along + out, v - along + out},
                sketch.color("error", 0.06));
    sketch.ray(v, e.edge.to, {"faint", 1, true});
    sketch.line(v, e.edge.to, {"ink", 3});
    sketch.dimension(e.point - e.distance * e.normal, e.point, "error",
                     say("{} = {} m", {subscripted("d", e.edge.index), e.distance}));
  }

  void operator()(const EdgeTested& e) const {
    distance(e);
    sketch.arrow(e.edge.from, e.point, {"faint", 1.3});
    sketch.arrow(middleOf(e.edge), middleOf(e.edge) + normalArrow(sketch, e.normal),
                 {"normal", 2.5}, subscripted("n", e.edge.index));
  }

  void operator()(const SideDecided& e) const {
    if (e.largest <= 0) sketch.fill(moment.study.hull.vertices, sketch.color("good", 0.14));
    bool shownLargest = false;
    for (const GeometryEvent& event : moment.past()) {
      const auto* test = event.as<EdgeTested>();
      if (test == nullptr) continue;
      if (test->distance == e.largest && !std::exchange(shownLargest, true)) {
        distance(*test);
      } else {
        sketch.line(e.point - test->distance * test->normal, e.point, {"faint", 1, true});
      }
    }
  }

  void bounds(const Aabb& box) const {
    sketch.box(box, {"first", 2}, 0.07);
    sketch.label(box.lower, say("lower {}", {box.lower}), "first", {-1, -1});
    sketch.label(box.upper, say("upper {}", {box.upper}), "first", {1, 1});
  }

  void operator()(const BoundsGrown& e) const {
    if (!e.before.isEmpty()) sketch.box(e.before, {"faint", 1.2, true});
    bounds(e.after);
    sketch.hollowDot(moment.study.hull.vertices[e.vertex], "first", 10);
  }

  void operator()(const SkinAdded& e) const {
    bounds(e.after);
    // The skin is about a pixel wide, so a corner is shown enlarged.
    const Vec2 corner = e.before.upper;
    const Aabb closeUp = Aabb{corner, corner}.widened(3 * e.skin);
    const Vec2 lower = closeUp.widened(-0.4 * e.skin).lower;
    sketch.inset({sketch.area().left() + 30, 10, 110, 110}, closeUp, [&] {
      sketch.box({lower, e.after.upper}, {"first", 0}, 0.2);
      sketch.polyline(std::array{Vec2{lower.x, corner.y}, corner, Vec2{corner.x, lower.y}},
                      {"muted", 1.2, true});
      sketch.polyline(
          std::array{Vec2{lower.x, e.after.upper.y}, e.after.upper, Vec2{e.after.upper.x, lower.y}},
          {"first", 2});
      sketch.label({corner.x, e.after.upper.y}, say("skin {} m", {e.skin}), "first", {0, 1});
    });
  }
};

}  // namespace

void drawNormals(Sketch& sketch, const PolygonStudy& study, int count, std::string_view role) {
  for (int i = 0; i < count; ++i) {
    const Vec2 from = middleOf(edgeOf(study.hull.vertices, i));
    sketch.arrow(from, from + normalArrow(sketch, study.normals[i]), {role, 1.8},
                 subscripted("n", i));
  }
}

void drawEdgeStage(Sketch& sketch, const StudyMoment& moment) {
  std::visit(EdgePicture{sketch, moment}, moment.event()->detail);
}

}  // namespace impulse
