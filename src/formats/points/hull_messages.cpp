#include "formats/points/hull_messages.h"

#include "formats/text/numbers.h"

namespace impulse {

std::string explainFailure(HullFailure failure, double slop, std::string_view lowerSlop) {
  switch (failure) {
    case HullFailure::TooFewPoints: return "a polygon needs at least three different points";
    case HullFailure::Collinear:
      return "the points are collinear: they lie on one line and enclose no area";
    case HullFailure::SmallerThanSlop:
      return "the shape is too small or too thin for a slop of " + exactNumber(slop) +
             " m, which welds points within " + exactNumber(4 * slop) +
             " m and flattens corners under " + exactNumber(2 * slop) + " m; " +
             std::string(lowerSlop);
    case HullFailure::None: break;
  }
  return {};
}

std::string noteOnDroppedPoints(std::size_t given, const Hull& hull, std::string_view keepDents) {
  const std::size_t dropped = given - hull.vertices.size();
  if (dropped == 0) return {};
  return std::to_string(dropped) + " of " + std::to_string(given) + " points " +
         (dropped == 1 ? "is" : "are") +
         " not on the convex hull (inside it, repeated, or within the slop of an edge); a concave "
         "outline is filled in, unless you " +
         std::string(keepDents);
}

}  // namespace impulse
