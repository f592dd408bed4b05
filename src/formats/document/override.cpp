#include "formats/document/override.h"

#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// Whether it is "id.name", where the id may be anything.
bool endsInName(std::string_view key) {
  key = trimmed(key);
  const std::size_t last = key.find_last_not_of("abcdefghijklmnopqrstuvwxyz_");
  return last != std::string_view::npos && key[last] == '.' && last + 1 < key.size();
}

// An id may hold "=", and so may a value. The key ends at the last "=" that follows a name and is
// not inside a JSON value.
std::size_t endOfKey(std::string_view text) {
  std::size_t end = text.find('=');
  for (std::size_t at = end; at < limits::keyBytes; at = text.find('=', at + 1)) {
    if (!endsInName(text.substr(0, at))) continue;
    end = at;
    if (isJson("[" + std::string(text.substr(at + 1)) + "]")) break;
  }
  return end;
}

}  // namespace

std::string_view keyOfOverride(std::string_view text) {
  return text.substr(0, endOfKey(text));
}

std::string spelled(const Override& change) {
  const Node& value = change.value;
  const bool bare = value.kind == Node::Kind::Text && value.text.find_first_of("[{\"") != 0 &&
                    trimmed(value.text) == value.text &&
                    value.text.find('=') == std::string::npos &&
                    parseOverride("k=" + value.text).value.sameValue(value);
  return change.key + "=" + (bare ? value.text : compactJson(value));
}

Overrides parseScan(std::string_view text, std::string_view flag) {
  const std::size_t equals = endOfKey(text);
  if (equals == std::string_view::npos)
    throw InputError(std::string(flag) + " must look like iterations=1,2,4, not " + inQuotes(text));
  const std::string prefix(text.substr(0, equals + 1));
  std::vector<std::string> parts{prefix};
  int depth = 0;
  for (const char c : text.substr(equals + 1)) {
    depth += static_cast<int>(c == '[') - static_cast<int>(c == ']');
    if (c == ',' && depth == 0) {
      parts.push_back(prefix);
    } else {
      parts.back() += c;
    }
  }
  if (parts.size() > limits::scanRuns)
    throw InputError(std::string(flag) + " takes at most " + std::to_string(limits::scanRuns) +
                     " values");
  Overrides changes;
  for (const std::string& part : parts) changes.push_back(parseOverride(part, flag));
  return changes;
}

Override parseOverride(std::string_view text, std::string_view flag) {
  const Origin origin(std::string(flag) + " " + std::string(text));
  const std::size_t equals = endOfKey(text);
  if (equals == std::string_view::npos) throw InputError(origin, "expected key=value");
  const std::string key(trimmed(text.substr(0, equals)));
  const std::string_view written = trimmed(text.substr(equals + 1));
  Node value = Node::ofText(std::string(written));
  if (const std::optional<double> number = parseNumber(written)) {
    value = Node::of(*number);
  } else if (written == "true" || written == "false" || written.find_first_of("[{\"") == 0) {
    value = readJson(written, origin);
  }
  value.adopt(key, origin);
  return {key, value};
}

Overrides overridesOf(const Node& map) {
  Overrides overrides;
  for (const Node& item : map.asMap()) overrides.push_back({item.key, item});
  return overrides;
}

Node mapOf(const Overrides& changes) {
  Node map = Node::emptyMap();
  for (const Override& change : changes) map.put(change.key, change.value);
  return map;
}

KeyParts splitCoordinate(std::string_view key) {
  if (!key.ends_with(".x") && !key.ends_with(".y")) return {key, {}};
  return {key.substr(0, key.size() - 2), key.substr(key.size() - 1)};
}

void putValue(Node& map, std::string_view name, Node value, Vec2 fallback) {
  const KeyParts path = splitCoordinate(name);
  const std::string key(path.name);
  const Origin origin = value.origin;
  if (!path.coordinate.empty()) {
    const Node* old = map.find(key);
    Vec2 point = old != nullptr ? old->asPoint() : fallback;
    (path.coordinate == "x" ? point.x : point.y) = value.asNumber();
    value = Node::of(point);
  }
  value.adopt(key, origin);
  map.put(key, std::move(value));
}

std::optional<Node> getValue(const Node& map, std::string_view name) {
  const KeyParts path = splitCoordinate(name);
  const Node* found = map.find(path.name);
  if (found == nullptr) return std::nullopt;
  if (path.coordinate.empty()) return *found;
  return Node::of(path.coordinate == "x" ? found->asPoint().x : found->asPoint().y);
}

}  // namespace impulse
