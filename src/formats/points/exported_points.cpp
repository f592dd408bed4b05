// Points in what Unity, Tiled and mapping programs export. Much else in these files looks like a
// point, so only the keys that hold the outline are read.

#include <QRegularExpression>
#include <algorithm>
#include <span>

#include "formats/points/point_forms.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

const Node* valueAt(const Node& node, std::string_view key) {
  return node.kind == Node::Kind::Map ? node.find(key) : nullptr;
}

double numberAt(const Node& node, std::string_view key) {
  const Node* value = valueAt(node, key);
  return value != nullptr ? value->asNumber() : 0;
}

// The values of a key at any depth, but not those inside one of them.
void collect(const Node& node, std::string_view key, std::vector<const Node*>& values) {
  for (const Node& item : node.items) {
    if (node.kind == Node::Kind::Map && item.key == key) {
      values.push_back(&item);
    } else {
      collect(item, key, values);
    }
  }
}

void setOnly(std::optional<PointList>& list, const Node& at, PointList found) {
  if (list) at.fail(secondList);
  list = std::move(found);
}

// A PolygonCollider2D has m_Points: m_Paths: [path, …], and an EdgeCollider2D has m_Points: path.
void findCollider(const Node& node, Vec2 offset, std::optional<PointList>& list) {
  if (const Node* own = valueAt(node, "m_Offset");
      own != nullptr && valueAt(node, "m_Points") != nullptr)
    offset = pointOf(*own);
  const bool isPaths = node.key == "m_Paths";
  if (node.kind != Node::Kind::List || (!isPaths && node.key != "m_Points")) {
    for (const Node& item : node.items) findCollider(item, offset, list);
    return;
  }
  for (const Node& path : isPaths ? std::span(node.items) : std::span(&node, 1))
    setOnly(list, path, {placedPoints(pointsOf(path), 0, offset, path.origin), "a Unity collider"});
}

// An object is turned about its position, which the layers around it may shift.
void findTiledObject(const Node& node, Vec2 offset, std::optional<PointList>& list) {
  offset = offset + Vec2{numberAt(node, "offsetx"), numberAt(node, "offsety")};
  const Node* outline = valueAt(node, "polygon");
  if (outline == nullptr) outline = valueAt(node, "polyline");
  if (outline == nullptr || valueAt(node, "visible") == nullptr ||
      valueAt(node, "rotation") == nullptr || outline->items.empty() ||
      outline->items[0].kind != Node::Kind::Map) {
    for (const Node& item : node.items) findTiledObject(item, offset, list);
    return;
  }
  offset = offset + Vec2{numberAt(node, "x"), numberAt(node, "y")};
  setOnly(list, *outline,
          {placedPoints(pointsOf(*outline), numberAt(node, "rotation"), offset, outline->origin),
           "a Tiled object", true});
}

// Nothing inside "properties" is geometry.
void findGeometries(const Node& node, std::vector<const Node*>& coordinates) {
  if (valueAt(node, "type") == nullptr) return;
  if (const Node* own = node.find("coordinates")) coordinates.push_back(own);
  for (const char* key : {"features", "geometries", "geometry"}) {
    const Node* parts = node.find(key);
    if (parts == nullptr) continue;
    for (const Node& part : parts->asOneOrMany()) findGeometries(part, coordinates);
  }
}

// 1 for a position, 2 for a line or a ring, 3 for a polygon's rings, and 4 for several polygons.
int depthOfLists(const Node& node) {
  return node.items.empty() ? 0 : 1 + depthOfLists(node.items[0]);
}

}  // namespace

std::optional<std::string> unityYaml(std::string_view text) {
  static const QRegularExpression stripped(R"((?m)^(--- .*) stripped$)");
  QString yaml = QString::fromUtf8(text);
  if (!yaml.contains("m_Paths:") && !yaml.contains("m_Points:")) return std::nullopt;
  // A selection that starts at one of a component's keys leaves out the two blanks before it.
  if (yaml.startsWith("m_") && yaml.contains("\n  m_") && !yaml.contains("\nm_") &&
      !yaml.contains("\n  m_Paths"))
    yaml.prepend("  ");
  return yaml.replace(stripped, "\\1").toStdString();
}

std::optional<PointList> readUnityPoints(const Node& documents) {
  // A pasted part of a collider may have fallen into several documents, or have no m_Points.
  Vec2 offset;
  for (const Node& document : documents.asOneOrMany()) {
    if (const Node* given = valueAt(document, "m_Offset")) offset = pointOf(*given);
  }
  std::optional<PointList> list;
  findCollider(documents, offset, list);
  std::vector<const Node*> scales;
  if (list) collect(documents, "m_LocalScale", scales);
  for (const Node* scale : scales) {
    if (pointOf(*scale) != Vec2{1, 1}) scale->fail(inQuotes(scale->key) + mayMovePoints);
  }
  return list;
}

std::optional<PointList> readTiledPoints(const Node& document) {
  std::optional<PointList> list;
  findTiledObject(document, {}, list);
  return list;
}

std::optional<PointList> readGeoJsonPoints(const Node& document) {
  std::vector<const Node*> geometries;
  for (const Node& each : document.asOneOrMany()) findGeometries(each, geometries);
  if (geometries.empty()) return std::nullopt;
  PointList list{{}, "GeoJSON"};
  if (std::ranges::all_of(geometries, [](const Node* each) { return depthOfLists(*each) == 1; })) {
    for (const Node* point : geometries) addPoint(list.points, pointOf(*point), point->origin);
    return list;
  }
  if (geometries.size() > 1) geometries[1]->fail(secondList);
  const Node* ring = geometries[0];
  for (; depthOfLists(*ring) > 2; ring = ring->items.data()) {
    if (ring->items.size() > 1) ring->items[1].fail(secondRing);
  }
  list.points = pointsOf(*ring);
  if (list.points.size() > 1 && list.points.front() == list.points.back()) list.points.pop_back();
  return list;
}

}  // namespace impulse
