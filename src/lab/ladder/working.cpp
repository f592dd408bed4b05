#include "lab/ladder/working.h"

#include <algorithm>

#include "formats/text/words.h"
#include "lab/explain/explain_step.h"
#include "lab/explain/row_site.h"

namespace impulse {
namespace {

// One of a body's three coordinates.
struct Coordinate {
  std::string_view place, ofCenter, speed;

  double of(Vec2 linear, double angular) const {
    return place == "x" ? linear.x : place == "y" ? linear.y : angular;
  }
  double of(const Pose& pose) const { return of(pose.center, pose.angle); }
  double of(const Velocity& velocity) const { return of(velocity.linear, velocity.angular); }
};

constexpr Coordinate coordinates[] = {
    {"x", "cx", "vx"}, {"y", "cy", "vy"}, {"angle", "angle", "omega"}};

// Rounding's leftovers would only look like a reason.
std::string term(double value) {
  return plainNumber(std::abs(value) < 1e-9 ? 0 : value);
}

std::string signedTerm(double value) {
  return (value < 0 ? " - " : " + ") + term(std::abs(value));
}

// The body that a quantity is of, or one that its joint or contact moves.
int bodyOf(const World& world, Owner owner) {
  if (owner.kind == Owner::Kind::Joint)
    owner = {owner.kind, world.joints[owner.index].bodyA, world.joints[owner.index].bodyB};
  for (const int body : {owner.other, owner.index}) {
    if (body >= 0 && world.bodies[body].moves()) return body;
  }
  return none;
}

class StepReader {
 public:
  StepReader(const World& start, int step, int body) : timeline_(start), step_(step), body_(body) {
    timeline_.seek({step, 0});
  }

  std::vector<Explanation> explain(const std::vector<std::string>& stages) {
    std::vector<Explanation> explained;
    for (int i = 0; i < std::ssize(timeline_.events()); ++i) {
      timeline_.seek({step_, i});
      if (isShown(*timeline_.event(), stages)) explained.push_back(explainEvent(timeline_));
    }
    return explained;
  }

  std::string sum(const Coordinate& coordinate, std::string_view quantity, double ours) const {
    const Body& before = timeline_.worldBefore().bodies[body_];
    const Body& after = timeline_.worldAfter().bodies[body_];
    const std::string speed(coordinate.speed);
    std::string text = speed + " = " + term(coordinate.of(before.velocity)) + " (before)";
    for (const auto& [source, change] : changes(coordinate)) {
      if (std::abs(change) >= 1e-9) text += signedTerm(change) + " (" + source + ")";
    }
    text += " = " + term(coordinate.of(after.velocity));
    if (quantity == speed) return text + ".";

    const double center = coordinate.of(after.pose);
    const bool offCenter = std::abs(ours - center) >= 1e-9;
    text += say("; {} = {} + h·{} = {}", {std::string(offCenter ? coordinate.ofCenter : quantity),
                                          term(coordinate.of(before.pose)), speed, term(center)});
    if (!offCenter) return text + ".";
    return text + say("; {} = {}{} (from the centroid to the origin) = {}.",
                      {std::string(quantity), std::string(coordinate.ofCenter),
                       signedTerm(ours - center), term(ours)});
  }

 private:
  bool isShown(const StepEvent& event, const std::vector<std::string>& stages) const {
    if (const auto* forces = event.as<ForcesApplied>()) return forces->body == body_;
    if (const auto* moved = event.as<BodyMoved>()) return moved->body == body_;
    if (std::ranges::count(stages, event.stage()) == 0 || event.place.iteration > 1) return false;
    if (event.place.phase == phase::narrow) {
      const auto* paired = timeline_.latest<ShapesPaired>();
      return paired != nullptr && (paired->pair.bodyA == body_ || paired->pair.bodyB == body_);
    }
    if (!event.place.hasConstraint()) return false;
    const RowSite site(timeline_.worldAfter(), event.place);
    if (site.kind == RowSite::Kind::Friction && site.contact->friction == 0) return false;
    return site.bodyA == body_ || site.bodyB == body_;
  }

  // What gravity, and each joint or contact, did to the velocity in all.
  std::vector<std::pair<std::string, double>> changes(const Coordinate& coordinate) const {
    std::vector<std::pair<std::string, double>> all;
    const auto add = [&](const std::string& source, const Velocity& from, const Velocity& to) {
      auto found = std::ranges::find(all, source, &decltype(all)::value_type::first);
      if (found == all.end()) found = all.insert(found, {source, 0});
      found->second += coordinate.of(to) - coordinate.of(from);
    };
    const auto addRow = [&](const Place& place, const VelocityPair& from, const VelocityPair& to) {
      const RowSite site(timeline_.worldAfter(), place);
      const std::string source = (site.kind == RowSite::Kind::Friction ? "friction of " : "") +
                                 constraintId(timeline_.worldAfter(), place);
      if (site.bodyA == body_) add(source, from.a, to.a);
      if (site.bodyB == body_) add(source, from.b, to.b);
    };
    for (const StepEvent& event : timeline_.events()) {
      if (const auto* e = event.as<ForcesApplied>(); e != nullptr && e->body == body_)
        add("gravity", e->before, e->after);
      if (const auto* e = event.as<WarmStarted>()) addRow(event.place, e->before, e->after);
      if (const auto* e = event.as<RowSolved>()) addRow(event.place, e->before, e->after);
    }
    return all;
  }

  Timeline timeline_;
  int step_, body_;
};

}  // namespace

Working workingOf(const World& start, const Departure& departure,
                  const std::vector<std::string>& stages) {
  const std::optional<Probe> probe = findPlainProbe(start, departure.quantity);
  const int body = probe ? bodyOf(start, probe->owner) : none;
  if (body == none || departure.step == 0) return {};
  StepReader reader(start, departure.step, body);
  Working working{"", reader.explain(stages)};
  const std::string_view name = probe->quantity->name;
  for (const Coordinate& each : coordinates) {
    if (probe->owner.kind == Owner::Kind::Body &&
        (name == each.place || name == each.ofCenter || name == each.speed))
      working.sum = reader.sum(each, name, departure.ours);
  }
  return working;
}

}  // namespace impulse
