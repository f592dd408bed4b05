#include "playback/theory.h"

#include <cmath>

#include "engine/constraints/softness.h"
#include "playback/quantity.h"

namespace impulse {
namespace {

// How B moves as seen from A, along and across the joint.
struct Relative {
  double inverseMass, speed, sideways, acceleration;
};

Relative relativeMotion(const World& world, const Joint& joint, Vec2 n) {
  const auto accelerationOf = [&](const Body& body) {
    if (body.type != BodyType::Dynamic) return Vec2{};
    return world.settings.gravity + body.inverseMass * body.force -
           body.linearDamping * body.velocity.linear;
  };
  const Body& a = bodyAt(world, joint.bodyA);
  const Body& b = bodyAt(world, joint.bodyB);
  const Vec2 v = b.velocity.linear - a.velocity.linear;
  return {a.inverseMass + b.inverseMass, dot(n, v), cross(n, v),
          dot(n, accelerationOf(b) - accelerationOf(a))};
}

// x(t) for ẍ + 2σẋ + ω²x = 0.
double dampedMotion(double x0, double v0, double sigma, double omegaSquared, double t) {
  const double excess = sigma * sigma - omegaSquared;
  const double w = std::sqrt(std::abs(excess));
  const double drift = v0 + sigma * x0;
  if (w * t < 1e-6) return std::exp(-sigma * t) * (x0 + drift * t);
  if (excess < 0) {
    return std::exp(-sigma * t) * (x0 * std::cos(w * t) + drift / w * std::sin(w * t));
  }
  // Two decays, not cosh and sinh, which overflow long before x is small.
  return ((x0 + drift / w) * std::exp((w - sigma) * t) +
          (x0 - drift / w) * std::exp((-w - sigma) * t)) /
         2;
}

// Under ẍ = a − c·ẋ, a body moves by v·t + (a − c·v)·t² times this, with u = c·t. The series is for
// where the closed form cancels.
double shareOfFall(double u) {
  return u < 1e-4 ? 0.5 - u / 6 + u * u / 24 : (u + std::expm1(-u)) / (u * u);
}

}  // namespace

double idealForce(const World& world, const Joint& joint) {
  const Span span = spanOf(world, joint);
  const Relative b = relativeMotion(world, joint, span.n);
  if (b.inverseMass == 0 || span.distance <= coincident) return 0;
  return -(b.acceleration + b.sideways * b.sideways / span.distance) / b.inverseMass;
}

double idealError(const World& start, const Joint& joint, double time) {
  const Span span = spanOf(start, joint);
  const Relative b = relativeMotion(start, joint, span.n);
  if (b.inverseMass == 0 || joint.spring.frequency == 0) return 0;
  for (const int i : {joint.bodyA, joint.bodyB}) {
    if (bodyAt(start, i).mass > 0 && bodyAt(start, i).linearDamping > 0) return noValue;
  }
  const auto spring = detail::springOf(joint.spring, 1 / b.inverseMass, detail::Silent{});
  const double omegaSquared = spring.k * b.inverseMass;
  const double sag = b.acceleration / omegaSquared;
  return sag +
         dampedMotion(span.error - sag, b.speed, spring.d * b.inverseMass / 2, omegaSquared, time);
}

Vec2 idealCenter(const World& start, const Body& body, double time) {
  const Vec2 v = body.velocity.linear;
  if (body.type != BodyType::Dynamic) return body.pose.center + time * v;
  const Vec2 a = start.settings.gravity + body.inverseMass * body.force;
  const double omegaSquared = body.tether.stiffness * body.inverseMass;
  const double c = body.linearDamping;
  if (omegaSquared == 0)
    return body.pose.center + time * v + time * time * shareOfFall(c * time) * (a - c * v);
  const Vec2 rest = body.tether.anchor + a / omegaSquared;
  const Vec2 x = body.pose.center - rest;
  return rest + Vec2{dampedMotion(x.x, v.x, c / 2, omegaSquared, time),
                     dampedMotion(x.y, v.y, c / 2, omegaSquared, time)};
}

}  // namespace impulse
