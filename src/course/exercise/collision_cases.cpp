// Pairs of shapes, and the segments that colliding them clips.

#include "course/exercise/case_parts.h"
#include "engine/collision/collide.h"
#include "formats/text/numbers.h"

namespace impulse {
namespace {

using Pairs = std::vector<std::pair<Shape, Shape>>;

Answer manifoldAnswer(const Shape& a, const Shape& b) {
  const Manifold manifold = collide(a, b);
  Node points = Node::ofList({});
  for (const ManifoldPoint& point : manifold.used()) {
    Node& value = points.items.emplace_back(Node::ofMap(
        {{"position", vectorValue(point.position)}, {"separation", Node::of(point.separation)}}));
    if (b.kind == ShapeKind::Polygon)
      value.put("id", Node::ofList({Node::of(point.id.vertexA), Node::of(point.id.vertexB)}));
  }
  const auto draw = [](const Node& value, Diagram& diagram) {
    for (const Node& point : fieldOf(value, "points").items) {
      const Vec2 at = vectorOf(fieldOf(point, "position"));
      diagram.dots.push_back({at, "s = " + displayNumber(numberOf(fieldOf(point, "separation")))});
      addDirection(diagram, at, vectorOf(fieldOf(value, "normal")), "n");
    }
  };
  const Node found = Node::ofMap({{"normal", vectorValue(manifold.normal)}, {"points", points}});
  return {"manifold", manifold.count > 0 ? found : Node(), draw, true};
}

Answer faceAnswer(const Shape& a, const Shape& b) {
  detail::Silent silent;
  const detail::Face face = detail::bestFace(contourOf(a), contourOf(b), infinity, silent);
  const auto draw = [a](const Node& value, Diagram& diagram) {
    const double index = numberOf(fieldOf(value, "index"));
    if (std::isnan(index) || index < 0 || index >= static_cast<double>(a.vertices.size())) return;
    const Edge edge = edgeOf(a.vertices, static_cast<int>(index));
    const double s = numberOf(fieldOf(value, "separation"));
    const Vec2 middle = 0.5 * (edge.from + edge.to);
    diagram.lines.push_back({{edge.from, edge.to}, false});
    diagram.arrows.push_back(
        {middle, middle + s * a.normals[edge.index], "s = " + displayNumber(s)});
  };
  return {"face",
          Node::ofMap({{"index", Node::of(face.index)}, {"separation", Node::of(face.separation)}}),
          draw};
}

// At a tie between two faces, or a point just on a face, either answer is right.
bool isTie(Answer (*answerOf)(const Shape&, const Shape&), const Shape& a, const Shape& b) {
  constexpr double nudge = 1e-11;
  const Node answer = answerOf(a, b).value;
  for (const double size : {-nudge, nudge}) {
    for (const Shape& moved :
         {placed(b, {size, 0}, 0), placed(b, {0, size}, 0), placed(b, {}, size)}) {
      if (firstDifference("", answerOf(a, moved).value, answer, true)) return true;
    }
  }
  return false;
}

Case pairCase(std::string title, int size, const Shape& a, const Shape& b) {
  Case made = caseOfShapes(std::move(title), size, a, b);
  const bool concentric = a.kind == ShapeKind::Circle && a.center == b.center;
  if (concentric || !isTie(manifoldAnswer, a, b)) made.answers.push_back(manifoldAnswer(a, b));
  if (b.kind == ShapeKind::Polygon && !isTie(faceAnswer, a, b))
    made.answers.push_back(faceAnswer(a, b));
  return made;
}

Shape circleAt(Vec2 center, double radius) {
  return placed(makeCircle(radius), center, 0);
}

Shape boxAt(Vec2 center, double width, double height, double angle = 0) {
  return placed(makeBox(width, height), center, angle);
}

std::vector<Case> withSeededPairs(std::vector<Case> cases, ShapeKind ofA, ShapeKind ofB) {
  Seeds seeds;
  const auto shape = [&](ShapeKind kind, int vertices) {
    const Vec2 center = seeds.point(0.75);
    if (kind == ShapeKind::Circle) return circleAt(center, seeds.between(0.25, 1));
    const Shape polygon = makePolygon(seeds.polygon(vertices));
    return placed(polygon, center, seeds.between(-3, 3));
  };
  for (int i = 0; i < 2 * seededCases; ++i) {
    const Shape a = shape(ofA, 3 + i / 4);
    cases.push_back(pairCase("a random pair", seededSize, a, shape(ofB, 3 + i / 4)));
  }
  return cases;
}

std::vector<Case> standardCircles() {
  const Shape a = circleAt({0, 0}, 1);
  return withSeededPairs(
      {pairCase("two circles that overlap", plainSize, a, circleAt({1.25, 0}, 0.5)),
       pairCase("two circles apart", plainSize, a, circleAt({2, 0}, 0.5)),
       pairCase("a small circle inside a large one", awkwardSize, a, circleAt({0.3, 0.4}, 0.25)),
       pairCase("two circles with one center", awkwardSize, a, circleAt({0, 0}, 0.5))},
      ShapeKind::Circle, ShapeKind::Circle);
}

std::vector<Case> standardPolygonsAndCircles() {
  const Shape a = boxAt({0, 0}, 2, 2);
  return withSeededPairs(
      {pairCase("a circle on a face", plainSize, a, circleAt({0.25, 1.4}, 0.5)),
       pairCase("a circle above a box", plainSize, a, circleAt({0.25, 2}, 0.5)),
       pairCase("a circle on a corner", plainSize, a, circleAt({1.3, 1.2}, 0.5)),
       pairCase("a circle that just misses a corner", plainSize, a, circleAt({1.45, 1.4}, 0.5)),
       pairCase("a circle with its center inside", awkwardSize, a, circleAt({0.75, 0.25}, 0.5))},
      ShapeKind::Polygon, ShapeKind::Circle);
}

std::vector<Case> standardPolygonPairs() {
  const Shape slab = boxAt({0, -0.5}, 4, 1), corner = boxAt({0.25, 0.6}, 1, 1, 0.5);
  return withSeededPairs(
      {pairCase("a box on a slab", plainSize, slab, boxAt({0.25, 0.4}, 1, 1)),
       pairCase("a box above a slab", plainSize, slab, boxAt({0.25, 1}, 1, 1)),
       pairCase("a corner of b in a face of a", plainSize, slab, corner),
       pairCase("a corner of a in a face of b", plainSize, corner, slab),
       pairCase("a box over the end of a slab", plainSize, slab, boxAt({1.75, 0.4}, 1, 1)),
       pairCase("a box on one as wide", awkwardSize, boxAt({0, 0}, 1, 1), boxAt({0, 0.9}, 1, 1)),
       pairCase("two faces that are all but parallel", awkwardSize, boxAt({0, 0.4}, 1, 1, 1e-4),
                boxAt({1, -0.5}, 4, 1))},
      ShapeKind::Polygon, ShapeKind::Polygon);
}

// Of the first few bodies, the nearest pair first.
Pairs pairsOf(const Workspace& page, ShapeKind ofA, ShapeKind ofB) {
  std::vector<Shape> shapes;
  for (const Body& body : worldOf(page).bodies) {
    if (shapes.size() < 6 && !body.shapes.empty())
      shapes.push_back(shapeInWorld(body, body.shapes.front()));
  }
  Pairs pairs;
  for (const Shape& a : shapes) {
    for (const Shape& b : shapes) {
      if (a.kind == ofA && b.kind == ofB && (ofA != ofB || &a < &b)) pairs.emplace_back(a, b);
    }
  }
  std::ranges::stable_sort(
      pairs, {}, [](const auto& pair) { return collide(pair.first, pair.second).separation; });
  return pairs;
}

template <ShapeKind ofA, ShapeKind ofB>
std::vector<Case> pairCasesOf(const Workspace& page) {
  std::vector<Case> cases;
  for (const auto& [a, b] : pairsOf(page, ofA, ofB))
    cases.push_back(pairCase("this page's shapes", pageSize, a, b));
  return cases;
}

Case segmentCase(std::string title, int size, const Segment& ends, Vec2 corner, Vec2 outward) {
  detail::Silent silent;
  const std::optional<Segment> kept = detail::clip(ends, corner, outward, silent);
  Case made{std::move(title),
            size,
            Node::ofMap({{"p0", vectorValue(ends[0])},
                         {"p1", vectorValue(ends[1])},
                         {"corner", vectorValue(corner)},
                         {"outward", vectorValue(outward)}}),
            {.lines = {{{ends[0], ends[1]}, false},
                       {{corner + turnLeft(outward), corner + turnRight(outward)}, false}},
             .dots = {{ends[0], "p₀"}, {ends[1], "p₁"}, {corner, "corner"}}},
            {}};
  addDirection(made.diagram, corner, outward, "outward");
  // With one end on the line and the other beyond it, a point or nothing may be kept.
  const auto [near, far] =
      std::minmax({dot(outward, ends[0] - corner), dot(outward, ends[1] - corner)});
  if (std::abs(near) < 1e-9 && far > -1e-9) return made;
  made.answers.push_back(
      {"kept", kept ? vectorValues(*kept) : Node(), [](const Node& value, Diagram& diagram) {
         diagram.lines.push_back({vectorsOf(value), false});
         for (const Vec2 end : vectorsOf(value)) diagram.dots.push_back({end});
       }});
  return made;
}

std::vector<Case> standardSegments() {
  const Vec2 corner{1, 0}, right{1, 0};
  std::vector<Case> cases{
      segmentCase("both ends inside", plainSize, {{{-1, 0}, {0.5, 1}}}, corner, right),
      segmentCase("p1 outside", plainSize, {{{0, 0}, {4, 2}}}, corner, right),
      segmentCase("p0 outside", plainSize, {{{4, 2}, {0, 0}}}, corner, right),
      segmentCase("both ends outside", plainSize, {{{2, 0}, {3, 1}}}, corner, right),
      segmentCase("an end just on the line", awkwardSize, {{{0, 0}, {1, 1}}}, corner, right),
      segmentCase("a segment along the line", awkwardSize, {{{0, 0}, {0, 1}}}, corner, right)};
  Seeds seeds;
  for (int i = 0; i < seededCases; ++i) {
    const Segment ends{seeds.point(2), seeds.point(2)};
    const Vec2 through = seeds.point(1);
    cases.push_back(segmentCase("a random segment", seededSize, ends, through, seeds.direction()));
  }
  return cases;
}

// Those that the engine clips for the page's nearest two polygons, any that it shortens first.
std::vector<Case> segmentsOf(const Workspace& page) {
  const Pairs pairs = pairsOf(page, ShapeKind::Polygon, ShapeKind::Polygon);
  if (pairs.empty()) return {};
  std::vector<Case> cases;
  auto watch = [&]<class Detail>(const Detail& event) {
    if constexpr (std::is_same_v<Detail, SegmentClipped>) {
      const auto& [corner, outward, ends, distances, kept] = event;
      cases.insert(kept == ends ? cases.end() : cases.begin(),
                   segmentCase("this page's edge", pageSize, ends, corner, outward));
    }
  };
  detail::collidePolygons(contourOf(pairs[0].first), contourOf(pairs[0].second), infinity, watch);
  return cases;
}

}  // namespace

std::vector<CaseKind> collisionCaseKinds() {
  using enum ShapeKind;
  return {{"circles", {"manifold"}, standardCircles, pairCasesOf<Circle, Circle>},
          {"polygons", {"manifold", "face"}, standardPolygonPairs, pairCasesOf<Polygon, Polygon>},
          {"polygon_and_circle",
           {"manifold"},
           standardPolygonsAndCircles,
           pairCasesOf<Polygon, Circle>},
          {"segment", {"kept"}, standardSegments, segmentsOf}};
}

}  // namespace impulse
