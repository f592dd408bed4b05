#include "formats/text/numbers.h"
#include "lab/explain/explain_step.h"
#include "playback/measures.h"
#include "playback/shadows.h"

namespace impulse {
namespace {

// What the iterations leave of a speed of zero would only distract in a sentence.
double visible(double speed) {
  return std::abs(speed) < 1e-6 ? 0 : speed;
}

Explanation explainShadows(const Shadows& shadows) {
  if (shadows.gap() > 0)
    return {"Separating axis",
            say("Along {} the shadows are {} m apart, so the shapes cannot touch.",
                {shadows.n, shadows.gap()})};
  return {"No gap",
          say("Along {} the shadows must slide {} m to come apart.", {shadows.n, -shadows.gap()})};
}

struct SelectionExplainer {
  const SceneActivity& scene;
  const ViewState& view;
  const World& world = scene.timeline().world();
  const std::string& id = view.selection;

  double value(const char* name) const { return scene.value(id + "." + name); }
  MathLine forceLine() const {
    return {R"(F = \impulse{\Sigma\lambda} / h = \impulse{#} / # = #\,\text{N})",
            {value("impulse"), world.settings.timeStep(), value("force")}};
  }

  Explanation ofLength(const Joint& joint) const {
    const double error = value("error");
    const double force = value("force");
    const bool rope = joint.type == JointType::MaxDistance;
    const char* state = !isSlack(error) ? "over its length" : rope ? "slack" : "under its length";
    const std::string effort =
        shortNumber(force) == "0"
            ? "applies no force"
            : say("{} with {} N", {force < 0 ? "pulls" : "pushes", std::abs(force)});
    return {!rope            ? std::string(kindOf(joint.type).title)
            : isSlack(error) ? "Slack"
                             : "Taut",
            say("{} is {} m {} and {}.", {named(id), std::abs(error), state, effort}),
            {{R"(\error{C} = \lvert p_B - p_A \rvert - L = \error{#}\,\text{m})", {error}},
             forceLine()}};
  }

  Explanation of(const Joint& joint) const {
    const auto saying = [&](const std::string& caption) {
      return Explanation{std::string(kindOf(joint.type).title), caption, {forceLine()}};
    };
    switch (joint.type) {
      case JointType::Distance:
      case JointType::MaxDistance: return ofLength(joint);
      case JointType::Prismatic:
        return saying(say("{} has slid {} m, and its rail carries {} N.",
                          {named(id), value("translation"), std::abs(value("force"))}));
      case JointType::Wheel:
        return saying(say(
            "{} turns at {} rad/s and has moved {} m along its rail, where its spring gives {} N.",
            {named(id), visible(value("omega")), value("translation"), value("spring_force")}));
      case JointType::Mouse:
      case JointType::Revolute:
      case JointType::Weld:
        return saying(say("{} has turned {} rad, and carries {} N across a gap of {} m.",
                          {named(id), value("angle"), value("force"), value("error")}));
    }
    return {};
  }

  Explanation of(const Body& body) const {
    if (body.type == BodyType::Static)
      return {"Static body", say("{} never moves. Its contacts push with {} N·s in a step.",
                                 {named(id), value("contact_impulse")})};
    if (body.asleep)
      return {"Asleep",
              say("{} is left out of the step until something reaches its island.", {named(id)})};
    return {body.type == BodyType::Dynamic ? "Body" : "Kinematic body",
            body.topSpeed() < 1e-6
                ? say("{} is at rest.", {named(id)})
                : say("{} moves at {} m/s and turns at {} rad/s.",
                      {named(id),
                       Vec2{visible(body.velocity.linear.x), visible(body.velocity.linear.y)},
                       visible(body.velocity.angular)})};
  }

  Explanation ofLedger() const {
    return {"Energy ledger", say("Since frame 0 the kinetic energy has changed by {} J. Gravity "
                                 "gave {} J, and position correction {} J.",
                                 {value("total"), value("gravity"), value("correction")})};
  }

  Explanation ofWorld() const {
    const auto contacts = static_cast<std::size_t>(scene.value("world.contacts"));
    const bool resting = std::ranges::none_of(world.bodies, &Body::moves) &&
                         std::ranges::any_of(world.bodies, &Body::asleep);
    if (resting)
      return {"All asleep", "Nothing moves, so a step has nothing to do, and no stages to show."};
    return {"World", say("{}, {} and {}.", {countedBodies(world.bodies.size()),
                                            counted(scene.scene().world.joints.size(), "joint"),
                                            counted(contacts, "contact")})};
  }

