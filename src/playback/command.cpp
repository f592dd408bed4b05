#include "playback/command.h"

#include <algorithm>

#include "engine/solver/island_finder.h"

namespace impulse {
namespace {

// Firm enough to follow the pointer, weak enough not to stretch a rope much.
constexpr Spring handSpring{.frequency = 4, .dampingRatio = 0.9};
constexpr double handAcceleration = 100;
// It can also lift all that is joined to the body, with some to spare.
constexpr double liftAcceleration = 30;

double handStrength(const World& world, int body) {
  double joinedMass = 0;
  detail::IslandFinder finder;
  for (const Island& island : finder.find(world.bodies, world.joints, {})) {
    if (!std::binary_search(island.bodies.begin(), island.bodies.end(), body)) continue;
    for (const int i : island.bodies) joinedMass += world.bodies[i].mass;
  }
  return std::max(handAcceleration * world.bodies[body].mass, liftAcceleration * joinedMass);
}

void perform(World& world, const PlaceBody& place) {
  Body& body = world.bodies[place.body];
  body.pose = place.pose;
  if (body.type == BodyType::Dynamic) body.velocity = {};
}

void perform(World& world, const MoveAnchor& move) {
  Joint& joint = world.joints[move.joint];
  (move.end == JointEnd::A ? joint.localAnchorA : joint.localAnchorB) = move.localAnchor;
}

void perform(World& world, const Release& /*release*/) {
  if (isHeld(world)) world.joints.pop_back();
}

void perform(World& world, const Grab& grab) {
  perform(world, Release{});
  addJoint(world, {.id = "pointer",
                   .type = JointType::Mouse,
                   .bodyB = grab.body,
                   .anchorA = grab.point,
                   .anchorB = grab.point,
                   .spring = handSpring,
                   .maxForce = handStrength(world, grab.body)});
}

void perform(World& world, const Pull& pull) {
  if (isHeld(world)) world.joints.back().localAnchorA = pull.target;
}

void perform(World& world, const Launch& launch) {
  const int old = findBody(world, launch.body.id);
  if (old == none) {
    addBody(world, launch.body);
  } else {
    world.bodies[old] = makeBody(launch.body, world.settings.inertiaAbout);
  }
}

void perform(World& world, const Retune& retune) {
  changeSettings(world, retune.settings);
  for (auto [index, body] : retune.bodies) {
    body.pose = world.bodies[index].pose;
    if (body.type != BodyType::Static) body.velocity = world.bodies[index].velocity;
    world.bodies[index] = std::move(body);
  }
  for (auto [index, joint, movesA, movesB] : retune.joints) {
    const Joint& now = world.joints[index];
    joint.rows = now.rows;
    if (!movesA) joint.localAnchorA = now.localAnchorA;
    if (!movesB) joint.localAnchorB = now.localAnchorB;
    world.joints[index] = std::move(joint);
  }
}

}  // namespace

Retune::Retune(const World& before, const World& after) : settings(after.settings) {
  for (int i = 0; i < std::ssize(after.bodies); ++i) {
    if (after.bodies[i] != before.bodies[i]) bodies.emplace_back(i, after.bodies[i]);
  }
  for (int i = 0; i < std::ssize(after.joints); ++i) {
    const Joint &old = before.joints[i], &joint = after.joints[i];
    if (joint != old)
      joints.push_back({i, joint, joint.localAnchorA != old.localAnchorA,
                        joint.localAnchorB != old.localAnchorB});
  }
}

void execute(World& world, const Command& command) {
  std::visit([&](const auto& each) { perform(world, each); }, command);
  wakeAll(world);
}

bool supersedes(const Command& later, const Command& earlier) {
  if (later.index() != earlier.index()) return false;
  if (const auto* place = std::get_if<PlaceBody>(&later)) {
    return place->body == std::get<PlaceBody>(earlier).body;
  }
  if (const auto* move = std::get_if<MoveAnchor>(&later)) {
    const auto& other = std::get<MoveAnchor>(earlier);
    return move->joint == other.joint && move->end == other.end;
  }
  return std::holds_alternative<Pull>(later);
}

bool isHeld(const World& world) {
  return !world.joints.empty() && world.joints.back().type == JointType::Mouse;
}

}  // namespace impulse
