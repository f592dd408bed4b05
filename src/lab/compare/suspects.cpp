#include "lab/compare/suspects.h"

#include <functional>
#include <set>

#include "engine/constraints/softness.h"
#include "formats/scene/descriptions.h"
#include "formats/scene/scene.h"

namespace impulse {
namespace {

// Each joint is set by a key of its own, which takes a search of the document.
constexpr std::size_t mostJoints = 2000;

struct SuspectList {
  const World& world;
  const LogReading& reading;
  std::vector<Suspect> all{};

  void add(const std::string& setting, const std::string& words) {
    all.push_back({setting, words, {parseOverride(setting)}, reading});
  }
  void flip(const std::string& key, bool now, const char* whenOn, const char* whenOff) {
    add(key + (now ? "=false" : "=true"), now ? whenOff : whenOn);
  }

  void addRopeMethods() {
    const std::pair<RopeMethod, const char*> methods[] = {
        {RopeMethod::SkipWhenSlack,
         "your rope is switched off while slack and has no clamp, so it can push"},
        {RopeMethod::Clamped,
         "your rope is switched off while slack, so it overshoots before it acts"},
        {RopeMethod::Predictive, "your rope stays on while slack, and acts before it overshoots"}};
    for (const auto& [method, words] : methods) {
      const std::string name(nameOf(ropeMethods, method));
      Suspect suspect{"method=" + name, words, {}, reading};
      for (const Joint& joint : world.joints) {
        if (joint.type == JointType::MaxDistance && joint.method != method)
          suspect.changes.push_back({joint.id + ".method", Node::ofText(name)});
      }
      if (!suspect.changes.empty()) all.push_back(suspect);
    }
  }

  // Sets one key of every joint that `valueFor` gives a value for.
  void addForJoints(Suspect suspect, const std::string& key,
                    const std::function<std::optional<double>(const Joint&)>& valueFor) {
    suspect.reading = reading;
    for (const Joint& joint : world.joints) {
      if (const std::optional<double> value = valueFor(joint))
        suspect.changes.push_back({joint.id + "." + key, Node::of(*value)});
    }
    if (!suspect.changes.empty()) all.push_back(std::move(suspect));
  }

  void addSprings() {
    const auto ifSoft = [](const Joint& joint, double value) {
      return joint.spring.frequency > 0 ? std::optional(value) : std::nullopt;
    };
    addForJoints(
        {"gamma_without_h",
         "your γ is 1/(d + hk), where an impulse needs 1/(h·(d + hk)), so your springs are too "
         "stiff"},
        "gamma", [&](const Joint& joint) {
          const double inverseMass =
              bodyAt(world, joint.bodyA).inverseMass + bodyAt(world, joint.bodyB).inverseMass;
          const double h = world.settings.solverStep();
          return inverseMass == 0
                     ? std::nullopt
                     : ifSoft(joint, h * detail::softnessOf(joint.spring, 1 / inverseMass, h,
                                                            detail::Silent{})
                                             .gamma);
        });
    addForJoints({"rigid_joints",
                  "your joints are rigid, where the scene's are springs; a rod or rope has 15 Hz "
                  "unless it says otherwise"},
                 "frequency", [&](const Joint& joint) { return ifSoft(joint, 0); });
    addForJoints(
        {"omega_without_2pi", "your ω is the frequency itself, where it should be 2π times that"},
        "frequency", [&](const Joint& joint) {
          return ifSoft(joint, joint.spring.frequency / (2 * std::numbers::pi));
        });
    for (const double beta : {0.1, 0.3, 0.5, 1.0}) {
      addForJoints({"beta=" + exactNumber(beta), "your rigid joints have β = " + exactNumber(beta)},
                   "beta", [&](const Joint& joint) {
                     return joint.spring.frequency == 0 ? std::optional(beta) : std::nullopt;
                   });
    }
  }

  void addSettings() {
    const Settings& now = world.settings;
    add(now.isExplicit() ? "integrator=semi_implicit" : "integrator=explicit",
        now.isExplicit()
            ? "your engine changes the velocity first, and then moves"
            : "your engine uses explicit Euler: it moves by the velocity that the step began with");
    const std::tuple<InertiaAbout, const char*, const char*> references[] = {
        {InertiaAbout::FirstVertex, "first_vertex",
         "your engine inverts the inertia about the first vertex, without the shift to the "
         "centroid"},
        {InertiaAbout::Origin, "origin",
         "your engine inverts the inertia about the body's origin, without the shift to the "
         "centroid"},
        {InertiaAbout::Centroid, "centroid",
         "your engine inverts the inertia about the centroid, which is right"}};
    for (const auto& [about, name, words] : references) {
      if (about != now.inertiaAbout) add(std::string("inertia_about=") + name, words);
    }
    flip("warm_starting", now.warmStarting,
         "your engine starts each step from the last one's impulses",
         "your engine starts each step from no impulse");
    flip("position_correction", now.positionCorrection,
         "your engine repairs errors of position with a bias",
         "your engine has no bias, so errors of position are never repaired");
    flip("accumulate_impulses", now.accumulateImpulses,
         "your engine clamps a contact's total impulse",
         "your engine clamps each impulse of a contact, not their total");
    flip("speculative", now.speculative, "your engine makes contacts before shapes touch",
         "your engine makes contacts only where shapes touch");
    flip("sleeping", now.sleeping, "your engine puts resting bodies to sleep",
         "your engine never lets bodies sleep");
    for (const auto& [name, solver] : solvers) {
      if (solver != now.solver) add("solver=" + std::string(name), habitOf(solver));
    }
  }