  Explanation ofPair(const Body& a, const Body& b) const {
    const std::string both = named(a.id) + " and " + named(b.id);
    if (view.shows(Overlay::Shadows)) return explainShadows(shadowsOf(a, b));
    if (view.shows(Overlay::Closing)) {
      const double speed = visible(value("normal_speed"));
      if (speed == 0)
        return {"Keeping pace", say("The nearest points of {} neither close nor part.", {both})};
      return {speed < 0 ? "Closing" : "Parting",
              say("The nearest points of {} {} at {} m/s.",
                  {both, speed < 0 ? "close" : "part", std::abs(speed)})};
    }
    if (a.asleep || b.asleep)
      return {"Asleep",
              say("{} are not being solved. They last pushed with {} N.", {both, value("force")})};
    if (value("error") < 0 && value("force") == 0)
      return {"Overlap", say("{} overlap by {} m.", {both, -value("error")})};
    if (value("points") == 0)
      return {"No contact",
              say("{} are apart, with a separation of {} m.", {both, value("error")})};
    return {"Contact",
            say("{} push on each other with {} N, at a separation of {} m.",
                {both, value("force"), value("error")}),
            {forceLine()}};
  }

  Explanation of(Owner owner) const {
    if (owner.kind == Owner::Kind::Body) return of(world.bodies[owner.index]);
    if (owner.kind == Owner::Kind::Joint) return of(world.joints[owner.index]);
    if (owner.kind == Owner::Kind::Ledger) return ofLedger();
    if (owner.kind == Owner::Kind::World) return ofWorld();
    return ofPair(world.bodies[owner.index], world.bodies[owner.other]);
  }
};

// Theory holds only in scenes made for it, and a search for pairs is too slow for every frame.
bool isListed(const Quantity& quantity, const World& world, Owner owner) {
  if (quantity.name.starts_with("mark_") || quantity.name == "shadow_gap")
    return world.bodies[owner.index].mark.has_value();
  const bool searches = quantity.name == "box_tests" || quantity.name == "pairs";
  return !quantity.name.starts_with("ideal_") && (!searches || world.bodies.size() <= 200);
}

Explanation explainQuery(const World& world, const Query& query) {
  const std::string tried = counted(query.events.size(), "shape");
  if (query.isPoint()) {
    std::string ids;
    for (const int i : query.bodies)
      ids += (ids.empty() ? "" : " and ") + named(world.bodies[i].id);
    return {"Point query", say("{} is inside {}, of {} tried.",
                               {query.from, ids.empty() ? "nothing" : ids, tried})};
  }
  if (!query.hit) return {"Ray cast", say("The ray enters nothing, of {} tried.", {tried})};
  const WorldHit& hit = *query.hit;
  return {"Ray cast",
          say("Of {} tried, the ray first enters {}, at {}.",
              {tried, named(world.bodies[hit.body].id), hit.point}),
          {{R"(p = a + t\,(b - a) \qquad t = \error{#})", {hit.fraction}},
           {R"(\normal{n} = (\normal{#},\ \normal{#}))", {hit.normal.x, hit.normal.y}}}};
}

}  // namespace

Explanation explainSelection(const SceneActivity& scene, const ViewState& view) {
  const World& world = scene.timeline().world();
  if (const std::optional<Query> query = queryOf(scene.timeline(), view))
    return explainQuery(world, *query);
  // A bomb is not there before its launch.
  const std::optional<Owner> found = findOwner(world, view.selection);
  const Owner owner = found.value_or(Owner{});
  Explanation explanation = SelectionExplainer{scene, view}.of(owner);
  for (const SceneQuantity* quantity : quantitiesOf(world, owner)) {
    // Inside the frame, the events show how a row is built.
    if (quantity->needsBefore || !isListed(*quantity, world, owner)) continue;
    const std::string name = (found ? view.selection : "world") + "." + std::string(quantity->name);
    const double value = scene.value(name);
    explanation.readings.push_back({std::string(quantity->label),
                                    quantity->unit.empty()
                                        ? Word(value).text
                                        : displayNumber(value) + " " + std::string(quantity->unit),
                                    std::string(quantity->color), name});
  }
  return explanation;
}

}  // namespace impulse
