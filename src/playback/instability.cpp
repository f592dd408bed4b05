#include "playback/instability.h"

#include <algorithm>

#include "playback/command.h"
#include "playback/measures.h"
#include "playback/scene_quantities.h"

namespace impulse {
namespace {

// A run is unstable once it has gained this share of the most kinetic energy that it may have had,
constexpr double gainedShare = 0.5;
// and besides enough to bring all of its mass to this speed and lift it this far.
constexpr double noiseSpeed = 0.5;
constexpr double noiseHeight = 0.02;
// Or once a rigid joint has opened by this many meters, and by its length plus this many times its
// bodies' size. Less is the stretch of a light chain under a heavy load, which does not grow.
constexpr double widestGap = 1;
constexpr double widestInSizes = 3;
// An overlap or a gap of more than this, when a run begins, takes about so many steps to go.
constexpr double startingError = 0.015;
constexpr int settlingSteps = 60;

// With that of constant forces, which is as much a potential as gravity is.
double potentialOf(const World& world) {
  double energy = potentialEnergy(world);
  for (const Body& body : world.bodies) {
    if (body.type == BodyType::Dynamic)
      energy -= dot(body.force, body.pose.center) + body.torque * body.pose.angle;
  }
  return energy;
}

double impulseOf(const auto& constraint) {
  double sum = 0;
  for (const RowResult& row : constraint.rows) sum += std::abs(row.applied);
  return sum;
}

// Calls visit(place, A, B, impulse) for each joint and contact.
void forEachConstraint(const World& world, auto visit) {
  const auto take = [&](const Place& place, double impulse) {
    const auto [a, b] = bodiesOf(world, place);
    visit(place, bodyAt(world, a), bodyAt(world, b), impulse);
  };
  for (int i = 0; i < std::ssize(world.joints); ++i) take({.joint = i}, impulseOf(world.joints[i]));
  for (int i = 0; i < std::ssize(world.contacts); ++i)
    take({.contact = i}, impulseOf(world.contacts[i]));
}

// At least the work that motors did in the last step.
double motorWork(const World& world) {
  double work = 0;
  for (const Joint& joint : world.joints) {
    work += std::abs(totalOf(joint, RowRole::Motor, &RowResult::applied) * joint.motor.speed);
  }
  return work;
}

// The same for kinematic bodies: each impulse, times a speed that its point cannot have passed.
double kinematicWork(const World& world) {
  double work = 0;
  forEachConstraint(
      world, [&](const Place& /*place*/, const Body& a, const Body& b, double impulse) {
        const Body& mover = a.type == BodyType::Kinematic ? a : b;
        if (mover.type != BodyType::Kinematic) return;
        const double arm = 1 + length(b.pose.center - a.pose.center) + a.reach + b.reach;
        work += impulse * (length(mover.velocity.linear) + std::abs(mover.velocity.angular) * arm);
      });
  return work;
}

// Whatever moves the most energy about: a joint, a contact, or failing those a body.
void blame(const World& world, Instability& found) {
  double most = 0;
  std::optional<Place> worst;
  forEachConstraint(world, [&](const Place& place, const Body& a, const Body& b, double impulse) {
    const double power = impulse * (a.topSpeed() + b.topSpeed());
    if (power <= most) return;
    most = power;
    worst = place;
  });
  const Body& body = *std::ranges::max_element(
      world.bodies, {}, [](const Body& each) { return kineticEnergy(each); });
  const double ofTether =
      world.settings.timeStep() * length(body.tether.forceAt(body.pose.center)) * body.topSpeed();
  if (!worst || ofTether > most) {
    found.kind = "body";
    found.culprit = body.id;
    return;
  }
  found.kind = worst->joint != none ? "joint" : "contact";
  found.culprit = constraintId(world, *worst);
}

// Of a rigid joint; a spring is meant to stretch. Across its rail, a suspension is rigid.
double gapOf(const World& world, const Joint& joint) {
  if (joint.spring.isSoft() && !hasSuspension(joint.type)) return 0;
  const double error = spanOf(world, joint).error;
  return joint.type == JointType::MaxDistance ? error : std::abs(error);
}

}  // namespace

std::optional<Divergence> divergenceOf(const World& world, int frame) {
  if (world.overcrowded) return Divergence{frame, ""};
  const int body = firstNonFiniteBody(world);
  return body == none ? std::nullopt : std::optional(Divergence{frame, world.bodies[body].id});
}

void StabilityWatch::restartAt(int frame) {
  begun_ = false;
  if (found_ && found_->frame > frame) found_.reset();
}

void StabilityWatch::check(const World& world, int frame) {
  if (isHeld(world)) begun_ = false;  // The hand is a source without a limit.
  if (found_ || isHeld(world)) return;
  if (!begun_) return begin(world, frame);
  found_ = checkEnergy(world, frame);
  if (!found_) found_ = checkGaps(world, frame);
}

void StabilityWatch::begin(const World& world, int frame) {
  *this = {};
  begun_ = true;
  double mass = 0;
  for (const Body& body : world.bodies) {
    mass += body.mass;
    carried_ = carried_ || (body.type == BodyType::Kinematic && body.velocity != Velocity{});
    for (const Shape& shape : body.shapes) {
      if (shape.restitution > 1) budget_ = infinity;  // It is meant to gain.
    }
  }
  double error = 0;
  for (const Contact& contact : world.contacts)
    error = std::max(error, -contact.manifold.deepest().separation);
  for (const Joint& joint : world.joints) {
    budget_ += springEnergy(world, joint);
    firstGap_ = std::max(firstGap_, gapOf(world, joint));
    error = std::max({error, firstGap_, pastLimits(world, joint)});
  }
  const double weight = mass * length(world.settings.gravity);
  budget_ += kineticEnergy(world) + potentialOf(world) + weight * error;
  noise_ = mass * noiseSpeed * noiseSpeed / 2 + weight * noiseHeight;
  if (error > startingError)
    settledAt_ = frame + std::max(settlingSteps, static_cast<int>(world.settings.hertz));
}

std::optional<Instability> StabilityWatch::checkEnergy(const World& world, int frame) {
  const double potential = potentialOf(world);
  const double energy = kineticEnergy(world) + potential;
  budget_ += motorWork(world) + (carried_ ? kinematicWork(world) : 0);
  if (frame <= settledAt_) budget_ = std::max(budget_, energy);
  mostKinetic_ = std::max(mostKinetic_, budget_ - potential);
  if (energy - budget_ <= gainedShare * mostKinetic_ + noise_) return std::nullopt;
  Instability found{frame, Instability::Sign::Energy, energy - budget_, {}, {}};
  blame(world, found);
  return found;
}

std::optional<Instability> StabilityWatch::checkGaps(const World& world, int frame) const {
  // Gaps open slowly and cost more to measure. A kinematic body can tear any joint open.
  constexpr int interval = 8;
  if (frame % interval != 0 || carried_) return std::nullopt;
  for (const Joint& joint : world.joints) {
    double size = 0;
    for (const int i : {joint.bodyA, joint.bodyB})
      size += bodyAt(world, i).mass > 0 ? bodyAt(world, i).reach : 0;
    const double gap = gapOf(world, joint);
    if (gap > firstGap_ + std::max(widestGap, joint.length + widestInSizes * size))
      return Instability{frame, Instability::Sign::Gap, gap, "joint", joint.id};
  }
  return std::nullopt;
}

}  // namespace impulse
