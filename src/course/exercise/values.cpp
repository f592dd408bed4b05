#include "course/exercise/values.h"

#include <algorithm>
#include <cctype>

#include "formats/document/json_writer.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

bool isIdentifier(const std::string& key) {
  const auto inWord = [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; };
  return !key.empty() && (key[0] < '0' || key[0] > '9') && std::ranges::all_of(key, inWord);
}

std::string quotedKey(const std::string& key) {
  return compactJson(Node::ofText(key));
}

std::string spell(const Node& value, std::string (*spellNumber)(double)) {
  if (value.kind == Node::Kind::Number) {
    if (std::isinf(value.number)) return value.number > 0 ? "Infinity" : "-Infinity";
    return spellNumber(value.number + 0.0);
  }
  const bool map = value.kind == Node::Kind::Map;
  if (!map && value.kind != Node::Kind::List) return compactJson(value);
  std::vector<std::string> items;
  for (const Node& item : value.items) {
    const std::string key = isIdentifier(item.key) ? item.key : quotedKey(item.key);
    items.push_back((map ? key + ": " : "") + spell(item, spellNumber));
  }
  return (map ? "{" : "[") + joined(items, ", ") + (map ? "}" : "]");
}

std::string described(const Node& value) {
  if (value.kind == Node::Kind::Text) return value.text;
  if (value.kind == Node::Kind::List) return "a list of " + std::to_string(value.items.size());
  if (value.kind != Node::Kind::Map) return shortJavaScriptOf(value);
  std::vector<std::string> keys;
  keys.reserve(value.items.size());
  for (const Node& item : value.items) keys.push_back(item.key);
  return "an object {" + joined(keys, ", ") + "}";
}

// The sum over all numbers that both have.
double distanceBetween(const Node& theirs, const Node& ours) {
  if (ours.kind == Node::Kind::Number && theirs.kind == ours.kind)
    return std::abs(theirs.number - ours.number);
  double sum = 0;
  for (std::size_t i = 0; i < std::min(theirs.items.size(), ours.items.size()); ++i)
    sum += distanceBetween(theirs.items[i], ours.items[i]);
  return sum;
}

// Our list, started where it lies nearest to theirs.
Node alignedWith(const Node& theirs, Node ours) {
  Node best = ours;
  for (std::size_t turn = 1; turn < ours.items.size(); ++turn) {
    std::ranges::rotate(ours.items, ours.items.begin() + 1);
    if (distanceBetween(theirs, ours) < distanceBetween(theirs, best)) best = ours;
  }
  return best;
}

}  // namespace

Node vectorValue(Vec2 vector) {
  return Node::ofMap({{"x", Node::of(vector.x)}, {"y", Node::of(vector.y)}});
}

Node vectorValues(std::span<const Vec2> vectors) {
  Node list = Node::ofList({});
  for (const Vec2 vector : vectors) list.items.push_back(vectorValue(vector));
  return list;
}

const Node& fieldOf(const Node& value, std::string_view name) {
  static const Node missing;
  const Node* found = value.kind == Node::Kind::Map ? value.find(name) : nullptr;
  return found != nullptr ? *found : missing;
}

double numberOf(const Node& value) {
  return value.kind == Node::Kind::Number ? value.number : std::nan("");
}

Vec2 vectorOf(const Node& value) {
  return {numberOf(fieldOf(value, "x")), numberOf(fieldOf(value, "y"))};
}

std::vector<Vec2> vectorsOf(const Node& value) {
  std::vector<Vec2> vectors;
  vectors.reserve(value.items.size());
  for (const Node& item : value.items) vectors.push_back(vectorOf(item));
  return vectors;
}

std::string javaScriptOf(const Node& value) {
  return spell(value, exactNumber);
}

std::string shortJavaScriptOf(const Node& value) {
  return spell(value, plainNumber);
}

Node formOf(const Node& value) {
  Node form = value;
  form.number = 0;
  if (form.kind == Node::Kind::List && form.items.size() > 1) form.items.resize(1);
  for (Node& item : form.items) item = formOf(item);
  return form;
}

std::optional<std::string> firstDifference(const std::string& path, const Node& theirs,
                                           const Node& ours, bool anyStart) {
  const auto differs = [&](const std::string& their, const std::string& our) {
    return path + " is " + their + ", where the engine has " + our + ".";
  };
  const bool list = ours.kind == Node::Kind::List;
  if (theirs.kind != ours.kind || theirs.text != ours.text ||
      (list && theirs.items.size() != ours.items.size()))
    return differs(described(theirs), described(ours));

  const double allowed = relativeTolerance * std::abs(ours.number) + absoluteTolerance;
  if (std::abs(theirs.number - ours.number) > allowed) {
    return described(theirs) != described(ours)
               ? differs(described(theirs), described(ours))
               : differs(exactNumber(theirs.number), exactNumber(ours.number));
  }

  const bool turns =
      anyStart && list && !ours.items.empty() && ours.items[0].kind == Node::Kind::Map;
  const Node aligned = turns ? alignedWith(theirs, ours) : Node();
  for (std::size_t i = 0; const Node& item : (turns ? aligned : ours).items) {
    const std::string part = list                     ? "[" + std::to_string(i) + "]"
                             : isIdentifier(item.key) ? "." + item.key
                                                      : "[" + quotedKey(item.key) + "]";
    const Node& their = list ? theirs.items[i++] : fieldOf(theirs, item.key);
    if (auto found = firstDifference(path + part, their, item, anyStart)) return found;
  }
  return {};
}

}  // namespace impulse
