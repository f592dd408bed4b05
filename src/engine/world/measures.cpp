#include "engine/world/measures.h"

#include "engine/constraints/angle_lock.h"
#include "engine/constraints/pin.h"
#include "engine/solver/contact_stage.h"

namespace impulse {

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

double springEnergy(const World& world, const Joint& joint) {
  const Body& a = bodyAt(world, joint.bodyA);
  const Body& b = bodyAt(world, joint.bodyB);
  const Pace pace = paceOf(world.settings);
  const auto energy = [&](const Spring& spring, double w, double C) {
    Silent silent;
    const Softness<double> soft = jointSoftness(spring, w, pace, silent);
    if (w == 0 || soft.stiff || soft.gamma == 0) return 0.0;
    const double k = soft.beta / (soft.gamma * pace.h * pace.h);
    return k * C * C / 2;
  };
  double stretch = spanOf(world, joint).error;
  if (joint.type == JointType::MaxDistance)
    stretch = std::max(stretch, 0.0);
  const double linear =
      energy(joint.spring, a.inverseMass + b.inverseMass, stretch);
  if (!locksAngle(joint.type)) return linear;
  return linear + energy(angularSpring(joint.spring),
                         a.inverseInertia + b.inverseInertia,
                         jointAngle(world, joint));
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
  return linkageOf(world, joint).angle();
}

double jointTranslation(const World& world, const Joint& joint) {
  const Span span = spanOf(world, joint);
  return dot(linkageOf(world, joint).rail(), span.pB - span.pA);
}

double pastLimits(const World& world, const Joint& joint) {
  if (!hasDrive(joint.type)) return 0;
  const double q = joint.type == JointType::Revolute
                       ? jointAngle(world, joint)
                       : jointTranslation(world, joint);
  return std::max({joint.limits.lower - q, q - joint.limits.upper, 0.0});
}

double anchorResult(const Joint& joint, double RowResult::* field) {
  if (hasPin(joint.type) || joint.type == JointType::Mouse)
    return length(pairImpulse(joint, field));
  return joint.rows[rowCount(joint) - 1].*field;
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

Manifold manifoldOf(const Body& a, const Body& b) {
  const Footprints ofA({&a, 1}, {});
  const Footprints ofB({&b, 1}, {});
  Silent silent;
  Manifold nearest;
  for (const Part& first : ofA.partsOf(0)) {
    for (const Part& second : ofB.partsOf(0)) {
      const Manifold each =
          collide(first.contour, second.contour, infinity, silent);
      if (each.separation < nearest.separation) nearest = each;
    }
  }
  return nearest;
}

bool isOnFrontOf(const Body& body, Vec2 p, Vec2 n) {
  const Footprints print({&body, 1}, {});
  return std::ranges::any_of(print.partsOf(0), [&](const Part& part) {
    return std::abs(shadowOf(part.contour, p, n).most) < 1e-9;
  });
}

std::vector<std::array<Vec2, 2>> gapsBetween(const Body& a, const Body& b) {
  const Manifold m = manifoldOf(a, b);
  std::vector<std::array<Vec2, 2>> gaps;
  for (const ManifoldPoint& point : m.used()) {
    const Vec2 p = point.position;
    const Vec2 across = point.separation * m.normal;
    const bool onA = isOnFrontOf(a, p, m.normal);
    gaps.push_back({onA ? p : p - across, onA ? p + across : p});
  }
  return gaps;
}

double separationOf(const Body& a, const Body& b) {
  return manifoldOf(a, b).separation;
}

double effectiveMass(const Body& a, const Body& b) {
  const Manifold m = manifoldOf(a, b);
  if (m.count == 0) return std::numeric_limits<double>::quiet_NaN();
  const Vec2 p = m.deepest().position;
  const Row row{m.normal, cross(p - a.pose.center, m.normal),
                cross(p - b.pose.center, m.normal)};
  return 1 / responseOf(row, a, b).total();
}

double normalSpeed(const Body& a, const Body& b) {
  const Manifold m = manifoldOf(a, b);
  if (m.count == 0) return std::numeric_limits<double>::quiet_NaN();
  const Vec2 p = m.deepest().position;
  return dot(m.normal, b.velocityAt(p - b.pose.center) -
                           a.velocityAt(p - a.pose.center));
}

double boxSeparation(const Body& a, const Body& b) {
  const Aabb first = boundingBox(a);
  const Aabb second = boundingBox(b);
  const Vec2 after = second.lower - first.upper;
  const Vec2 before = first.lower - second.upper;
  return std::max({after.x, after.y, before.x, before.y});
}

std::optional<Vec2> pivotOf(const Body& body) {
  // v + ω × r = 0
  const auto [v, omega] = body.velocity;
  if (omega == 0) return std::nullopt;
  return body.pose.center + turnLeft(v) / omega;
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

PairSearch searchPairs(const World& world) {
  PairSearch search;
  struct Counter {
    long& tests;
    bool records = false;
    void operator()(const NeighborsFound& e) const { tests += e.tests; }
  } counter{search.tests};
  const Footprints prints(world.bodies, world.settings);
  const bool useTree = world.settings.broadPhase == BroadPhase::Tree;
  const BoxTree tree = useTree ? refittedTree(world) : BoxTree{};
  findPairs(prints, useTree ? &tree : nullptr, search.pairs,
            world.settings.mostPairs, counter);
  return search;
}

double maxPenetration(const World& world) {
  // A chart asks at every step. What is kept here changes only the speed.
  thread_local Scratch scratch;
  thread_local BoxTree tree;
  const Footprints& prints = scratch.footprints;
  scratch.footprints.take(world.bodies, world.settings);
  scratch.footprints.countSleepersAsMoving();
  tree = world.tree;
  refit(tree, prints, leafLead(world.settings), Silent{});
  scratch.nearPairs.find(prints, tree, scratch.pairs,
                         world.settings.mostPairs);
  if (exceeds(scratch.pairs, prints, world.settings.mostPairs))
    return std::numeric_limits<double>::quiet_NaN();
  scratch.joined.take(world.joints);
  Silent silent;
  double deepest = 0;
  for (const BodyPair& pair : scratch.pairs) {
    if (!prints[pair.first].dynamic && !prints[pair.second].dynamic)
      continue;
    const bool joined = scratch.joined.holds(pair);
    for (const Part& a : prints.partsOf(pair.first)) {
      for (const Part& b : prints.partsOf(pair.second)) {
        if (!mayTouch({}, a, b, 0, joined, silent)) continue;
        const Manifold manifold = collide(a.contour, b.contour, 0, silent);
        if (manifold.count > 0)
          deepest = std::max(deepest, -manifold.deepest().separation);
      }
    }
  }
  return deepest;
}

BoxTree refittedTree(const World& world) {
  const Footprints prints(world.bodies, world.settings);
  BoxTree tree = world.tree;
  refit(tree, prints, leafLead(world.settings), Silent{});
  return tree;
}

bool hasMorePairsThan(const World& world, std::size_t most) {
  const Footprints prints(world.bodies, world.settings);
  BoxTree earlier;
  std::size_t count = 0;
  for (int i = 0; i < prints.size() && count <= most; ++i) {
    if (prints[i].box.isEmpty()) continue;
    earlier.search(
        prints[i].box, [](const Aabb& /*node*/) {},
        [&](int j) {
          // Two that stay put are only found, and never collided.
          count += world.bodies[i].moves() || world.bodies[j].moves()
                       ? prints.partsOf(i).size() * prints.partsOf(j).size()
                       : 1;
        });
    earlier.place(i, prints[i].box);
  }
  return count > most;
}

}  // namespace impulse
