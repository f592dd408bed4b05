#include "tests/support/dice.h"

#include "engine/geometry/hull.h"

namespace impulse {

std::vector<Vec2> Dice::cloud(int count, double reach) {
  std::vector<Vec2> points(count);
  for (Vec2& each : points) each = point(reach);
  return points;
}

Shape Dice::shape() {
  const int kind = below(3);
  const Vec2 size{real(0.4, 1.2), real(0.4, 1.2)};
  if (kind == 0) return makeCircle(size.x / 2);
  if (kind == 1) return makeBox(size.x, size.y);
  return makePolygon(convexHull(cloud(10, 0.6)).vertices);
}

Settings Dice::settings() {
  Settings made;
  made.iterations = 2 + below(8);
  made.solver = flip() ? Solver::SoftStep : Solver::SequentialImpulses;
  made.substeps = 2 + below(3);
  made.order = flip() ? SolveOrder::Color : SolveOrder::Creation;
  made.broadPhase = below(4) > 0 ? BroadPhase::Tree : BroadPhase::AllPairs;
  made.sleeping = flip();
  made.speculative = flip();
  made.warmStarting = below(4) > 0;
  made.positionCorrection = below(4) > 0;
  made.accumulateImpulses = below(4) > 0;
  if (made.iterations % 4 == 1) made.solver = Solver::Xpbd;
  made.correction = static_cast<Correction>(made.iterations % 3);
  return made;
}

JointDef Dice::joint(const World& world, int bodyA, int bodyB) {
  constexpr JointType types[] = {JointType::Distance, JointType::MaxDistance, JointType::Revolute,
                                 JointType::Prismatic, JointType::Weld};
  JointDef made{.id = "joint" + std::to_string(world.joints.size()),
                .type = types[below(5)],
                .bodyA = bodyA,
                .bodyB = bodyB};
  made.anchorB = world.bodies[bodyB].pose.center + point(0.2);
  if (hasLength(made.type)) made.anchorA = world.bodies[bodyA].pose.center + point(0.2);
  made.axis = rotated({1, 0}, real(0, 7));
  made.spring = flip() ? Spring{} : Spring{real(1, 15), real(0.2, 1)};
  made.method = static_cast<RopeMethod>(below(3));
  if (flip()) made.limits = {real(-1, 0), real(0, 1)};
  if (flip()) made.motor = {real(-2, 2), real(0, 5)};
  return made;
}

World Dice::lockedChain() {
  constexpr JointType types[] = {JointType::Weld, JointType::Revolute, JointType::Prismatic};
  World made;
  Vec2 last;
  for (int i = 0, count = 1 + below(4); i < count; ++i) {
    const Vec2 arm{real(0.5, 2), 0};
    const Vec2 next = last + rotated(arm, real(-1.5, 1.5));
    const Vec2 size{real(0.2, 1.5), real(0.2, 1)};
    Shape outline = below(3) > 0 ? makeBox(size.x, size.y) : makeCircle(0.6 * size.y);
    outline.density = real(0.5, 4);
    outline.filter.group = -1;
    addBody(made, {.id = "body" + std::to_string(i), .position = next, .shapes = {outline}});
    addJoint(made, {.id = "joint" + std::to_string(i),
                    .type = types[below(3)],
                    .bodyA = i - 1,
                    .bodyB = i,
                    .anchorA = last + real(0, 1) * (next - last),
                    .axis = rotated({1, 0}, real(0, 7)),
                    .limits = {real(-0.8, 0), real(0, 0.8)}});
    last = next;
  }
  return made;
}

World Dice::world() {
  World made;
  made.settings = settings();
  addBody(
      made,
      {.id = "floor", .type = BodyType::Static, .position = {0, -3}, .shapes = {makeBox(40, 2)}});
  addBody(made, {.id = "crane",
                 .type = BodyType::Kinematic,
                 .position = {3, 0},
                 .velocity = point(0.5),
                 .shapes = {shape()}});
  for (int i = 2, count = 7 + below(4); i < count; ++i) {
    BodyDef body{.id = "body" + std::to_string(i),
                 .position = point(2),
                 .angle = real(-3, 3),
                 .velocity = point(2),
                 .angularVelocity = real(-2, 2),
                 .shapes = {shape()}};
    body.shapes[0].friction = real(0, 1);
    body.shapes[0].restitution = flip() ? real(0, 0.8) : 0;
    if (below(4) == 0) {
      const Shape second = shape();  // Compilers evaluate arguments in different orders.
      body.shapes.push_back(placed(second, point(0.5), 0));
    }
    addBody(made, body);
    if (i < 6) addJoint(made, joint(made, below(i), i));
  }
  return made;
}

}  // namespace impulse
