#include "lab/explain/explain_step.h"

#include "engine/dynamics/island.h"
#include "engine/world/step.h"
#include "formats/scene/descriptions.h"
#include "formats/scene/wording.h"
#include "playback/row_impulse.h"

namespace impulse {
namespace {

// The events that are about whole bodies.
struct StepExplainer {
  const World& world;

  double h() const { return world.settings.solverStep(); }

  Explanation operator()(const auto& /*other*/) const { return {}; }

  Explanation operator()(const ForcesApplied& e) const {
    Explanation result{
        "Gravity and forces",
        say("In {} s, gravity and forces take the velocity of {} from {} to {} m/s.",
            {h(), named(world.bodies[e.body].id), e.before.linear, e.after.linear}),
        {{R"(\velocity{v} \leftarrow \velocity{v} + h\,(g + F/m))"},
         {R"(= (#,\ #) + # \cdot (#,\ #))",
          {e.before.linear.x, e.before.linear.y, h(), e.acceleration.x, e.acceleration.y}},
         {R"(= (\velocity{#},\ \velocity{#})\,\text{m/s})", {e.after.linear.x, e.after.linear.y}}}};
    if (e.angularAcceleration != 0) {
      result.math.emplace_back().tex =
          R"(\velocity{\omega} \leftarrow \velocity{\omega} + h\,\tau / \mass{I})";
      result.math.push_back({R"(= # + # \cdot # = \velocity{#})",
                             {e.before.angular, h(), e.angularAcceleration, e.after.angular}});
    }
    return result;
  }

  Explanation operator()(const VelocityDamped& e) const {
    const Body& body = world.bodies[e.body];
    Explanation result{"Damping",
                       say("In {} s, damping takes {} from {} to {} m/s, and from {} to {} rad/s.",
                           {h(), named(body.id), length(e.before.linear), length(e.after.linear),
                            e.before.angular, e.after.angular})};
    if (body.linearDamping > 0) {
      result.math = {
          {R"(\velocity{v} \leftarrow \velocity{v} \,/\, (1 + h\,c))"},
          {R"(= (#,\ #) \,/\, (1 + # \cdot #))",
           {e.before.linear.x, e.before.linear.y, h(), body.linearDamping}},
          {R"(= (\velocity{#},\ \velocity{#})\,\text{m/s})", {e.after.linear.x, e.after.linear.y}}};
    }
    if (body.angularDamping > 0) {
      result.math.emplace_back().tex =
          R"(\velocity{\omega} \leftarrow \velocity{\omega} \,/\, (1 + h\,c_\omega))";
      result.math.push_back({R"(= # \,/\, (1 + # \cdot #) = \velocity{#})",
                             {e.before.angular, h(), body.angularDamping, e.after.angular}});
    }
    return result;
  }

  Explanation operator()(const BodyMoved& e) const {
    const Vec2 v = e.velocity.linear;
    Explanation result{"Move",
                       say("With its {} velocity, {} moves from {} to {}.",
                           {world.settings.isExplicit() ? "old" : "new",
                            named(world.bodies[e.body].id), e.before.center, e.after.center}),
                       {{R"(x \leftarrow x + h\,\velocity{v})"},
                        {R"(= (#,\ #) + # \cdot (\velocity{#},\ \velocity{#}))",
                         {e.before.center.x, e.before.center.y, h(), v.x, v.y}},
                        {R"(= (#,\ #))", {e.after.center.x, e.after.center.y}}},
                       {change("angle", e.before.angle, e.after.angle, "rad", "normal")}};
    // Rounding leaves a body at rest some 10⁻¹⁶ rad/s.
    if (std::abs(e.velocity.angular) > 1e-9) {
      result.math.emplace_back().tex = R"(\theta \leftarrow \theta + h\,\velocity{\omega})";
      result.math.push_back({R"(= # + # \cdot (\velocity{#}) = #)",
                             {e.before.angle, h(), e.velocity.angular, e.after.angle}});
    }
    return result;
  }

  Explanation operator()(const PoseCorrected& e) const {
    const Vec2 v = e.velocity.linear;
    return {"Correct the position",
            say("The split impulses move {} by {} m. Their velocity is then dropped, so the body "
                "gains no speed.",
                {named(world.bodies[e.body].id), e.after.center - e.before.center}),
            {{R"(x \leftarrow x + h\,\bias{v_\text{split}})"},
             {R"(\bias{v_\text{split}} = (\bias{#},\ \bias{#})\,\text{m/s})", {v.x, v.y}}},
            {change("angle", e.before.angle, e.after.angle, "rad", "normal")}};
  }

  Explanation operator()(const PosePredicted& e) const {
    Explanation result = (*this)(static_cast<const BodyMoved&>(e));
    result.title = "Predict";
    result.caption = say("As if nothing held it, {} moves from {} to {}.",
                         {named(world.bodies[e.body].id), e.before.center, e.after.center});
    return result;
  }

