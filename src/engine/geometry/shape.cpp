#include "engine/geometry/shape.h"

#include <algorithm>
#include <utility>

namespace impulse {

Shape makeCircle(double radius) {
  Shape shape;
  shape.radius = radius;
  return shape;
}

Shape makeBox(double width, double height) {
  const double x = width / 2;
  const double y = height / 2;
  return makePolygon({{-x, -y}, {x, -y}, {x, y}, {-x, y}});
}

Shape makePolygon(std::vector<Vec2> vertices) {
  Shape shape;
  shape.kind = ShapeKind::Polygon;
  shape.normals = edgeNormals(vertices);
  shape.vertices = std::move(vertices);
  return shape;
}

Shape placed(const Shape& shape, Vec2 offset, double angle) {
  const Rotation turn(angle);
  Shape moved = shape;
  moved.center = offset + turn(moved.center);
  for (Vec2& vertex : moved.vertices) vertex = offset + turn(vertex);
  for (Vec2& corner : moved.outline) corner = offset + turn(corner);
  for (Vec2& normal : moved.normals) normal = turn(normal);
  return moved;
}

double reachFrom(Vec2 point, const Shape& shape) {
  if (shape.kind == ShapeKind::Circle)
    return length(shape.center - point) + shape.radius;
  double reach = 0;
  for (const Vec2 vertex : shape.vertices)
    reach = std::max(reach, length(vertex - point));
  return reach;
}

MassData massOf(const Shape& shape) {
  if (shape.kind == ShapeKind::Circle) {
    return circleMass(shape.center, shape.radius, shape.density);
  }
  return polygonMass(shape.vertices, shape.density);
}

Aabb boundingBox(const Contour& shape) {
  if (shape.kind == ShapeKind::Circle) {
    return Aabb{shape.center, shape.center}.widened(shape.radius +
                                                    boundsSkin);
  }
  return boundingBox(shape.vertices);
}

bool contains(const Shape& shape, Vec2 point) {
  if (shape.kind == ShapeKind::Circle) {
    return length(point - shape.center) <= shape.radius;
  }
  return separation(shape.vertices, shape.normals, point) <= 0;
}

}  // namespace impulse
