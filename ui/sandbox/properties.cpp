#include "ui/sandbox/properties.h"

#include "formats/points/point_list.h"
#include "formats/scene/scene_edits.h"
#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "formats/text/words.h"

namespace impulse {

SceneKeys offered(SceneKeys keys, const Node& owner, bool rare) {
  std::erase_if(keys, [&](const SceneKey& key) {
    return key.value.kind == Binding::Kind::Part || key.isRare != rare || !key.countsIn(owner);
  });
  return keys;
}

SceneKeys offeredForJoint(const Node& joint) {
  const JointType type = joint.required("type").asChoice(jointTypes);
  const bool hasOneAnchor =
      joint.find("anchor") != nullptr || (joint.find("anchors") == nullptr && !hasLength(type));
  SceneKeys keys = offered(usualKeys(type), joint);
  std::erase_if(keys, [&](const SceneKey& key) {
    return key.name == "type" || key.name == (hasOneAnchor ? "anchors" : "anchor");
  });
  return keys;
}

std::string fieldText(const Node& value) {
  if (value.kind == Node::Kind::Text) return value.text;
  if (value.kind == Node::Kind::Flag) return value.number != 0 ? "true" : "false";
  if (value.kind == Node::Kind::Number) return exactNumber(value.number);
  std::vector<std::string> parts;
  parts.reserve(value.items.size());
  for (const Node& item : value.items)
    parts.push_back(item.kind == Node::Kind::List ? "(" + fieldText(item) + ")" : fieldText(item));
  return joined(parts, ", ");
}

Node readField(const SceneKey& key, const std::string& text) {
  using Kind = Binding::Kind;
  const Kind kind = key.value.kind;
  const Origin origin{std::string(key.name)};
  if (kind == Kind::Flag) return Node::ofFlag(text == "true");
  if (kind == Kind::Points) return nodeOf(readPointList(text, origin).points);
  if (kind == Kind::Text || kind == Kind::Choice) return Node::ofText(text);
  Node list = Node::ofList({});
  const char separator = kind == Kind::Number || text.find(';') != std::string::npos ? ';'
                         : text.find(',') != std::string::npos                       ? ','
                                                                                     : ' ';
  for (const std::string& cell : cellsOf(text, separator)) {
    const std::optional<double> value = numberIn(cell);
    if (!value) throw InputError(origin, inQuotes(cell) + " is not a number");
    list.items.push_back(Node::of(*value));
  }
  return list.items.size() == 1 ? list.items[0] : list;
}

}  // namespace impulse
