#pragma once

// The keys of a scene, as the sandbox offers them.

#include "formats/document/node.h"

namespace impulse {

struct Property {
  enum class Kind { Number, Numbers, Points, Text, Flag, Choice };

  std::string key;
  std::string unit{};
  Kind kind = Kind::Number;
  std::string usual{};  ///< What holds while the key is left out.
  std::vector<std::string> options{};

  std::string textOf(const Node& value) const;
  /// Throws `InputError`.
  Node read(const std::string& text) const;
};
using Properties = std::vector<Property>;

Properties sceneProperties();
Properties settingProperties();
Properties bodyProperties();
Properties rareBodyProperties();
Properties shapeProperties(const Node& shape);
Properties jointProperties(const Node& joint);

}  // namespace impulse
