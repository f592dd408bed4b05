#include "course/exercise/case_parts.h"

#include "engine/geometry/hull.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {

namespace {

Node shapeValue(const Shape& shape) {
  if (shape.kind == ShapeKind::Circle)
    return Node::ofMap({{"center", vectorValue(shape.center)}, {"radius", Node::of(shape.radius)}});
  return Node::ofMap(
      {{"vertices", vectorValues(shape.vertices)}, {"normals", vectorValues(shape.normals)}});
}

}  // namespace

double Seeds::between(double least, double most) {
  const auto choices = static_cast<unsigned>(8 * (most - least)) + 1;
  return least + static_cast<double>(bits_() % choices) / 8;
}

Vec2 Seeds::point(double reach) {
  return {between(-reach, reach), between(-reach, reach)};
}

Vec2 Seeds::direction() {
  return rotated({1, 0}, between(-3, 3));
}

std::vector<Vec2> Seeds::polygon(int mostVertices) {
  for (;;) {
    std::vector<Vec2> points(mostVertices);
    for (Vec2& each : points) each = point(1);
    const Hull hull = convexHull(points, 0);
    if (hull.failure == HullFailure::None && polygonMass(hull.vertices, 1).area > 0.5)
      return hull.vertices;
  }
}

Body Seeds::body(Vec2 near) {
  Shape shape = makePolygon(polygon(5));
  shape.density = between(0.5, 4);
  shape.friction = between(0.125, 1);
  shape.restitution = between(0, 1);
  const Vec2 center = near + point(0.5);
  const Velocity velocity{point(3), between(-3, 3)};
  return caseBody(shape, center, velocity, between(-3, 3));
}

Body caseBody(Shape shape, Vec2 center, Velocity velocity, double angle, BodyType type) {
  shape = placed(shape, -massOf(shape).centroid, 0);
  Body body = makeBody({.type = type, .shapes = {std::move(shape)}}, InertiaAbout::Centroid);
  body.localCenter = {};
  body.pose = {center, angle};
  body.velocity = velocity;
  return body;
}

const World& worldOf(const Workspace& page) {
  static const World empty;
  return page.scene() != nullptr ? page.scene()->timeline().world() : empty;
}

std::vector<Vec2> snappedPointsOf(const PolygonStudy& study) {
  std::vector<Vec2> points = study.points;
  for (Vec2& point : points)
    point = Vec2{std::round(point.x * 1024), std::round(point.y * 1024)} / 1024;
  return points;
}

Shape shapeInWorld(const Body& body, const Shape& shape) {
  return placed(shape, body.origin(), body.pose.angle);
}

Case caseOfShapes(std::string title, int size, const Shape& a, const Shape& b) {
  Case made{std::move(title),
            size + static_cast<int>(a.vertices.size() + b.vertices.size()),
            Node::ofMap({{"a", shapeValue(a)}, {"b", shapeValue(b)}}),
            {.dots = {{massOf(a).centroid, "a"}, {massOf(b).centroid, "b"}}},
            {}};
  addShape(made.diagram, a);
  addShape(made.diagram, b);
  return made;
}

Node bodyValue(const Body& body) {
  const Shape material = body.shapes.empty() ? Shape{} : body.shapes.front();
  return Node::ofMap({{"position", vectorValue(body.pose.center)},
                      {"angle", Node::of(body.pose.angle)},
                      {"velocity", vectorValue(body.velocity.linear)},
                      {"omega", Node::of(body.velocity.angular)},
                      {"invMass", Node::of(body.inverseMass)},
                      {"invI", Node::of(body.inverseInertia)},
                      {"friction", Node::of(material.friction)},
                      {"restitution", Node::of(material.restitution)}});
}

detail::SolverBody<double> solverBodyOf(const Body& body) {
  return {body.velocity, body.inverseMass, body.inverseInertia};
}

Answer velocitiesAnswer(std::string name, const Body& a, const Velocity& ofA, const Body& b,
                        const Velocity& ofB) {
  const auto valueOf = [](const Velocity& v) {
    return Node::ofMap({{"velocity", vectorValue(v.linear)}, {"omega", Node::of(v.angular)}});
  };
  const auto draw = [atA = a.pose.center, atB = b.pose.center](const Node& value,
                                                               Diagram& diagram) {
    for (const auto& [key, at] : {std::pair{"a", atA}, {"b", atB}}) {
      const Vec2 velocity = vectorOf(fieldOf(fieldOf(value, key), "velocity"));
      const double omega = numberOf(fieldOf(fieldOf(value, key), "omega"));
      if (velocity != Vec2{} || omega != 0)
        addVelocity(diagram, at, velocity, "v, with ω = " + displayNumber(omega));
    }
  };
  return {std::move(name), Node::ofMap({{"a", valueOf(ofA)}, {"b", valueOf(ofB)}}), draw};
}

Answer numberAnswer(std::string name, double value, const std::string& symbol, Vec2 at) {
  return {std::move(name), Node::of(value), [=](const Node& number, Diagram& diagram) {
            diagram.dots.push_back({at, symbol + " = " + displayNumber(numberOf(number))});
          }};
}

Answer numbersAnswer(std::string name, Node numbers, Vec2 at) {
  return {std::move(name), std::move(numbers), [at](const Node& value, Diagram& diagram) {
            std::vector<std::string> parts;
            for (const Node& item : value.items) {
              if (item.items.empty())
                parts.push_back(item.key + " = " + displayNumber(numberOf(item)));
            }
            diagram.dots.push_back({at, joined(parts, ", ")});
          }};
}

Answer pointAnswer(std::string name, Vec2 point, const std::string& label) {
  return {std::move(name), vectorValue(point), [label](const Node& value, Diagram& diagram) {
            diagram.dots.push_back({vectorOf(value), label});
          }};
}

void addShape(Diagram& diagram, const Shape& inWorld) {
  if (inWorld.kind == ShapeKind::Circle) {
    diagram.circles.push_back({inWorld.center, inWorld.radius});
  } else {
    diagram.lines.push_back({inWorld.vertices});
  }
}

void addNumberedOutline(Diagram& diagram, const std::vector<Vec2>& vertices) {
  diagram.lines.push_back({vertices});
  for (std::size_t i = 0; i < vertices.size(); ++i)
    diagram.dots.push_back({vertices[i], std::to_string(i)});
}

void addBody(Diagram& diagram, const Body& body, const std::string& label) {
  for (const Shape& shape : body.shapes) addShape(diagram, shapeInWorld(body, shape));
  diagram.dots.push_back({body.pose.center, label});
}

void addVelocity(Diagram& diagram, Vec2 from, Vec2 velocity, const std::string& label) {
  constexpr double seconds = 0.25;
  diagram.arrows.push_back({from, from + seconds * velocity, label});
}

void addDirection(Diagram& diagram, Vec2 from, Vec2 direction, const std::string& label) {
  constexpr double meters = 0.5;
  diagram.arrows.push_back({from, from + meters * direction, label});
}

}  // namespace impulse
