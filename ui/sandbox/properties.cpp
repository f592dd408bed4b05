#include "ui/sandbox/properties.h"

#include <numbers>

#include "formats/points/point_list.h"
#include "formats/text/numbers.h"
#include "formats/text/table.h"
#include "formats/text/words.h"
#include "lab/explain/explanation.h"

namespace impulse {
namespace {

using Of = PropertySection::Of;

constexpr std::size_t mostShapes = 12;

template <class AnyNode>
std::vector<AnyNode*> ownersOf(const PropertySection& section, AnyNode& scene, const Ids& chosen) {
  if (section.of == Of::Scene) return {&scene};
  std::vector<AnyNode*> owners;
  if (section.of == Of::Settings) {
    if (AnyNode* settings = scene.find("settings")) owners.push_back(settings);
    return owners;
  }
  for (AnyNode& item : scene.find(section.of == Of::Joints ? "joints" : "bodies")->items) {
    if (!chosen.contains(item.required("id").text) &&
        (section.of != Of::Joints || !isBetween(item, chosen)))
      continue;
    if (section.of != Of::Shapes) owners.push_back(&item);
    AnyNode* shapes = section.of == Of::Shapes ? item.find("shapes") : nullptr;
    for (int i = 0; shapes != nullptr && i < std::ssize(shapes->items); ++i) {
      if (section.shape == none || section.shape == i) owners.push_back(&shapes->items[i]);
    }
  }
  return owners;
}

// One value for all would put them on top of each other.
bool isOwnToEach(const SceneKey& key) {
  return key.name == "id" || key.name == "position" || key.name.starts_with("anchor") ||
         key.value.kind == Binding::Kind::Points;
}

SceneKeys offered(SceneKeys keys, const std::vector<const Node*>& owners, bool rare = false) {
  std::erase_if(keys, [&](const SceneKey& key) {
    return key.value.kind == Binding::Kind::Part || key.isRare != rare ||
           (owners.size() > 1 && isOwnToEach(key)) ||
           std::ranges::any_of(owners, [&](const Node* owner) { return !key.countsIn(*owner); });
  });
  return keys;
}

JointType typeIn(const Node* joint) {
  return joint->required("type").asChoice(jointTypes);
}

SceneKeys offeredForJoints(const std::vector<const Node*>& joints) {
  const Node& first = *joints.front();
  const bool hasOneAnchor = first.find("anchor") != nullptr ||
                            (first.find("anchors") == nullptr && !hasLength(typeIn(&first)));
  SceneKeys keys = offered(usualKeys(typeIn(&first)), joints);
  std::erase_if(keys, [&](const SceneKey& key) {
    return key.name == "type" || key.name == (hasOneAnchor ? "anchors" : "anchor");
  });
  std::set<JointType> types;
  for (const Node* joint : joints) types.insert(typeIn(joint));
  for (const JointType type : types) {
    const auto twinOf = [&](const SceneKey& key) { return findKey(usualKeys(type), key.name); };
    std::erase_if(keys, [&](const SceneKey& key) {
      return !twinOf(key)->applies || twinOf(key)->unit != key.unit;
    });
    for (SceneKey& key : keys) {
      if (!twinOf(key)->usual().sameValue(key.usual())) key.absent = "as its type's";
    }
  }
  return keys;
}

std::string headingOf(const std::vector<const Node*>& joints) {
  if (joints.size() > 1) return std::to_string(joints.size()) + " joints";
  const std::vector<Node>& bodies = joints.front()->required("bodies").items;
  return say("{}, {} to {}",
             {std::string(kindOf(typeIn(joints.front())).label), bodies[0].text, bodies[1].text});
}

bool isAngular(const SceneKey& key) {
  return key.unit.starts_with("rad");
}

std::string textOf(const Node& value) {
  if (value.kind == Node::Kind::Text) return value.text;
  if (value.kind == Node::Kind::Flag) return value.number != 0 ? "true" : "false";
  if (value.kind == Node::Kind::Number) return exactNumber(value.number);
  std::vector<std::string> parts;
  parts.reserve(value.items.size());
  for (const Node& item : value.items)
    parts.push_back(item.kind == Node::Kind::List ? "(" + textOf(item) + ")" : textOf(item));
  return joined(parts, ", ");
}

}  // namespace

std::vector<const Node*> PropertySection::ownersIn(const Node& scene, const Ids& chosen) const {
  return ownersOf(*this, scene, chosen);
}

std::vector<Node*> PropertySection::ownersIn(Node& scene, const Ids& chosen) const {
  if (of == Of::Settings && scene.find("settings") == nullptr)
    scene.put("settings", Node::emptyMap());
  return ownersOf(*this, scene, chosen);
}

bool PropertySection::operator==(const PropertySection& other) const {
  return title == other.title &&
         std::ranges::equal(keys, other.keys, {}, &SceneKey::name, &SceneKey::name);
}

std::vector<PropertySection> sectionsFor(const Node& scene, const Ids& chosen) {
  if (chosen.empty())
    return {{"Scene", Of::Scene, none, offered(usualKeys<Scene>(), {&scene})},
            {"Settings", Of::Settings, none, usualKeys<Settings>()}};
  const auto all = [&](Of of) { return PropertySection{{}, of}.ownersIn(scene, chosen); };
  const std::vector<const Node*> bodies = all(Of::Bodies), shapes = all(Of::Shapes),
                                 joints = all(Of::Joints);
  std::vector<PropertySection> sections;
  if (!bodies.empty())
    sections.push_back({bodies.size() == 1 ? "Body" : std::to_string(bodies.size()) + " bodies",
                        Of::Bodies, none, offered(usualKeys<BodyDraft>(), bodies)});
  if (shapes.size() > 1 && (bodies.size() > 1 || shapes.size() > mostShapes))
    sections.push_back({std::to_string(shapes.size()) + " shapes", Of::Shapes, none,
                        offered(usualKeys<ShapeDraft>(), shapes)});
  if (bodies.size() == 1 || shapes.size() == 1) {
    for (std::size_t i = 0; i < std::min(shapes.size(), mostShapes); ++i)
      sections.push_back({shapes.size() == 1 ? "Shape" : "Shape " + std::to_string(i + 1),
                          Of::Shapes, static_cast<int>(i),
                          offered(usualKeys<ShapeDraft>(), {shapes[i]})});
  }
  if (!joints.empty())
    sections.push_back({headingOf(joints), Of::Joints, none, offeredForJoints(joints)});
  if (!bodies.empty())
    sections.push_back({"Forces and marks", Of::Bodies, none,
                        offered(usualKeys<BodyDraft>(), bodies, /*rare=*/true)});
  return sections;
}

std::string fieldUnit(const SceneKey& key, bool inDegrees) {
  return inDegrees && isAngular(key) ? "°" + std::string(key.unit.substr(3))
                                     : std::string(key.unit);
}

std::string fieldText(const SceneKey& key, const Node& value, bool inDegrees) {
  if (!inDegrees || !isAngular(key) || value.kind != Node::Kind::Number) return textOf(value);
  // Rounded, or 30° would come back as 29.999999999999996.
  return exactNumber(tidied({value.number * 180 / std::numbers::pi, 0}).x);
}

Node readField(const SceneKey& key, const std::string& text, bool inDegrees) {
  using Kind = Binding::Kind;
  const Kind kind = key.value.kind;
  const Origin origin{std::string(key.name)};
  if (kind == Kind::Flag) return Node::ofFlag(text == "true");
  if (kind == Kind::Points) {
    const PointList list = readPointList(text, origin);
    return nodeOf(inMeters(list.points, false, list.unitsPerMeter));
  }
  if (kind == Kind::Text || kind == Kind::Choice) return Node::ofText(text);
  Node list = Node::ofList({});
  const char separator = kind == Kind::Number || text.find(';') != std::string::npos ? ';'
                         : text.find(',') != std::string::npos                       ? ','
                                                                                     : ' ';
  for (const std::string& cell : cellsOf(text, separator)) {
    const std::optional<double> value = numberIn(cell);
    if (!value) throw InputError(origin, inQuotes(cell) + " is not a number");
    list.items.push_back(
        Node::of(inDegrees && isAngular(key) ? *value / 180 * std::numbers::pi : *value));
  }
  return list.items.size() == 1 ? list.items[0] : list;
}

}  // namespace impulse
