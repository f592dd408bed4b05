// Points in JSON and YAML. The document must hold one list of them, and nothing that moves it.

#include <QRegularExpression>
#include <algorithm>
#include <array>

#include "formats/document/json_reader.h"
#include "formats/document/yaml_reader.h"
#include "formats/points/point_forms.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

// Some programs put their numbers in quotes.
std::optional<double> numberOf(const Node* node) {
  if (node == nullptr) return std::nullopt;
  if (node->kind == Node::Kind::Number) return node->number;
  if (!node->text.starts_with("−")) return parseNumber(node->text);
  return parseNumber("-" + node->text.substr(std::string_view("−").size()));
}

// The value of the key x, X or xs, or the same for y.
const Node* valueOnAxis(const Node& map, int axis) {
  if (map.kind != Node::Kind::Map) return nullptr;
  for (const char* key : axis == 0 ? std::array{"x", "X", "xs"} : std::array{"y", "Y", "ys"}) {
    if (const Node* value = map.find(key)) return value;
  }
  return nullptr;
}

bool isCollection(const Node& node) {
  return !node.items.empty();
}

bool holdsCollections(const Node& node) {
  return std::ranges::any_of(node.items, isCollection);
}

std::optional<Vec2> pointIn(const Node& node) {
  const bool isPair = node.kind == Node::Kind::List && node.items.size() == 2;
  const std::optional<double> x = numberOf(isPair ? &node.items.front() : valueOnAxis(node, 0));
  const std::optional<double> y = numberOf(isPair ? &node.items.back() : valueOnAxis(node, 1));
  if (x && y) {
    // The x and y of a rectangle, or of what holds a list, are its position.
    const bool isShape = std::ranges::any_of(node.items, [](const Node& item) {
      return (item.kind == Node::Kind::List && holdsCollections(item)) ||
             (item.key == "width" && item.number != 0);
    });
    return isShape && !isPair ? std::nullopt : std::optional(Vec2{*x, *y});
  }
  // As in {"name": "A", "at": [1, 2]}.
  if (node.kind != Node::Kind::Map || std::ranges::count_if(node.items, isCollection) != 1)
    return std::nullopt;
  return pointIn(*std::ranges::find_if(node.items, isCollection));
}

bool isPoint(const Node& node) {
  return pointIn(node).has_value();
}

// Points in space must be refused, or the pairs in a mesh's list of edges would be read instead.
bool isTriple(const Node& node) {
  return node.kind == Node::Kind::List && node.items.size() == 3 &&
         node.items[0].kind == Node::Kind::Number;
}

bool differsFrom(const Node& node, double identity) {
  if (node.items.empty())
    return numberOf(&node).value_or(identity) != identity || node.text.ends_with(')');
  return std::ranges::any_of(node.items,
                             [&](const Node& item) { return differsFrom(item, identity); });
}

// For what stands beside the list of points, or beside what holds it.
void checkLeavesPointsAlone(const Node& node) {
  std::optional<double> identity = identityOfTransform(node.key);
  if (!identity && (node.key == "x" || node.key == "y" || isPoint(node))) identity = 0;
  if (identity && differsFrom(node, *identity)) node.fail(inQuotes(node.key) + mayMovePoints);
  if (node.kind == Node::Kind::List && !node.items.empty() && node.items[0].text == "y")
    node.fail(inQuotes(node.key) + " puts y first; write each point as {\"x\": 1, \"y\": 2}");
}

std::vector<Vec2> pointsOfColumns(const Node& xs, const Node& ys) {
  if (xs.items.size() != ys.items.size())
    ys.fail("there are " + std::to_string(xs.items.size()) + " values of x, and " +
            std::to_string(ys.items.size()) + " of y");
  std::vector<Vec2> points;
  for (std::size_t i = 0; i < xs.items.size(); ++i) {
    Node pair = Node::ofList({xs.items[i], ys.items[i]});
    pair.origin = (numberOf(&xs.items[i]) ? ys : xs).items[i].origin;
    addPoint(points, pointOf(pair), pair.origin);
  }
  return points;
}

