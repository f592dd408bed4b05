// Clouds of points, and convex polygons.

#include "course/exercise/case_parts.h"

namespace impulse {
namespace {

Case cloudCase(std::string title, int size, const std::vector<Vec2>& points) {
  Case made{std::move(title),
            size + static_cast<int>(points.size()),
            Node::ofMap({{"points", vectorValues(points)}}),
            {},
            {}};
  for (const Vec2 point : points) made.diagram.dots.push_back({point});
  const Hull hull = convexHull(points, 0);
  if (hull.failure != HullFailure::None) return made;
  const auto draw = [](const Node& value, Diagram& diagram) {
    addNumberedOutline(diagram, vectorsOf(value));
  };
  made.answers.push_back({"hull", vectorValues(hull.vertices), draw, true});
  return made;
}

std::vector<Case> standardClouds() {
  std::vector<Vec2> grid;
  for (const double x : {1, 0, 2}) {
    for (const double y : {1, 2, 0}) grid.push_back({x, y});
  }
  std::vector<Case> cases{
      cloudCase("three points, clockwise", plainSize, {{0, 0}, {1, 2}, {3, 0}}),
      cloudCase("a point inside a triangle", plainSize, {{1, 1}, {0, 0}, {3, 0}, {1, 3}}),
      cloudCase("a square's corners, crosswise", plainSize, {{0, 0}, {2, 2}, {2, 0}, {0, 2}}),
      cloudCase("a point on an edge", plainSize, {{1, 0}, {0, 0}, {2, 0}, {1, 2}}),
      cloudCase("repeated points", awkwardSize, {{0, 0}, {2, 0}, {0, 0}, {1, 2}, {1, 2}}),
      cloudCase("three points equally far from a line", awkwardSize,
                {{2, 1}, {0, 0}, {1, 1}, {4, 0}, {3, 1}}),
      cloudCase("a grid", awkwardSize, grid)};
  Seeds seeds;
  for (int i = 0; i < seededCases; ++i) {
    std::vector<Vec2> points(5 + 2 * i);
    for (Vec2& point : points) point = seeds.point(i % 2 == 0 ? 2 : 0.5);
    cases.push_back(cloudCase("a random cloud", seededSize, points));
  }
  return cases;
}

std::vector<Case> cloudsOf(const Workspace& page) {
  if (page.polygon() == nullptr) return {};
  return {cloudCase("this page's points", pageSize, snappedPointsOf(page.polygon()->study()))};
}

Answer normalsAnswer(const std::vector<Vec2>& vertices) {
  return {"normals", vectorValues(edgeNormals(vertices)),
          [vertices](const Node& value, Diagram& diagram) {
            const std::vector<Vec2> normals = vectorsOf(value);
            for (int i = 0; i < std::min(std::ssize(normals), std::ssize(vertices)); ++i) {
              const Edge edge = edgeOf(vertices, i);
              addDirection(diagram, 0.5 * (edge.from + edge.to), normals[i], std::to_string(i));
            }
          }};
}

Answer boxAnswer(const std::vector<Vec2>& vertices) {
  const Aabb box = boundingBox(vertices);
  const Vec2 skin{boundsSkin, boundsSkin};
  return {"box",
          Node::ofMap(
              {{"lower", vectorValue(box.lower + skin)}, {"upper", vectorValue(box.upper - skin)}}),
          [](const Node& value, Diagram& diagram) {
            const Vec2 lower = vectorOf(fieldOf(value, "lower"));
            const Vec2 upper = vectorOf(fieldOf(value, "upper"));
            diagram.lines.push_back({{lower, {upper.x, lower.y}, upper, {lower.x, upper.y}}});
          }};
}

// Drawn as the ring that has the same mass and inertia.
Answer inertiaAnswer(const char* name, double inertia, double mass, Vec2 axis) {
  Answer answer = numberAnswer(name, inertia, "I", axis);
  answer.draw = [=, label = answer.draw](const Node& value, Diagram& diagram) {
    label(value, diagram);
    diagram.circles.push_back({axis, std::sqrt(numberOf(value) / mass)});
  };
  return answer;
}

Case polygonCase(std::string title, int size, const std::vector<Vec2>& vertices, double density = 1,
                 bool isStatic = false) {
  const MassData data = polygonMass(vertices, density);
  Shape shape = makePolygon(vertices);
  shape.density = density;
  const Body body =
      makeBody({.type = isStatic ? BodyType::Static : BodyType::Dynamic, .shapes = {shape}},
               InertiaAbout::Centroid);
  const Node inverses = Node::ofMap({{"center", vectorValue(data.centroid)},
                                     {"invMass", Node::of(body.inverseMass)},
                                     {"invI", Node::of(body.inverseInertia)}});
  Diagram diagram{.lines = {{vertices}}, .dots = {{vertices[0], "v₀"}}};
  return {std::move(title),
          size + static_cast<int>(vertices.size()),
          Node::ofMap({{"vertices", vectorValues(vertices)},
                       {"density", Node::of(density)},
                       {"isStatic", Node::ofFlag(isStatic)}}),
          std::move(diagram),
          {normalsAnswer(vertices), boxAnswer(vertices),
           numberAnswer("area", data.area, "A", data.centroid),
           pointAnswer("centroid", data.centroid, "centroid"),
           inertiaAnswer("inertia", data.inertiaCentroid, data.mass, data.centroid),
           inertiaAnswer("inertia_vertex", data.inertiaFirstVertex, data.mass, vertices[0]),
           inertiaAnswer("inertia_origin", data.inertiaOrigin, data.mass, {}),
           numbersAnswer("mass_data", inverses, data.centroid)}};
}

std::vector<Case> standardPolygons() {
  std::vector<Case> cases{
      polygonCase("a right triangle", plainSize, {{0, 0}, {3, 0}, {0, 3}}),
      polygonCase("a triangle off the origin", plainSize, {{1, 1}, {4, 1}, {1, 4}}),
      polygonCase("the unit square", plainSize, {{0, 0}, {1, 0}, {1, 1}, {0, 1}}),
      polygonCase("a trapezoid", plainSize, {{0, 0}, {4, 0}, {1, 2}, {0, 2}}),
      polygonCase("a dense square", plainSize, {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}}, 3),
      polygonCase("a static slab", plainSize, {{0, 0}, {4, 0}, {4, 1}, {0, 1}}, 1, true),
      polygonCase("a sliver", awkwardSize, {{0, 0}, {4, 0}, {2, 0.05}}),
      polygonCase("a small square", awkwardSize, {{0, 0}, {0.1, 0}, {0.1, 0.1}, {0, 0.1}}, 1000),
      polygonCase("a shape far below and left of the origin", awkwardSize,
                  {{-20, -30}, {-17, -29}, {-18, -27}, {-20, -28}})};
  Seeds seeds;
  for (int i = 0; i < seededCases; ++i) {
    std::vector<Vec2> vertices = seeds.polygon(3 + i);
    const Vec2 offset = seeds.point(3);
    for (Vec2& vertex : vertices) vertex += offset;
    std::ranges::rotate(vertices, vertices.begin() + i % std::ssize(vertices));
    cases.push_back(polygonCase("a random polygon", seededSize, vertices, seeds.between(0.5, 4)));
  }
  return cases;
}

std::vector<Case> polygonsOf(const Workspace& page) {
  if (page.polygon() == nullptr || !page.polygon()->study().valid()) return {};
  const PolygonStudy& study = page.polygon()->study();
  const Hull hull = convexHull(study.points, study.input.slop);
  if (hull.failure != HullFailure::None) return {};
  return {polygonCase("this page's shape", pageSize, hull.vertices, study.input.density)};
}

}  // namespace

std::vector<CaseKind> shapeCaseKinds() {
  return {{"points", {"hull"}, standardClouds, cloudsOf},
          {"polygon",
           {"normals", "box", "area", "centroid", "inertia", "inertia_vertex", "inertia_origin",
            "mass_data"},
           standardPolygons,
           polygonsOf}};
}

}  // namespace impulse
