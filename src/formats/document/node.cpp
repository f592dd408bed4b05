#include "formats/document/node.h"

#include <algorithm>

#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

Node ofKind(Node::Kind kind) {
  Node node;
  node.kind = kind;
  return node;
}

std::string described(const Node& node) {
  switch (node.kind) {
    case Node::Kind::Null: return "nothing";
    case Node::Kind::Flag: return node.number != 0 ? "true" : "false";
    case Node::Kind::Number: return exactNumber(node.number);
    case Node::Kind::Text: return "the text " + inQuotes(node.text);
    case Node::Kind::List: return "a list of " + std::to_string(node.items.size());
    case Node::Kind::Map: break;
  }
  return "a set of keys";
}

}  // namespace

Node Node::of(double value) {
  Node node = ofKind(Kind::Number);
  node.number = value;
  return node;
}

Node Node::of(Vec2 point) {
  return ofList({of(point.x), of(point.y)});
}

Node Node::ofFlag(bool value) {
  Node node = ofKind(Kind::Flag);
  node.number = value ? 1 : 0;
  return node;
}

Node Node::ofText(std::string value) {
  Node node = ofKind(Kind::Text);
  node.text = std::move(value);
  return node;
}

Node Node::ofList(std::vector<Node> values) {
  Node node = ofKind(Kind::List);
  node.items = std::move(values);
  return node;
}

Node Node::emptyMap() {
  return ofKind(Kind::Map);
}

Node Node::ofMap(std::initializer_list<std::pair<const char*, Node>> entries) {
  Node map = emptyMap();
  for (const auto& [name, value] : entries) map.put(name, value);
  return map;
}

void Node::fail(const std::string& cause) const {
  throw InputError(origin, cause);
}

void Node::failExpected(const std::string& wanted) const {
  fail((key.empty() ? "the top level" : inQuotes(key)) + " must be " + wanted + ", not " +
       described(*this));
}

void Node::failUnknown(const std::vector<std::string>& names) const {
  fail(unknownName(key, text, names));
}

double Node::asNumber(double least, double most) const {
  if (kind != Kind::Number) failExpected("a number");
  if (std::isnan(number) || number < least || number > most) {
    failExpected("from " + exactNumber(least) + " to " + exactNumber(most));
  }
  return number;
}

int Node::asInteger(int least, int most) const {
  if (asNumber(least, most) != std::trunc(number)) failExpected("a whole number");
  return static_cast<int>(number);
}

bool Node::asFlag() const {
  if (kind != Kind::Flag) failExpected("true or false");
  return number != 0;
}

const std::string& Node::asText() const {
  if (kind != Kind::Text && text.empty()) failExpected("text");
  return text;
}

Vec2 Node::asPoint() const {
  if (kind != Kind::List || items.size() != 2) failExpected("a pair of numbers such as [1, 2]");
  return {items[0].asNumber(), items[1].asNumber()};
}

Aabb Node::asBox() const {
  if (kind == Kind::List && items.size() == 2) {
    const Aabb box{items[0].asPoint(), items[1].asPoint()};
    if (box.size().x > 0 && box.size().y > 0) return box;
  }
  fail(inQuotes(key) +
       " must be a lower left and an upper right corner, such as [[-1, -1], [4, 3]]");
}

const std::vector<Node>& Node::asList() const {
  if (kind != Kind::List) failExpected("a list");
  return items;
}

const std::vector<Node>& Node::asMap() const {
  if (kind != Kind::Map) failExpected("a set of keys and values");
  return items;
}

std::span<const Node> Node::asOneOrMany() const {
  return kind == Kind::List ? std::span(items) : std::span(this, 1);
}

const Node* Node::find(std::string_view name) const {
  for (const Node& item : asMap()) {
    if (item.key == name) return &item;
  }
  return nullptr;
}

Node* Node::find(std::string_view name) {
  const Node* found = std::as_const(*this).find(name);
  return found == nullptr ? nullptr : &items[found - items.data()];
}

const Node& Node::required(std::string_view name) const {
  const Node* found = find(name);
  if (found == nullptr)
    fail("the key " + inQuotes(name) + " is missing" + (key.empty() ? "" : " in " + inQuotes(key)));
  return *found;
}

void Node::put(const std::string& name, Node value) {
  value.key = name;
  if (Node* old = find(name)) {
    *old = std::move(value);
  } else {
    items.push_back(std::move(value));
  }
}

void Node::remove(std::string_view name) {
  std::erase_if(items, [&](const Node& item) { return item.key == name; });
}

void Node::allowOnly(std::span<const std::string_view> names) const {
  for (const Node& item : asMap()) {
    if (std::find(names.begin(), names.end(), item.key) == names.end()) {
      // Between YAML's braces, the rest of a sentence after a comma reads as a key with no value.
      if (item.kind == Kind::Null && item.key.find(' ') != std::string::npos)
        item.fail("unknown key " + inQuotes(item.key) + "; put text with a comma in single quotes");
      item.fail(unknownName("key", item.key, {names.begin(), names.end()}));
    }
  }
}

void Node::checkFormat(std::string_view what, int known) const {
  const Node* format = find("format");
  if (format == nullptr || format->asInteger(1, 1'000'000) <= known) return;
  format->fail("this " + std::string(what) + " has format " + exactNumber(format->number) +
               ", and this version reads up to format " + std::to_string(known) +
               "; it needs a newer Impulse Lab");
}

void Node::adopt(const std::string& name, const Origin& from) {
  key = name;
  origin = from;
  for (Node& item : items) item.adopt(kind == Kind::Map ? item.key : name, from);
}

bool Node::sameValue(const Node& other) const {
  if (kind != other.kind) return false;
  if (kind == Kind::Text) return text == other.text;
  return number == other.number && std::equal(items.begin(), items.end(), other.items.begin(),
                                              other.items.end(), [&](const Node& a, const Node& b) {
                                                return (kind != Kind::Map || a.key == b.key) &&
                                                       a.sameValue(b);
                                              });
}

}  // namespace impulse
