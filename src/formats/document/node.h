#pragma once

#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/math/aabb.h"
#include "formats/text/input_error.h"
#include "formats/text/limits.h"

namespace impulse {

template <class Value>
using Named = std::pair<std::string_view, Value>;

/// A value from a JSON or YAML file that remembers where it stood. Each `as…` gives the value or
/// throws an `InputError` with the file, line, key and cause.
struct Node {
  enum class Kind { Null, Flag, Number, Text, List, Map };

  Kind kind = Kind::Null;
  double number = 0;        ///< Also a flag, as 0 or 1.
  std::string text;         ///< A plain YAML number or flag keeps its spelling here.
  std::vector<Node> items;  ///< Of a list or a map.
  std::string key;          ///< Its own, or that of the list it is in.
  Origin origin;

  static Node of(double value);
  static Node of(Vec2 point);
  static Node ofFlag(bool value);
  static Node ofText(std::string value);
  static Node ofList(std::vector<Node> values);
  static Node emptyMap();
  static Node ofMap(std::initializer_list<std::pair<const char*, Node>> entries);

  [[noreturn]] void fail(const std::string& cause) const;

  double asNumber(double least = -limits::magnitude, double most = limits::magnitude) const;
  int asInteger(int least, int most) const;
  bool asFlag() const;
  const std::string& asText() const;
  Vec2 asPoint() const;
  /// At least `limits::smallest`.
  double asPositive() const { return asNumber(limits::smallest); }
  double asZeroOrPositive() const { return asNumber(0) == 0 ? 0 : asPositive(); }
  /// A lower left and an upper right corner.
  Aabb asBox() const;
  const std::vector<Node>& asList() const;
  const std::vector<Node>& asMap() const;
  /// A list's items, or a lone value as a list of one.
  std::span<const Node> asOneOrMany() const;

  /// From a list of `Named` values.
  auto asChoice(const auto& choices) const {
    std::vector<std::string> names;
    for (const auto& [name, value] : choices) {
      if (name == asText()) return value;
      names.emplace_back(name);
    }
    failUnknown(names);
  }

  const Node* find(std::string_view name) const;
  Node* find(std::string_view name);
  const Node& required(std::string_view name) const;
  /// Sets a map's key.
  void put(const std::string& name, Node value);
  void remove(std::string_view name);
  /// Throws for any other key, naming the nearest known one.
  void allowOnly(std::span<const std::string_view> names) const;
  void allowOnly(std::initializer_list<std::string_view> names) const {
    allowOnly(std::span(names.begin(), names.size()));
  }

  /// Refuses a document whose "format" is past `known`. It comes first, since a newer format may
  /// have keys that would be called unknown.
  void checkFormat(std::string_view what, int known) const;

  /// Gives this node, and all below it, a key and an origin.
  void adopt(const std::string& name, const Origin& from);
  bool sameValue(const Node& other) const;

 private:
  [[noreturn]] void failUnknown(const std::vector<std::string>& names) const;
  [[noreturn]] void failExpected(const std::string& wanted) const;
};

std::string_view nameOf(const auto& choices, auto wanted) {
  for (const auto& [name, value] : choices) {
    if (value == wanted) return name;
  }
  return {};
}

}  // namespace impulse
