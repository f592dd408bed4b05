#include "lab/explain/explain_step.h"
#include "lab/explain/row_site.h"

namespace impulse {
namespace {

struct SolvingExplainer {
  const World& world;
  const Place& place;
  const RowSymbols& untaught;
  RowSite site{world, place};
  RowSite::Units unit = site.units();
  std::string inImpulseUnit = std::string(R"(\impulse{#})") + site.texUnits().impulse;

  std::vector<Reading> velocities(const VelocityPair& before, const VelocityPair& after) const {
    std::vector<Reading> readings;
    const auto add = [&](int index, const Velocity& from, const Velocity& to) {
      const Body& body = bodyAt(world, index);
      if (body.type != BodyType::Dynamic) return;
      const std::string name = body.id + (place.phase == phase::correct ? " split" : "");
      readings.push_back(change(name + " v", from.linear, to.linear, "m/s", "velocity"));
      if (from.angular != 0 || to.angular != 0)
        readings.push_back(change(name + " ω", from.angular, to.angular, "rad/s", "velocity"));
    };
    add(site.bodyA, before.a, after.a);
    add(site.bodyB, before.b, after.b);
    return readings;
  }

  Explanation operator()(const auto& /*other*/) const { return {}; }

  Explanation operator()(const WarmStarted& e) const {
    return {
        "Warm start",
        say("Before any solving, {} starts from its last total, {} {}, as stored a {} ago.",
            {site.name, e.row.accumulated, unit.impulse, place.substep > 0 ? "substep" : "step"}),
        {{untaught.contains(RowSymbol::Jacobian)
              ? R"(\Delta\velocity{v} = \pm\,\impulse{\Sigma\lambda}\,\normal{n} / m)"
              : R"(\velocity{v} \leftarrow \velocity{v} + M^{-1} J^\mathsf{T}\, \impulse{\Sigma\lambda})"},
         {R"(\impulse{\Sigma\lambda} = )" + inImpulseUnit, {e.row.accumulated}}},
        velocities(e.before, e.after)};
  }

  std::string impulseCaption(const RowSolved& e) const {
    const char* in = unit.impulse;
    if (place.phase == phase::trim)
      return say("This hit would leave more energy than it came with, so {} takes back {} {}.",
                 {site.name, -e.impulse, in});
    if (place.phase == phase::takeBack)
      return say(
          "The hit is to be passed on a step at a time, so {} has taken back {} {} of its push.",
          {site.name, -e.row.accumulated, in});
    if (site.kind == RowSite::Kind::Limit && e.impulse == 0 && e.row.accumulated == 0)
      return say("{} is not being run into, so it applies nothing: it may only push back.",
                 {site.name});
    if (e.clamped() && !e.row.accumulates)
      return say("{} asks for {} {}, but each impulse is clamped by itself, so it applies {} {}.",
                 {site.name, e.lambda, in, e.impulse, in});
    if (e.clamped()) {
      return say("{} asks for {} {}, but its total stops at the bound of {}, so it applies {} {}.",
                 {site.name, e.lambda, in, e.accumulatedBefore + e.impulse, e.impulse, in});
    }
    if (shortNumber(e.impulse) == "0")
      return say("{} is already satisfied, so it applies nothing; its total stays {} {}.",
                 {site.name, e.row.accumulated, in});
    if (place.phase == phase::correct)
      return say(
          "To close the error, C should change at {} {}, so {} applies a split impulse of {} {}.",
          {-e.row.bias, unit.speed, site.name, e.impulse, in});
    if (e.knockOn)
      return say("The joint's last rows will add {} {} to its speed of {}, so {} applies {} {}.",
                 {*e.knockOn, unit.speed, e.jv, site.name, e.impulse, in});
    const bool closes = site.kind == RowSite::Kind::Normal && e.jv < 0;
    const char* motion = closes                                 ? "The gap closes"
                         : site.kind == RowSite::Kind::Friction ? "The surfaces slide"
                         : site.kind == RowSite::Kind::Motor    ? "The joint runs"
                         : site.kind == RowSite::Kind::Normal   ? "The gap grows"
                                                                : "C is changing";
    return say("{} at {} {}, so {} applies {} {}, which brings its total to {} {}.",
               {motion, closes ? -e.jv : e.jv, unit.speed, site.name, e.impulse, in,
                e.row.accumulates ? e.row.accumulated : e.row.applied, in});
  }

