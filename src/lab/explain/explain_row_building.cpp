#include "lab/explain/explain_step.h"
#include "lab/explain/row_site.h"

namespace impulse {
namespace {

using Kind = RowSite::Kind;

struct BuildingExplainer {
  const World& world;
  RowSite site;
  const RowSymbols& untaught;
  RowSite::Units unit = site.units();
  RowSite::Units tex = site.texUnits();

  const std::string& name() const { return site.name; }

  Explanation operator()(const auto& /*other*/) const { return {}; }

  Explanation operator()(const ErrorMeasured& e) const {
    return {"The error C",
            say("The anchors of {} are {} m apart and its length is {} m, so C = {} m.",
                {name(), e.distance, e.length, e.error}),
            {{R"(\error{C} = \lvert p_B - p_A \rvert - L)"},
             {R"(= # - # = \error{#}\,\text{m})", {e.distance, e.length, e.error}}}};
  }

  Explanation operator()(const DirectionFound& e) const {
    if (e.n == Vec2{})
      return {"No direction",
              say("The anchors of {} coincide, so its row is skipped in this step.", {name()})};
    return {"The direction n",
            say("n = {} points from anchor A to anchor B. Only motion along it changes C.", {e.n}),
            {{R"(\normal{n} = \frac{p_B - p_A}{\lvert p_B - p_A \rvert})"},
             {R"(= (#,\ #) \,/\, #)", {e.gap.x, e.gap.y, e.distance}},
             {R"(= (\normal{#},\ \normal{#}))", {e.n.x, e.n.y}}}};
  }

  Explanation operator()(const SlackTested& e) const {
    const char* pattern =
        !e.slack ? "C = {} m is not negative, so {} is taut and gets a row."
        : e.rowOn && world.settings.kind().projects
            ? "C = {} m, so {} is slack, and its row will move nothing."
        : e.rowOn ? "C = {} m, so {} is slack. Its row stays on, to stop the gap from overshooting."
                  : "C = {} m, so {} is slack and has no row in this step.";
    return {"Slack test",
            say(pattern, {e.error, name()}),
            {{R"(\text{slack} \iff \error{C} < 0)"},
             {R"(\error{C} = \error{#}\,\text{m})", {e.error}}}};
  }

  Explanation operator()(const BlockSplit& e) const {
    return {"The 2×2 block",
            say("{} has a gap of {} m. Along n = {} and across it, its two rows do not disturb "
                "each other.",
                {named(site.joint->id), length(e.gap), e.n}),
            {{R"(K_{xx} = # \quad K_{xy} = # \quad K_{yy} = #)", {e.xx, e.xy, e.yy}},
             {R"(\tan 2\varphi = 2 K_{xy} / (K_{xx} - K_{yy}))"},
             {R"(\normal{n} = (\cos\varphi,\ \sin\varphi) = (\normal{#},\ \normal{#}))",
              {e.n.x, e.n.y}}}};
  }

  Explanation operator()(const LimitTested& e) const {
    return {e.reached ? "At the limit" : "Short of the limit",
            say(e.reached ? "At {} {}, {} ({}) is reached, and pushes back."
                          : "At {} {}, {} ({}) only caps the speed toward it.",
                {e.value, unit.length, name(), e.limit}),
            {{R"(\error{C} = q - q_\text{limit})"},
             {std::string(R"(= # - # = \error{#})") + tex.length,
              {e.value, e.limit, e.value - e.limit}}}};
  }

  Explanation operator()(const MotorAimed& e) const {
    return {"Motor",
            say("{} aims for {} {}, with at most {} {}.",
                {name(), e.speed, unit.speed, e.strength, unit.force}),
            {{std::string(R"(\bias{b} = -\text{speed} = \bias{#})") + tex.speed, {-e.speed}}}};
  }

