#include "formats/scene/shape_edits.h"

#include <algorithm>

#include "engine/geometry/hull.h"
#include "formats/points/outline_messages.h"
#include "formats/scene/scene_edits.h"

namespace impulse {
namespace {

constexpr double leastSize = 0.05;

// Where a shape's own coordinates lie in the world.
struct ShapeFrame {
  ShapeFrame(const Node& body, const Node& shape)
      : origin(pointOr(body, "position") +
               rotated(pointOr(shape, "offset"), numberOr(body, "angle"))),
        angle(numberOr(body, "angle") + numberOr(shape, "angle")) {}

  Vec2 toWorld(Vec2 local) const { return origin + rotated(local, angle); }
  Vec2 toLocal(Vec2 point) const { return rotated(point - origin, -angle); }

  Vec2 origin;
  double angle;
};

void dropRepeats(std::vector<Vec2>& points) {
  points.erase(std::unique(points.begin(), points.end()), points.end());
  if (points.size() > 1 && points.front() == points.back()) points.pop_back();
}

// A polygon's hull, or an outline's points without repeats.
std::vector<Vec2> verticesOf(const Node& shape) {
  const Node* outline = shape.find("outline");
  std::vector<Vec2> points;
  for (const Node& point : (outline != nullptr ? *outline : shape.required("polygon")).items)
    points.push_back(point.asPoint());
  if (outline == nullptr) return convexHull(points, numberOr(shape, "slop", defaultSlop)).vertices;
  dropRepeats(points);
  return points;
}

void addHandles(const Node& body, std::size_t index, std::vector<ShapeHandle>& all) {
  using enum ShapeHandle::Kind;
  const Node& shape = body.required("shapes").items[index];
  const ShapeFrame frame(body, shape);
  if (const Node* radius = shape.find("circle"))
    return all.push_back({Radius, index, frame.toWorld({radius->number, 0}), radius->number});
  if (const Node* box = shape.find("box")) {
    for (const Vec2 side :
         {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}) {
      const Vec2 local{side.x * box->asPoint().x / 2, side.y * box->asPoint().y / 2};
      all.push_back({Side, index, frame.toWorld(local), length(local), side});
    }
    return;
  }
  const std::vector<Vec2> hull = verticesOf(shape);
  const double reach = length(boundingBox(hull).size()) / 2;
  for (std::size_t i = 0; i < hull.size(); ++i) {
    const Vec2 half = (hull[(i + 1) % hull.size()] - hull[i]) / 2;
    all.push_back({Vertex, index, frame.toWorld(hull[i]), reach, {}, i});
    all.push_back({Edge, index, frame.toWorld(hull[i] + half), length(half) * 2 / 3, {}, i});
  }
}

// A shape that is smaller than the least already does not jump to it.
double grown(double size, double by) {
  return std::max(size + by, std::min(size, leastSize));
}

void dragSide(Node& body, Node& shape, Vec2 side, Vec2 by) {
  const Vec2 before = shape.required("box").asPoint();
  const Vec2 size = tidied({grown(before.x, side.x * by.x), grown(before.y, side.y * by.y)});
  const Vec2 shift = rotated({side.x * (size.x - before.x) / 2, side.y * (size.y - before.y) / 2},
                             numberOr(shape, "angle"));
  shape.put("box", Node::of(size));
  // A lone box stays on its body's origin.
  if (body.required("shapes").items.size() > 1 || shape.find("offset") != nullptr)
    return shape.put("offset", Node::of(tidied(pointOr(shape, "offset") + shift)));
  body.put("position",
           Node::of(tidied(pointOr(body, "position") + rotated(shift, numberOr(body, "angle")))));
}

void putOutline(Node& shape, std::vector<Vec2> points, const ShapeFrame& frame) {
  dropRepeats(points);
  const Decomposition outline = convexPieces(points);
  if (outline.failure == OutlineFailure::None) return shape.put("outline", nodeOf(points));
  for (Vec2& point : points) point = tidied(frame.toWorld(point));
  throw RefusedOutline("The vertex cannot go there, since " + explainFailure(outline, points) + ".",
                       points, outline.edges);
}

}  // namespace

std::vector<ShapeHandle> handlesOf(const Node& body) {
  std::vector<ShapeHandle> all;
  const Node* shapes = body.find("shapes");
  for (std::size_t i = 0; shapes != nullptr && i < shapes->items.size(); ++i)
    addHandles(body, i, all);
  return all;
}

void dragHandle(Node& body, const ShapeHandle& handle, Vec2 to, double grid) {
  using enum ShapeHandle::Kind;
  Node& shape = body.find("shapes")->items[handle.shape];
  const ShapeFrame frame(body, shape);
  if (handle.kind == Side) {
    const Vec2 by = snapped(frame.toLocal(to) - frame.toLocal(handle.at), grid);
    if (by != Vec2{}) dragSide(body, shape, handle.side, by);
    return;
  }
  if (handle.kind == Radius) {
    const double radius = numberOr(shape, "circle");
    const double by = snapped({length(to - frame.origin) - radius, 0}, grid).x;
    if (by != 0) shape.put("circle", Node::of(tidied({grown(radius, by), 0}).x));
    return;
  }
  std::vector<Vec2> points = verticesOf(shape);
  const bool isOutline = shape.find("outline") != nullptr;
  const auto place =
      isOutline ? points.begin() + static_cast<std::ptrdiff_t>(handle.vertex + 1) : points.end();
  (handle.kind == Vertex ? points[handle.vertex] : *points.emplace(place)) =
      tidied(frame.toLocal(snapped(to, grid)));
  if (isOutline) return putOutline(shape, std::move(points), frame);
  const Hull hull = convexHull(points, numberOr(shape, "slop", defaultSlop));
  if (hull.failure == HullFailure::None) shape.put("polygon", nodeOf(hull.vertices));
}

}  // namespace impulse
