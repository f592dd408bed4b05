#include "engine/geometry/outline.h"

#include <numeric>
#include <utility>

#include "engine/geometry/ear_clipping.h"
#include "engine/geometry/hull.h"
#include "engine/geometry/piece_merging.h"
#include "engine/trace/tracer.h"

namespace impulse {
namespace {

using detail::cornerOf;
using detail::cornersOf;
using detail::distanceFromEdge;

// The input is checked this many times more coarsely than it is cut, so
// that what passes is well clear of what the cutting takes for rounding.
constexpr double checkingMargin = 4;

Decomposition refused(OutlineFailure failure, InputEdge first = {},
                      InputEdge second = {}) {
  Decomposition result;
  result.failure = failure;
  result.edges = {first, second};
  return result;
}

std::vector<Vec2> pointsOf(Vertices p, const Indices& ring) {
  std::vector<Vec2> points;
  points.reserve(ring.size());
  for (const int i : ring) points.push_back(p[i]);
  return points;
}

// The edges that have a length, each between two neighbors in the input.
std::vector<InputEdge> edgesOf(Vertices p, double tolerance) {
  std::vector<InputEdge> edges;
  const int n = static_cast<int>(p.size());
  for (int i = 0; i < n; ++i) {
    if (length(p[(i + 1) % n] - p[i]) > tolerance)
      edges.push_back({i, (i + 1) % n});
  }
  return edges;
}

// Where the two ends of one edge are, seen from the line of another.
enum class Ends { OneSide, BothSides, OnTheLine };

Ends endsOf(Vertices p, InputEdge edge, InputEdge line, double tolerance) {
  const Vec2 e = p[line.to] - p[line.from];
  const double noise = tolerance * length(e);
  const double from = cross(e, p[edge.from] - p[line.from]);
  const double to = cross(e, p[edge.to] - p[line.from]);
  if (std::abs(from) <= noise || std::abs(to) <= noise)
    return Ends::OnTheLine;
  return (from > 0) == (to > 0) ? Ends::OneSide : Ends::BothSides;
}

// Tries every pair of edges. Neighbors share an end, which does not count.
Decomposition checkEdges(Vertices p, const std::vector<InputEdge>& edges,
                         double tolerance) {
  const auto liesOn = [&](InputEdge edge, int point) {
    return distanceFromEdge(p[edge.from], p[edge.to], p[point]) <=
           tolerance;
  };
  for (std::size_t j = 1; j < edges.size(); ++j) {
    for (std::size_t i = 0; i < j; ++i) {
      const InputEdge a = edges[i], b = edges[j];
      const Ends ends = endsOf(p, b, a, tolerance);
      if (ends == Ends::OneSide) continue;
      if (ends == Ends::BothSides && endsOf(p, a, b, tolerance) == ends)
        return refused(OutlineFailure::Crosses, a, b);

      const bool aLeads = i + 1 == j;
      const bool bLeads = i == 0 && j + 1 == edges.size();
      if ((!aLeads && (liesOn(a, b.from) || liesOn(b, a.to))) ||
          (!bLeads && (liesOn(a, b.to) || liesOn(b, a.from))))
        return refused(OutlineFailure::Touches, a, b);
    }
  }
  return {};
}

// region outline.corners
// Gives no corners if the edges enclose nothing.
Indices ringOf(Vertices p, const std::vector<InputEdge>& edges,
               double tolerance, auto& trace) {
  Indices ring;
  ring.reserve(edges.size());
  for (const InputEdge edge : edges) ring.push_back(edge.from);
  ring = cornersOf(p, ring, tolerance);
  if (ring.size() < 3) return {};

  // A negative area means that the points run clockwise.
  const bool clockwise =
      areaCentroid(pointsOf(p, ring), p[ring[0]]).area < 0;
  if (clockwise) std::reverse(ring.begin() + 1, ring.end());
  trace(CornersFound{trace.copy(ring), clockwise});

  return ring;
}
// endregion

// region outline.dents
// Going counter-clockwise, a convex polygon only ever turns left.
Indices dentsOf(Vertices p, const Indices& ring, auto& trace) {
  Indices dents;
  for (int i = 0; i < std::ssize(ring); ++i) {
    trace.at({"dents", i + 1});
    const Corner k = cornerOf(ring, i);

    // The edge that comes in, crossed with the edge that goes out.
    const double turn = detail::turnAt(p, k);
    if (turn < 0) dents.push_back(k.point);
    trace(TurnMeasured{k, p[k.point] - p[k.previous],
                       p[k.next] - p[k.point], turn});
  }
  return dents;
}
// endregion

// region outline.pieces
// `ring` runs counter-clockwise, and neither crosses nor touches itself.
Decomposition cutUp(Vertices p, const Indices& ring, auto& trace) {
  const double tolerance = detail::roundingError(p);
  Decomposition result{
      pointsOf(p, ring), ring, dentsOf(p, ring, trace), {}};

  trace.at({"ears"});
  auto [pieces, joins] = detail::clipEars(p, ring, tolerance, trace);
  if (pieces.empty()) return refused(OutlineFailure::TooThin);
  detail::mergePieces(p, joins, tolerance, pieces, trace);

  // Merging can leave a corner straight, and then it is none.
  trace.at({"pieces"});
  std::vector<Indices> shapes;
  for (const Indices& piece : pieces) {
    const Indices corners = cornersOf(p, piece, tolerance);
    if (corners.size() >= 3) detail::addHalved(corners, shapes, trace);
  }
  for (const Indices& shape : shapes)
    result.pieces.push_back(pointsOf(p, shape));
  trace(PiecesDone{static_cast<int>(shapes.size()),
                   static_cast<int>(result.dents.size())});

  return result;
}
// endregion

Decomposition piecesOf(Vertices p, auto&& trace) {
  if (std::ssize(p) > maxOutlinePoints)
    return refused(OutlineFailure::TooManyPoints);
  if (const HullFailure flat = convexHull(p, 0).failure;
      flat != HullFailure::None) {
    return refused(flat == HullFailure::Collinear
                       ? OutlineFailure::Collinear
                       : OutlineFailure::TooFewPoints);
  }
  const double tolerance = checkingMargin * detail::roundingError(p);
  const std::vector<InputEdge> edges = edgesOf(p, tolerance);
  if (Decomposition checked = checkEdges(p, edges, tolerance);
      checked.failure != OutlineFailure::None)
    return checked;

  trace.at({"corners"});
  const Indices ring = ringOf(p, edges, tolerance, trace);
  return ring.empty() ? refused(OutlineFailure::TooThin)
                      : cutUp(p, ring, trace);
}

}  // namespace

Decomposition convexPieces(Vertices points) {
  return piecesOf(points, detail::Silent{});
}

Decomposition convexPieces(Vertices points, GeometryTrace& events) {
  return piecesOf(points, detail::Recorder(events));
}

std::vector<Shape> makeOutline(const Decomposition& outline,
                               const Shape& material) {
  std::vector<Shape> shapes;
  for (const std::vector<Vec2>& piece : outline.pieces) {
    Shape& shape = shapes.emplace_back(makePolygon(piece));
    shape.density = material.density;
    shape.friction = material.friction;
    shape.restitution = material.restitution;
    shape.filter = material.filter;
    shape.isPiece = true;
  }
  if (!shapes.empty()) shapes.front().outline = outline.vertices;
  return shapes;
}

bool isEar(Vertices vertices, int corner) {
  Indices ring(vertices.size());
  std::iota(ring.begin(), ring.end(), 0);
  detail::Silent silent;
  return detail::testEar(vertices, ring, cornerOf(ring, corner),
                         detail::roundingError(vertices), silent);
}

double distanceFromOutline(Vertices vertices, Vec2 point) {
  bool inside = false;
  for (int i = 0; i < std::ssize(vertices); ++i) {
    const auto [index, a, b] = edgeOf(vertices, i);

    // A ray to the right leaves the outline once more than it enters.
    if ((a.y > point.y) != (b.y > point.y) &&
        (cross(b - a, point - a) > 0) == (b.y > a.y))
      inside = !inside;
  }
  const double distance =
      length(detail::nearestOnOutline(vertices, point) - point);
  return inside ? -distance : distance;
}

}  // namespace impulse
