#include "lab/compare/clues.h"

#include <algorithm>
#include <set>

#include "lab/compare/step_part.h"
#include "playback/measures.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

std::pair<int, int> bodiesOfOwner(const World& world, Owner owner) {
  if (owner.kind != Owner::Kind::Joint) return {owner.index, owner.other};
  return {world.joints[owner.index].bodyA, world.joints[owner.index].bodyB};
}

bool isSameOwner(Owner a, Owner b) {
  return a.kind == b.kind && std::minmax(a.index, a.other) == std::minmax(b.index, b.other);
}

class ClueFinder {
 public:
  ClueFinder(const Departure& departure, const World& start, const Log& log)
      : departure_(departure),
        log_(log),
        probe_(log.columns[departure.column].probe),
        run_{.world = start, .remembers = true} {}

  Clues find(const LogReading& reading) {
    clues_.since = lastAgreed(reading) + 1;
    ProgressScope progress(departure_.step);
    for (int step = 1; step <= departure_.step; ++step) {
      progress.next();
      run_.step();
      watch_.see(run_.before, run_.world, step);
      if (step >= clues_.since - 1) link();
    }
    chooseFirsts();
    const std::vector<Owner> suspects = ownersToLookAt();
    listAgreed();
    listToLog(suspects);
    if (probe_.needsBefore()) clues_.row = builtRow(run_.before, run_.world, probe_.owner.index);
    clues_.step = clues_.firsts.empty() || clues_.firsts.front().step < clues_.since
                      ? departure_.step
                      : clues_.firsts.front().step;
    clues_.owner = suspects.empty() ? probe_.owner : suspects.front();
    if (probe_.needsBefore())
      clues_.stage =
          probe_.quantity->name == "gamma" ? SoftnessFound::stage : probe_.quantity->name;
    return std::move(clues_);
  }

 private:
  int lastAgreed(const LogReading& reading) const {
    for (int row = departure_.row; row-- > 0;) {
      const std::optional<int> step = reading.stepOf(log_, row, run_.world.settings.hertz);
      if (step && !std::isnan(log_.columns[departure_.column].values[row]))
        return std::min(*step, departure_.step - 1);
    }
    return 0;
  }

  // Adds the bodies that can have pushed the quantity's own in this step.
  void link() {
    const auto [a, b] = bodiesOfOwner(run_.world, probe_.owner);
    const std::vector<Island> islands = islandsOf(run_.world);
    for (const int body : {a, b}) {
      if (body == none) continue;
      if (run_.world.bodies[body].type != BodyType::Static ||
          probe_.owner.kind == Owner::Kind::Body)
        linked_.insert(body);
      for (const Island& island : islands) {
        if (std::ranges::count(island.bodies, body) > 0)
          linked_.insert(island.bodies.begin(), island.bodies.end());
      }
    }
  }

  bool isLinked(Owner owner) const {
    const auto [a, b] = bodiesOfOwner(run_.world, owner);
    return probe_.owner.index == none || linked_.contains(a) || linked_.contains(b);
  }

  void chooseFirsts() {
    std::vector<First>& firsts = clues_.firsts;
    std::ranges::copy_if(watch_.found(), std::back_inserter(firsts),
                         [&](const First& first) { return isLinked(first.owner); });
    // A row is built from positions alone.
    std::erase_if(firsts, [&](const First& first) {
      const std::string_view name = first.feature->name;
      return probe_.needsBefore() && name != "turned" && name != "taut" && name != "slack" &&
             name != "error";
    });
    if (firsts.empty()) return;
    const int from = std::min(clues_.since, firsts.back().step);
    std::erase_if(firsts, [&](const First& first) { return first.step < from; });
    // That a turned body is pushed is no news in the step that first finds it turned.
    if (std::ranges::any_of(firsts,
                            [](const First& each) { return each.feature->name == "turned"; }))
      std::erase_if(firsts, [](const First& each) { return each.feature->name == "on_turned"; });
  }

  // The joints and contacts to which something new has happened, or else those on the body.
  std::vector<Owner> ownersToLookAt() const {
    constexpr std::size_t most = 2;
    std::vector<Owner> owners;
    const auto add = [&](Owner owner) {
      const bool isConstraint =
          owner.kind == Owner::Kind::Joint || owner.kind == Owner::Kind::Contact;
      if (isConstraint && owners.size() < most &&
          std::ranges::none_of(owners, [&](Owner each) { return isSameOwner(each, owner); }))
        owners.push_back(owner);
    };
    add(probe_.owner);
    for (const First& first : clues_.firsts) add(first.owner);
    if (!owners.empty() || probe_.owner.kind != Owner::Kind::Body) return owners;
    const auto addIfOnBody = [&](Owner owner) {
      const auto [a, b] = bodiesOfOwner(run_.world, owner);
      if (a == probe_.owner.index || b == probe_.owner.index) add(owner);
    };
    for (int i = 0; i < std::ssize(run_.world.joints); ++i) addIfOnBody({Owner::Kind::Joint, i});
    for (const Contact& contact : run_.world.contacts)
      addIfOnBody({Owner::Kind::Contact, contact.pair.bodyA, contact.pair.bodyB});
    return owners;
  }

