#include "playback/measures.h"

#include "engine/collision/broad_phase.h"
#include "engine/collision/collide.h"
#include "engine/constraints/angle_lock.h"
#include "playback/quantity.h"

namespace impulse {

Vec2 momentum(const World& world) {
  Vec2 sum{};
  for (const Body& body : world.bodies) sum += body.mass * body.velocity.linear;
  return sum;
}

double angularMomentum(const World& world) {
  double sum = 0;
  for (const Body& body : world.bodies)
    sum += body.mass * cross(body.pose.center, body.velocity.linear) +
           body.inertia * body.velocity.angular;
  return sum;
}

double springEnergy(const World& world, const Joint& joint) {
  const Body& a = bodyAt(world, joint.bodyA);
  const Body& b = bodyAt(world, joint.bodyB);
  const detail::StepConstants<double> step{world.settings};
  const auto energy = [&](const Spring& spring, double w, double C) {
    const auto soft = jointSoftness(spring, w, step, detail::Silent{});
    if (w == 0 || !soft.isSpring || soft.gamma == 0) return 0.0;
    const double k = soft.beta / (soft.gamma * step.h * step.h);
    return k * C * C / 2;
  };
  double stretch =
      hasSuspension(joint.type) ? jointTranslation(world, joint) : spanOf(world, joint).error;
  if (joint.type == JointType::MaxDistance) stretch = std::max(stretch, 0.0);
  const double linear = energy(joint.spring, a.inverseMass + b.inverseMass, stretch);
  if (!locksAngle(joint.type)) return linear;
  return linear + energy(detail::angularSpring(joint.spring), a.inverseInertia + b.inverseInertia,
                         jointAngle(world, joint));
}

double pastLimits(const World& world, const Joint& joint) {
  if (!hasDrive(joint.type)) return 0;
  const double q = kindOf(joint.type).hasAngular(RowRole::LowerLimit)
                       ? jointAngle(world, joint)
                       : jointTranslation(world, joint);
  return std::max({joint.limits.lower - q, q - joint.limits.upper, 0.0});
}

Manifold manifoldOf(const Body& a, const Body& b) {
  const detail::Proxies ofA({&a, 1}, {});
  const detail::Proxies ofB({&b, 1}, {});
  detail::Silent silent;
  Manifold nearest;
  for (const detail::ShapeProxy& first : ofA.shapesOf(0)) {
    for (const detail::ShapeProxy& second : ofB.shapesOf(0)) {
      const Manifold each = detail::collide(first.contour, second.contour, infinity, silent);
      if (each.separation < nearest.separation) nearest = each;
    }
  }
  return nearest;
}

bool isOnFrontOf(const Body& body, Vec2 p, Vec2 n) {
  const detail::Proxies proxies({&body, 1}, {});
  return std::ranges::any_of(proxies.shapesOf(0), [&](const detail::ShapeProxy& part) {
    return std::abs(detail::shadowOf(part.contour, p, n).most) < 1e-9;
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
  if (m.count == 0) return noValue;
  const Vec2 p = m.deepest().position;
  const auto C =
      detail::along(m.normal, p - a.pose.center, p - b.pose.center, 0.0, detail::Silent{});
  Row row;
  holdRow(row, C, {a.inverseMass, a.inverseInertia}, {b.inverseMass, b.inverseInertia}, {},
          detail::Silent{});
  return row.mass;
}

double normalSpeed(const Body& a, const Body& b) {
  const Manifold m = manifoldOf(a, b);
  if (m.count == 0) return noValue;
  const Vec2 p = m.deepest().position;
  return dot(m.normal, b.velocityAt(p - b.pose.center) - a.velocityAt(p - a.pose.center));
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

PairSearch searchPairs(const World& world) {
  PairSearch search;
  struct Counter {
    long& tests;
    bool records = true;
    void operator()(const NeighborsFound& e) const { tests += e.tests; }
  } counter{search.tests};
  const detail::Proxies proxies(world.bodies, world.settings);
  const bool useTree = world.settings.broadPhase == BroadPhase::Tree;
  const BoxTree tree = useTree ? refittedTree(world) : BoxTree{};
  findPairs(proxies, {proxies, useTree ? &tree : nullptr}, search.pairs, world.settings.mostPairs,
            counter);
  return search;
}

BoxTree refittedTree(const World& world) {
  const detail::Proxies proxies(world.bodies, world.settings);
  BoxTree tree = world.tree;
  refit(tree, proxies, detail::leafLead(world.settings), detail::Silent{});
  return tree;
}

bool hasMorePairsThan(const World& world, std::size_t most) {
  const detail::Proxies proxies(world.bodies, world.settings);
  BoxTree earlier;
  std::size_t count = 0;
  for (int i = 0; i < proxies.size() && count <= most; ++i) {
    if (proxies[i].box.isEmpty()) continue;
    earlier.search(proxies[i].box, [&](int j) {
      // Two that stay put are only found, and never collided.
      count += world.bodies[i].moves() || world.bodies[j].moves()
                   ? proxies.shapesOf(i).size() * proxies.shapesOf(j).size()
                   : 1;
    });
    earlier.place(i, proxies[i].box);
  }
  return count > most;
}

}  // namespace impulse
