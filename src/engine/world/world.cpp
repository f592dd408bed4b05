#include "engine/world/world.h"

#include <algorithm>

#include "engine/constraints/span.h"

namespace impulse {
namespace {

int indexWhere(const auto& items, auto test) {
  const auto found = std::find_if(items.begin(), items.end(), test);
  return found == items.end() ? none
                              : static_cast<int>(found - items.begin());
}

}  // namespace

int addBody(World& world, const BodyDef& def) {
  world.bodies.push_back(makeBody(def, world.settings.inertiaAbout));
  return static_cast<int>(world.bodies.size()) - 1;
}

int addJoint(World& world, const JointDef& def) {
  const Body& a = bodyAt(world, def.bodyA);
  const Body& b = bodyAt(world, def.bodyB);
  const bool spans = hasLength(def.type);
  const Vec2 pB = def.anchorB.value_or(
      spans ? b.pose.center : def.anchorA.value_or(b.pose.center));
  const Vec2 pA = def.anchorA.value_or(spans ? a.pose.center : pB);
  world.joints.push_back(
      {.id = def.id,
       .type = def.type,
       .bodyA = def.bodyA,
       .bodyB = def.bodyB,
       .localAnchorA = a.toLocal(pA),
       .localAnchorB = b.toLocal(pB),
       .localAxis = rotated(def.axis / length(def.axis), -a.pose.angle),
       .restAngle = b.pose.angle - a.pose.angle,
       .spring = def.spring.value_or(defaultSpring(def.type)),
       .limits = def.limits,
       .motor = def.motor,
       .method = def.method,
       .maxForce = def.maxForce,
       .collideConnected = def.collideConnected});
  Joint& joint = world.joints.back();
  // Measured as a step will measure it, so that C starts at exactly 0.
  if (spans)
    joint.length = def.length.value_or(spanOf(world, joint).distance);
  return static_cast<int>(world.joints.size()) - 1;
}

void removeBody(World& world, int body) {
  world.bodies.erase(world.bodies.begin() + body);
  // Renumbers a constraint's bodies, and says whether it has lost one.
  const auto loses = [body](int& a, int& b) {
    const bool lost = a == body || b == body;
    if (a > body) --a;
    if (b > body) --b;
    return lost;
  };
  std::vector<Joint> joints;
  for (Joint& joint : world.joints) {
    if (!loses(joint.bodyA, joint.bodyB))
      joints.push_back(std::move(joint));
  }
  world.joints = std::move(joints);
  std::vector<Contact> contacts;
  for (Contact& contact : world.contacts) {
    if (!loses(contact.pair.bodyA, contact.pair.bodyB))
      contacts.push_back(contact);
  }
  world.contacts = std::move(contacts);
  world.tree = {};  // The next step builds it again.
  wakeAll(world);
}

void wakeAll(World& world) {
  for (Body& body : world.bodies) body.wake();
  for (Contact& contact : world.contacts) contact.staleness = 1;
}

void changeSettings(World& world, const Settings& settings) {
  const double scale = settings.solverStep() / world.settings.solverStep();
  const auto rescale = [&](auto& constraints) {
    for (auto& constraint : constraints) {
      for (RowResult& row : constraint.rows) row.stored *= scale;
    }
  };
  rescale(world.joints);
  rescale(world.contacts);
  if (!settings.kind().projects) {
    for (Contact& contact : world.contacts) contact.slip = 0;
  }
  world.settings = settings;
}

std::pair<int, int> bodiesOf(const World& world, const Place& place) {
  if (place.joint != none)
    return {world.joints[place.joint].bodyA,
            world.joints[place.joint].bodyB};
  const ShapePair& pair = world.contacts[place.contact].pair;
  return {pair.bodyA, pair.bodyB};
}

int findBody(const World& world, std::string_view id) {
  return indexWhere(world.bodies,
                    [&](const Body& body) { return body.id == id; });
}

int findJoint(const World& world, std::string_view id) {
  return indexWhere(world.joints,
                    [&](const Joint& joint) { return joint.id == id; });
}

Span spanOf(const World& world, const Joint& joint) {
  const auto link = detail::placeJoint(joint, bodyAt(world, joint.bodyA),
                                       bodyAt(world, joint.bodyB));
  Span span = measure(link, detail::Silent{});
  if (hasRail(joint.type)) {
    span.n = turnLeft(link.rail());
    span.error = dot(span.n, span.pB - span.pA);
  }
  return span;
}

int firstNonFiniteBody(const World& world) {
  return indexWhere(world.bodies,
                    [](const Body& body) { return !isFinite(body); });
}

}  // namespace impulse
