#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

// The events that are about whole bodies.
struct BodyPicture {
  Sketch& sketch;
  const World& world;

  void operator()(const auto& /*other*/) const {}

  void operator()(const ForcesApplied& e) const {
    const Vec2 c = world.bodies[e.body].pose.center;
    drawVelocities(sketch, c, e.before.linear, e.after.linear,
                   std::max(length(e.before.linear), length(e.after.linear)));
    sketch.arrow(c, c + sketch.pixels(34) * unit(e.acceleration), {"mass", 2},
                 e.acceleration == Vec2{}                   ? ""
                 : e.acceleration == world.settings.gravity ? "g"
                                                            : "g + F/m");
    if (e.angularAcceleration != 0)
      sketch.turn(c, 26, 0, std::copysign(4.0, e.angularAcceleration), {"mass", 2});
  }

  void operator()(const VelocityDamped& e) const {
    const Vec2 c = world.bodies[e.body].pose.center;
    drawVelocities(sketch, c, e.before.linear, e.after.linear, length(e.before.linear));
    if (e.after.linear != e.before.linear)
      sketch.arrow(c, c - sketch.pixels(34) * unit(e.before.linear), {"mass", 2}, "−c·v");
    if (e.after.angular != e.before.angular)
      sketch.turn(c, 26, 0, std::copysign(4.0, -e.before.angular), {"mass", 2});
  }

  void operator()(const BodyMoved& e) const {
    drawBodyAt(sketch, world.bodies[e.body], e.before);
    sketch.arrow(e.before.center, e.after.center, {"velocity", 2},
                 say("h·v = {} m", {e.after.center - e.before.center}));
  }

  void operator()(const PoseCorrected& e) const { (*this)(static_cast<const BodyMoved&>(e)); }
  void operator()(const PosePredicted& e) const { (*this)(static_cast<const BodyMoved&>(e)); }

  void operator()(const VelocityDerived& e) const {
    const Body& body = world.bodies[e.body];
    const Pose start = body.pose - e.moved;
    const Vec2 predicted = start.center + world.settings.solverStep() * e.before.linear;
    drawBodyAt(sketch, body, start);
    // The velocity's arrow goes on where Δx ends, so the two read as one direction.
    drawVelocities(sketch, body.pose.center, e.after.linear, e.after.linear,
                   length(e.after.linear));
    if (length(predicted - body.pose.center) > sketch.pixels(8)) {
      sketch.vector(start.center, predicted, {"muted", 1.4, true}, "predicted",
                    predicted - body.pose.center);
      sketch.vector(predicted, body.pose.center, {"impulse", 2}, "corrected",
                    predicted - start.center);
    }
    sketch.vector(start.center, body.pose.center, {"ink", 2}, "Δx",
                  cross(e.moved.center, predicted - start.center) > 0 ? turnRight(e.moved.center)
                                                                      : turnLeft(e.moved.center));
  }

  void island(const Indices& bodies, std::string_view role, const std::string& text) const {
    Aabb all;
    for (const int i : bodies) {
      drawBody(sketch, world.bodies[i], {role, 1.6}, sketch.color(role, 0.25));
      all.include(boundingBox(world.bodies[i]));
    }
    sketch.label({all.center().x, all.upper.y}, text, role, {0, 1});
  }

  void operator()(const IslandWoken& e) const { island(e.bodies, "error", "wakes"); }
  void operator()(const IslandTimed& e) const {
    island(e.bodies, e.asleep ? "muted" : "velocity",
           e.asleep ? "asleep" : say("still for {} s", {e.least}));
  }

  void operator()(const ConstraintsColored& e) const {
    const auto link = [&](int color, int a, Vec2 at, int b) {
      if (color == none) return;
      for (const int i : {a, b}) {
        if (bodyAt(world, i).isAwake())
          sketch.line(at, at + 0.7 * (world.bodies[i].pose.center - at), {groupColor(color), 2.5});
      }
    };
    for (std::size_t i = 0; i < world.contacts.size(); ++i) {
      const Contact& contact = world.contacts[i];
      const std::span<const ManifoldPoint> points = contact.manifold.used();
      link(e.ofContacts[i], contact.pair.bodyA,
           0.5 * (points.front().position + points.back().position), contact.pair.bodyB);
    }
    for (std::size_t i = 0; i < world.joints.size(); ++i) {
      const Span span = spanOf(world, world.joints[i]);
      link(e.ofJoints[i], world.joints[i].bodyA, 0.5 * (span.pA + span.pB), world.joints[i].bodyB);
    }
  }
};

}  // namespace

void drawVelocities(Sketch& sketch, Vec2 from, Vec2 before, Vec2 after, double fastest,
                    const std::string& name) {
  if (fastest < 1e-9) return;
  const double scale = sketch.pixels(70) / fastest;
  const bool apart = scale * length(after - before) > sketch.pixels(4);
  if (apart) sketch.arrow(from, from + scale * before, {"muted", 1.4, true}, name + " before");
  sketch.arrow(from, from + scale * after, {"velocity", 2.4}, apart ? name + " after" : name);
}

void drawStepEvent(Sketch& sketch, const Timeline& timeline, const RowSymbols& untaught) {
  const StepEvent& event = *timeline.event();
  if (event.place.phase == phase::broad || event.place.phase == phase::narrow)
    return drawCollisionEvent(sketch, timeline);
  if (event.place.hasConstraint()) return drawRowEvent(sketch, timeline.world(), event, untaught);
  std::visit(BodyPicture{sketch, timeline.world()}, event.detail);
}

}  // namespace impulse
