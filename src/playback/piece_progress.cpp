#include "playback/piece_progress.h"

namespace impulse {

PieceProgress foldPieces(std::span<const GeometryEvent> events) {
  PieceProgress progress;
  for (const GeometryEvent& event : events) {
    if (const auto* found = event.as<CornersFound>()) {
      progress.ring = found->ring;
    } else if (const auto* measured = event.as<TurnMeasured>()) {
      if (measured->turn < 0) progress.dents.push_back(measured->corner.point);
    } else if (const auto* tested = event.as<EarTested>()) {
      std::erase(progress.ears, tested->corner.point);
      if (tested->turnsLeft && tested->intruder == none)
        progress.ears.push_back(tested->corner.point);
    } else if (const auto* clipped = event.as<EarClipped>()) {
      const Corner ear = clipped->corner;
      const auto isGone = [&](int point) { return point == ear.point || clipped->left == 0; };
      std::erase_if(progress.ring, isGone);
      std::erase_if(progress.ears, isGone);
      if (clipped->left > 0) progress.joins.push_back({ear.previous, ear.next});
    } else if (const auto* join = event.as<JoinTested>()) {
      if (!join->firstIsDent && !join->secondIsDent)
        std::erase(progress.joins, InputEdge{join->first.point, join->second.point});
    } else if (const auto* halved = event.as<PieceHalved>()) {
      progress.joins.push_back({halved->from, halved->to});
    }
  }
  return progress;
}

}  // namespace impulse
