#pragma once

#include <span>

#include "engine/geometry/outline.h"

namespace impulse {

/// What the events of cutting up an outline, folded up to some point, have settled.
struct PieceProgress {
  Indices ring;  ///< The corners that are not cut off yet.
  Indices dents;
  Indices ears;                  ///< Those of the ring that passed their last test.
  std::vector<InputEdge> joins;  ///< The cuts that were made, and not taken out again.
};

PieceProgress foldPieces(std::span<const GeometryEvent> events);

}  // namespace impulse