  void listAgreed() {
    std::vector<Probe> probes;
    for (const LogColumn& column : log_.columns) {
      const Probe& probe = column.probe;
      if (partOf(probe) < partOf(probe_) && isLinked(probe.owner) &&
          std::isfinite(column.values[departure_.row]) &&
          (!probe.needsBefore() || builtRow(run_.before, run_.world, probe.owner.index)))
        probes.push_back(probe);
    }
    clues_.agreed = namesInOrder(std::move(probes));
  }

  void listToLog(const std::vector<Owner>& constraints) {
    std::vector<Probe> probes;
    const auto add = [&](Owner owner, std::initializer_list<const char*> names) {
      for (const char* name : names) {
        const std::optional<Probe> probe =
            findPlainProbe(run_.world, idOfOwner(run_.world, owner) + "." + name);
        if (probe && partOf(*probe) < partOf(probe_) && !isLogged(*probe)) probes.push_back(*probe);
      }
    };
    for (const Owner owner : constraints) {
      owner.kind == Owner::Kind::Joint
          ? add(owner, {"gamma", "effective_mass", "bias", "impulse"})
          : add(owner, {"points", "carried_impulse", "impulse", "friction_impulse"});
    }
    const auto [a, b] = bodiesOfOwner(run_.world, probe_.owner);
    for (const int body : {a, b}) {
      if (bodyAt(run_.world, body).type != BodyType::Dynamic) continue;
      if (!constraints.empty()) add({Owner::Kind::Body, body}, {"mass", "inertia"});
      add({Owner::Kind::Body, body}, {"vx", "vy", "omega"});
    }
    clues_.toLog = namesInOrder(std::move(probes));
  }

  bool isLogged(const Probe& probe) const {
    return std::ranges::any_of(log_.columns, [&](const LogColumn& column) {
      return column.probe.quantity == probe.quantity &&
             isSameOwner(column.probe.owner, probe.owner);
    });
  }

  static std::vector<std::string> namesInOrder(std::vector<Probe> probes) {
    std::ranges::stable_sort(probes, {}, partOf);
    std::vector<std::string> names(probes.size());
    std::ranges::transform(probes, names.begin(), &Probe::name);
    return names;
  }

  const Departure& departure_;
  const Log& log_;
  const Probe& probe_;
  Runner run_;
  FirstsWatch watch_;
  std::set<int> linked_;
  Clues clues_;
};

}  // namespace

Clues cluesTo(const Departure& departure, const World& start, const Log& log,
              const LogReading& reading) {
  return ClueFinder(departure, start, log).find(reading);
}

int eventToDebug(const Clues& clues, const Timeline& timeline) {
  const StepTrace& events = timeline.events();
  const World& world = timeline.worldAfter();
  const auto isAbout = [&](const StepEvent& event) {
    if (const auto* forces = event.as<ForcesApplied>())
      return isSameOwner(clues.owner, {Owner::Kind::Body, forces->body});
    const bool builds = event.place.phase == phase::prepare || event.place.phase == phase::project;
    if (!builds || !event.place.hasConstraint()) return false;
    const auto [a, b] = bodiesOf(world, event.place);
    return isSameOwner(clues.owner, event.place.joint != none
                                        ? Owner{Owner::Kind::Joint, event.place.joint}
                                        : Owner{Owner::Kind::Contact, a, b});
  };
  auto found = std::ranges::find_if(events, [&](const StepEvent& event) {
    return isAbout(event) && event.stage() == clues.stage;
  });
  if (found == events.end()) found = std::ranges::find_if(events, isAbout);
  return found == events.end() ? 0 : static_cast<int>(found - events.begin());
}

std::string idOfOwner(const World& world, Owner owner) {
  if (owner.kind == Owner::Kind::Contact) return contactId(world, {owner.index, owner.other});
  return owner.kind == Owner::Kind::Joint ? world.joints[owner.index].id
                                          : world.bodies[owner.index].id;
}

}  // namespace impulse
