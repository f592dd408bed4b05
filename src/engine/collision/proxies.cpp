#include "engine/collision/proxies.h"

namespace impulse::detail {
namespace {

// `points` has room for the shape's vertices and normals.
ShapeProxy proxyOf(const Shape& shape, Vec2 origin, Rotation turn,
                   int outline, Vec2* points) {
  const std::size_t count = shape.vertices.size();
  for (std::size_t i = 0; i < count; ++i) {
    points[i] = origin + turn(shape.vertices[i]);
    points[count + i] = turn(shape.normals[i]);
  }
  const Contour contour{shape.kind, origin + turn(shape.center),
                        shape.radius, Vertices(points, count),
                        Vertices(points + count, count)};
  return {boundingBox(contour), contour,
          shape.filter,         shape.isPiece ? outline : none,
          shape.friction,       shape.restitution};
}

}  // namespace

void Proxies::take(std::span<const Body> bodies, const Settings& settings) {
  if (fill(bodies, settings)) return;
  std::size_t points = 0;
  for (const Body& body : bodies) {
    for (const Shape& shape : body.shapes)
      points += 2 * shape.vertices.size();
  }
  points_.resize(points);
  fill(bodies, settings);
}

// Returns false if the points need more room. Counting them first would
// cost every step a second pass through the shapes.
bool Proxies::fill(std::span<const Body> bodies, const Settings& settings) {
  const double h = settings.timeStep();
  bodies_.clear();
  anyAsleep_ = false;
  staticShapes_ = 0;
  shapes_.clear();
  std::size_t used = 0;
  for (const Body& body : bodies) {
    const int first = static_cast<int>(shapes_.size());
    const int count =
        isFinite(body) ? static_cast<int>(body.shapes.size()) : 0;
    const Rotation turn(body.pose.angle);
    const Vec2 origin = body.pose.center - turn(body.localCenter);
    Aabb box;
    int outline = none;
    for (const Shape& shape : std::span(body.shapes).first(count)) {
      if (used + 2 * shape.vertices.size() > points_.size()) return false;
      if (!shape.outline.empty())
        outline = static_cast<int>(shapes_.size()) - first;
      shapes_.push_back(
          proxyOf(shape, origin, turn, outline, points_.data() + used));
      used += 2 * shape.vertices.size();
      box.include(shapes_.back().box);
    }
    if (settings.speculates() && !box.isEmpty()) {
      box = swept(box, h * body.velocity.linear)
                .widened(h * std::abs(body.velocity.angular) * body.reach);
    }
    anyAsleep_ = anyAsleep_ || body.asleep;
    if (body.type == BodyType::Static) staticShapes_ += count;
    bodies_.push_back({box, body.pose, body.velocity, body.reach, first,
                       count, body.moves(),
                       body.type == BodyType::Dynamic});
  }
  return true;
}

}  // namespace impulse::detail
