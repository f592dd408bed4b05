#include "formats/scene/scene_edits.h"

#include <algorithm>
#include <map>
#include <utility>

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

std::string addPin(Appender& append, Vec2 at) {
  return append("bodies", Node::ofMap({{"id", Node::ofText("pin")},
                                       {"type", Node::ofText("static")},
                                       {"position", tidyNode(at)}}));
}

Node jointNode(JointType type, const std::string& a, const std::string& b) {
  return Node::ofMap({{"id", Node::ofText(std::string(kindOf(type).label))},
                      {"type", Node::ofText(std::string(kindOf(type).name))},
                      {"bodies", Node::ofList({Node::ofText(a), Node::ofText(b)})}});
}

// Where the way from a point within a body leaves it. Links inside it would be thrown out.
Vec2 surfaceToward(const World& world, int body, Vec2 inside, Vec2 toward) {
  if (body == none) return inside;
  World alone;
  alone.bodies = {world.bodies[body]};
  const std::optional<WorldHit> hit = castRay(alone, toward, inside);
  return hit ? hit->point : inside;
}

// Takes the positions of bodies, and their anchors, to where `map` says.
void carry(Node& scene, const Ids& bodies, const std::function<Vec2(Vec2)>& map) {
  const auto move = [&](Node& point) {
    const std::string key = point.key;
    point = tidyNode(map(point.asPoint()));
    point.key = key;
  };
  // With the bodies that cannot move, which do not hold a shared anchor back.
  Ids carried = bodies;
  for (Node& body : listOf(scene, "bodies")) {
    if (const Node* type = body.find("type"); type != nullptr && type->text == "static")
      carried.insert(idOf(body));
    if (bodies.contains(idOf(body))) body.put("position", tidyNode(map(pointOr(body, "position"))));
  }
  for (Node& joint : listOf(scene, "joints")) {
    for (const int end : {0, 1}) {
      Node* anchors = joint.find("anchors");
      if (anchors != nullptr && bodies.contains(bodyOf(joint, end))) move(anchors->items[end]);
    }
    Node* anchor = joint.find("anchor");
    if (anchor != nullptr && bodies.contains(bodyOf(joint, 1)) &&
        carried.contains(bodyOf(joint, 0)))
      move(*anchor);
  }
}

// Every number in a value, if there is one.
void multiply(Node* value, double factor) {
  if (value == nullptr) return;
  value->number = tidied({value->number * factor, 0}).x;
  for (Node& item : value->items) multiply(&item, factor);
}

}  // namespace

Vec2 pointOr(const Node& item, const char* key, Vec2 otherwise) {
  const Node* found = item.find(key);
  return found != nullptr ? found->asPoint() : otherwise;
}

double numberOr(const Node& item, const char* key, double otherwise) {
  const Node* found = item.find(key);
  return found != nullptr ? found->number : otherwise;
}

bool isBetween(const Node& joint, const Ids& bodies) {
  return bodies.contains(bodyOf(joint, 0)) && bodies.contains(bodyOf(joint, 1));
}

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
  return const_cast<Node*>(itemOf(std::as_const(scene), id));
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
  Appender append(scene);
  Node joint =
      jointNode(type, a != none ? world.bodies[a].id : addPin(append, fixedAt), world.bodies[b].id);
  if (hasLength(type)) joint.put("anchors", Node::ofList({tidyNode(first), tidyNode(second)}));
  // A wheel belongs on its center and under its chassis, wherever the two were clicked.
  if (!hasSuspension(type)) {
    if (!hasLength(type)) joint.put("anchor", tidyNode(second));
    if (hasRail(type) && first != second) joint.put("axis", tidyNode(second - first));
  }
  return append("joints", std::move(joint));
}

