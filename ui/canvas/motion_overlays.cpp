// The overlays that show how one body has moved, and how it is moving.

#include <numbers>

#include "engine/world/queries.h"
#include "formats/scene/quantity_names.h"
#include "playback/measures.h"
#include "playback/theory.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

// Past this many bodies, numbers hide more than they show.
constexpr std::size_t mostLabeledBodies = 3;

// `Workspace::prepare` has sampled it. Painting must never start a replay.
std::span<const double> samplesOf(const Timeline& timeline, const Body& body, const char* name) {
  const Probe probe = probeNamed(timeline.history().lookupWorld(), body.id + "." + name, {});
  if (!timeline.history().isSampled(probe)) return {};
  return timeline.samples(probe);
}

void drawTrail(Sketch& sketch, const Timeline& timeline, const Body& body) {
  const std::span<const double> x = samplesOf(timeline, body, "mark_x");
  const std::span<const double> y = samplesOf(timeline, body, "mark_y");
  if (x.empty() || y.empty()) return;
  const int frames = body.mark ? 360 : 90;
  const int last = timeline.cursor().frame;
  sketch.painter().setPen(Qt::NoPen);
  for (int frame = std::max(0, last - frames); frame < last; ++frame) {
    if (std::isnan(x[frame])) continue;
    const double fresh = 1.0 * (frames - last + frame) / frames;
    sketch.painter().setBrush(body.mark ? sketch.color("second", 0.8 * fresh)
                                        : sketch.color("muted", 0.5 * fresh));
    sketch.painter().drawEllipse(sketch.camera().toScreen({x[frame], y[frame]}), 1.6, 1.6);
  }
}

// The only places where the body has ever been.
void drawStrobe(Sketch& sketch, const Timeline& timeline, const Body& body) {
  const std::span<const double> x = samplesOf(timeline, body, "cx");
  const std::span<const double> y = samplesOf(timeline, body, "cy");
  const std::span<const double> angle = samplesOf(timeline, body, "angle");
  if (x.empty() || y.empty() || angle.empty()) return;
  constexpr int frames = 120;
  const int last = timeline.cursor().frame;
  Pose outlined = body.pose;
  for (int frame = last - 1; frame >= std::max(0, last - frames) && !std::isnan(x[frame]);
       --frame) {
    const Vec2 center{x[frame], y[frame]};
    // Outlines that lay on one another would make a smear, unless they show it turning.
    if (length(center - outlined.center) > body.reach ||
        std::abs(angle[frame] - outlined.angle) > 0.5) {
      drawBodyAt(sketch, body, {center, angle[frame]}, {"faint", 1});
      outlined = {center, angle[frame]};
    }
    sketch.dot(center, "first", 1.8);
  }
}

void drawExact(Sketch& sketch, const Timeline& timeline, const Body& body) {
  const World& start = timeline.history().start();
  const int index = findBody(start, body.id);
  if (index == none || body.type != BodyType::Dynamic) return;
  constexpr int pieces = 200;
  std::vector<Vec2> path(pieces + 1);
  for (int i = 0; i <= pieces; ++i)
    path[i] = idealCenter(start, start.bodies[index], timeline.moment().time() * i / pieces);
  sketch.polyline(path, {"theory", 1.2, true});
  drawBodyAt(sketch, body, {path.back(), body.pose.angle}, {"theory", 1.4, true});
  const double miss = length(path.back() - body.pose.center);
  if (miss == 0) return;
  sketch.label(path.back(), "exact", "theory", path.back() - body.pose.center,
               body.reach / sketch.pixels(1) + 3);
  sketch.line(path.back(), body.pose.center, {"error", 2});
  sketch.label(0.5 * (path.back() + body.pose.center), say("off by {} m", {miss}), "error", {1, 0},
               body.reach / sketch.pixels(1) + 4);
}

// The body as it is stored, then rotated about the origin, then moved to where it is.
void drawTransform(Sketch& sketch, const Body& body) {
  const Vec2 local = *body.mark - body.localCenter;
  const Vec2 r = body.markArm();
  const Vec2 x = body.pose.center;
  const bool moved = length(x) > sketch.pixels(4);
  drawBodyAt(sketch, body, {});
  drawBodyAt(sketch, body, {{}, body.pose.angle}, {"normal", 1, true});
  sketch.arrow({}, local, {"muted", 1.6}, say("local ℓ = {}", {local}));
  const double angle = std::remainder(body.pose.angle, 2 * std::numbers::pi);
  if (std::abs(angle) > 0.05 && length(r) > sketch.pixels(10)) {
    sketch.turn({}, 0.6 * length(r) / sketch.pixels(1), std::atan2(local.y, local.x), angle,
                {"normal", 1.4});
    sketch.label(0.6 * rotated(local, angle / 2), "θ", "normal", rotated(local, angle / 2));
    if (moved) sketch.arrow({}, r, {"normal", 1.6}, "r");
  }
  if (moved) sketch.vector({}, x, {"first", 2}, "x", turnRight(x));
  sketch.vector(x, x + r, {"normal", 2.2}, "r", turnLeft(r));
  sketch.label(x + r, say("p = {}", {x + r}), "second", r, 9);
}

