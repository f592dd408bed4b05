#include "lab/explain/explain_step.h"
#include "lab/explain/row_site.h"

namespace impulse {
namespace {

struct ProjectionExplainer {
  const World& world;
  RowSite site;
  RowSite::Units unit = site.units();
  // λ is an impulse times h.
  std::string inLambdaUnit = site.angular ? R"(\impulse{#}\,\text{kg}\,\text{m}^2)"
                                          : R"(\impulse{#}\,\text{kg}\,\text{m})";

  Explanation operator()(const auto& /*other*/) const { return {}; }

  // What each body was made to do, such as: “bob” by 0.02 m.
  std::string moves(const RowProjected& e) const {
    std::vector<std::string> parts;
    const auto add = [&](int index, const Pose& by) {
      const Body& body = bodyAt(world, index);
      if (body.type != BodyType::Dynamic) return;
      parts.push_back(
          say("{} by {} {}",
              {named(body.id), site.angular ? by.angle : length(by.center), unit.length}));
    };
    add(site.bodyA, e.after.a - e.before.a);
    add(site.bodyB, e.after.b - e.before.b);
    return (site.angular ? "turns " : "moves ") + joined(parts, " and ");
  }

  std::string finding(const RowProjected& e) const {
    const char* pattern = "{} has an error of {} {}";
    double size = e.error;
    if (site.kind == RowSite::Kind::Friction) pattern = "{} finds a slip of {} {}";
    if (site.kind == RowSite::Kind::Motor) pattern = "{} is {} {} off its pace";
    if (site.kind == RowSite::Kind::Normal) {
      pattern = e.error < 0 ? "{} has {} {} of overlap to undo" : "{} has {} {} to spare";
      size = std::abs(e.error);
    }
    return say(pattern, {site.name, size, unit.length});
  }

  std::string caption(const RowProjected& e) const {
    if (e.lambda == 0 && e.clamped()) {
      const char* why = site.kind == RowSite::Kind::Friction ? "has no push to grip with"
                        : site.kind == RowSite::Kind::Length ? "may not push"
                        : site.kind == RowSite::Kind::Normal ? "may not pull"
                                                             : "may only push back";
      return say("{}, and {}, so nothing moves.", {finding(e), why});
    }
    if (shortNumber(e.lambda) == "0") return finding(e) + ", so nothing needs to move.";
    return say(e.clamped() ? "{}, and with all the strength that it has, it {}." : "{}, so it {}.",
               {finding(e), moves(e)});
  }

  // The formula with only the terms that this row has, and then with its numbers.
  static std::vector<MathLine> formula(const RowProjected& e) {
    const Row& row = e.row;
    std::string above = R"(\error{C})", filled = R"(\error{#})";
    std::vector<double> numbers{e.error};
    if (row.beta != 1) {
      above = R"(\bias{\beta}\,\error{C} + (1 - \bias{\beta})\,J\Delta x)";
      filled = R"(\bias{#} \cdot \error{#} + # \cdot #)";
      numbers = {row.beta, e.error, 1 - row.beta, e.moved};
    }
    if (e.knockOn != 0) {
      above += R"( + \text{knock-on})";
      filled += " + #";
      numbers.push_back(e.knockOn);
    }
    numbers.push_back(row.K);
    if (row.gamma != 0) numbers.push_back(row.gamma);
    const std::string below = row.gamma == 0  ? R"(\mass{K})"
                              : row.beta == 1 ? R"(\mass{K} + \soft{\alpha / h^2})"
                                              : R"(\mass{K} + \soft{\gamma})";
    const std::string under = row.gamma == 0 ? R"(\mass{#})" : R"(\mass{#} + \soft{#})";
    return {{R"(\impulse{\lambda} = -\frac{)" + above + "}{" + below + "}"},
            {R"(= -\frac{)" + filled + "}{" + under + "}", numbers}};
  }

  Explanation operator()(const RowProjected& e) const {
    const char* title = e.clamped() ? "Clamped projection" : "One projection";
    if (site.kind == RowSite::Kind::Friction) title = e.clamped() ? "Sliding" : "Sticking";
    Explanation result{title, caption(e), formula(e)};
    result.math.push_back({"= " + inLambdaUnit, {e.asked}});
    if (e.clamped())
      result.math.push_back({R"(\text{after the clamp: } )" + inLambdaUnit, {e.lambda}});
    result.math.push_back({R"(x \leftarrow x + M^{-1} J^\mathsf{T}\,\impulse{\lambda})"});
    result.readings.push_back(
        {"as an impulse, λ/h", say("{} {}", {e.row.accumulated, unit.impulse}), "impulse"});
    const auto add = [&](int index, const Pose& by) {
      const Body& body = bodyAt(world, index);
      if (body.type != BodyType::Dynamic) return;
      if (!site.angular) result.readings.push_back({body.id + " moves", say("{} m", {by.center})});
      if (by.angle != 0) result.readings.push_back({body.id + " turns", say("{} rad", {by.angle})});
    };
    add(site.bodyA, e.after.a - e.before.a);
    add(site.bodyB, e.after.b - e.before.b);
    return result;
  }

  Explanation operator()(const SlipMeasured& e) const {
    return {
        "Slip",
        say("The surfaces have slid {} m since friction acted. It will take that back in the next "
            "substep, if it can.",
            {e.slip}),
        {{R"(\error{C_\text{friction}} = \error{#}\,\text{m})", {e.slip}}}};
  }
};

}  // namespace

Explanation explainProjection(const World& world, const StepEvent& event) {
  return std::visit(ProjectionExplainer{world, {world, event.place}}, event.detail);
}

}  // namespace impulse
