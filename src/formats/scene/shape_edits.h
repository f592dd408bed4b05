#pragma once

// The handles by which the sandbox reshapes a body, in a scene that `editable` has made.

#include "engine/geometry/outline.h"
#include "formats/document/node.h"

namespace impulse {

struct ShapeHandle {
  /// A box's side or corner; a circle's radius; a polygon's vertex, or the middle of its edge.
  enum class Kind { Side, Radius, Vertex, Edge };

  Kind kind = Kind::Side;
  std::size_t shape = 0;
  Vec2 at{};               ///< In the world.
  double room = 0;         ///< From there to what else a press could mean, in meters.
  Vec2 side{};             ///< Of a box: −1, 0 or 1 along each of its axes.
  std::size_t vertex = 0;  ///< Of the hull, or of the outline.
};

/// An outline that a drag would have made, and that cannot be.
struct RefusedOutline : InputError {
  RefusedOutline(const std::string& why, std::vector<Vec2> inWorld,
                 std::array<InputEdge, 2> atFault)
      : InputError(why), points(std::move(inWorld)), edges(atFault) {}

  std::vector<Vec2> points;
  std::array<InputEdge, 2> edges;
};

std::vector<ShapeHandle> handlesOf(const Node& body);
/// A size changes by whole steps of the grid, and a box's far side stays. A vertex goes to a point
/// of the grid, and is gone if that is within the hull of the others. An edge gains a vertex.
/// An outline's vertex is gone once it is on a neighbor. Throws `RefusedOutline`.
void dragHandle(Node& body, const ShapeHandle& handle, Vec2 to, double grid);

}  // namespace impulse
