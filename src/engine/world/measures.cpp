#include "engine/world/measures.h"

#include "engine/solver/contact_stage.h"

namespace impulse {
namespace {

detail::PlacedJoint<double> placeIn(const World& world,
                                    const Joint& joint) {
  return detail::placeJoint(joint, bodyAt(world, joint.bodyA),
                            bodyAt(world, joint.bodyB));
}

}  // namespace

double kineticEnergy(const Body& body) {
  const auto [v, omega] = body.velocity;
  return (body.mass * dot(v, v) + body.inertia * omega * omega) / 2;
}

double kineticEnergy(const World& world) {
  double energy = 0;
  for (const Body& body : world.bodies) energy += kineticEnergy(body);
  return energy;
}

double potentialEnergy(const World& world) {
  double energy = 0;
  for (const Body& body : world.bodies) {
    energy -= body.mass * dot(world.settings.gravity, body.pose.center);
    const Vec2 stretch = body.pose.center - body.tether.anchor;
    if (body.tether.stiffness > 0 && body.type == BodyType::Dynamic)
      energy += body.tether.stiffness * dot(stretch, stretch) / 2;
  }
  return energy;
}

double residual(const World& world) {
  double largest = 0;
  const auto scan = [&](const auto& constraints) {
    for (const auto& constraint : constraints) {
      for (const RowResult& row : constraint.rows)
        largest = std::max(largest, std::abs(row.residual));
    }
  };
  scan(world.joints);
  scan(world.contacts);
  return largest;
}

double jointAngle(const World& world, const Joint& joint) {
  return placeIn(world, joint).angle();
}

double jointTranslation(const World& world, const Joint& joint) {
  const Span span = spanOf(world, joint);
  return dot(placeIn(world, joint).rail(), span.pB - span.pA);
}

double anchorResult(const Joint& joint, double RowResult::* field) {
  const int last = rowCount(joint.type) - 1;
  const RowRole role = kindOf(joint.type).list[last].role;
  if (role != RowRole::Pin && role != RowRole::Pull)
    return joint.rows[last].*field;
  const RowResult& first = joint.rows[last - 1];
  const RowResult& second = joint.rows[last];
  return length(first.*field * first.n + second.*field * second.n);
}

Vec2 impulseOnB(const Joint& joint) {
  Vec2 sum;
  for (const RowResult& row : joint.rows) sum += row.applied * row.n;
  return sum;
}

Vec2 impulseOnB(const Contact& contact, int point) {
  const Vec2 n = contact.manifold.normal;
  return contact.rows[Contact::normalRow(point)].applied * n +
         contact.rows[Contact::frictionRow(point)].applied * turnRight(n);
}

std::span<const Contact> contactsBetween(const World& world, int a, int b) {
  const auto firstFrom = [&](ShapePair pair) {
    return std::partition_point(
        world.contacts.begin(), world.contacts.end(),
        [&](const Contact& each) { return each.pair < pair; });
  };
  if (a > b) std::swap(a, b);
  return {firstFrom({a, b}), firstFrom({a, b + 1})};
}

double contactTotal(std::span<const Contact> contacts,
                    double RowResult::* field, bool friction) {
  double sum = 0;
  for (const Contact& contact : contacts) {
    for (int i = 0; i < contact.manifold.count; ++i)
      sum += contact.rows[friction ? Contact::frictionRow(i)
                                   : Contact::normalRow(i)].*
             field;
  }
  return sum;
}

double contactImpulse(const World& world, int body) {
  double sum = 0;
  for (const Contact& contact : world.contacts) {
    if (contact.pair.bodyA == body || contact.pair.bodyB == body)
      sum += contactTotal({&contact, 1}, &RowResult::applied);
  }
  return sum;
}

double maxJointError(const World& world) {
  double largest = 0;
  for (const Joint& joint : world.joints) {
    if (joint.type == JointType::Mouse) continue;
    const double error = spanOf(world, joint).error;
    const bool rope = joint.type == JointType::MaxDistance;
    largest = std::max(largest, rope ? error : std::abs(error));
  }
  return largest;
}

double maxPenetration(const World& world) {
  using namespace detail;
  // A chart asks at every step. What is kept here changes only the speed.
  thread_local Workspace work;
  thread_local BoxTree tree;
  const Proxies& proxies = work.proxies;
  work.proxies.take(world.bodies, world.settings);
  work.proxies.countSleepersAsMoving();
  tree = world.tree;
  Settings settings = world.settings;
  settings.broadPhase = BroadPhase::Tree;
  Silent silent;
  if (!searchPairs(work, tree, settings, silent))
    return std::numeric_limits<double>::quiet_NaN();
  work.joined.take(world.joints);
  double deepest = 0;
  for (const BodyPair& pair : work.pairs) {
    if (!proxies[pair.first].dynamic && !proxies[pair.second].dynamic)
      continue;
    const bool joined = work.joined.containsNext(pair);
    const auto ofA = proxies.shapesOf(pair.first),
               ofB = proxies.shapesOf(pair.second);
    for (int i = 0; i < std::ssize(ofA); ++i) {
      for (int j = 0; j < std::ssize(ofB); ++j) {
        if (!mayTouch(proxies, {pair.first, pair.second, i, j}, 0, joined,
                      silent))
          continue;
        const Manifold manifold =
            collide(ofA[i].contour, ofB[j].contour, 0, silent);
        if (manifold.count > 0)
          deepest = std::max(deepest, -manifold.deepest().separation);
      }
    }
  }
  return deepest;
}

std::vector<Island> islandsOf(const World& world) {
  detail::IslandFinder finder;
  const auto found =
      finder.find(world.bodies, world.joints, world.contacts);
  return {found.begin(), found.end()};
}

}  // namespace impulse
