#include "engine/collision/seams.h"

#include <algorithm>

#include "engine/collision/polygon_contact.h"
#include "engine/trace/tracer.h"

namespace impulse::detail {
namespace {

// A buried shape is brought up through a face from at most this deep, in
// meters. A farther face is the far end of a long layer, not the surface.
constexpr double deepestBurial = 0.5;

// How far p is outside the shape; negative inside.
double heightOver(const Contour& shape, Vec2 p) {
  if (shape.kind == ShapeKind::Circle)
    return length(p - shape.center) - shape.radius;
  double height = -infinity;
  for (std::size_t i = 0; i < shape.vertices.size(); ++i)
    height = std::max(height, dot(shape.normals[i], p - shape.vertices[i]));
  return height;
}

Vec2 middleOf(const Contour& shape) {
  if (shape.kind == ShapeKind::Circle) return shape.center;
  Vec2 sum;
  for (const Vec2 vertex : shape.vertices) sum += vertex;
  return sum / static_cast<double>(shape.vertices.size());
}

Vec2 nearestOn(const Edge& edge, Vec2 p) {
  const Vec2 e = edge.to - edge.from;
  const double t = dot(p - edge.from, e) / dot(e, e);
  return edge.from + std::clamp(t, 0.0, 1.0) * e;
}

// Whether a static shape that touches p, and that the moving shape would
// collide with, passes the test.
bool anyStaticAt(const Terrain& terrain, Vec2 p, auto test) {
  const Aabb at{p, p};
  bool found = false;
  const auto consider = [&](int body) {
    if (found || !terrain.proxies[body].isStatic()) return;
    for (const ShapeProxy& part : terrain.proxies.shapesOf(body)) {
      found = found || (part.box.overlaps(at) && test(part) &&
                        heightOver(part.contour, p) <= flushGap &&
                        part.filter.allows(terrain.moving.filter) &&
                        !terrain.passes(body));
    }
  };
  if (terrain.tree != nullptr) {
    terrain.tree->search(at, consider);
  } else {
    for (int body = 0; body < terrain.proxies.size(); ++body)
      consider(body);
  }
  return found;
}

}  // namespace

bool Terrain::covers(Vec2 p, Vec2 n) const {
  // A corner is met at any angle, and even a slight one turns some of a
  // fall into speed along the floor.
  const bool onCorner = std::ranges::find(tile.contour.normals, n) ==
                        tile.contour.normals.end();
  const double flush = onCorner ? 1e-9 : flushGap;
  const bool coversItself = shadowOf(tile.contour, p, n).most > flushGap;
  return anyStaticAt(*this, p, [&](const ShapeProxy& other) {
    return &other != &tile && ((onCorner && coversItself) ||
                               shadowOf(other.contour, p, n).most > flush);
  });
}

bool Terrain::buries() const {
  return anyStaticAt(*this, middleOf(moving.contour),
                     [](const ShapeProxy& /*any*/) { return true; });
}

Vec2 Terrain::onTile(const ManifoldPoint& point, Vec2 normal) const {
  // The point is on one surface, and its separation away from the other.
  const Vec2 p = point.position;
  const Vec2 across = p - point.separation * normal;
  const auto off = [&](Vec2 q) {
    return std::abs(heightOver(tile.contour, q));
  };
  return off(p) <= off(across) ? p : across;
}

std::optional<Face> Terrain::bestOpenFace() const {
  const Vec2 middle = middleOf(moving.contour);
  std::optional<Face> best;
  for (int i = 0; i < std::ssize(tile.contour.vertices); ++i) {
    const Edge edge = edgeOf(tile.contour.vertices, i);
    const Vec2 n = tile.contour.normals[i];
    const double s = shadowOf(moving.contour, edge.from, n).least;
    if ((!best || s > best->separation) &&
        !covers(nearestOn(edge, middle), n))
      best = Face{i, s};
  }
  return best;
}

bool Terrain::leadsOut(Face face) const {
  const double height =
      dot(tile.contour.normals[face.index],
          middleOf(moving.contour) - tile.contour.vertices[face.index]);
  return height > 0 || (height > -deepestBurial && buries());
}

Manifold Terrain::collideWith(Face face, double margin) const {
  Silent silent;
  if (moving.contour.kind == ShapeKind::Polygon)
    return clipToFace(tile.contour, face, moving.contour, margin, silent);

  // A circle touches only the tile that it is over.
  const Vec2 n = tile.contour.normals[face.index];
  const Vec2 c = moving.contour.center;
  const Vec2 p = nearestOn(edgeOf(tile.contour.vertices, face.index), c);
  Manifold manifold{n, face.separation};
  if (face.separation <= margin && std::abs(cross(n, c - p)) <= flushGap)
    manifold.add({c - dot(n, c - p) * n, face.separation, {}});
  return manifold;
}

}  // namespace impulse::detail
