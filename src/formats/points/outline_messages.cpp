#include "formats/points/outline_messages.h"

#include "formats/points/hull_messages.h"
#include "formats/text/numbers.h"

namespace impulse {

std::string explainFailure(const Decomposition& outline, Vertices points) {
  const auto place = [&](int i) {
    return "P" + std::to_string(i) + " (" + exactNumber(points[i].x) + ", " +
           exactNumber(points[i].y) + ")";
  };
  const auto edges = [&](const std::string& verb) {
    const auto [a, b] = outline.edges;
    return "the outline " + verb + " itself: the edge from " + place(a.from) + " to " +
           place(a.to) + " " + verb + " the edge from " + place(b.from) + " to " + place(b.to) +
           ", where P0 is the first point";
  };
  switch (outline.failure) {
    case OutlineFailure::TooFewPoints: return explainFailure(HullFailure::TooFewPoints, 0, {});
    case OutlineFailure::Collinear: return explainFailure(HullFailure::Collinear, 0, {});
    case OutlineFailure::TooManyPoints:
      return "the outline has " + std::to_string(points.size()) + " points; the limit is " +
             std::to_string(maxOutlinePoints);
    case OutlineFailure::Crosses: return edges("crosses");
    case OutlineFailure::Touches:
      return edges("touches") + "; an outline cannot double back, be pinched or have a hole";
    case OutlineFailure::TooThin:
      return "part of the outline is as thin as the rounding of its coordinates; widen it, or move "
             "it nearer to the origin";
    case OutlineFailure::None: break;
  }
  return {};
}

std::string dentsAndPieces(const Decomposition& outline) {
  const std::size_t dents = outline.dents.size(), pieces = outline.pieces.size();
  return std::to_string(dents) + (dents == 1 ? " dent" : " dents") +
         (pieces == 1 ? ", and is convex as it is"
                      : ", and is cut into " + std::to_string(pieces) + " convex pieces");
}

void checkIsOneRing(const PointList& list) {
  if (list.secondRing)
    throw InputError(*list.secondRing,
                     "after the blank line, this may be a hole or a second outline; give one "
                     "outline, with no blank line in it");
}

}  // namespace impulse
