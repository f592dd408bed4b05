#include "formats/scene/key_table.h"

#include <map>

#include "formats/text/words.h"

namespace impulse {
namespace {

using Form = Binding::Kind;

// A field of any type that `as` gives, or an optional one, which has no default.
template <class Field, class As>
Binding bound(Form form, Field& field, As as) {
  Binding binding{form, [&field, as](const Node& node) { field = std::invoke(as, node); }};
  if constexpr (std::is_same_v<Field, int>) {
    binding.usual = static_cast<double>(field);
  } else if constexpr (requires { binding.usual = field; } && !std::is_same_v<Field, std::string>) {
    binding.usual = field;
  }
  return binding;
}

Binding within(double least, double most, Binding binding) {
  binding.least = least;
  binding.most = most;
  return binding;
}

Binding real(auto& field, double least = -limits::magnitude, double most = limits::magnitude) {
  const auto as = [=](const Node& node) { return node.asNumber(least, most); };
  return within(least, most, bound(Form::Number, field, as));
}

Binding whole(int& field, int least, int most) {
  const auto as = [=](const Node& node) { return node.asInteger(least, most); };
  return within(least, most, bound(Form::Number, field, as));
}

Binding zeroOrPositive(double& field) {
  return within(0, limits::magnitude, bound(Form::Number, field, &Node::asZeroOrPositive));
}

Binding xy(auto& field) {
  return bound(Form::Pair, field, &Node::asPoint);
}

Binding onOff(bool& field) {
  return bound(Form::Flag, field, &Node::asFlag);
}

Binding anyText(std::string& field) {
  return bound(Form::Text, field, &Node::asText);
}

Binding oneOf(auto& field, const auto& options) {
  Binding binding{Form::Choice,
                  [&field, &options](const Node& node) { field = node.asChoice(options); }};
  for (const auto& [name, value] : options) {
    binding.options.push_back(name);
    if (field == value) binding.usual = name;
  }
  return binding;
}

// Layers 0 to 31, as bits.
Binding layerBits(std::uint32_t& bits) {
  const auto read = [&bits](const Node& node) {
    bits = 0;
    for (const Node& layer : node.asOneOrMany()) bits |= std::uint32_t{1} << layer.asInteger(0, 31);
  };
  return within(0, 31, {Form::Numbers, read});
}

}  // namespace

// clang-format off
SceneKeys keysOf(Scene& scene) {
  using K = SceneKey;
  return {
    K{"format", "", {}, "The version of the format."},
    K{"name", "", anyText(scene.name), "The title of the scene."},
    K{"description", "", anyText(scene.description), "Shown beside the scene."},
    K{"view", "m", bound(Form::Points, scene.view, &Node::asBox),
      "The lower left and upper right corners to show."}.orElse("all of it"),
    K{"settings", "", {}, "How the world is stepped."},
    K{"bodies", "", {}, "The list of bodies."},
    K{"joints", "", {}, "The list of joints."}};
}

SceneKeys keysOf(Settings& settings) {
  using K = SceneKey;
  Settings& s = settings;
  return {
    K{"gravity", "m/s²", xy(s.gravity), "The acceleration of a free body."},
    K{"hertz", "Hz", real(s.hertz, 0.001, 1e6), "Steps a second."}.said("{}").atStart(),
    K{"solver", "", oneOf(s.solver, solvers), 
      "One step of many iterations, soft substeps, or substeps that correct positions."}
        .said("{}"),
    K{"iterations", "", whole(s.iterations, 0, limits::iterations),
      "Passes over the constraints in a step of sequential_impulses."}.said("{} iterations"),
    K{"substeps", "", whole(s.substeps, 1, limits::iterations), 
      "Parts of a step of soft_step or xpbd."}.said("{} substeps"),
    K{"warm_starting", "", onOff(s.warmStarting), 
      "Off starts every step from Σλ = 0, as xpbd always does."},
    K{"position_correction", "", onOff(s.positionCorrection), "Off sets β = 0, so errors stay."},
    K{"correction", "", oneOf(s.correction, corrections), "How position error is removed."},
    K{"accumulate_impulses", "", onOff(s.accumulateImpulses),
      "Off clamps each contact impulse by itself, and not their total."}
        .said("impulses accumulated", "impulses not accumulated"),
    K{"speculative", "", onOff(s.speculative),
      "Makes contacts before shapes touch, as soft_step and xpbd always do."}
        .labeled("speculative contacts"),
    K{"smooth_seams", "", onOff(s.smoothSeams), "Off lets bodies trip where static shapes meet."}
        .said("seams smoothed", "seams not smoothed"),
    K{"sleeping", "", onOff(s.sleeping), "Stops solving bodies that have come to rest."},
    K{"contact_slop", "m", real(s.contactSlop, 0),
      "The overlap that a contact leaves alone under sequential_impulses."},
    K{"contact_beta", "", real(s.contactBeta, 0),
      "The share of the overlap past the slop that a step of sequential_impulses removes."}
        .said("contact β of {}"),
    K{"restitution_threshold", "m/s", real(s.restitutionThreshold, 0),
      "A slower hit does not bounce."},
    K{"order", "", oneOf(s.order, solveOrders), "The order in which constraints are solved."}
        .orElse("as the solver's"),
    K{"point_order", "", oneOf(s.pointOrder, pointOrders),
      "Which of a contact's two points is solved first."},
    K{"broad_phase", "", oneOf(s.broadPhase, broadPhases),
      "How near pairs are found, which changes only the work done."},
    K{"integrator", "", oneOf(s.integrator, integrators),
      "Moves bodies by the new velocity or, as a mistake to study, by the old one."}.said("{} Euler"),
    K{"inertia_about", "", oneOf(s.inertiaAbout, inertiaReferences),
      "The point that inertia is taken about, of which only the centroid is right."}
        .said("inertia about the {}")};
}

SceneKeys keysOf(BodyDraft& body) {
  using K = SceneKey;
  return {
    K{"id", "", anyText(body.id), "Its name, unique across bodies and joints."}.atStart(),
    K{"type", "", oneOf(body.type, bodyTypes),
      "A static body never moves, and a kinematic one keeps its velocity."}.atStart(),
    K{"position", "m", xy(body.position), "Of the origin of its shapes."}.atStart(),
    K{"angle", "rad", real(body.angle), "Counter-clockwise."}.atStart(),
    K{"velocity", "m/s", xy(body.velocity), "Of its center of mass."}.atStart(),
    K{"angular_velocity", "rad/s", real(body.angularVelocity), "Counter-clockwise."}.atStart(),
    K{"shapes", "", {}, "The list of its shapes."}.atStart(),
    K{"force", "N", xy(body.force), "A constant force at its center of mass."}.rare(),
    K{"torque", "N·m", real(body.torque), "A constant torque."}.rare(),
    K{"linear_damping", "1/s", real(body.linearDamping, 0),
      "Each step of h seconds divides its velocity by 1 + h times this."}.rare(),
    K{"angular_damping", "1/s", real(body.angularDamping, 0),
      "Each step of h seconds divides its spin by 1 + h times this."}.rare(),
    K{"mark", "m", xy(body.mark), "A point to watch, in the body's frame."}.orElse("none").rare(),
    K{"tether", "m", xy(body.tether.anchor),
      "A fixed point, from which a plain spring pulls on its center."}.orElse("none").rare(),
    K{"tether_stiffness", "N/m", real(body.tether.stiffness, 0), "Of the tether's spring."}
        .orElse("none").rare(),
    K{"inertia_about", "", oneOf(body.inertiaAbout, inertiaReferences),
      "Replaces the scene's setting for this body."}.orElse("as the scene's").rare()
        .said("inertia about the {}"),
    K{"copies", "", whole(body.copies, 1, limits::bodies), "How many such bodies there are."}
        .beside("copies").atStart(),
    K{"columns", "", whole(body.columns, 1, limits::bodies), "How many copies make a row."}
        .beside("copies").atStart(),
    K{"spacing", "m", xy(body.spacing), "From one column of copies, and one row, to the next."}
        .orElse("none").beside("copies").atStart()};
}

SceneKeys keysOf(ShapeDraft& draft) {
  using K = SceneKey;
  Shape& shape = draft.shape;
  // A box or a circle replaces the whole shape, so these come first.
  const auto box = [&shape](const Node& size) {
    size.asPoint();
    shape = makeBox(size.items[0].asPositive(), size.items[1].asPositive());
  };
  const auto circle = [&shape](const Node& radius) { shape = makeCircle(radius.asPositive()); };
  return {
    K{"box", "m", {Form::Pair, box}, "The width and height of a box."}
        .labeled("width, height").beside("box"),
    K{"circle", "m", {Form::Number, circle}, "The radius of a circle."}
        .labeled("radius").beside("circle"),
    K{"polygon", "m", {Form::Points}, "The shape is the convex hull of these points."}
        .labeled("points").beside("polygon").perShape(),
    K{"outline", "m", {Form::Points}, "The corners in order of a shape that may be concave."}
        .beside("outline").perShape(),
    K{"density", "kg/m²", zeroOrPositive(shape.density), "Mass for each square meter."},
    K{"friction", "", real(shape.friction, 0), "Two shapes that touch use √(μA·μB)."},
    K{"restitution", "", real(shape.restitution, 0),
      "The share of its speed that a bounce keeps; a pair uses the larger."},
    K{"offset", "m", xy(draft.offset), "Where it lies within the body."}.perShape(),
    K{"angle", "rad", real(draft.angle), "How it is turned within the body."}.perShape(),
    K{"layers", "", layerBits(shape.filter.category), "The layers that it is on."}.orElse("0"),
    K{"collides_with", "", layerBits(shape.filter.mask),
      "Two shapes collide if each lists a layer of the other."}.orElse("all"),
    K{"group", "", whole(shape.filter.group, -1'000'000, 1'000'000),
      "Shapes of one positive group always collide, and of one negative group never."},
    K{"slop", "m", real(draft.slop, 0), "The size below which the hull treats detail as noise."}
        .beside("polygon").perShape()};
}

SceneKeys keysOf(JointDraft& joint) {
  using K = SceneKey;
  const JointType type = joint.type;
  const bool turns = kindOf(type).hasAngular(RowRole::Motor), slides = hasDrive(type) && !turns;
  const char* limitUnit = kindOf(type).hasAngular(RowRole::LowerLimit) ? "rad" : "m";
  const bool goesSlack = type == JointType::MaxDistance;
  Spring& spring = joint.givenSpring;
  const auto anchor = [&joint](const Node& at) { joint.anchorA = joint.anchorB = at.asPoint(); };
  const auto anchors = [&joint](const Node& both) {
    if (joint.anchorA) both.fail(R"(give "anchor" or "anchors", not both)");
    joint.anchorA = pairOf(both)[0].asPoint();
    joint.anchorB = pairOf(both)[1].asPoint();
  };
  return {
    K{"id", "", anyText(joint.id), "Its name, unique across bodies and joints."}.atStart(),
    K{"type", "", oneOf(joint.type, jointTypes), "What it holds."}.orElse("none").atStart(),
    K{"bodies", "", {}, "The ids of A and B."}.atStart(),
    K{"anchor", "m", {Form::Pair, anchor}, "The world point where it joins both bodies, at load."}
        .orElse("B's center"),
    K{"anchors", "m", {Form::Points, anchors}, "A world point on A and one on B, at load."}
        .orElse("the centers"),
    K{"length", "m", real(joint.length, 0), "What a rod keeps, and a rope keeps within."}
        .orElse("as drawn").onlyIf(hasLength(type)),
    K{"method", "", oneOf(joint.method, ropeMethods), "What a rope does about being slack."}
        .onlyIf(goesSlack),
    K{"axis", "", xy(joint.axis), "The direction of sliding, in the world at load."}
        .onlyIf(hasRail(type)),
    K{"lower_limit", limitUnit, real(joint.limits.lower),
      "The least angle or translation, which is 0 at load."}.orElse("none").onlyIf(hasDrive(type)),
    K{"upper_limit", limitUnit, real(joint.limits.upper),
      "The most angle or translation, which is 0 at load."}.orElse("none").onlyIf(hasDrive(type)),
    K{"max_motor_torque", "N·m", real(joint.motor.strength, 0),
      "The most that the motor can apply; 0 is no motor."}.onlyIf(turns),
    K{"max_motor_force", "N", real(joint.motor.strength, 0),
      "The most that the motor can apply; 0 is no motor."}.onlyIf(slides),
    K{"motor_speed", turns ? "rad/s" : "m/s", real(joint.motor.speed),
      "The speed of B against A that the motor tries to keep."}.onlyIf(hasDrive(type)),
    K{"frequency", "Hz", zeroOrPositive(spring.frequency), "Of the joint's spring; 0 is rigid."},
    K{"damping_ratio", "", real(spring.dampingRatio, 0),
      "At 0 the spring swings on, and at 1 it just does not overshoot."},
    K{"joint_mass", "kg", real(spring.mass, limits::smallest),
      "The mass that the spring is tuned for."}.orElse("the reduced mass"),
    K{"beta", "", real(spring.beta, 0), "The share of the error that a step or substep removes."}
        .orElse("from the spring"),
    K{"gamma", "1/kg", real(spring.gamma, 0), "How far the joint gives way to its own impulse."}
        .orElse("from the spring"),
    K{"collide_connected", "", onOff(joint.collideConnected), "Whether A and B collide."}
        .said("with its bodies colliding", "with its bodies not colliding")};
}
// clang-format on

const SceneKeys& usualKeys(JointType type) {
  static std::map<JointType, JointDraft> drafts;
  static const std::map<JointType, SceneKeys> keys = [] {
    std::map<JointType, SceneKeys> all;
    for (const auto& [name, each] : jointTypes)
      all[each] = keysOf(drafts.try_emplace(each, each).first->second);
    return all;
  }();
  return keys.at(type);
}

std::string motorStrengthKey(JointType type) {
  for (const SceneKey& key : usualKeys(type)) {
    if (key.applies && key.name.starts_with("max_motor_")) return std::string(key.name);
  }
  return {};
}

const std::vector<Node>& pairOf(const Node& node) {
  if (node.asList().size() != 2)
    node.fail(inQuotes(node.key) + " must be a list of two, for bodies A and B");
  return node.items;
}

}  // namespace impulse