  Explanation operator()(const DepthMeasured& e) const {
    if (e.separation <= 0 && untaught.contains(RowSymbol::Beta)) {
      return {"Depth",
              say("{} is {} m deep.", {name(), -e.separation}),
              {{R"(\error{s} = \error{#}\,\text{m})", {e.separation}}}};
    }
    if (e.separation > 0) {
      return {"Speculative point",
              say(world.settings.kind().projects
                      ? "{} is still {} m away, even after the prediction."
                      : "{} is still {} m away. Its row lets that gap close, but no more.",
                  {name(), e.separation}),
              {{R"(\error{C} = s = \error{#}\,\text{m})", {e.error}}}};
    }
    if (world.settings.kind().projects) {
      return {"Depth",
              say("Where the bodies now stand, {} is {} m deep.", {name(), -e.separation}),
              {{R"(\error{C} = s = \error{#}\,\text{m})", {e.error}}}};
    }
    const bool soft = world.settings.kind().softensRigid;
    return {soft ? "Depth" : "Depth and slop",
            soft ? say("{} is {} m deep, and a stiff spring pushes against {} m of that.",
                       {name(), -e.separation, -e.error})
                 : say("{} is {} m deep. The first {} m is allowed, which leaves {} m to correct.",
                       {name(), -e.separation, e.slop, -e.error}),
            {{soft ? R"(\error{C} = \max(s,\ {-v_\text{push}}\,h / \bias{\beta}))"
                   : R"(\error{C} = \min(s + \text{slop},\ 0))"},
             {R"(s = # \qquad \error{C} = \error{#}\,\text{m})", {e.separation, e.error}}}};
  }

  Explanation operator()(const BounceAimed& e) const {
    if (!e.bounces) {
      return {"No bounce",
              say("{} closes at {} m/s, not over the threshold of {} m/s, so it does not bounce.",
                  {name(), -e.approach, e.threshold}),
              {{R"(\text{bounce} \iff \velocity{v_n} < #\,\text{m/s})", {-e.threshold}},
               {R"(\velocity{v_n} = \velocity{#}\,\text{m/s})", {e.approach}}}};
    }
    return {"Restitution",
            say("{} arrived at {} m/s, so with e = {} it should leave at {} m/s.",
                {name(), -e.approach, e.restitution, -e.bias}),
            {{R"(\bias{b} \leftarrow \min(\bias{b},\ e\,\velocity{v_n}))"},
             {R"(e = # \qquad \velocity{v_n} = \velocity{#})", {e.restitution, e.approach}},
             {R"(\bias{b} = \bias{#}\,\text{m/s})", {e.bias}}}};
  }

  Explanation operator()(const SpringFound& e) const {
    Explanation result{
        "Spring and damper",
        say("For {} {} to ring at {} Hz takes a spring of {} {}/{}; ζ = {} takes a damper of {} "
            "{}/{}.",
            {e.mass, unit.mass, site.joint->spring.frequency, e.stiffness, unit.force, unit.length,
             e.dampingRatio, e.damping, unit.impulse, unit.length}),
        {{R"(\omega = 2\pi f = #\,\text{rad/s})", {e.omega}},
         {R"(k = m\,\omega^2 = # \cdot #^2 = #)", {e.mass, e.omega, e.stiffness}},
         {R"(d = 2 m \zeta \omega = 2 \cdot # \cdot # \cdot # = #)",
          {e.mass, e.dampingRatio, e.omega, e.damping}}}};
    if (site.kind == Kind::Length && !site.joint->spring.mass) {
      result.math.insert(result.math.begin(), {R"(m = 1 \,/\, (1/m_A + 1/m_B) = 1 / (# + #) = #)",
                                               {bodyAt(world, site.bodyA).inverseMass,
                                                bodyAt(world, site.bodyB).inverseMass, e.mass}});
    }
    return result;
  }

  Explanation operator()(const SoftnessFound& e) const {
    return {"β and γ",
            say("The row will aim to remove a share β = {} of its error, and give way by γ = {} "
                "{} for each {}.",
                {e.beta, e.gamma, unit.speed, unit.impulse}),
            {{R"(\bias{\beta} = \frac{h k}{d + h k} = \bias{#})", {e.beta}},
             {R"(\soft{\gamma} = \frac{1}{h\,(d + h k)} = \soft{#})", {e.gamma}},
             {R"(h = # \quad k = # \quad d = #)", {e.h, e.stiffness, e.damping}}}};
  }