  Explanation operator()(const VelocityDerived& e) const {
    const Vec2 dx = e.moved.center, v = e.after.linear;
    Explanation result{"Derive the velocity",
                       say("In {} s, {} has moved by {} m in all, so its velocity is {} m/s.",
                           {h(), named(world.bodies[e.body].id), dx, v}),
                       {{R"(\velocity{v} = (x - x_\text{before}) \,/\, h)"},
                        {R"(= (#,\ #) \,/\, #)", {dx.x, dx.y, h()}},
                        {R"(= (\velocity{#},\ \velocity{#})\,\text{m/s})", {v.x, v.y}}},
                       {change("v", e.before.linear, v, "m/s", "velocity")}};
    if (e.before.angular != 0 || e.after.angular != 0)
      result.readings.push_back(
          change("ω", e.before.angular, e.after.angular, "rad/s", "velocity"));
    return result;
  }

  Explanation operator()(const IslandWoken& e) const {
    return {"Wake", say("Something that moves has reached a sleeping island, which wakes {}.",
                        {countedBodies(e.bodies.size())})};
  }

  Explanation operator()(const IslandTimed& e) const {
    return {
        e.asleep ? "Asleep" : "Island",
        say(e.asleep
                ? "This island of {} has been still for {} s, so it falls asleep."
                : "This island of {} has been still for {} s, and sleeps once that reaches {} s.",
            {countedBodies(e.bodies.size()), e.least, timeToSleep}),
        {{R"(\text{still} \iff \lvert \velocity{v} \rvert + \lvert \velocity{\omega} \rvert\,r < #\,\text{m/s})",
          {stillSpeed}},
         {R"(\min t_\text{still} = #\,\text{s})", {e.least}}}};
  }

  Explanation operator()(const ConstraintsColored& e) const {
    Explanation result{"Colors", say("The constraints take {}. No two of one color share a dynamic "
                                     "body, and the solver goes color by color.",
                                     {counted(e.colors, "color")})};
    for (int color = 0; color < e.colors; ++color) {
      const auto count = std::count(e.ofContacts.begin(), e.ofContacts.end(), color) +
                         std::count(e.ofJoints.begin(), e.ofJoints.end(), color);
      result.readings.push_back({say("color {}", {color + 1}), counted(count, "constraint"),
                                 std::string(groupColor(color))});
    }
    return result;
  }
};

// Beside an impulse: what each fork applies at the same point, and where the total is heading.
void addComparisons(Explanation& explanation, const SceneActivity& scene) {
  const Timeline& timeline = scene.timeline();
  const StepEvent& event = *timeline.event();
  if (!impulseIn(event)) return;
  const std::string symbol = event.as<RowProjected>() != nullptr ? "λ/h" : "λ";
  std::vector<Reading> rows;
  for (std::size_t i = 0; i < scene.forks().size(); ++i) {
    const SceneActivity::Fork& fork = scene.forks()[i];
    const Timeline& other = fork.run.timeline();
    const int twin = scene.keepsStep(fork) ? findTwin(timeline, other) : none;
    rows.push_back({symbol + " with " + inWords(fork.change),
                    twin != none            ? Word(impulseIn(other.events()[twin])->impulse).text
                    : scene.keepsStep(fork) ? "no such row"
                                            : "between steps",
                    std::string(groupColor(i + 1))});
  }
  if (event.place.phase == phase::solve && timeline.exact().exists()) {
    const bool unique = timeline.exact().status == ExactAnswer::Status::Unique;
    rows.push_back({unique ? "exact Σλ" : "an exact Σλ, of many",
                    Word(timeline.exact().impulses[timeline.system().find(event.place)]).text,
                    "theory"});
  }
  explanation.readings.insert(explanation.readings.begin() + 1, rows.begin(), rows.end());
}

}  // namespace

Explanation explainEvent(const Timeline& timeline, const RowSymbols& untaught) {
  const StepEvent& event = *timeline.event();
  const World& world = timeline.world();
  if (event.place.phase == phase::broad || event.place.phase == phase::narrow)
    return explainCollision(timeline);
  if (!event.place.hasConstraint()) return std::visit(StepExplainer{world}, event.detail);
  Explanation explanation = explainRowSolving(world, event, untaught);
  if (explanation.title.empty()) explanation = explainProjection(world, event);
  if (explanation.title.empty()) explanation = explainRowBuilding(world, event, untaught);
  // A row's name can start the sentence.
  if (char& first = explanation.caption[0];
      first >= 'a' && first <= 'z' && explanation.caption[1] != ' ')
    first = static_cast<char>(first - 'a' + 'A');
  return explanation;
}

Explanation explainScene(const SceneActivity& scene, const ViewState& view) {
  const Timeline& timeline = scene.timeline();
  if (timeline.event() != nullptr) {
    Explanation explanation = explainEvent(timeline, view.untaught);
    addComparisons(explanation, scene);
    return explanation;
  }
  Explanation explanation = explainSelection(scene, view);
  if (timeline.tooLarge()) {
    explanation.title = "Too large";
    explanation.caption =
        say("This frame has over {} events, so the cursor cannot go inside it.", {maxStepEvents});
    explanation.trouble = true;
  }
  if (const auto& divergence = timeline.history().divergence(); divergence && scene.atEnd()) {
    explanation.title = divergence->body.empty() ? "Too crowded" : "Blown up";
    explanation.caption =
        "Paused, because " + describe(*divergence) + ". Step back or rewind to see why.";
    explanation.trouble = true;
  }
  return explanation;
}

}  // namespace impulse