// Gives whether the list is in this node.
bool findList(const Node& node, std::vector<Vec2>& points) {
  const Node* xs = valueOnAxis(node, 0);
  const Node* ys = valueOnAxis(node, 1);
  const auto isColumn = [](const Node* list) {
    return list != nullptr && list->kind == Node::Kind::List &&
           std::ranges::any_of(list->items,
                               [](const Node& item) { return numberOf(&item).has_value(); });
  };
  const auto isVertex = [](const Node& item) {
    return isPoint(item) && !identityOfTransform(item.key);
  };
  const bool columns = isColumn(xs) && isColumn(ys);
  const bool rows =
      node.kind == Node::Kind::List
          ? std::ranges::any_of(node.items, isPoint) || std::ranges::any_of(node.items, isTriple)
          : node.items.size() >= 3 && std::ranges::all_of(node.items, isVertex);
  if (columns || rows) {
    if (!points.empty()) node.fail(secondList);
    points = columns ? pointsOfColumns(*xs, *ys) : pointsOf(node);
    if (!columns) return true;
  }
  const Node* holder = nullptr;
  for (const Node& item : node.items) {
    if (findList(item, points)) holder = &item;
  }
  if (holder == nullptr && !columns) return false;
  for (const Node& item : node.items) {
    const bool isXsOrYs = columns && (&item == xs || &item == ys);
    if (node.kind == Node::Kind::Map && &item != holder && !isXsOrYs) checkLeavesPointsAlone(item);
  }
  return true;
}

std::optional<PointList> readDocumentPoints(const Node& document, const char* form) {
  for (const auto read : {readUnityPoints, readTiledPoints, readGeoJsonPoints}) {
    if (std::optional<PointList> list = read(document)) return list;
  }
  PointList list{{}, form};
  return findList(document, list.points) ? std::optional(list) : std::nullopt;
}

// A text with this many values would take long to parse, only to be refused.
void checkLength(std::string_view text, const Origin& origin) {
  const auto startsValue = [](char c) {
    return c == ',' || c == ':' || c == '\n' || c == '[' || c == '{';
  };
  if (std::ranges::count_if(text, startsValue) > std::ptrdiff_t{15} * limits::points)
    throw InputError(origin,
                     "too long for the limit of " + std::to_string(limits::points) + " points");
}

}  // namespace

Vec2 pointOf(const Node& node) {
  if (const std::optional<Vec2> point = pointIn(node)) return *point;
  const bool hasX = valueOnAxis(node, 0) != nullptr;
  if (hasX != (valueOnAxis(node, 1) != nullptr))
    node.fail(hasX ? "this x has no y" : "this y has no x");
  if (node.kind == Node::Kind::List && node.items.size() != 2 && !holdsCollections(node))
    node.fail("this has " + std::to_string(node.items.size()) + " numbers, and a point has two");
  node.fail("this is not a pair of plain numbers, as a point must be");
}

std::vector<Vec2> pointsOf(const Node& list) {
  std::vector<Vec2> points;
  for (const Node& item : list.items) addPoint(points, pointOf(item), item.origin);
  return points;
}

std::optional<PointList> readJsonPoints(std::string_view text, const Origin& origin) {
  if (trimmed(text).find_first_of("[{/") != 0) return std::nullopt;
  checkLength(text, origin);
  // What is nearly JSON is source code, but a Tiled object read as code would lose its placement.
  const bool isTiled = text.find("\"visible\"") != std::string_view::npos &&
                       text.find("\"rotation\"") != std::string_view::npos;
  if (!isTiled && !isJson(text)) return std::nullopt;
  return readDocumentPoints(readJson(text, origin), "JSON");
}

std::optional<PointList> readYamlPoints(std::string_view text, const Origin& origin) {
  static const QRegularExpression start(R"(\A(?:\s|#.*)*+(?:%YAML|---|-\s|[\w"' -]+:\s))");
  if (!QString::fromUtf8(text.substr(0, 10'000)).contains(start)) return std::nullopt;
  checkLength(text, origin);
  const std::optional<std::string> unity = unityYaml(text);
  Node documents;
  try {
    documents = Node::ofList(
        readYamlDocuments(unity.value_or(std::string(text)), origin.at(1), 10 * limits::points));
  } catch (const InputError&) {
    if (unity) throw;
    return std::nullopt;  // Labeled pairs and source code can start as YAML does.
  }
  return readDocumentPoints(documents.items.size() == 1 ? documents.items[0] : documents, "YAML");
}

}  // namespace impulse
