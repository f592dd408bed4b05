// Dotted keys into a scene document.

#include <algorithm>
#include <array>

#include "formats/document/json_reader.h"
#include "formats/scene/scene.h"
#include "formats/text/files.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

bool isShapeKey(std::string_view name) {
  constexpr std::array keys{"density", "friction", "restitution", "circle",        "box",
                            "box.x",   "box.y",    "layers",      "collides_with", "group"};
  return std::find(keys.begin(), keys.end(), name) != keys.end();
}

std::string_view settingName(std::string_view key) {
  if (key.starts_with("settings.")) return key.substr(key.find('.') + 1);
  return key.find('.') == std::string_view::npos || key.starts_with("gravity.") ? key : "";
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
  return kind != nullptr && kind->text == "experiment";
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
  putValue(*document.find("settings"), setting, change.value, Settings{}.gravity);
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

bool needsRestart(std::string_view key) {
  constexpr std::array starting{"hertz",   "position", "angle",  "velocity", "angular_velocity",
                                "type",    "bodies",   "shapes", "id",       "copies",
                                "columns", "spacing"};
  const std::vector<std::string_view> parts = split(key, '.');
  // The first of several is an id, which may be any word.
  return std::find_first_of(parts.begin() + (parts.size() > 1 ? 1 : 0), parts.end(),
                            starting.begin(), starting.end()) != parts.end();
}

}  // namespace impulse