  // The row's J, before it has that name.
  Explanation leverArms(const JacobianBuilt& e) const {
    const std::string letter = site.kind == Kind::Friction ? "t" : "n";
    const std::string n = R"(\normal{)" + letter + "}";
    return {site.kind == Kind::Friction ? "The tangent" : "The lever arm",
            say("A kick along {} = {} misses the center of {} by r × {} = {} m.",
                {letter, e.n, named(bodyAt(world, site.bodyB).id), letter, e.armB}),
            {{n + R"( = (\normal{#},\ \normal{#}))", {e.n.x, e.n.y}},
             {R"(r_A \times )" + n + R"( = # \qquad r_B \times )" + n + " = #", {e.armA, e.armB}}}};
  }

  Explanation operator()(const JacobianBuilt& e) const {
    if (!site.angular && untaught.contains(RowSymbol::Jacobian)) return leverArms(e);
    if (site.angular) {
      return {
          "The Jacobian J",
          say("{} looks only at how fast B turns against A.", {name()}),
          {{R"(J = [\,0,\ \ {-1},\ \ 0,\ \ 1\,])"}, {R"(\velocity{Jv} = \omega_B - \omega_A)"}}};
    }
    if (site.kind == Kind::Friction) {
      return {
          "Friction's Jacobian",
          say("Friction is the same row along the tangent t = {}, which is n turned clockwise.",
              {e.n}),
          {{R"(J = [\,-\normal{t},\ \ -r_A \times \normal{t},\ \ \normal{t},\ \ r_B \times \normal{t}\,])"},
           {R"(r_A \times \normal{t} = # \qquad r_B \times \normal{t} = #)", {e.armA, e.armB}}}};
    }
    if (site.onRail()) {
      return {
          "The Jacobian J",
          say("The rail turns with A, so A's lever arm reaches to B's anchor: {} m across n.",
              {e.armA}),
          {{R"(J = [\,-\normal{n},\ \ -(r_A + d) \times \normal{n},\ \ \normal{n},\ \ r_B \times \normal{n}\,])"},
           {R"((r_A + d) \times \normal{n} = # \qquad r_B \times \normal{n} = #)",
            {e.armA, e.armB}}}};
    }
    return {
        "The Jacobian J",
        say("Moving B along n grows {} one for one; spinning it at 1 rad/s adds {} m/s.",
            {site.contact != nullptr ? "the gap" : "C", e.armB}),
        {{R"(J = [\,-\normal{n},\ \ -r_A \times \normal{n},\ \ \normal{n},\ \ r_B \times \normal{n}\,])"},
         {R"(\normal{n} = (\normal{#},\ \normal{#}))", {e.n.x, e.n.y}},
         {R"(r_A \times \normal{n} = # \qquad r_B \times \normal{n} = #)", {e.armA, e.armB}}}};
  }

  Explanation operator()(const EffectiveMassFound& e) const {
    const Response& k = e.response;
    Explanation result{
        "Effective mass",
        say("{} feels like {} {}: it takes that many {} to change its speed by 1 {}.",
            {name(), e.mass, unit.mass, unit.impulse, unit.speed}),
        {{R"(K = \frac{1}{m_A} + \frac{(r_A \times \normal{n})^2}{I_A} + \frac{1}{m_B} + \frac{(r_B \times \normal{n})^2}{I_B})"},
         {R"(= # + # + # + #)", {k.linearA, k.angularA, k.linearB, k.angularB}},
         {R"(\mass{m_\text{eff}} = 1 / (K + \soft{\gamma}) = 1 / (# + \soft{#}))",
          {k.total(), e.gamma}},
         {std::string(R"(= \mass{#})") + tex.mass, {e.mass}}}};
    if (e.gamma == 0 && untaught.contains(RowSymbol::Gamma))
      result.math[2] = {R"(\mass{m_\text{eff}} = 1 / K = 1 / #)", {k.total()}};
    if (site.kind == Kind::Friction)
      result.math[0].tex =
          QString::fromStdString(result.math[0].tex).replace("{n}", "{t}").toStdString();
    if (site.angular) {
      result.math[0] = {R"(K = 1 / I_A + 1 / I_B)"};
      result.math[1] = {R"(= # + #)", {k.angularA, k.angularB}};
    }
    return result;
  }

