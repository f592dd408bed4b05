#include "playback/ledger.h"

#include "engine/world/observed_step.h"

namespace impulse {
namespace {

// A tracer that hears only of forces and impulses, and records nothing. The accounts are settled
// for each stretch of a step in which the rows keep their directions.
class Accountant : public detail::Follower {
 public:
  Accountant(const World& world, detail::SolverBodies& bodies, Ledger& ledger)
      : world_(world), bodies_(bodies), ledger_(ledger) {}

  void at(const Place& next) {
    const bool bouncing = next.phase == phase::takeBack || next.phase == phase::bounce;
    if (bouncing && !std::exchange(bouncing_, true)) settle();
    if (next.phase == phase::forces) begin();
    if (next.phase == phase::sleep) settle();
    // Split impulses leave no speed, and so no energy.
    splitting_ = next.phase == phase::correct;
    takingBack_ = next.phase == phase::takeBack;
    Follower::at(next);
  }

  using Follower::operator();
  void operator()(const ForcesApplied& e) {
    const Tether& tether = world_.bodies[e.body].tether;
    forced_.emplace_back(e.body, tether.forceAt(bodies_.poses[e.body].center));
  }
  void operator()(const VelocityDamped& e) { damped_.push_back(e); }
  void operator()(const WarmStarted& e) { add(e.row, e.row.accumulated); }
  void operator()(const RowSolved& e) {
    if (!splitting_) add(e.row, e.impulse);
  }
  void operator()(const RowProjected& e) { add(e.row, e.row.accumulated); }
  void operator()(const BounceAimed& e) { push().bounces |= e.bounces; }
  void operator()(const IslandTimed& e) {
    for (const int i : e.asleep ? e.bodies : Indices{}) {
      const auto [v, omega] = bodies_.velocities[i];
      const Body& body = world_.bodies[i];
      ledger_.impacts -= (body.mass * dot(v, v) + body.inertia * omega * omega) / 2;
    }
  }

  void settle() {
    const double h = world_.settings.solverStep();
    for (const auto& [i, tether] : forced_) {
      const Body& body = world_.bodies[i];
      const Velocity& now = bodies_.velocities[i];
      const Vec2 mean = 0.5 * (start_[i].linear + now.linear);
      ledger_.gravity += h * body.mass * dot(world_.settings.gravity, mean);
      ledger_.springs += h * dot(tether, mean);
      ledger_.motors +=
          h * (dot(body.force, mean) + body.torque * (start_[i].angular + now.angular) / 2);
    }
    forced_.clear();
    for (const auto& [i, before, after] : damped_) {
      const Body& body = world_.bodies[i];
      const Vec2 impulse = body.mass * (after.linear - before.linear);
      const double twist = body.inertia * (after.angular - before.angular);
      const Velocity& now = bodies_.velocities[i];
      ledger_.friction += dot(impulse, start_[i].linear + now.linear) / 2 +
                          twist * (start_[i].angular + now.angular) / 2;
    }
    damped_.clear();
    for (std::size_t i = 0; i < pushes_.size(); ++i) {
      if (pushes_[i].impulse != 0) book(i);
      pushes_[i] = {};
    }
    start_ = bodies_.velocities;
  }

 private:
  // A row's Jacobian, and what it has given since the accounts were settled.
  struct Push {
    Vec2 n;
    double armA = 0, armB = 0, impulse = 0;
    bool bounces = false;
  };
  static constexpr std::size_t contactRows = 4;

  void begin() {
    firstOfJoints_ = contactRows * world_.contacts.size();
    pushes_.resize(firstOfJoints_ + maxRows * world_.joints.size());
    settle();
  }

  Push& push() {
    return pushes_[place.row + (place.joint == none
                                    ? contactRows * place.contact
                                    : firstOfJoints_ + std::size_t{maxRows} * place.joint)];
  }

  Place placeOf(std::size_t push) const {
    const bool ofJoint = push >= firstOfJoints_;
    const int i = static_cast<int>(ofJoint ? push - firstOfJoints_ : push);
    if (ofJoint) return {.joint = i / maxRows, .row = i % maxRows};
    return {.contact = i / int{contactRows}, .row = i % int{contactRows}};
  }

  void add(const Row& row, double impulse) {
    Push& sum = push();
    sum = {row.n, row.armA, row.armB, sum.impulse + impulse, sum.bounces || takingBack_};
  }

  // Null for a rigid row.
  double* accountOf(const Place& at) const {
    if (at.contact != none) return Contact::isFriction(at.row) ? &ledger_.friction : nullptr;
    const Joint& joint = world_.joints[at.joint];
    const RowRole role = kindOf(joint.type).list[at.row].role;
    if (role == RowRole::Pull) return &ledger_.hand;
    if (role == RowRole::Motor) return &ledger_.motors;
    return joint.spring.isSoft() && kindOf(joint.type).isSprung(role) ? &ledger_.springs : nullptr;
  }

  void book(std::size_t index) {
    const Push& push = pushes_[index];
    const Place at = placeOf(index);
    const Row row{push.n, push.armA, push.armB};
    const auto [a, b] = bodiesOf(world_, at);
    const auto driven = [&](int i) {
      return bodyAt(world_, i).type == BodyType::Kinematic ? start_[i] : Velocity{};
    };
    // The work grows in a straight line from P·u to P·v as the impulse is given.
    const double first = push.impulse * detail::speedAlong(row, start_[a], start_[b]);
    const double last =
        push.impulse * detail::speedAlong(row, bodies_.velocities[a], bodies_.velocities[b]);
    const double work = (first + last) / 2;
    ledger_.motors -= push.impulse * detail::speedAlong(row, driven(a), driven(b));
    if (double* account = accountOf(at)) {
      *account += work;
      return;
    }
    const double most = std::max(first, last);
    const double gained = most <= 0           ? 0
                          : first * last >= 0 ? work
                                              : most * most / (2 * std::abs(last - first));
    (push.bounces ? ledger_.restitution : ledger_.correction) += gained;
    ledger_.impacts += work - gained;
  }

  const World& world_;
  detail::SolverBodies& bodies_;
  Ledger& ledger_;
  bool bouncing_ = false, takingBack_ = false, splitting_ = false;
  detail::PerBody<BasicVelocity> start_;
  std::vector<std::pair<int, Vec2>> forced_;  // Each body, and its tether's force.
  std::vector<Push> pushes_;                  // For each row of the contacts, then of the joints.
  std::vector<VelocityDamped> damped_;
  std::size_t firstOfJoints_ = 0;
};

}  // namespace

void stepAndAccount(World& world, Scratch& scratch, Ledger& ledger) {
  Accountant accountant(world, scratch.workspace().bodies, ledger);
  advanceWith(detail::stepOf(world, scratch), accountant);
  accountant.settle();
}

void Runner::step() {
  if (remembers) before = world;
  accounts ? stepAndAccount(world, scratch, ledger) : impulse::step(world, scratch);
}

}  // namespace impulse