Ids addChainTo(Node& scene, Vec2 from, Vec2 to, double linkLength, bool pinsBoth) {
  constexpr int mostLinks = 500;
  // Light links stretch under a load, as any solver by iteration finds a large mass ratio hard.
  constexpr double density = 10;
  const World world = readScene(scene).world;
  const int first = bodyAtPoint(world, from, none), last = bodyAtPoint(world, to, none);
  const Vec2 start = surfaceToward(world, first, from, to);
  const Vec2 span = surfaceToward(world, last, to, from) - start;
  const double links = std::round(length(span) / linkLength);
  if (links < 1 || dot(span, to - from) <= 0 || (first != none && first == last))
    throw InputError("A chain needs room for at least one link between its two ends.");
  if (links > mostLinks)
    throw InputError("A chain has at most " + std::to_string(mostLinks) +
                     " links. Choose longer ones.");
  Appender append(scene);
  Ids added;
  const auto holder = [&](int body, Vec2 at) {
    return body != none ? world.bodies[body].id : *added.insert(addPin(append, at)).first;
  };
  const auto hinge = [&](const std::string& a, const std::string& b, Vec2 at) {
    Node joint = jointNode(JointType::Revolute, a, b);
    joint.put("anchor", tidyNode(at));
    append("joints", std::move(joint));
  };
  const Node shape = Node::ofMap(
      {{"box", tidyNode({length(span) / links, linkLength / 5})}, {"density", Node::of(density)}});
  std::string before = holder(first, start);
  for (int i = 0; i < static_cast<int>(links); ++i) {
    const std::string link =
        append("bodies", Node::ofMap({{"id", Node::ofText("link")},
                                      {"position", tidyNode(start + (i + 0.5) / links * span)},
                                      {"angle", Node::of(std::atan2(span.y, span.x))},
                                      {"shapes", Node::ofList({shape})}}));
    hinge(std::exchange(before, link), link, start + i / links * span);
    added.insert(link);
  }
  if (last != none || pinsBoth) hinge(holder(last, start + span), before, start + span);
  return added;
}

void moveBodies(Node& scene, const Ids& bodies, Vec2 about, double angle, Vec2 by) {
  carry(scene, bodies, [&](Vec2 point) { return about + rotated(point - about, angle) + by; });
  if (angle == 0) return;
  for (Node& body : listOf(scene, "bodies")) {
    if (bodies.contains(idOf(body))) body.put("angle", Node::of(angle + numberOr(body, "angle")));
  }
  for (Node& joint : listOf(scene, "joints")) {
    if (const JointType type = typeOfJoint(joint); hasRail(type) && isBetween(joint, bodies))
      joint.put("axis", tidyNode(rotated(pointOr(joint, "axis", defaultAxis(type)), angle)));
  }
}

void scaleBodies(Node& scene, const Ids& bodies, Vec2 about, double factor) {
  carry(scene, bodies, [&](Vec2 point) { return about + factor * (point - about); });
  for (Node& body : listOf(scene, "bodies")) {
    if (!bodies.contains(idOf(body)) || body.find("shapes") == nullptr) continue;
    multiply(body.find("mark"), factor);
    for (Node& shape : body.find("shapes")->items) {
      for (const char* key : {"box", "circle", "polygon", "outline", "offset"})
        multiply(shape.find(key), factor);
    }
  }
  for (Node& joint : listOf(scene, "joints")) {
    for (const SceneKey& key : usualKeys(typeOfJoint(joint))) {
      if (key.unit == "m" && key.value.kind == Binding::Kind::Number && isBetween(joint, bodies))
        multiply(joint.find(key.name), factor);
    }
  }
}

void moveAnchor(Node& scene, const std::string& joint, int end, Vec2 to) {
  const World world = readScene(scene).world;
  const int index = findJoint(world, joint);
  if (index == none) return;  // It was deleted in the middle of the drag.
  const Joint& loaded = world.joints[index];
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

Node excerptOf(const Node& scene, const Ids& ids) {
  Ids bodies = ids;
  for (const Node& joint : scene.required("joints").items) {
    if (ids.contains(idOf(joint))) bodies.insert({bodyOf(joint, 0), bodyOf(joint, 1)});
  }
  Node excerpt = editable(Node::emptyMap());
  for (const Node& body : scene.required("bodies").items) {
    if (bodies.contains(idOf(body))) listOf(excerpt, "bodies").push_back(body);
  }
  for (const Node& joint : scene.required("joints").items) {
    if (isBetween(joint, bodies)) listOf(excerpt, "joints").push_back(joint);
  }
  return excerpt;
}

Ids pasteInto(Node& scene, Node other, Vec2 by) {
  Appender append(scene);
  std::map<std::string, std::string> twins;
  Ids added;
  for (const Node& body : listOf(other, "bodies"))
    added.insert(twins[idOf(body)] = append("bodies", body));
  for (Node& joint : listOf(other, "joints")) {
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
