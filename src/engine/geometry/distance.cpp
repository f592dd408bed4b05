#include "engine/geometry/distance.h"

#include <algorithm>
#include <limits>
#include <vector>

#include "engine/geometry/simplex.h"
#include "engine/trace/tracer.h"

namespace impulse {
namespace {

using namespace detail;

// A circle is all that lies within its radius of one point.
Vertices coreOf(const Shape& shape) {
  if (shape.kind == ShapeKind::Circle) return {&shape.center, 1};
  return shape.vertices;
}

double radiusOf(const Shape& shape) {
  return shape.kind == ShapeKind::Circle ? shape.radius : 0;
}

// The most that rounding can seem to gain in one search.
double roundingGain(Vertices A, Vertices B) {
  double size = 0;
  for (const Vertices core : {A, B}) {
    Aabb box;
    for (const Vec2 vertex : core) box.include(vertex);
    size += length(box.size());
  }
  return 4 * std::numeric_limits<double>::epsilon() * size;
}

// A search has news if it gains ground, and finds what none has before.
// Exact numbers would not need the second rule. With rounding, it is why
// the loops end: there is only a finite number of things to find.
class Progress {
 public:
  Progress(Vertices A, Vertices B) : noise_(roundingGain(A, B)) {}

  bool isNews(double gain, Vec2 found) {
    const bool news =
        gain > noise_ && std::ranges::find(seen_, found) == seen_.end();
    seen_.push_back(found);
    return news;
  }

 private:
  double noise_;
  std::vector<Vec2> seen_;
};

// An edge of the polytope, which runs counter-clockwise around the origin.
struct PolytopeEdge {
  SupportPoint from, to;
  // From the origin to the edge itself. Its line would not tell apart two
  // edges that continue each other.
  double distance;
};

PolytopeEdge edgeBetween(const SupportPoint& p, const SupportPoint& q) {
  const double t = std::clamp(footOn(p, q), 0.0, 1.0);
  return {p, q, length(p.w + t * between(p, q))};
}

std::vector<PolytopeEdge> edgesOf(const Simplex& triangle) {
  return {edgeBetween(triangle[0], triangle[1]),
          edgeBetween(triangle[1], triangle[2]),
          edgeBetween(triangle[2], triangle[0])};
}

PolytopeEdge& nearestOf(std::vector<PolytopeEdge>& edges) {
  return *std::ranges::min_element(edges, {}, &PolytopeEdge::distance);
}

// region distance.epa
// Grows a polygon inside B − A, until its edge nearest the origin is an
// edge of B − A too.
ShapeDistance epa(Vertices A, Vertices B, const Simplex& triangle,
                  int iteration, auto& trace) {
  std::vector<PolytopeEdge> polytope = edgesOf(triangle);
  Progress progress(A, B);
  for (;; ++iteration) {
    trace.at({"epa", iteration});

    // The way out is at least as long as the way to the nearest edge.
    PolytopeEdge& edge = nearestOf(polytope);
    const SupportPoint p = edge.from;
    const SupportPoint q = edge.to;
    const ShapeDistance v = nearestOnEdge(p, q);
    const ShapeDistance best{-v.distance, -v.normal, v.pointA, v.pointB};
    trace(PolytopeMeasured{p, q, best});

    // Search straight out through that edge.
    const SupportPoint next = supportOf(A, B, v.normal);
    const double gain = dot(next.direction, between(p, next));
    const bool done = !progress.isNews(gain, next.w);
    trace(EdgeSearched{
        p, q, next, {best.distance - gain, best.distance}, done});
    if (done) return best;

    // There is more beyond it, so two edges take its place.
    edge = edgeBetween(p, next);
    polytope.push_back(edgeBetween(next, q));
    trace(PolytopeExpanded{p, q, next});
  }
}
// endregion

// region distance.gjk
// Walks a simplex through B − A, toward the origin.
ShapeDistance gjk(Vertices A, Vertices B, auto& trace) {
  trace.at({"gjk"});
  // Any direction will do for a start.
  Simplex simplex{supportOf(A, B, {0, -1})};
  trace(SimplexStarted{simplex[0]});

  Progress progress(A, B);
  for (int iteration = 1;; ++iteration) {
    trace.at({"gjk", iteration});

    // v is a point of B − A, so the distance is at most its length.
    const ShapeDistance v = nearestOn(simplex);
    trace(SimplexMeasured{trace.copy(simplex), v});

    // Search toward the origin. B − A goes no farther past v than
    // the gain, so the distance is at least v's length less that.
    const SupportPoint next = supportOf(A, B, -v.normal);
    const double gain = dot(next.direction, between(simplex[0], next));
    const bool done = !progress.isNews(gain, next.direction);
    trace(SupportFound{
        trace.copy(simplex), next, {v.distance - gain, v.distance}, done});
    if (done) return v;

    // A triangle stays whole only if it holds the origin.
    const Simplex old = simplex;
    simplex = old.size() == 1 ? reduceSegment(old[0], next)
                              : reduceTriangle(old[0], old[1], next);
    trace(SimplexReduced{trace.copy(old), next, trace.copy(simplex)});
    if (simplex.size() == 3)
      return epa(A, B, simplex, iteration + 1, trace);
  }
}
// endregion

// region distance.shapes
ShapeDistance distanceOf(const Shape& a, const Shape& b, auto&& trace) {
  // A circle takes part as its center alone.
  const ShapeDistance cores = gjk(coreOf(a), coreOf(b), trace);
  trace.at({"result"});
  trace(CoresMeasured{cores});

  const double rA = radiusOf(a);
  const double rB = radiusOf(b);
  if (rA + rB == 0) return cores;

  // Its outline is one radius nearer the other shape, along the normal.
  const Vec2 n = cores.normal;
  const ShapeDistance result{cores.distance - rA - rB, n,
                             cores.pointA + rA * n, cores.pointB - rB * n};
  trace(RadiiSubtracted{cores, rA, rB, result});
  return result;
}
// endregion

}  // namespace

Vec2 supportPoint(const Shape& shape, Vec2 direction) {
  return farthestAlong(coreOf(shape), direction) +
         radiusOf(shape) / length(direction) * direction;
}

ShapeDistance distanceBetween(const Shape& a, const Shape& b) {
  return distanceOf(a, b, Silent{});
}

ShapeDistance distanceBetween(const Shape& a, const Shape& b,
                              GeometryTrace& events) {
  return distanceOf(a, b, Recorder(events));
}

}  // namespace impulse