  static const char* habitOf(Solver solver) {
    switch (solver) {
      case Solver::SequentialImpulses: return "your engine iterates within one whole step";
      case Solver::SoftStep: return "your engine takes soft substeps";
      case Solver::Xpbd: return "your engine corrects positions, and derives velocities, as XPBD";
    }
    return "";
  }

  void addContacts() {
    const Settings& now = world.settings;
    if (!now.kind().correctsByShares()) return;
    if (now.contactSlop != 0)
      add("contact_slop=0", "your contacts have no slop, so they push out all of an overlap");
    for (const double slop : {0.001, 0.005, 0.01, 0.02, 0.05}) {
      if (slop != now.contactSlop)
        add("contact_slop=" + exactNumber(slop),
            "your contacts leave an overlap of " + exactNumber(slop) + " m alone");
    }
    for (const double beta : {0.1, 0.2, 0.3, 0.4, 0.5, 0.8, 1.0}) {
      if (beta != now.contactBeta)
        add("contact_beta=" + exactNumber(beta), "your contacts have β = " + exactNumber(beta));
    }
  }

  void addAmounts(const Log& log) {
    const Settings& now = world.settings;
    std::set<double> rates{24, 25, 30, 50, 60, 100, 120, 144, 240};
    if (const std::vector<double>& times = log.times.values; times.size() > 1) {
      const double steps = log.steps.values.empty()
                               ? log.rowCount() - 1
                               : log.steps.values.back() - log.steps.values.front();
      rates.insert(std::clamp(std::round(steps / (times.back() - times.front())), 1.0, 1e5));
    }
    for (const double hertz : rates) {
      if (hertz != now.hertz)
        add("hertz=" + exactNumber(hertz),
            "your engine takes " + exactNumber(hertz) + " steps a second");
    }
    for (const double h : {0.016, 0.0166, 0.0167, 0.017})
      add("hertz=" + exactNumber(1 / h), "your time step is " + exactNumber(h) + " s");
    if (now.gravity.y != 0)
      add("gravity.y=" + exactNumber(-now.gravity.y), "your gravity has the other sign");
    if (now.gravity.y != 0) add("gravity.y=0", "your engine applies no gravity");
    for (const double g : {9.8, 9.81, 9.80665, 10.0}) {
      if (-g != now.gravity.y)
        add("gravity.y=" + exactNumber(-g), "your gravity is " + exactNumber(g) + " m/s²");
    }
    const std::string passes = passesKey(now.kind());
    for (const int count : {1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 30, 50}) {
      if (count != now.passes())
        add(passes + "=" + std::to_string(count),
            "your count of " + passes + " is " + std::to_string(count));
    }
  }
};

}  // namespace

Suspect both(const Suspect& first, Suspect second) {
  if (first.name.empty()) return second;
  second.name = first.name + " + " + second.name;
  second.words = first.words + "; and " + second.words;
  second.changes.insert(second.changes.begin(), first.changes.begin(), first.changes.end());
  return second;
}

bool shareKey(const Suspect& a, const Suspect& b) {
  return a.changes.front().key == b.changes.front().key;
}

std::vector<Suspect> physicsSuspects(const World& world, const Log& log,
                                     const LogReading& reading) {
  SuspectList list{world, reading};
  if (world.joints.size() <= mostJoints) {
    list.addRopeMethods();
    list.addSprings();
  }
  list.addSettings();
  list.addContacts();
  list.addAmounts(log);
  return std::move(list.all);
}

std::vector<Suspect> readingSuspects(const LogReading& reading) {
  std::vector<Suspect> all;
  const auto add = [&](const std::string& name, const std::string& words) -> LogReading& {
    return all.emplace_back(Suspect{name, words, {}, reading}).reading;
  };
  add("degrees", reading.degrees ? "your angles are in radians" : "your angles are in degrees")
      .degrees = !reading.degrees;
  add(reading.yDown ? "y_up" : "y_down",
      reading.yDown ? "your y axis points up" : "your y axis is flipped to point down")
      .yDown = !reading.yDown;
  add("clockwise", "your angles are flipped to run the other way").clockwise = !reading.clockwise;
  add("x_left", "your x axis is flipped").xLeft = !reading.xLeft;
  add("off_by_one_early",
      "your log is off by one step: your row k is written after step k + 1, so it has no row for "
      "the start")
      .shift += 1;
  add("off_by_one_late",
      "your log is off by one step: your row k is written before step k is taken")
      .shift -= 1;
  for (const double scale : {1, 10, 16, 20, 25, 30, 32, 40, 50, 60, 64, 100, 1000}) {
    if (scale != reading.pixelsPerMeter)
      add("pixels_per_meter=" + exactNumber(scale),
          "your lengths have " + exactNumber(scale) + " units to the meter")
          .pixelsPerMeter = scale;
  }
  return all;
}

}  // namespace impulse
