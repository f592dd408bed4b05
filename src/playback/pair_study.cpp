#include "playback/pair_study.h"

#include <algorithm>
#include <utility>

#include "engine/geometry/hull.h"
#include "playback/quantity.h"

namespace impulse {

PairStudy::PairStudy(PosedShape first, PosedShape second)
    : shapes{std::move(first), std::move(second)}, result(distanceBetween(a(), b(), events)) {}

SupportPoint PairStudy::supportAlong(Vec2 direction) const {
  const Vec2 ofA = supportPoint(a(), -direction);
  const Vec2 ofB = supportPoint(b(), direction);
  return {direction / length(direction), ofA, ofB, ofB - ofA};
}

std::vector<Vec2> PairStudy::vertexDifferences() const {
  std::vector<Vec2> all;
  for (const Vec2 ofB : b().kind == ShapeKind::Circle ? std::vector{b().center} : b().vertices) {
    for (const Vec2 ofA : a().vertices) all.push_back(ofB - ofA);
  }
  return all;
}

std::vector<Vec2> PairStudy::difference() const {
  // Parallel faces leave points on its edges, which rounding must not turn into corners.
  const double slop = 1e-12 * (reachFrom({}, a()) + reachFrom({}, b()));
  return convexHull(vertexDifferences(), slop).vertices;
}

std::vector<Vec2> PairStudy::roundedDifference() const {
  constexpr int piecesOfArc = 16;
  const std::vector<Vec2> corners = difference();
  const std::vector<Vec2> normals = edgeNormals(corners);
  std::vector<Vec2> outline;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 before = normals[(i + corners.size() - 1) % corners.size()];
    const double sweep = angleBetween(before, normals[i]);
    for (int k = 0; k <= piecesOfArc; ++k)
      outline.push_back(corners[i] + b().radius * rotated(before, sweep * k / piecesOfArc));
  }
  return outline;
}

PairProgress foldPair(std::span<const GeometryEvent> events) {
  PairProgress progress{{}, {noValue, noValue}};
  Simplex& simplex = progress.simplex;
  for (const GeometryEvent& event : events) {
    if (const auto* e = event.as<SimplexStarted>()) simplex = {e->point};
    if (const auto* e = event.as<SimplexReduced>()) simplex = e->kept;
    if (const auto* e = event.as<PolytopeExpanded>())
      simplex.insert(std::ranges::find(simplex, e->to.w, &SupportPoint::w), e->point);
    if (const auto* e = event.as<SimplexMeasured>()) {
      progress.bounds.upper = e->nearest.distance;
      ++progress.gjkIterations;
    }
    if (const auto* e = event.as<PolytopeMeasured>()) {
      progress.bounds.upper = e->nearest.distance;
      ++progress.epaIterations;
    }
    if (const auto* e = event.as<SupportFound>()) progress.bounds = e->bounds;
    if (const auto* e = event.as<EdgeSearched>()) progress.bounds = e->bounds;
  }
  return progress;
}

}  // namespace impulse
