#pragma once

// How far apart two convex shapes are, by GJK, or how deep in each other,
// by EPA.

#include "engine/geometry/shape.h"

namespace impulse {

/// A point of the shape that is farthest along a direction, which may have
/// any length but 0.
Vec2 supportPoint(const Shape& shape, Vec2 direction);

/// Of two shapes in one frame. Moving B by −distance · normal is the
/// shortest move that leaves them just touching.
ShapeDistance distanceBetween(const Shape& a, const Shape& b);
ShapeDistance distanceBetween(const Shape& a, const Shape& b,
                              GeometryTrace& events);

}  // namespace impulse
