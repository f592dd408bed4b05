#include "formats/scene/joint_reader.h"

#include "formats/scene/scene.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

void checkKeys(const Node& node, JointType type) {
  using enum JointType;
  const std::pair<std::string_view, std::vector<JointType>> special[] = {
      {"length", {Distance, MaxDistance}},
      {"method", {MaxDistance}},
      {"axis", {Prismatic}},
      {"lower_limit", {Revolute, Prismatic}},
      {"upper_limit", {Revolute, Prismatic}},
      {"motor_speed", {Revolute, Prismatic}},
      {"max_motor_torque", {Revolute}},
      {"max_motor_force", {Prismatic}}};
  std::vector<std::string_view> keys{"id",      "type",      "bodies",           "anchor",
                                     "anchors", "frequency", "damping_ratio",    "joint_mass",
                                     "beta",    "gamma",     "collide_connected"};
  for (const auto& [key, types] : special) {
    keys.push_back(key);
    const Node* given = node.find(key);
    if (given == nullptr || std::find(types.begin(), types.end(), type) != types.end()) continue;
    std::vector<std::string> names;
    for (const JointType each : types) names.push_back(inQuotes(nameOf(jointTypes, each)));
    given->fail("only a " + joined(names, " or ") + " joint has the key " + inQuotes(key));
  }
  node.allowOnly(keys);
}

Spring readSpring(const Node& joint, Spring spring) {
  if (const Node* n = joint.find("frequency")) spring.frequency = n->asZeroOrPositive();
  if (const Node* n = joint.find("damping_ratio")) spring.dampingRatio = n->asNumber(0);
  if (const Node* n = joint.find("joint_mass")) spring.mass = n->asPositive();
  if (const Node* n = joint.find("beta")) spring.beta = n->asNumber(0);
  if (const Node* n = joint.find("gamma")) spring.gamma = n->asNumber(0);
  return spring;
}

void readDrive(const Node& joint, JointDef& def) {
  if (const Node* n = joint.find("lower_limit")) def.limits.lower = n->asNumber();
  if (const Node* n = joint.find("upper_limit")) {
    def.limits.upper = n->asNumber();
    if (def.limits.upper < def.limits.lower) n->fail(R"("upper_limit" is below "lower_limit")");
  }
  const char* strengthKey =
      def.type == JointType::Revolute ? "max_motor_torque" : "max_motor_force";
  const Node* strength = joint.find(strengthKey);
  if (strength != nullptr) def.motor.strength = strength->asNumber(0);
  if (const Node* n = joint.find("motor_speed")) {
    if (strength == nullptr) n->fail("a motor also needs " + inQuotes(strengthKey));
    def.motor.speed = n->asNumber();
  }
}

}  // namespace

const std::vector<Node>& pairOf(const Node& node) {
  if (node.asList().size() != 2)
    node.fail(inQuotes(node.key) + " must be a list of two, for bodies A and B");
  return node.items;
}

JointDef readJointDef(const Node& node) {
  // The type first, since it decides the keys; but a missing one may just be mistyped.
  JointDef def;
  if (const Node* n = node.find("type")) def.type = n->asChoice(jointTypes);
  checkKeys(node, def.type);
  node.required("type");

  if (const Node* n = node.find("anchor")) def.anchorA = def.anchorB = n->asPoint();
  if (const Node* n = node.find("anchors")) {
    if (def.anchorA) n->fail(R"(give "anchor" or "anchors", not both)");
    def.anchorA = pairOf(*n)[0].asPoint();
    def.anchorB = pairOf(*n)[1].asPoint();
  }
  if (const Node* n = node.find("length")) def.length = n->asNumber(0);
  if (const Node* n = node.find("method")) def.method = n->asChoice(ropeMethods);
  if (const Node* n = node.find("axis")) {
    def.axis = n->asPoint();
    if (length(def.axis) < limits::smallest)
      n->fail(R"("axis" is a direction, so it cannot be [0, 0])");
  }
  if (const Node* n = node.find("collide_connected")) def.collideConnected = n->asFlag();
  def.spring = readSpring(node, defaultSpring(def.type));
  readDrive(node, def);
  return def;
}

}  // namespace impulse
