#pragma once

#include <cstdint>
#include <vector>

#include "engine/geometry/mass.h"

namespace impulse {

inline constexpr int maxShapeVertices = 256;

enum class ShapeKind { Circle, Polygon };

/// Which shapes may touch. Within one group other than 0, a positive group
/// always collides and a negative one never. Otherwise each mask must
/// share a bit with the other's category.
struct Filter {
  std::uint32_t category = 1;
  std::uint32_t mask = ~std::uint32_t{0};
  int group = 0;

  bool allows(const Filter& other) const {
    if (group != 0 && group == other.group) return group > 0;
    return (mask & other.category) != 0 && (other.mask & category) != 0;
  }
  bool operator==(const Filter&) const = default;
};

/// A circle or a convex polygon, in the frame of its body.
struct Shape {
  ShapeKind kind = ShapeKind::Circle;
  Vec2 center;                 ///< Of a circle.
  double radius = 0;           ///< Of a circle.
  std::vector<Vec2> vertices;  ///< Of a polygon.
  std::vector<Vec2> normals;   ///< Of a polygon.
  double density = 1;          ///< kg/m².
  double friction = 0.2;
  double restitution = 0;
  Filter filter;
  /// Whether `makeOutline` cut it from an outline.
  bool isPiece = false;
  /// Of the first piece of an outline: the corners of the whole.
  std::vector<Vec2> outline{};

  bool operator==(const Shape&) const = default;
};

/// A shape's geometry, whose points are held elsewhere.
struct Contour {
  ShapeKind kind = ShapeKind::Circle;
  Vec2 center;
  double radius = 0;
  Vertices vertices, normals;
};

inline Contour contourOf(const Shape& shape) {
  return {shape.kind, shape.center, shape.radius, shape.vertices,
          shape.normals};
}

Shape makeCircle(double radius);
Shape makeBox(double width, double height);
/// `vertices` are convex and counter-clockwise, as `convexHull` gives them.
Shape makePolygon(std::vector<Vec2> vertices);

/// The shape turned about the origin by `angle`, then moved by `offset`.
Shape placed(const Shape& shape, Vec2 offset, double angle);

MassData massOf(const Shape& shape);
/// The distance from a point to the farthest part of the shape.
double reachFrom(Vec2 point, const Shape& shape);
Aabb boundingBox(const Contour& contour);
inline Aabb boundingBox(const Shape& shape) {
  return boundingBox(contourOf(shape));
}
bool contains(const Shape& shape, Vec2 point);

}  // namespace impulse
