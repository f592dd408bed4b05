// Dotted keys into a scene document.

#include <algorithm>
#include <array>

#include "formats/document/json_reader.h"
#include "formats/scene/key_table.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// The key with that name, or the pair of which it names a coordinate; or null.
const SceneKey* keyOrPair(const SceneKeys& keys, std::string_view name) {
  const KeyParts parts = splitCoordinate(name);
  const SceneKey* key = findKey(keys, parts.name);
  if (key == nullptr || parts.coordinate.empty()) return key;
  return key->value.kind == Binding::Kind::Pair ? key : nullptr;
}

bool isShapeKey(std::string_view name) {
  const SceneKey* key = keyOrPair(usualKeys<ShapeDraft>(), name);
  return key != nullptr && !key->isPerShape;
}

std::optional<Node> usualValue(const SceneKeys& keys, std::string_view name) {
  const SceneKey* key = keyOrPair(keys, name);
  if (key == nullptr || !key->applies || key->usual().kind == Node::Kind::Null) return std::nullopt;
  Node map = Node::emptyMap();
  map.put(std::string(key->name), key->usual());
  return getValue(map, name);
}

// What a setting that is a pair starts as, by its name or any below that.
const Vec2* usualPair(std::string_view name) {
  const SceneKey* key = findKey(usualKeys<Settings>(), name.substr(0, name.find('.')));
  return key != nullptr ? std::get_if<Vec2>(&key->value.usual) : nullptr;
}

std::string_view settingName(std::string_view key) {
  if (key.starts_with("settings.")) return key.substr(key.find('.') + 1);
  return key.find('.') == std::string_view::npos || usualPair(key) != nullptr ? key : "";
}

// The body or joint with the longest id that the key starts with, and the rest of the key.
template <class Document>
std::pair<Document*, std::string> ownerOf(Document& document, const std::string& key,
                                          std::vector<std::string>& ids) {
  std::pair<Document*, std::string> owner{nullptr, key};
  for (const char* group : {"bodies", "joints"}) {
    Document* list = document.find(group);
    if (list == nullptr || list->asList().empty()) continue;
    std::size_t index = 0;
    for (Document& item : list->items) {
      const Node* given = item.find("id");
      const std::string& id =
          ids.emplace_back(given != nullptr ? given->asText() : defaultId(group, index));
      index += copiesOf(item);
      if (key.starts_with(id + ".") && key.size() - id.size() <= owner.second.size())
        owner = {&item, key.substr(id.size() + 1)};
    }
  }
  return owner;
}

}  // namespace

bool isExperiment(const Node& document) {
  const Node* kind = document.kind == Node::Kind::Map ? document.find("kind") : nullptr;
  // One whose kind is mistyped should not be taken for a scene of a newer format.
  return kind != nullptr && (kind->text == "experiment" || document.find("cursor") != nullptr);
}

std::string defaultId(std::string_view list, std::size_t index) {
  return (list == "bodies" ? "body" : "joint") + std::to_string(index);
}

int copiesOf(const Node& body) {
  const Node* copies = body.find("copies");
  return copies != nullptr ? copies->asInteger(1, limits::bodies) : 1;
}

Node loadSceneDocument(const std::string& path, const Overrides& overrides) {
  const std::string text = readTextFile(path);
  return changedScene(readJson(withoutFence(text), Origin(nameOfFile(path))), overrides);
}

Node changedScene(Node document, const Overrides& changes) {
  for (const Override& change : changes) applyToScene(document, change);
  return document;
}

Node withIds(Node document) {
  const World world = readScene(document).world;
  if (Node* bodies = document.find("bodies")) {
    std::size_t index = 0;
    for (Node& body : bodies->items) {
      body.put("id", Node::ofText(world.bodies[index].id));
      index += copiesOf(body);
    }
  }
  for (std::size_t i = 0; i < world.joints.size(); ++i)
    document.find("joints")->items[i].put("id", Node::ofText(world.joints[i].id));
  return document;
}

void applyToScene(Node& document, const Override& change) {
  std::vector<std::string> ids;
  const auto [owner, name] = ownerOf(document, change.key, ids);
  if (owner != nullptr) {
    Node* shapes = owner->find("shapes");
    if (shapes == nullptr || !isShapeKey(name)) return putValue(*owner, name, change.value);
    for (Node& shape : shapes->items) putValue(shape, name, change.value);
    return;
  }
  const std::string_view setting = settingName(change.key);
  if (setting.empty())
    change.value.fail(
        unknownName("body or joint", change.key.substr(0, change.key.find('.')), ids));
  if (document.find("settings") == nullptr) document.put("settings", Node::emptyMap());
  const Vec2* usual = usualPair(setting);
  putValue(*document.find("settings"), setting, change.value, usual != nullptr ? *usual : Vec2{});
}

std::optional<Node> sceneSetting(const Node& document, const std::string& key) {
  std::vector<std::string> ids;
  const auto [owner, name] = ownerOf(document, key, ids);
  if (owner != nullptr) {
    const Node* shapes = owner->find("shapes");
    const bool inShape = shapes != nullptr && !shapes->items.empty() && isShapeKey(name);
    return getValue(inShape ? shapes->items.front() : *owner, name);
  }
  const Node* settings = document.find("settings");
  return settings == nullptr ? std::nullopt : getValue(*settings, settingName(key));
}

std::optional<Node> usualSetting(const Node& document, const World& world, const std::string& key) {
  std::vector<std::string> ids;
  const auto [owner, name] = ownerOf(document, key, ids);
  if (owner == nullptr) {
    if (settingName(key) != "order") return usualValue(usualKeys<Settings>(), settingName(key));
    return Node::ofText(std::string(nameOf(solveOrders, world.settings.solveOrder())));
  }
  const auto joint =
      std::ranges::find(world.joints, key.substr(0, key.size() - name.size() - 1), &Joint::id);
  if (joint != world.joints.end()) {
    if (name == "length" && hasLength(joint->type)) return Node::of(joint->length);
    return usualValue(usualKeys(joint->type), name);
  }
  if (name == "inertia_about")
    return Node::ofText(std::string(nameOf(inertiaReferences, world.settings.inertiaAbout)));
  return usualValue(isShapeKey(name) ? usualKeys<ShapeDraft>() : usualKeys<BodyDraft>(), name);
}

bool needsRestart(std::string_view key) {
  const auto restarts = [](std::string_view name) {
    return std::ranges::any_of(std::array{&usualKeys<Settings>(), &usualKeys<BodyDraft>(),
                                          &usualKeys<ShapeDraft>(), &usualKeys<JointDraft>()},
                               [&](const SceneKeys* keys) {
                                 const SceneKey* found = findKey(*keys, name);
                                 return found != nullptr && found->restarts;
                               });
  };
  const std::vector<std::string_view> parts = split(key, '.');
  // The first of several is an id, which may be any word.
  return std::any_of(parts.begin() + (parts.size() > 1 ? 1 : 0), parts.end(), restarts);
}

}  // namespace impulse
