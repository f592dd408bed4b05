#pragma once

// A floor of tiles is flat, but each tile is collided by itself. A body
// that rests a little deep in one meets the side of the next, and trips on
// a face that is not there: a ghost contact. The joins between the pieces
// of an outline are such faces too, whether or not its body moves.

#include <functional>

#include "engine/collision/box_tree.h"
#include "engine/collision/proxies.h"
#include "engine/collision/separating_axes.h"

namespace impulse::detail {

/// Static shapes that are within this of each other, in meters, are flush.
inline constexpr double flushGap = 0.001;

/// A tile among its neighbors, and a shape that meets it. A static shape's
/// neighbors are all static shapes; a moving piece's, its outline's pieces.
struct Terrain {
  const Proxies& proxies;
  const BoxTree* tree;  ///< Null to try every body.
  const Body& owner;    ///< Of the tile.
  int ownerIndex;
  const ShapeProxy& tile;
  const ShapeProxy& moving;
  /// Whether a joint lets the moving shape through that body.
  std::function<bool(int body)> passes;

  /// Whether a neighbor touches p, and the two reach past it
  /// along n.
  bool covers(Vec2 p, Vec2 n) const;
  /// Where on the tile the manifold has a point that is not covered.
  std::optional<Vec2> barePoint(const Manifold& manifold) const;
  /// Whether n leads out of a piece by way of a corner that is covered.
  bool hidesCorner(Vec2 n) const;
  /// Whether the tile or a neighbor holds the moving shape's middle.
  bool buries() const;

  /// Where on the tile a point of the manifold is.
  Vec2 onTile(const ManifoldPoint& point, Vec2 normal) const;
  /// The tile's best face, of those that are not covered where they are
  /// nearest to the moving shape, or for a piece to the ghost contact.
  std::optional<Face> bestOpenFace(Vec2 ghost) const;
  /// Whether that face is the moving shape's way out of the ground.
  bool leadsOut(Face face) const;
  Manifold collideWith(Face face, double margin) const;
  /// Toward the nearest point of the tile's outline, if it has one and the
  /// moving shape's middle is inside.
  std::optional<Manifold> wayOutOfOutline() const;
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
  const std::optional<Vec2> bare = terrain.barePoint(manifold);
  if (bare && !terrain.hidesCorner(n)) return manifold;

  // A ghost gives way to a face that is. If there is none to take, it is
  // dropped, unless it is all that holds a buried shape.
  const Vec2 ghost = bare.value_or(terrain.onTile(manifold.deepest(), n));
  const std::optional<Face> open = terrain.bestOpenFace(ghost);
  Manifold smooth = bare || terrain.buries() ? manifold : Manifold{};
  if (open && terrain.leadsOut(*open))
    smooth = terrain.collideWith(*open, margin);
  // A piece may be far from the surface above what is buried in it.
  if (smooth.count == 0 || smooth.normal == n)
    smooth = terrain.wayOutOfOutline().value_or(smooth);
  if (smooth.count > 0 && smooth.normal == n) return manifold;
  trace(SeamSmoothed{ghost, n, smooth.count > 0, smooth.normal,
                     terrain.tile.outline != none});
  return smooth;
}
// endregion

}  // namespace impulse::detail
