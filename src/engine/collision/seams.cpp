#include "engine/collision/seams.h"

#include <algorithm>

#include "engine/collision/polygon_contact.h"
#include "engine/geometry/corners.h"
#include "engine/geometry/outline.h"
#include "engine/trace/tracer.h"

namespace impulse::detail {
namespace {

// A buried shape is brought up through a face from at most this deep, in
// meters. A farther face is the far end of a long layer, not the surface.
constexpr double deepestBurial = 0.5;
// An overlap of up to this many meters is usual for a body at rest.
constexpr double shallowDepth = 0.02;
// Any nearer to the outline, the direction to it is mostly rounding.
constexpr double leastBurial = 1e-6;

// How far p is outside the shape; negative inside.
double heightOver(const Contour& shape, Vec2 p) {
  if (shape.kind == ShapeKind::Circle)
    return length(p - shape.center) - shape.radius;
  return separation(shape.vertices, shape.normals, p);
}

Vec2 middleOf(const Contour& shape) {
  if (shape.kind == ShapeKind::Circle) return shape.center;
  Vec2 sum;
  for (const Vec2 vertex : shape.vertices) sum += vertex;
  return sum / static_cast<double>(shape.vertices.size());
}

// Whether the tile or a neighbor touches p and passes the test. Those that
// the moving shape would not collide with do not count.
bool anyTileAt(const Terrain& terrain, Vec2 p, auto test) {
  const Aabb at{p, p};
  const bool isStatic = terrain.proxies[terrain.ownerIndex].isStatic();
  bool found = false;
  const auto consider = [&](int body) {
    if (found || terrain.proxies[body].isStatic() != isStatic) return;
    for (const ShapeProxy& part : terrain.proxies.shapesOf(body)) {
      const bool ofOutline = body == terrain.ownerIndex &&
                             part.outline != none &&
                             part.outline == terrain.tile.outline;
      found = found || (part.box.overlaps(at) && (isStatic || ofOutline) &&
                        test(part, ofOutline) &&
                        heightOver(part.contour, p) <= flushGap &&
                        part.filter.allows(terrain.moving.filter) &&
                        !terrain.passes(body));
    }
  };
  if (!isStatic) {
    consider(terrain.ownerIndex);
  } else if (terrain.tree != nullptr) {
    terrain.tree->search(at, consider);
  } else {
    for (int body = 0; body < terrain.proxies.size(); ++body)
      consider(body);
  }
  return found;
}

// How far p is inside the outline that the tile is a piece of.
double depthInOutline(const Terrain& terrain, Vec2 p) {
  return -distanceFromOutline(
      terrain.owner.shapes[terrain.tile.outline].outline,
      terrain.owner.toLocal(p));
}

// Whether a piece's edge is on the outline, and bare, where it is nearest
// to a point. Its very ends prove nothing: those of a join are on it too.
bool isOpenNear(const Terrain& terrain, Edge edge, Vec2 n, Vec2 point) {
  const Vec2 e = edge.to - edge.from;
  const Vec2 inset = std::min(shallowDepth / length(e), 0.25) * e;
  const Vec2 p =
      nearestOn({edge.index, edge.from + inset, edge.to - inset}, point);
  const double noise = 1e-12 * (length(p) + terrain.owner.reach);
  return depthInOutline(terrain, p) <= noise &&
         !anyTileAt(terrain, p,
                    [&](const ShapeProxy& other, bool ofOutline) {
                      return !ofOutline &&
                             shadowOf(other.contour, p, n).most > flushGap;
                    });
}

}  // namespace

bool Terrain::covers(Vec2 p, Vec2 n) const {
  // A corner is met at any angle, and even a slight one turns some of a
  // fall into speed along the floor.
  const bool onCorner = std::ranges::find(tile.contour.normals, n) ==
                        tile.contour.normals.end();
  const double flush = onCorner ? 1e-9 : flushGap;
  const bool coversItself = shadowOf(tile.contour, p, n).most > flushGap;
  return anyTileAt(*this, p,
                   [&](const ShapeProxy& other, bool /*ofOutline*/) {
                     return &other != &tile &&
                            ((onCorner && coversItself) ||
                             shadowOf(other.contour, p, n).most > flush);
                   });
}

std::optional<Vec2> Terrain::barePoint(const Manifold& manifold) const {
  for (const ManifoldPoint& point : manifold.used()) {
    const Vec2 p = onTile(point, manifold.normal);
    if (!covers(p, manifold.normal)) return p;
  }
  return std::nullopt;
}

bool Terrain::hidesCorner(Vec2 n) const {
  if (tile.outline == none ||
      std::ranges::count(tile.contour.normals, n) > 0)
    return false;
  const auto reach = [n](Vec2 vertex) { return dot(n, vertex); };
  return covers(std::ranges::max(tile.contour.vertices, {}, reach), n);
}

bool Terrain::buries() const {
  return anyTileAt(
      *this, middleOf(moving.contour),
      [](const ShapeProxy& /*any*/, bool /*ofOutline*/) { return true; });
}

Vec2 Terrain::onTile(const ManifoldPoint& point, Vec2 normal) const {
  // The point is on one surface, and its separation away from the other.
  const Vec2 p = point.position;
  const Vec2 across = p - point.separation * normal;

  // A thin piece can have the wrong one on another of its edges, so where
  // the normal is a face's, only that face counts.
  const bool ofFace = tile.outline != none &&
                      std::ranges::count(tile.contour.normals, normal) > 0;
  const auto off = [&](Vec2 q) {
    return std::abs(ofFace ? shadowOf(tile.contour, q, normal).most
                           : heightOver(tile.contour, q));
  };
  // With a gap, `across` may by chance lie on the tile's far side.
  const double rounding = point.separation > 0 ? 1e-12 : 0;
  return off(p) <= off(across) + rounding ? p : across;
}

std::optional<Face> Terrain::bestOpenFace(Vec2 ghost) const {
  const Vec2 middle = middleOf(moving.contour);
  std::optional<Face> best;
  for (int i = 0; i < std::ssize(tile.contour.vertices); ++i) {
    const Edge edge = edgeOf(tile.contour.vertices, i);
    const Vec2 n = tile.contour.normals[i];
    const double s = shadowOf(moving.contour, edge.from, n).least;
    if (best && s <= best->separation) continue;
    if (tile.outline != none ? isOpenNear(*this, edge, n, ghost)
                             : !covers(nearestOn(edge, middle), n))
      best = Face{i, s};
  }
  return best;
}

bool Terrain::leadsOut(Face face) const {
  // A piece may be far smaller than the other shape, whose middle then says
  // nothing. Each point must have no much shorter way out of the outline.
  if (tile.outline != none) {
    const Manifold way = collideWith(face, 0);
    return std::ranges::all_of(way.used(), [&](const ManifoldPoint& point) {
      const double depth = depthInOutline(
          *this, point.position + point.separation * way.normal);
      return -point.separation <= 2 * std::max(depth, 0.0) + shallowDepth;
    });
  }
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

std::optional<Manifold> Terrain::wayOutOfOutline() const {
  const Vec2 middle = middleOf(moving.contour);
  if (tile.outline == none || depthInOutline(*this, middle) <= leastBurial)
    return std::nullopt;
  const Vec2 p = owner.toWorld(nearestOnOutline(
      owner.shapes[tile.outline].outline, owner.toLocal(middle)));
  const Vec2 n = (p - middle) / length(p - middle);
  Manifold manifold{n, shadowOf(moving.contour, p, n).least};
  manifold.add({p, manifold.separation, {}});
  return manifold;
}

}  // namespace impulse::detail
