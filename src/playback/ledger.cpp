#include "playback/ledger.h"

#include <map>

#include "engine/world/measures.h"
#include "engine/world/step.h"

namespace impulse {
namespace {

// The accounts are settled for each stretch of a step in which the rows keep their directions.
class Accountant {
 public:
  Accountant(World before, const World& after, Ledger& ledger)
      : now_(std::move(before)), after_(after), ledger_(ledger) {
    settle();
  }

  void take(const StepEvent& event) {
    const Place& place = event.place;
    // Split impulses leave no speed, and so no energy.
    if (place.phase == phase::correct) return applyEvent(now_, event);
    const bool bouncing = place.phase == phase::takeBack || place.phase == phase::bounce;
    if (place.substep != substep_ || (bouncing && !bouncing_) || place.phase == phase::sleep)
      settle();
    substep_ = place.substep;
    bouncing_ = bouncing_ || bouncing;

    if (const auto* forces = event.as<ForcesApplied>()) {
      const Body& body = now_.bodies[forces->body];
      forced_.emplace_back(forces->body, body.tether.forceAt(body.pose.center));
    }
    if (const auto* warm = event.as<WarmStarted>()) add(place, warm->row, warm->row.accumulated);
    if (const auto* solved = event.as<RowSolved>()) add(place, solved->row, solved->impulse);
    if (const auto* aimed = event.as<BounceAimed>()) pushOf(place).bounces |= aimed->bounces;
    if (place.phase == phase::takeBack) pushOf(place).bounces = true;
    const auto* island = event.as<IslandTimed>();
    if (island != nullptr && island->asleep) {
      for (const int i : island->bodies) ledger_.impacts -= kineticEnergy(now_.bodies[i]);
    }
    applyEvent(now_, event);
    if (island != nullptr) settle();
  }

  void settle() {
    const double h = now_.settings.solverStep();
    for (const auto& [i, tether] : forced_) {
      const Body& body = now_.bodies[i];
      const Vec2 mean = 0.5 * (start_[i].linear + body.velocity.linear);
      ledger_.gravity += h * body.mass * dot(now_.settings.gravity, mean);
      ledger_.springs += h * dot(tether, mean);
      ledger_.motors += h * (dot(body.force, mean) +
                             body.torque * (start_[i].angular + body.velocity.angular) / 2);
    }
    for (const auto& [key, push] : pushes_) book(push);
    const bool changed = !forced_.empty() || !pushes_.empty() || start_.empty();
    forced_.clear();
    pushes_.clear();
    if (!changed) return;
    start_.clear();
    for (const Body& body : now_.bodies) start_.push_back(body.velocity);
  }

 private:
  struct Push {
    Place place;
    Row row{};
    double impulse = 0;
    bool bounces = false;
  };

  Push& pushOf(const Place& place) {
    return pushes_.try_emplace({place.joint, place.contact, place.row}, Push{place}).first->second;
  }

  void add(const Place& place, const Row& row, double impulse) {
    Push& push = pushOf(place);
    push.row = row;
    push.impulse += impulse;
  }

  // Null for a rigid row.
  double* accountOf(const Place& place) const {
    if (place.contact != none) return Contact::isFriction(place.row) ? &ledger_.friction : nullptr;
    const Joint& joint = after_.joints[place.joint];
    const std::string_view row = rowNames(joint.type)[place.row];
    if (joint.type == JointType::Mouse) return &ledger_.hand;
    if (row == "motor") return &ledger_.motors;
    const bool soft = joint.spring.frequency > 0 || joint.spring.gamma > 0.0;
    return soft && row != "lower" && row != "upper" ? &ledger_.springs : nullptr;
  }

  void book(const Push& push) {
    const auto [a, b] = bodiesOf(after_, push.place);
    const auto atStart = [&](int i) { return i == ground ? Velocity{} : start_[i]; };
    const auto driven = [&](int i) {
      return bodyAt(now_, i).type == BodyType::Kinematic ? start_[i] : Velocity{};
    };
    // The work grows in a straight line from P·u to P·v as the impulse is given.
    const double first = push.impulse * speedAlong(push.row, atStart(a), atStart(b));
    const double last =
        push.impulse * speedAlong(push.row, bodyAt(now_, a).velocity, bodyAt(now_, b).velocity);
    const double work = (first + last) / 2;
    ledger_.motors -= push.impulse * speedAlong(push.row, driven(a), driven(b));
    if (double* account = accountOf(push.place)) {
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

  World now_;
  const World& after_;
  Ledger& ledger_;
  int substep_ = 0;
  bool bouncing_ = false;
  std::vector<Velocity> start_;
  std::vector<std::pair<int, Vec2>> forced_;  // Each body, and its tether's force.
  std::map<std::array<int, 3>, Push> pushes_;
};

}  // namespace

void stepAndAccount(World& world, Ledger& ledger) {
  Accountant accountant(world, world, ledger);
  StepTrace events;
  step(world, events);
  for (const StepEvent& event : events) accountant.take(event);
  accountant.settle();
  if (events.size() == maxStepEvents) ledger.impacts = std::numeric_limits<double>::quiet_NaN();
}

void Runner::step() {
  accounts ? stepAndAccount(world, ledger) : impulse::step(world, scratch);
}

}  // namespace impulse