  const char* impulseTitle(const RowSolved& e) const {
    if (place.phase == phase::relax) return "Relax";
    if (place.phase == phase::bounce) return "Bounce";
    if (place.phase == phase::takeBack) return "Take back";
    if (place.phase == phase::trim) return "Trim the bounce";
    if (place.phase == phase::correct) return "Split impulse";
    if (site.kind == RowSite::Kind::Friction) return e.clamped() ? "Sliding" : "Sticking";
    return e.clamped() ? "Clamped impulse" : "One impulse";
  }

  Explanation operator()(const RowSolved& e) const {
    const Row& row = e.row;
    Explanation result{impulseTitle(e), impulseCaption(e), {}, velocities(e.before, e.after)};
    if (e.knockOn && row.gamma == 0) {
      result.math = {
          {R"(\impulse{\lambda} = -\mass{m_\text{block}}\,(\velocity{Jv} + \bias{b} + \text{knock-on}))"},
          {R"(= -\mass{#}\,(\velocity{#} + \bias{#} + #))",
           {row.mass, e.jv, row.bias, *e.knockOn}}};
    } else if (e.knockOn) {
      result.math = {
          {R"(\impulse{\lambda} = -\mass{m_\text{block}}\,(\velocity{Jv} + \bias{b} + \soft{\gamma}\,\impulse{\Sigma\lambda} + \text{knock-on}))"},
          {R"(= -\mass{#}\,(\velocity{#} + \bias{#} + \soft{#} + #))",
           {row.mass, e.jv, row.bias, row.gamma * e.accumulatedBefore, *e.knockOn}}};
    } else if (row.gamma == 0 && row.bias == 0 && untaught.contains(RowSymbol::Bias)) {
      result.math = {{R"(\impulse{\lambda} = -\mass{m_\text{eff}}\,\velocity{Jv})"},
                     {R"(= -\mass{#} \cdot (\velocity{#}))", {row.mass, e.jv}}};
    } else if (row.gamma == 0) {
      result.math = {{R"(\impulse{\lambda} = -\mass{m_\text{eff}}\,(\velocity{Jv} + \bias{b}))"},
                     {R"(= -\mass{#}\,(\velocity{#} + \bias{#}))", {row.mass, e.jv, row.bias}}};
    } else {
      result.math = {
          {R"(\impulse{\lambda} = -\mass{m_\text{eff}}\,(\velocity{Jv} + \bias{b} + \soft{\gamma}\,\impulse{\Sigma\lambda}))"},
          {R"(= -\mass{#}\,(\velocity{#} + \bias{#} + \soft{#} \cdot \impulse{#}))",
           {row.mass, e.jv, row.bias, row.gamma, e.accumulatedBefore}}};
    }
    result.math.push_back({"= " + inImpulseUnit, {e.lambda}});
    if (e.clamped())
      result.math.push_back({R"(\text{after the clamp: } )" + inImpulseUnit, {e.impulse}});
    if (!untaught.contains(RowSymbol::Bounds))
      result.math.push_back({R"(# \le \impulse{\Sigma\lambda} \le #)", {row.lower, row.upper}});
    if (!untaught.contains(RowSymbol::Jacobian))
      result.math.push_back(
          {R"(\normal{J} = [\,\normal{#},\ \normal{#},\ \normal{#},\ \normal{#},\ \normal{#},\ \normal{#}\,])",
           {-row.n.x, -row.n.y, -row.armA, row.n.x, row.n.y, row.armB}});
    result.readings.insert(
        result.readings.begin(),
        change("Σλ", e.accumulatedBefore, row.accumulated, unit.impulse, "impulse"));
    return result;
  }

  Explanation operator()(const ImpulseStored& e) const {
    return {"Store",
            say(world.settings.kind().projects
                    ? "{} has applied {} {} so far in this frame, {} {} of it in this {}."
                    : "{} has applied {} {} so far in this frame, and keeps {} {} to start the "
                      "next {}.",
                {site.name, e.after.applied, unit.impulse, e.after.stored, unit.impulse,
                 place.substep > 0 ? "substep" : "step"}),
            {{R"(\impulse{\Sigma\lambda} = )" + inImpulseUnit, {e.after.stored}}},
            {{"velocity error left", say("{} {}", {e.after.residual, unit.speed}), "velocity"}}};
  }
};

}  // namespace

Explanation explainRowSolving(const World& world, const StepEvent& event,
                              const RowSymbols& untaught) {
  return std::visit(SolvingExplainer{world, event.place, untaught}, event.detail);
}

}  // namespace impulse
