#include "formats/scene/scene_edits.h"

#include <algorithm>
#include <array>
#include <map>

#include "engine/world/queries.h"
#include "formats/scene/key_table.h"

namespace impulse {
namespace {

std::vector<Node>& listOf(Node& scene, const char* name) {
  return scene.find(name)->items;
}
const std::string& idOf(const Node& item) {
  return item.required("id").text;
}
const std::string& bodyOf(const Node& joint, int end) {
  return joint.required("bodies").items[end].text;
}

Node tidyNode(Vec2 point) {
  return Node::of(tidied(point));
}

Vec2 pointOr(const Node& item, const char* key, Vec2 otherwise = {}) {
  const Node* found = item.find(key);
  return found != nullptr ? found->asPoint() : otherwise;
}

JointType typeOfJoint(const Node& joint) {
  return joint.required("type").asChoice(jointTypes);
}

// Adds items to a scene, each under the first free id like its own.
class Appender {
 public:
  explicit Appender(Node& scene) : scene_(scene) {
    for (const char* list : {"bodies", "joints"}) {
      for (const Node& item : listOf(scene, list)) taken_.insert(idOf(item));
    }
  }

  std::string operator()(const char* list, Node item) {
    std::string id = idOf(item);
    const std::string stem = id.substr(0, id.find_last_not_of("0123456789") + 1);
    int& number = lastNumber_.try_emplace(stem, 1).first->second;
    while (!taken_.insert(id).second) id = stem + std::to_string(++number);
    item.put("id", Node::ofText(id));
    item.adopt(list, {});
    listOf(scene_, list).push_back(std::move(item));
    return id;
  }

