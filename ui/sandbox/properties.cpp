#include "ui/sandbox/properties.h"

#include "engine/geometry/hull.h"
#include "formats/points/point_list.h"
#include "formats/scene/scene_edits.h"
#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

using Kind = Property::Kind;

Property number(const char* key, const std::string& unit, double usual) {
  return {key, unit, Kind::Number, exactNumber(usual)};
}
Property pair(const char* key, const char* unit, const std::string& usual = "0, 0") {
  return {key, unit, Kind::Numbers, usual};
}
Property flag(const char* key, bool usual) {
  return {key, "", Kind::Flag, usual ? "true" : "false"};
}

// The first option holds unless another is named.
template <class Value, std::size_t N>
Property choice(const char* key, const Named<Value> (&options)[N], const char* usual = nullptr) {
  Property property{key, "", Kind::Choice,
                    usual != nullptr ? usual : std::string(options[0].first)};
  if (usual != nullptr) property.options.emplace_back(usual);
  for (const auto& option : options) property.options.emplace_back(option.first);
  return property;
}

}  // namespace

std::string Property::textOf(const Node& value) const {
  if (value.kind == Node::Kind::Text) return value.text;
  if (value.kind == Node::Kind::Flag) return value.number != 0 ? "true" : "false";
  if (value.kind == Node::Kind::Number) return exactNumber(value.number);
  std::vector<std::string> parts;
  parts.reserve(value.items.size());
  for (const Node& item : value.items)
    parts.push_back(item.kind == Node::Kind::List ? "(" + textOf(item) + ")" : textOf(item));
  return joined(parts, ", ");
}

Node Property::read(const std::string& text) const {
  if (kind == Kind::Flag) return Node::ofFlag(text == "true");
  if (kind == Kind::Points) return nodeOf(readPointList(text, Origin(key)).points);
  if (kind == Kind::Text || kind == Kind::Choice) return Node::ofText(text);
  Node list = Node::ofList({});
  const char separator = kind == Kind::Number || text.find(';') != std::string::npos ? ';'
                         : text.find(',') != std::string::npos                       ? ','
                                                                                     : ' ';
  for (const std::string& cell : cellsOf(text, separator)) {
    const std::optional<double> value = numberIn(cell);
    if (!value) throw InputError(Origin(key), inQuotes(cell) + " is not a number");
    list.items.push_back(Node::of(*value));
  }
  return list.items.size() == 1 ? list.items[0] : list;
}

Properties sceneProperties() {
  return {{"name", "", Kind::Text},
          {"description", "", Kind::Text},
          {"view", "m", Kind::Points, "all of it"}};
}

Properties settingProperties() {
  const Settings usual;
  return {
      pair("gravity", "m/s²", exactNumber(usual.gravity.x) + ", " + exactNumber(usual.gravity.y)),
      number("hertz", "Hz", usual.hertz),
      choice("solver", solvers),
      number("iterations", "", usual.iterations),
      number("substeps", "", usual.substeps),
      flag("warm_starting", usual.warmStarting),
      flag("position_correction", usual.positionCorrection),
      choice("correction", corrections),
      flag("accumulate_impulses", usual.accumulateImpulses),
      flag("speculative", usual.speculative),
      flag("smooth_seams", usual.smoothSeams),
      flag("sleeping", usual.sleeping),
      number("contact_slop", "m", usual.contactSlop),
      number("contact_beta", "", usual.contactBeta),
      number("restitution_threshold", "m/s", usual.restitutionThreshold),
      choice("order", solveOrders, "as the solver's"),
      choice("point_order", pointOrders),
      choice("broad_phase", broadPhases),
      choice("integrator", integrators),
      choice("inertia_about", inertiaReferences)};
}

Properties bodyProperties() {
  return {{"id", "", Kind::Text},  choice("type", bodyTypes),
          pair("position", "m"),   number("angle", "rad", 0),
          pair("velocity", "m/s"), number("angular_velocity", "rad/s", 0)};
}

Properties rareBodyProperties() {
  return {pair("force", "N"),
          number("torque", "N·m", 0),
          pair("mark", "m", "none"),
          pair("tether", "m", "none"),
          {"tether_stiffness", "N/m", Kind::Number, "none"},
          choice("inertia_about", inertiaReferences, "as the scene's")};
}

Properties shapeProperties(const Node& shape) {
  const Shape usual;
  Properties all{shape.find("box") != nullptr      ? pair("box", "m", "")
                 : shape.find("circle") != nullptr ? Property{"circle", "m"}
                                                   : Property{"polygon", "m", Kind::Points},
                 number("density", "kg/m²", usual.density),
                 number("friction", "", usual.friction),
                 number("restitution", "", usual.restitution),
                 pair("offset", "m"),
                 number("angle", "rad", 0),
                 pair("layers", "", "0"),
                 pair("collides_with", "", "all"),
                 number("group", "", 0)};
  if (shape.find("polygon") != nullptr) all.push_back(number("slop", "m", defaultSlop));
  return all;
}

Properties jointProperties(const Node& joint) {
  const JointType type = joint.required("type").asChoice(jointTypes);
  const bool turns = type == JointType::Revolute;
  Properties all{
      {"id", "", Kind::Text},
      joint.find("anchor") != nullptr || (joint.find("anchors") == nullptr && !hasLength(type))
          ? pair("anchor", "m", "B's center")
          : Property{"anchors", "m", Kind::Points, "the centers"}};
  if (hasLength(type)) all.push_back({"length", "m", Kind::Number, "as drawn"});
  if (type == JointType::MaxDistance) all.push_back(choice("method", ropeMethods));
  if (type == JointType::Prismatic) all.push_back(pair("axis", "", "1, 0"));
  if (hasDrive(type)) {
    all.insert(all.end(),
               {{"lower_limit", turns ? "rad" : "m", Kind::Number, "none"},
                {"upper_limit", turns ? "rad" : "m", Kind::Number, "none"},
                turns ? number("max_motor_torque", "N·m", 0) : number("max_motor_force", "N", 0),
                number("motor_speed", turns ? "rad/s" : "m/s", 0)});
  }
  all.insert(all.end(), {number("frequency", "Hz", defaultSpring(type).frequency),
                         number("damping_ratio", "", defaultSpring(type).dampingRatio),
                         {"joint_mass", "kg", Kind::Number, "the reduced mass"},
                         {"beta", "", Kind::Number, "from the spring"},
                         {"gamma", "1/kg", Kind::Number, "from the spring"},
                         flag("collide_connected", false)});
  return all;
}

}  // namespace impulse
