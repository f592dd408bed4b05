#include "lab/experiment/inputs.h"

#include "formats/text/words.h"

namespace impulse {
namespace {

constexpr Named<JointEnd> ends[] = {{"A", JointEnd::A}, {"B", JointEnd::B}};
// A body that has flown off can be grabbed far beyond where a scene may start.
constexpr double farthest = 1e300;

struct Writer {
  World lookup;  // A launch adds to it.

  Node idOf(int body) const { return Node::ofText(lookup.bodies[body].id); }
  Node operator()(const PlaceBody& c) const {
    return Node::ofMap({{"place", idOf(c.body)},
                        {"at", Node::of(c.pose.center)},
                        {"angle", Node::of(c.pose.angle)}});
  }
  Node operator()(const MoveAnchor& c) const {
    return Node::ofMap({{"anchor", Node::ofText(lookup.joints[c.joint].id)},
                        {"end", Node::ofText(std::string(nameOf(ends, c.end)))},
                        {"at", Node::of(c.localAnchor)}});
  }
  Node operator()(const Grab& c) const {
    return Node::ofMap({{"grab", idOf(c.body)}, {"at", Node::of(c.point)}});
  }
  Node operator()(const Pull& c) const { return Node::ofMap({{"pull", Node::of(c.target)}}); }
  Node operator()(const Release& /*c*/) const {
    return Node::ofMap({{"release", Node::ofFlag(true)}});
  }
  // Never recorded: an input has the keys that were set instead.
  Node operator()(const Retune& /*c*/) const { return Node::emptyMap(); }
  Node operator()(const Launch& c) {
    const BodyDef& body = c.body;
    execute(lookup, c);
    return Node::ofMap({{"launch", Node::ofText(body.id)},
                        {"at", Node::of(body.position)},
                        {"angle", Node::of(body.angle)},
                        {"velocity", Node::of(body.velocity)},
                        {"angular_velocity", Node::of(body.angularVelocity)},
                        {"box", Node::of(2.0 * body.shapes[0].vertices[2])},
                        {"density", Node::of(body.shapes[0].density)}});
  }
};

Vec2 pointIn(const Node& node) {
  if (node.asList().size() != 2) node.asPoint();  // Which throws, in the usual words.
  return {node.items[0].asNumber(-farthest, farthest), node.items[1].asNumber(-farthest, farthest)};
}

template <class Item>
int indexNamed(const std::vector<Item>& items, const Node& name, const char* kind) {
  std::vector<std::string> ids;
  for (const Item& item : items) {
    if (item.id == name.asText()) return static_cast<int>(ids.size());
    ids.push_back(item.id);
  }
  name.fail(unknownName(kind, name.text, ids));
}

Launch readLaunch(const Node& node, World& lookup) {
  node.allowOnly(
      {"frame", "launch", "at", "angle", "velocity", "angular_velocity", "box", "density"});
  const Node& size = node.required("box");
  size.asPoint();  // Throws unless it is a pair.
  Shape box = makeBox(size.items[0].asPositive(), size.items[1].asPositive());
  box.density = node.required("density").asNumber(1 / farthest, farthest);
  const Launch launch{{.id = node.required("launch").asText(),
                       .position = pointIn(node.required("at")),
                       .angle = node.required("angle").asNumber(),
                       .velocity = pointIn(node.required("velocity")),
                       .angularVelocity = node.required("angular_velocity").asNumber(),
                       .shapes = {box}}};
  execute(lookup, launch);
  return launch;
}

Command readCommand(const Node& node, World& lookup) {
  if (node.find("launch") != nullptr) return readLaunch(node, lookup);
  if (const Node* n = node.find("place")) {
    node.allowOnly({"frame", "place", "at", "angle"});
    return PlaceBody{
        indexNamed(lookup.bodies, *n, "body"),
        {pointIn(node.required("at")), node.required("angle").asNumber(-farthest, farthest)}};
  }
  if (const Node* n = node.find("anchor")) {
    node.allowOnly({"frame", "anchor", "end", "at"});
    return MoveAnchor{indexNamed(lookup.joints, *n, "joint"), node.required("end").asChoice(ends),
                      pointIn(node.required("at"))};
  }
  if (const Node* n = node.find("grab")) {
    node.allowOnly({"frame", "grab", "at"});
    return Grab{indexNamed(lookup.bodies, *n, "body"), pointIn(node.required("at"))};
  }
  node.allowOnly({"frame", "pull", "release", "set", "launch", "place", "anchor", "grab"});
  if (const Node* n = node.find("pull")) return Pull{pointIn(*n)};
  node.required("release");
  return Release{};
}

}  // namespace

Node inputsNode(const std::vector<RecordedInput>& inputs, const World& start) {
  Writer writer{start};
  Node list = Node::ofList({});
  for (const RecordedInput& input : inputs) {
    const auto* command = std::get_if<Command>(&input.what);
    const Node what = command != nullptr
                          ? std::visit(writer, *command)
                          : Node::ofMap({{"set", mapOf(std::get<Overrides>(input.what))}});
    Node& item = list.items.emplace_back(Node::ofMap({{"frame", Node::of(input.frame)}}));
    item.items.insert(item.items.end(), what.items.begin(), what.items.end());
  }
  return list;
}

std::vector<RecordedInput> readInputs(const Node& list, const World& start) {
  World lookup = start;
  std::vector<RecordedInput> inputs;
  for (const Node& node : list.asList()) {
    const int frame = node.required("frame").asInteger(inputs.empty() ? 0 : inputs.back().frame,
                                                       limits::chartSteps);
    const Node* set = node.find("set");
    if (set == nullptr) {
      inputs.push_back({frame, readCommand(node, lookup)});
      continue;
    }
    node.allowOnly({"frame", "set"});
    for (const Node& change : set->asMap()) {
      if (needsRestart(change.key)) change.fail(inQuotes(change.key) + " cannot change in mid-run");
    }
    inputs.push_back({frame, overridesOf(*set)});
  }
  return inputs;
}

}  // namespace impulse