// Arrows on one linear scale, so that they add up as the velocities do.
void drawField(Sketch& sketch, const World& world, const Body& body) {
  if (body.topSpeed() < 1e-9) return;
  const double scale = std::min(1.3 * body.reach, sketch.pixels(170)) / body.topSpeed();
  const Vec2 c = body.pose.center;
  const auto isBody = [&](int index) { return world.bodies[index].id == body.id; };
  constexpr int cells = 4;
  for (int i = -cells; i <= cells; ++i) {
    for (int j = -cells; j <= cells; ++j) {
      const Vec2 r = rotated(0.97 * body.reach / cells * Vec2{1.0 * i, 1.0 * j}, body.pose.angle);
      if (!std::ranges::any_of(bodiesAt(world, c + r), isBody)) continue;
      sketch.arrow(c + r, c + r + 0.3 * scale * body.velocityAt(r),
                   {body.mark ? "muted" : "velocity", 0.8});
    }
  }
  if (const std::optional<Vec2> pivot = pivotOf(body);
      pivot && length(*pivot - c) < 4 * body.reach) {
    sketch.cross(*pivot, "ink");
    sketch.label(*pivot, "at rest", "ink", *pivot - c);
  }
  if (!body.mark) return;
  const Vec2 p = c + body.markArm();
  const Vec2 total = body.velocityAt(body.markArm());
  sketch.line(c, p, {"normal", 1, true});
  if (length(p - c) > sketch.pixels(30))
    sketch.label(0.5 * (c + p), "r", "normal", turnRight(p - c), 4);
  const Vec2 carried = p + scale * body.velocity.linear;
  if (body.velocity.linear != Vec2{} && body.velocity.angular != 0) {
    sketch.vector(p, carried, {"first", 1.8}, "v", turnRight(body.velocity.linear));
    sketch.vector(carried, p + scale * total, {"normal", 1.8}, "ω × r", body.markArm());
  }
  sketch.arrow(p, p + scale * total, {"velocity", 2.8}, say("{} m/s", {length(total)}));
}

// What the next step will jump over.
void drawSwept(Sketch& sketch, const World& world, const Body& body) {
  const Vec2 c = body.pose.center;
  const Vec2 jump = world.settings.timeStep() * body.velocity.linear;
  if (length(jump) < sketch.pixels(2)) return;
  sketch.band(c, c + jump, body.reach, "velocity");
  drawBodyAt(sketch, body, {c + jump, body.pose.angle}, {"velocity", 1.2, true});
  sketch.arrow(c, c + jump, {"velocity", 1.8});
  if (world.bodies.size() <= mostLabeledBodies)
    sketch.label(c + 0.5 * jump, say("h·v = {} m", {length(jump)}), "velocity", {0, -1},
                 body.reach / sketch.pixels(1) + 4);
}

}  // namespace

void drawPast(Sketch& sketch, const SceneActivity& scene, const ViewState& view, const Body& body) {
  const Timeline& timeline = scene.timeline();
  if (view.shows(Overlay::Trail)) drawTrail(sketch, timeline, body);
  if (view.shows(Overlay::Strobe)) drawStrobe(sketch, timeline, body);
}

void drawMotion(Sketch& sketch, const SceneActivity& scene, const ViewState& view,
                const Body& body) {
  const Timeline& timeline = scene.timeline();
  const World& world = timeline.world();
  const Vec2 c = body.pose.center;
  const Vec2 v = body.velocity.linear;
  const bool few = world.bodies.size() <= 8;
  if (view.shows(Overlay::Exact)) drawExact(sketch, timeline, body);
  if (view.shows(Overlay::Swept)) drawSwept(sketch, world, body);
  if (view.shows(Overlay::Transform) && body.mark) drawTransform(sketch, body);
  if (view.shows(Overlay::Field) && few && body.type == BodyType::Dynamic)
    drawField(sketch, world, body);
  if (view.shows(Overlay::Velocities) && length(v) > 0.005) {
    sketch.arrow(c, c + sketch.bounded(v, 2, few ? 90 : 45), {"velocity", few ? 2 : 1.3},
                 world.bodies.size() <= mostLabeledBodies ? say("{} m/s", {length(v)}) : "");
  }
  if (view.shows(Overlay::Angle)) {
    const double reach = sketch.pixels(60);
    sketch.line(c, c + Vec2{reach, 0}, {"faint", 1, true});
    sketch.arrow(c, c + rotated({reach, 0}, body.pose.angle), {"normal", 2.2});
    sketch.label(c, say("{} rad/s", {body.velocity.angular}), "velocity", {0, -1},
                 body.reach / sketch.pixels(1) + 4);
  }
  if (body.mark) sketch.dot(c + body.markArm(), "second", 5.5);
}

}  // namespace impulse
