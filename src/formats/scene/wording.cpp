#include "formats/scene/wording.h"

#include <algorithm>

#include "formats/scene/key_table.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// Those that take more than a space for each underscore.
constexpr Named<std::string_view> optionWords[] = {
    {"auto", "automatic"},        {"baumgarte", "Baumgarte"},         {"box2d", "Box2D"},
    {"box2d_lite", "Box2D-Lite"}, {"semi_implicit", "semi-implicit"}, {"xpbd", "XPBD"}};

// A limit or a motor's speed is an angle or a length, by a type that a dotted key does not tell.
std::optional<SceneKey> keyOfAnyJoint(std::string_view name) {
  std::optional<SceneKey> found;
  for (const auto& [typeName, type] : jointTypes) {
    const SceneKey* key = findKey(usualKeys(type), name);
    if (key == nullptr || !key->applies) continue;
    if (!found) found = *key;
    if (found->unit != key->unit) found->unit = {};
  }
  return found;
}

std::optional<SceneKey> keyCalled(std::string_view name, bool ofSettings) {
  using Tables = std::vector<const SceneKeys*>;
  for (const SceneKeys* keys : ofSettings
                                   ? Tables{&usualKeys<Settings>()}
                                   : Tables{&usualKeys<BodyDraft>(), &usualKeys<ShapeDraft>()}) {
    if (const SceneKey* key = findKey(*keys, name)) return *key;
  }
  return ofSettings ? std::nullopt : keyOfAnyJoint(name);
}

std::string valueInWords(const Node& value) {
  switch (value.kind) {
    case Node::Kind::Flag: return value.number != 0 ? "on" : "off";
    case Node::Kind::Number: return prettified(plainNumber(value.number));
    case Node::Kind::Text: return value.text;
    case Node::Kind::Null: return "none";
    case Node::Kind::List:
    case Node::Kind::Map: break;
  }
  std::vector<std::string> items;
  items.reserve(value.items.size());
  for (const Node& item : value.items)
    items.push_back(value.kind == Node::Kind::Map ? spaced(item.key) + " " + valueInWords(item)
                                                  : valueInWords(item));
  return "(" + joined(items, ", ") + ")";
}

std::string phraseOf(const SceneKey& key, const std::string& coordinate, const Node& value) {
  if (value.kind == Node::Kind::Flag && key.value.kind == Binding::Kind::Flag) {
    if (!key.phrase.empty()) return std::string(value.number != 0 ? key.phrase : key.phraseIfOff);
    return (value.number != 0 ? "" : "no ") + key.label();
  }
  const bool isOption = key.value.kind == Binding::Kind::Choice;
  std::string amount = isOption ? optionInWords(valueInWords(value)) : valueInWords(value);
  if (!key.unit.empty()) amount += " " + std::string(key.unit);
  const std::size_t gap = key.phrase.find("{}");
  if (gap == std::string_view::npos)
    return (coordinate.empty() ? key.label() : spaced(key.name) + " " + coordinate) +
           (isOption ? ": " : " ") + amount;
  std::string text = std::string(key.phrase).replace(gap, 2, amount);
  if (amount == "1" && text.ends_with('s')) text.pop_back();
  return text;
}

}  // namespace

std::string optionInWords(std::string_view option) {
  const auto* own = std::ranges::find(optionWords, option, &Named<std::string_view>::first);
  return own != std::end(optionWords) ? std::string(own->second) : spaced(option);
}

// From the right, since an id may hold dots of its own.
std::string inWords(const Override& change) {
  const auto [path, coordinate] = splitCoordinate(change.key);
  const std::size_t dot = path.rfind('.');
  const bool hasId = dot != std::string_view::npos;
  const std::string_view name = hasId ? path.substr(dot + 1) : path;
  const std::string id(hasId && path.substr(0, dot) != "settings" ? path.substr(0, dot) : "");
  std::optional<SceneKey> key = keyCalled(name, id.empty());
  if (!key) key = keyCalled(name, !id.empty());
  if (!key) key = SceneKey{name, "", {}, ""};
  return (id.empty() ? "" : id + " ") + phraseOf(*key, std::string(coordinate), change.value);
}

}  // namespace impulse
