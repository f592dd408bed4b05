#pragma once

// What a row of the table of scene keys is made of.

#include <functional>
#include <optional>
#include <variant>

#include "formats/document/node.h"

namespace impulse {

/// The form of a key's value, and the field that it is read into.
struct Binding {
  /// A `Part` is a list or a map that the scene's reader goes into by itself.
  enum class Kind { Part, Number, Pair, Numbers, Points, Text, Flag, Choice };

  Kind kind = Kind::Part;
  /// Checks the value and sets the field. Throws `InputError`.
  std::function<void(const Node&)> read{};
  /// What the field held when it was bound: the key's default.
  std::variant<std::monostate, double, bool, Vec2, std::string_view> usual{};
  double least = -limits::magnitude, most = limits::magnitude;
  std::vector<std::string_view> options{};
};

struct SceneKey {
  std::string_view name, unit;
  Binding value;
  std::string_view meaning;  ///< One sentence.

  std::string_view ownLabel{}, absent{}, companion{}, phrase{}, phraseIfOff{};
  bool applies = true, restarts = false, isRare = false, isPerShape = false;

  /// For a label other than the name with spaces.
  SceneKey labeled(std::string_view label) && { return with(ownLabel, label); }
  /// For a phrase other than the label and the value, which goes in place of "{}". A switch has one
  /// for each state.
  SceneKey said(std::string_view words, std::string_view ifOff = {}) && {
    phraseIfOff = ifOff;
    return with(phrase, words);
  }
  /// The default in words, where it is no value.
  SceneKey orElse(std::string_view words) && { return with(absent, words); }
  /// A joint that it does not apply to refuses it.
  SceneKey onlyIf(bool holds) && { return with(applies, holds); }
  /// Without that key, it is neither read nor offered.
  SceneKey beside(std::string_view key) && { return with(companion, key); }
  /// A change to it only makes sense from frame 0.
  SceneKey atStart() && { return with(restarts, true); }
  /// A form lists it last.
  SceneKey rare() && { return with(isRare, true); }
  /// An override cannot set it for all of a body's shapes at once.
  SceneKey perShape() && { return with(isPerShape, true); }

  std::string label() const;
  /// The default; null if it is no value.
  Node usual() const;
  /// The meaning, with the name and any range.
  std::string tip() const;
  bool countsIn(const Node& owner) const {
    return applies && (companion.empty() || owner.find(companion) != nullptr);
  }

 private:
  template <class Trait>
  SceneKey with(Trait& trait, Trait given) {
    trait = given;
    return std::move(*this);
  }
};
using SceneKeys = std::vector<SceneKey>;

/// Or null.
const SceneKey* findKey(const SceneKeys& keys, std::string_view name);

/// Sets the field of each key that a map has, and refuses any other key. Throws `InputError`.
void readKeys(const Node& map, const SceneKeys& keys);

}  // namespace impulse
