#include "formats/scene/key.h"

#include <algorithm>

#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {

std::string SceneKey::label() const {
  return spaced(ownLabel.empty() ? name : ownLabel);
}

Node SceneKey::usual() const {
  if (!absent.empty()) return {};
  if (const auto* number = std::get_if<double>(&value.usual)) return Node::of(*number);
  if (const auto* flag = std::get_if<bool>(&value.usual)) return Node::ofFlag(*flag);
  if (const auto* point = std::get_if<Vec2>(&value.usual)) return Node::of(*point);
  const auto* option = std::get_if<std::string_view>(&value.usual);
  return option != nullptr ? Node::ofText(std::string(*option)) : Node{};
}

std::string SceneKey::tip() const {
  std::string text = std::string(name) + ": " + std::string(meaning);
  if (value.most < limits::magnitude)
    return text + " From " + exactNumber(value.least) + " to " + exactNumber(value.most) + ".";
  if (value.least < 0) return text;
  return text + (value.least > 0 ? " Above 0." : " At least 0.");
}

const SceneKey* findKey(const SceneKeys& keys, std::string_view name) {
  const auto found = std::ranges::find(keys, name, &SceneKey::name);
  return found != keys.end() ? &*found : nullptr;
}

void readKeys(const Node& map, const SceneKeys& keys) {
  std::vector<std::string_view> names(keys.size());
  std::ranges::transform(keys, names.begin(), &SceneKey::name);
  map.allowOnly(names);
  for (const SceneKey& key : keys) {
    const Node* given = map.find(key.name);
    if (given != nullptr && key.value.read && key.countsIn(map)) key.value.read(*given);
  }
}

}  // namespace impulse