 private:
  Node& scene_;
  Ids taken_;
  std::map<std::string, int> lastNumber_;
};

// The topmost body at a point, other than one that is taken.
int bodyAtPoint(const World& world, Vec2 point, int taken) {
  Indices found = bodiesAt(world, point);
  std::erase(found, taken);
  return found.empty() ? none : found.back();
}

}  // namespace

Vec2 tidied(Vec2 point) {
  return Vec2{std::round(point.x * 1e9) + 0.0, std::round(point.y * 1e9) + 0.0} / 1e9;
}

Vec2 snapped(Vec2 point, double step) {
  // Dividing by the count gives 0.3 where multiplying by 0.1 gives 0.30000000000000004.
  const double perMeter = 1 / step;
  return Vec2{std::round(point.x * perMeter) + 0.0, std::round(point.y * perMeter) + 0.0} /
         perMeter;
}

Node editable(Node document) {
  document = withIds(std::move(document));
  const World world = readScene(document).world;
  Node scene = Node::ofMap({{"format", Node::of(sceneFormat)}});
  scene.origin = document.origin;
  for (const SceneKey& key : usualKeys<Scene>()) {
    if (key.name == "format" || key.name == "bodies" || key.name == "joints") continue;
    if (const Node* n = document.find(key.name)) scene.put(std::string(key.name), *n);
  }
  std::vector<Node> bodies;
  for (const Node& body :
       document.find("bodies") != nullptr ? listOf(document, "bodies") : std::vector<Node>{}) {
    const int copies = copiesOf(body);
    const int columns = copies > 1 && body.find("columns") != nullptr
                            ? body.required("columns").asInteger(1, limits::bodies)
                            : 1;
    for (int i = 0; i < copies; ++i) {
      Node copy = body;
      copy.put("id", Node::ofText(world.bodies[bodies.size()].id));
      if (i > 0)
        copy.put("position", Node::of(pointOr(body, "position") +
                                      offsetOfCopy(i, columns, pointOr(body, "spacing"))));
      for (const char* key : {"copies", "columns", "spacing"}) copy.remove(key);
      bodies.push_back(std::move(copy));
    }
  }
  scene.put("bodies", Node::ofList(std::move(bodies)));
  scene.put("joints",
            document.find("joints") != nullptr ? document.required("joints") : Node::ofList({}));
  return scene;
}

Node nodeOf(std::span<const Vec2> points) {
  Node list = Node::ofList({});
  for (const Vec2 point : points) list.items.push_back(Node::of(point));
  return list;
}

Node* itemOf(Node& scene, const std::string& id) {
  for (const char* list : {"bodies", "joints"}) {
    const auto found = std::ranges::find(listOf(scene, list), id, idOf);
    if (found != listOf(scene, list).end()) return &*found;
  }
  return nullptr;
}

const Node* itemOf(const Node& scene, const std::string& id) {
  for (const char* name : {"bodies", "joints"}) {
    const std::vector<Node>& list = scene.required(name).items;
    if (const auto found = std::ranges::find(list, id, idOf); found != list.end()) return &*found;
  }
  return nullptr;
}

std::string addBodyTo(Node& scene, const std::string& stem, Vec2 position, Node shape) {
  return Appender(scene)("bodies", Node::ofMap({{"id", Node::ofText(stem)},
                                                {"position", tidyNode(position)},
                                                {"shapes", Node::ofList({std::move(shape)})}}));
}

std::string addJointTo(Node& scene, JointType type, Vec2 first, Vec2 second) {
  const World world = readScene(scene).world;
  int b = bodyAtPoint(world, second, none);
  int a = bodyAtPoint(world, first, b);
  if (bodyAt(world, b).type != BodyType::Dynamic && bodyAt(world, a).type != BodyType::Dynamic)
    throw InputError("A joint needs a dynamic body under one of its two points.");
  // B is the one that the motor and the limits speak of.
  if (bodyAt(world, b).type != BodyType::Dynamic) {
    std::swap(a, b);
    if (hasLength(type)) std::swap(first, second);
  }
  const Vec2 fixedAt = hasLength(type) ? first : second;
  const std::string idA =
      a != none ? world.bodies[a].id
                : Appender(scene)("bodies", Node::ofMap({{"id", Node::ofText("pin")},
                                                         {"type", Node::ofText("static")},
                                                         {"position", tidyNode(fixedAt)}}));
  Node joint = Node::ofMap(
      {{"id", Node::ofText(std::string(kindOf(type).label))},
       {"type", Node::ofText(std::string(kindOf(type).name))},
       {"bodies", Node::ofList({Node::ofText(idA), Node::ofText(world.bodies[b].id)})}});
  if (hasLength(type)) joint.put("anchors", Node::ofList({tidyNode(first), tidyNode(second)}));
  // A wheel belongs on its center and under its chassis, wherever the two were clicked.
  if (!hasSuspension(type)) {
    if (!hasLength(type)) joint.put("anchor", tidyNode(second));
    if (hasRail(type) && first != second) joint.put("axis", tidyNode(second - first));
  }
  return Appender(scene)("joints", std::move(joint));
}

void moveBodies(Node& scene, const Ids& bodies, Vec2 about, double angle, Vec2 by) {
  const auto move = [&](Node& point) {
    const std::string key = point.key;
    point = tidyNode(about + rotated(point.asPoint() - about, angle) + by);
    point.key = key;
  };
  Ids carried =
      bodies;  // With the bodies that cannot move, which do not hold a shared anchor back.
  for (Node& body : listOf(scene, "bodies")) {
    if (const Node* type = body.find("type"); type != nullptr && type->text == "static")
      carried.insert(idOf(body));
    if (!bodies.contains(idOf(body))) continue;
    body.put("position", Node::of(pointOr(body, "position")));
    move(*body.find("position"));
    if (angle != 0)
      body.put(
          "angle",
          Node::of(angle + (body.find("angle") != nullptr ? body.required("angle").number : 0)));
  }
  for (Node& joint : listOf(scene, "joints")) {
    const std::array moved{bodies.contains(bodyOf(joint, 0)), bodies.contains(bodyOf(joint, 1))};
    for (const int end : {0, 1}) {
      if (Node* anchors = joint.find("anchors"); anchors != nullptr && moved[end])
        move(anchors->items[end]);
    }
    if (!moved[1] || !carried.contains(bodyOf(joint, 0))) continue;
    if (Node* anchor = joint.find("anchor")) move(*anchor);
    if (const JointType type = typeOfJoint(joint); hasRail(type) && moved[0] && angle != 0)
      joint.put("axis", tidyNode(rotated(pointOr(joint, "axis", defaultAxis(type)), angle)));
  }
}

void moveAnchor(Node& scene, const std::string& joint, int end, Vec2 to) {
  const World world = readScene(scene).world;
  if (findJoint(world, joint) == none) return;  // It was deleted in the middle of the drag.
  const Joint& loaded = world.joints[findJoint(world, joint)];
  const Span span = spanOf(world, loaded);
  // A pin is nothing but its anchor.
  const Body& held = world.bodies[end == 1 && hasLength(loaded.type) ? loaded.bodyB : loaded.bodyA];
  if (held.shapes.empty() && held.type == BodyType::Static)
    itemOf(scene, held.id)->put("position", tidyNode(to));
  Node& node = *itemOf(scene, joint);
  node.remove("anchor");
  node.remove("anchors");
  if (!hasLength(loaded.type)) return node.put("anchor", tidyNode(to));
  node.put("anchors",
           Node::ofList({tidyNode(end == 0 ? to : span.pA), tidyNode(end == 1 ? to : span.pB)}));
}

Ids duplicateBodies(Node& scene, const Ids& bodies, Vec2 by) {
  Appender append(scene);
  std::map<std::string, std::string> twins;
  Ids added;
  for (const Node& body : std::vector(listOf(scene, "bodies"))) {
    if (bodies.contains(idOf(body))) added.insert(twins[idOf(body)] = append("bodies", body));
  }
  for (Node joint : std::vector(listOf(scene, "joints"))) {
    if (!twins.contains(bodyOf(joint, 0)) || !twins.contains(bodyOf(joint, 1))) continue;
    for (Node& name : joint.find("bodies")->items) name.text = twins[name.text];
    append("joints", std::move(joint));
  }
  moveBodies(scene, added, {}, 0, by);
  return added;
}

void removeItems(Node& scene, const Ids& ids) {
  Ids loosened;
  std::erase_if(listOf(scene, "joints"), [&](const Node& joint) {
    const bool goes = ids.contains(idOf(joint)) || ids.contains(bodyOf(joint, 0)) ||
                      ids.contains(bodyOf(joint, 1));
    if (goes) loosened.insert({bodyOf(joint, 0), bodyOf(joint, 1)});
    return goes;
  });
  for (const Node& joint : listOf(scene, "joints")) {
    for (const int end : {0, 1}) loosened.erase(bodyOf(joint, end));
  }
  // A pin has no shape, and would be left behind unseen.
  std::erase_if(listOf(scene, "bodies"), [&](const Node& body) {
    return ids.contains(idOf(body)) ||
           (loosened.contains(idOf(body)) && body.find("shapes") == nullptr);
  });
}

void completeKeys(Node& item, const std::string& changed) {
  const bool isSet = item.find(changed) != nullptr;
  const auto supply = [&](const std::string& key, const Node& value) {
    if (!isSet) item.remove(key);
    if (isSet && item.find(key) == nullptr) item.put(key, value);
  };
  if (changed == "tether") supply("tether_stiffness", Node::of(10));
  if (changed == "tether_stiffness") supply("tether", Node::of(pointOr(item, "position")));
  if (changed == "motor_speed" && isSet) supply(motorStrengthKey(typeOfJoint(item)), Node::of(100));
  if (changed.starts_with("max_motor_") && !isSet) item.remove("motor_speed");
}

void renameItem(Node& scene, const std::string& from, const std::string& to) {
  itemOf(scene, from)->put("id", Node::ofText(to));
  for (Node& joint : listOf(scene, "joints")) {
    for (Node& name : joint.find("bodies")->items) {
      if (name.text == from) name.text = to;
    }
  }
}

}  // namespace impulse
