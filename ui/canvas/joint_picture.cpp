#include "playback/measures.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

constexpr double softestDrawnStraight = 6;  // Hz

// A parabola about as long as the rope, bowed to the side that gravity favors.
void drawSlackRope(Sketch& sketch, const Span& span, double ropeLength, Vec2 gravity,
                   Stroke stroke) {
  const double slack = -span.error;
  const double sag =
      std::min(std::sqrt(3 * span.distance * slack / 8 + slack * slack / 4), ropeLength / 2);
  Vec2 side = span.n == Vec2{} ? Vec2{0, -1} : turnRight(span.n);
  if (dot(side, gravity == Vec2{} ? Vec2{0, -1} : gravity) < 0) side = -side;
  constexpr int pieces = 20;
  std::vector<Vec2> curve;
  for (int i = 0; i <= pieces; ++i) {
    const double t = 1.0 * i / pieces;
    curve.push_back(span.pA + t * (span.pB - span.pA) + 4 * sag * t * (1 - t) * side);
  }
  sketch.polyline(curve, stroke);
}

// From each body's center to its anchor, where the anchor is not on the body.
void drawArms(Sketch& sketch, const World& world, const Joint& joint, const Span& span,
              Stroke stroke) {
  for (const auto& [index, anchor] :
       {std::pair{joint.bodyA, span.pA}, std::pair{joint.bodyB, span.pB}}) {
    const Body& body = bodyAt(world, index);
    if (body.type != BodyType::Static && length(anchor - body.pose.center) > body.reach)
      sketch.line(body.pose.center, anchor, {stroke.color, 1.4});
  }
}

// Where the line from the hinge to B's center can go no farther.
void drawStops(Sketch& sketch, const World& world, const Joint& joint, const Span& span) {
  for (const double limit : {joint.limits.lower, joint.limits.upper}) {
    if (std::isfinite(limit))
      sketch.line(span.pB, span.pB - 2.3 * rotated(span.rB, limit - jointAngle(world, joint)),
                  {"bias", 1.2, true});
  }
}

// Between its limits, or some way on either side.
void drawRail(Sketch& sketch, const Joint& joint, const Span& span, Stroke stroke) {
  const Vec2 rail = turnRight(span.n);
  const double at = dot(rail, span.pB - span.pA);
  const Vec2 side = sketch.pixels(5) * span.n;
  const auto end = [&](double limit, double otherwise) {
    const Vec2 p = span.pA + (std::isfinite(limit) ? limit : otherwise) * rail;
    if (std::isfinite(limit)) sketch.line(p - side, p + side, {stroke.color, 1.4});
    return p;
  };
  sketch.line(end(joint.limits.lower, std::min(at, 0.0) - sketch.pixels(30)),
              end(joint.limits.upper, std::max(at, 0.0) + sketch.pixels(30)),
              {stroke.color, 1.2, true});
}

// From the axle to a mount on the rail, clear of the wheel.
void drawStrut(Sketch& sketch, const World& world, const Joint& joint, const Span& span,
               Stroke stroke) {
  const double travel = std::isfinite(joint.limits.upper) ? joint.limits.upper : 0;
  const Vec2 mount =
      span.pA + std::max(1.8 * bodyAt(world, joint.bodyB).reach, 1.2 * travel) * turnRight(span.n);
  sketch.line(mount - sketch.pixels(8) * span.n, mount + sketch.pixels(8) * span.n, stroke);
  if (!joint.spring.isSoft()) return sketch.line(mount, span.pB, stroke);
  drawRail(sketch, joint, span, stroke);
  drawCoil(sketch, mount, span.pB, stroke);
}

}  // namespace

void drawCoil(Sketch& sketch, Vec2 from, Vec2 to, Stroke stroke) {
  constexpr int bends = 14;
  const Vec2 side = std::min(sketch.pixels(7), length(to - from) / 7) * turnLeft(unit(to - from));
  const auto along = [&](double t) { return from + t * (to - from); };
  std::vector<Vec2> points{from, along(0.18)};
  for (int i = 0; i < bends; ++i)
    points.push_back(along(0.18 + 0.6 * (i + 0.5) / bends) + (i % 2 == 0 ? side : -side));
  points.insert(points.end(), {along(0.78), to});
  sketch.polyline(points, stroke);
}

void drawJoint(Sketch& sketch, const World& world, const Joint& joint, bool lit, bool straight) {
  const Span span = spanOf(world, joint);
  const bool rope = joint.type == JointType::MaxDistance;
  // Marks shrink with the bodies, or they would bury them.
  const double reach = std::max(bodyAt(world, joint.bodyA).reach, bodyAt(world, joint.bodyB).reach);
  const double size = std::clamp(std::min(reach, 0.5) / sketch.pixels(5), 1.2, 3.5);
  const Stroke stroke{lit ? "ink" : "muted",
                      (rope ? 1.6 : 2.6) * std::max(size / 3.5, 0.5) + (lit ? 0.6 : 0)};
  switch (joint.type) {
    case JointType::Distance:
      if (straight || joint.spring.frequency == 0 || joint.spring.frequency > softestDrawnStraight)
        sketch.line(span.pA, span.pB, stroke);
      else
        drawCoil(sketch, span.pA, span.pB, {stroke.color, 0.45 * size});
      break;
    case JointType::MaxDistance:
      if (isSlack(span.error))
        drawSlackRope(sketch, span, joint.length, world.settings.gravity, {"muted", 1.4});
      else
        sketch.line(span.pA, span.pB, stroke);
      break;
    case JointType::Mouse: sketch.line(span.pA, span.pB, {"accent", 1.5, true}); break;
    case JointType::Revolute:
    case JointType::Weld:
      drawArms(sketch, world, joint, span, stroke);
      if (lit && hasDrive(joint.type)) drawStops(sketch, world, joint, span);
      if (span.distance > sketch.pixels(2)) sketch.line(span.pA, span.pB, {"error", 1.5});
      break;
    case JointType::Prismatic: drawRail(sketch, joint, span, stroke); break;
    case JointType::Wheel:
      drawStrut(sketch, world, joint, span, {stroke.color, 0.45 * size});
      break;
  }

  for (const Vec2 anchor : {span.pA, span.pB}) {
    if (joint.type == JointType::Weld) {
      sketch.cross(anchor, lit ? "accent" : "ink", size);
    } else {
      sketch.hollowDot(anchor, lit && !hasLength(joint.type) ? "accent" : "ink", size);
    }
  }
}

}  // namespace impulse