  Explanation operator()(const BiasFound& e) const {
    if (untaught.contains(RowSymbol::Beta)) {
      return {
          "The aim",
          e.bias == 0 ? say("{} has no position to mend, so it aims for a speed of zero.", {name()})
                      : say("To mend its position, {} aims for a speed of {} {}.",
                            {name(), -e.bias, unit.speed}),
          {{std::string(R"(\text{aim: } \velocity{Jv} = \velocity{#})") + tex.speed, {-e.bias}}}};
    }
    const bool rope = site.joint != nullptr && site.joint->type == JointType::MaxDistance;
    const bool spare = e.beta == 1 && (site.kind == Kind::Limit || site.kind == Kind::Normal);
    std::string caption = say("To remove {} of a {} {} error in one step, C must change at {} {}.",
                              {e.beta, e.error, unit.length, -e.bias, unit.speed});
    if (shortNumber(e.error) == "0")
      caption = "There is no error to remove, so the row only asks that C stop changing.";
    if (rope && e.error < 0)
      caption = say("With {} m of slack left, the anchors may part at up to {} m/s in this step.",
                    {-e.error, -e.bias});
    if (world.settings.kind().projects && e.error != 0)
      caption = say("The row keeps its error of {} {} as a bias, for the projection to read.",
                    {e.error, unit.length});
    else if (spare)
      caption = say("With {} {} to spare, it may close in at up to {} {} in this step.",
                    {std::abs(e.error), unit.length, std::abs(e.bias), unit.speed});
    return {"Bias",
            caption,
            {{R"(\bias{b} = \frac{\bias{\beta}}{h}\,\error{C})"},
             {R"(= (\bias{#} / #) \cdot \error{#})", {e.beta, e.h, e.error}},
             {std::string(R"(= \bias{#})") + tex.speed, {e.bias}}}};
  }

  Explanation operator()(const BiasSplit& e) const {
    return {"Split the bias",
            say(e.drift == 0 ? "{} has no position error to set aside, so its bias stays {} {}."
                             : "{} keeps a bias of {} {}. The {} {} that undo its position error "
                               "wait for a pass of their own.",
                {name(), e.bias, unit.speed, e.drift, unit.speed}),
            {{std::string(R"(\bias{b_\text{split}} = \bias{#})") + tex.speed, {e.drift}},
             {R"(\bias{b} \leftarrow \bias{b} - \bias{b_\text{split}} = \bias{#})", {e.bias}}}};
  }

  const char* boundsPattern(const BoundsSet& e) const {
    if (site.kind == Kind::Friction)
      return "{} is limited to μ times the push: for now, {} {} either way.";
    if (site.kind == Kind::Normal)
      return "The total impulse of {} may be anything positive, a push, but never a pull.";
    if (site.kind == Kind::Limit) return "{} may only push back into the allowed range.";
    if (e.upper == 0)
      return "The total impulse of {} may be anything negative, a pull, but never positive.";
    if (e.upper == infinity)
      return "The total impulse of {} has no bounds, so it can push as well as pull.";
    return "The total impulse of {} is limited to {} {} either way.";
  }

  Explanation operator()(const BoundsSet& e) const {
    if (site.kind == Kind::Normal && untaught.contains(RowSymbol::Bounds))
      return {"Only a push", say("{} may push, but never pull.", {name()})};
    Explanation result{"Bounds",
                       say(boundsPattern(e), {name(), e.upper, unit.impulse}),
                       {{R"(# \le \impulse{\Sigma\lambda} \le #)", {e.lower, e.upper}}}};
    if (site.kind == Kind::Friction)
      result.math.push_back({R"(\mu = \sqrt{\mu_A\,\mu_B} = #)", {site.contact->friction}});
    return result;
  }
};

}  // namespace

Explanation explainRowBuilding(const World& world, const StepEvent& event,
                               const RowSymbols& untaught) {
  return std::visit(BuildingExplainer{world, {world, event.place}, untaught}, event.detail);
}

}  // namespace impulse
