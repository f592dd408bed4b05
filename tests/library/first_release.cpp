// A program written against release 0.1, with every name that its library.md promised. It must go
// on compiling, and giving these answers, without a change.

#include <cmath>
#include <cstdio>

#include "engine/impulse.h"

using namespace impulse;

namespace {

int failures = 0;

void expect(const char* what, double actual, double expected, double tolerance = 1e-9) {
  if (std::abs(actual - expected) <= tolerance) return;
  std::printf("%s is %.17g, and should be %.17g\n", what, actual, expected);
  ++failures;
}

void expect(const char* what, bool holds) {
  expect(what, holds ? 1 : 0, 1);
}

void polygons() {
  const std::vector<Vec2> points{{0, 0}, {2, 0}, {1, 0.5}, {2, 1}, {0, 1}};
  const Hull hull = convexHull(points);
  expect("vertices", hull.vertices.size() == 4);
  expect("area", polygonMass(hull.vertices, 1).area, 2);
  expect("first normal", edgeNormals(hull.vertices)[0].y, -1);
  Shape slab = makePolygon(hull.vertices);
  slab.density = 3;
  expect("mass", massOf(slab).mass, 6);
  expect("box", boundingBox(slab).upper.x, 2.01);
  const Manifold manifold = collide(slab, placed(makeCircle(0.5), {1, 1.4}, 0));
  expect("depth", manifold.points[0].separation, -0.1);
}

World restingBox() {
  World world;
  world.settings.gravity = {0, -10};
  world.settings.sleeping = true;
  Shape box = makeBox(2, 1);
  box.friction = 0.5;
  box.restitution = 0;
  box.filter.category = 2;
  addBody(world, BodyDef{.id = "floor", .type = BodyType::Static, .shapes = {makeBox(20, 1)}});
  addBody(world, {.id = "box", .position = {0, 0.995}, .shapes = {box}});
  Scratch scratch;
  for (int i = 0; i < 20; ++i) step(world, scratch);
  return world;
}

void contacts() {
  World world = restingBox();
  const int box = findBody(world, "box");
  const Contact& contact = world.contacts.at(0);
  expect("pair", contact.pair.bodyB == box && contact.manifold.count == 2);
  expect("between", contactsBetween(world, 0, box).size() == 1);
  expect("weight", contactImpulse(world, box) * world.settings.hertz, 20, 1e-6);
  expect("push", (impulseOnB(contact, 0) + impulseOnB(contact, 1)).y, 20.0 / 60, 1e-6);
  expect("overlap", maxPenetration(world), 0.005, 1e-4);
  expect("residual", residual(world), 0, 1e-6);
  expect("potential", potentialEnergy(world), 19.9, 1e-2);
  expect("islands", islandsOf(world).at(0).bodies.at(0) == box);
  expect("finite", firstNonFiniteBody(world) < 0);
  expect("at a point", bodiesAt(world, {0, 1}).at(0) == box);
  expect("ray", castRay(world, {0, 9}, {0, 0}).value().point.y, 1.495, 1e-4);

  for (int i = 0; i < 30; ++i) step(world);
  expect("asleep", world.bodies[box].asleep);
  world.bodies[box].pose.center = {5, 5};
  wakeAll(world);
  expect("awake, and found where it was put",
         !world.bodies[box].asleep && bodiesAt(world, {5, 5}).size() == 1);
}

void bodies() {
  World world;
  Body& body = world.bodies[addBody(world, {.position = {1, 2}, .shapes = {makeBox(1, 1)}})];
  body.shapes[0].density = 6;
  updateMass(body, world.settings.inertiaAbout);
  body.velocity = {{1, 0}, 2};
  body.force = {0, 60};
  body.torque = 0;
  expect("inertia", body.inertia / body.mass, 1.0 / 6);
  expect("energy", kineticEnergy(world), 5);
  expect("origin", body.origin().y, 2);
  expect("frames", body.toLocal(body.toWorld({3, 4})).x, 3);
  expect("point velocity", body.velocityAt(body.leverArm({1, 0})).y, 2);
  step(world);
  expect("held up", world.bodies[0].velocity.linear.y, 0);
}

void joints() {
  World world;
  for (const double x : {0.0, 5.0, 10.0})
    addBody(world, {.position = {x, 0}, .shapes = {makeBox(1, 1)}});
  addJoint(world, JointDef{.id = "rope",
                           .type = JointType::MaxDistance,
                           .bodyA = ground,
                           .bodyB = 0,
                           .anchorA = Vec2{0, 2}});
  addJoint(world, {.id = "hinge", .type = JointType::Revolute, .bodyB = 1});
  addJoint(world, {.id = "slider", .type = JointType::Prismatic, .bodyB = 2, .axis = {0, 1}});
  world.joints[findJoint(world, "rope")].spring.frequency = 0;
  world.joints[findJoint(world, "rope")].length = 2;
  world.joints[findJoint(world, "hinge")].motor = {.speed = 1, .strength = 100};
  world.joints[findJoint(world, "slider")].limits = {.lower = -0.5, .upper = 0};
  Settings finer = world.settings;
  finer.hertz = 120;
  changeSettings(world, finer);
  for (int i = 0; i < 120; ++i) step(world);
  expect("length", spanOf(world, world.joints[0]).distance, 2);
  expect("tension", impulseOnB(world.joints[0]).y * 120, 10);
  expect("angle", jointAngle(world, world.joints[1]), 1);
  expect("translation", jointTranslation(world, world.joints[2]), -0.5, 1e-6);
  world.joints.erase(world.joints.begin());
  step(world);
  expect("let go", world.bodies[0].velocity.linear.y, -10.0 / 120);
}

void traces() {
  World world = restingBox();
  World snapshot = world;
  StepTrace events;
  step(world, events);
  int impulses = 0;
  for (const auto& event : events) {
    applyEvent(snapshot, event);
    if (event.stage() == "impulse" && event.place.phase == "solve" && event.source.line() > 0)
      ++impulses;
  }
  expect("impulses", impulses, 40);
  expect("replayed", snapshot == world);
}

}  // namespace

int main() try {
  polygons();
  contacts();
  bodies();
  joints();
  traces();
  std::printf("%d promises broken\n", failures);
  return failures;
} catch (const std::exception& error) {
  std::printf("%s\n", error.what());
  return 1;
}
