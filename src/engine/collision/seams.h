#pragma once

// A floor of tiles is flat, but each tile is collided by itself. A body
// that rests a little deep in one meets the side of the next, and trips on
// a face that is not there: a ghost contact.

#include <functional>

#include "engine/collision/box_tree.h"
#include "engine/collision/proxies.h"
#include "engine/collision/separating_axes.h"

namespace impulse::detail {

/// Static shapes that are within this of each other, in meters, are flush.
inline constexpr double flushGap = 0.001;

/// A static tile among the other static shapes, and a shape that meets it.
struct Terrain {
  const Proxies& proxies;
  const BoxTree* tree;  ///< Null to try every body.
  const ShapeProxy& tile;
  const ShapeProxy& moving;
  /// Whether a joint lets the moving shape through that body.
  std::function<bool(int body)> passes;

  /// Whether another static shape touches p, and the two reach past it
  /// along n.
  bool covers(Vec2 p, Vec2 n) const;
  /// Whether any static shape holds the moving one's middle.
  bool buries() const;

  /// Where on the tile a point of the manifold is.
  Vec2 onTile(const ManifoldPoint& point, Vec2 normal) const;
  /// The tile's best face, of those that are not covered where they are
  /// nearest to the moving shape.
  std::optional<Face> bestOpenFace() const;
  /// Whether that face is the moving shape's way out of the ground.
  bool leadsOut(Face face) const;
  Manifold collideWith(Face face, double margin) const;
};

// region collide.seam
// The manifold's normal points from the tile to the moving shape.
Manifold smoothSeam(const Terrain& terrain, const Manifold& manifold,
                    double margin, auto& trace) {
  const Contour& tile = terrain.tile.contour;
  if (manifold.count == 0 || tile.kind == ShapeKind::Circle)
    return manifold;

  // A contact is real if any of its points is out in the open.
  const Vec2 n = manifold.normal;
  for (const ManifoldPoint& point : manifold.used()) {
    if (!terrain.covers(terrain.onTile(point, n), n)) return manifold;
  }

  // A ghost gives way to a face that is. If there is none to take, it is
  // dropped, unless it is all that holds a buried shape.
  const std::optional<Face> open = terrain.bestOpenFace();
  Manifold smooth = terrain.buries() ? manifold : Manifold{};
  if (open && terrain.leadsOut(*open))
    smooth = terrain.collideWith(*open, margin);
  if (smooth.count > 0 && smooth.normal == n) return manifold;
  trace(SeamSmoothed{terrain.onTile(manifold.deepest(), n), n,
                     smooth.count > 0, smooth.normal});
  return smooth;
}
// endregion

}  // namespace impulse::detail
