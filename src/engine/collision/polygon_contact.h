#pragma once

// The face of least overlap is the reference. The other polygon's edge
// that faces it is clipped to its width, and each end that is behind the
// reference face is a contact point.

#include "engine/collision/separating_axes.h"

namespace impulse::detail {

/// B's face must be this much better, in meters, to be the reference.
inline constexpr double referenceTolerance = 0.0005;

// region clip.side
// Cuts off what lies beyond the line through `corner`.
std::optional<Segment> clip(const Segment& p, Vec2 corner, Vec2 outward,
                            auto& trace) {
  const double d0 = dot(outward, p[0] - corner);
  const double d1 = dot(outward, p[1] - corner);
  std::optional<Segment> kept = p;
  if (d0 > 0 && d1 > 0) {
    kept.reset();
  } else if (d0 > 0 || d1 > 0) {
    // The end that is out slides back to where d passes through 0.
    (*kept)[d0 > 0 ? 0 : 1] = p[0] + d0 / (d0 - d1) * (p[1] - p[0]);
  }
  trace(SegmentClipped{corner, outward, p, {d0, d1}, kept});
  return kept;
}
// endregion

// region clip.incident
// The edge of `polygon` that is the most opposed to that face of `other`.
Edge incidentEdge(const Contour& polygon, const Contour& other, int face,
                  auto& trace) {
  const Vec2 n = other.normals[face];
  const Vertices normals = polygon.normals;
  int best = 0;
  for (int i = 1; i < std::ssize(normals); ++i) {
    if (dot(n, normals[i]) < dot(n, normals[best])) best = i;
  }
  const Edge edge = edgeOf(polygon.vertices, best);
  trace(IncidentChosen{edgeOf(other.vertices, face), edge, n, normals[best],
                       dot(n, normals[best])});
  return edge;
}
// endregion

// region clip.points
// Here A is the polygon with the reference face.
Manifold clipToFace(const Contour& a, Face face, const Contour& b,
                    double margin, auto& trace) {
  const Edge reference = edgeOf(a.vertices, face.index);
  const Vec2 n = a.normals[face.index];
  const Edge incident = incidentEdge(b, a, face.index, trace);
  Manifold manifold{n, face.separation};

  // Facing edges run opposite ways, so B's is taken backward.
  std::optional<Segment> ends = Segment{incident.to, incident.from};
  ends = clip(*ends, reference.from, turnRight(n), trace);
  if (ends) ends = clip(*ends, reference.to, turnLeft(n), trace);

  for (int end = 0; ends && end < 2; ++end) {
    const FeatureId id{
        (reference.index + end) % static_cast<int>(a.vertices.size()),
        (incident.index + 1 - end) % static_cast<int>(b.vertices.size())};

    // An end counts if it is behind the face, and is moved onto it.
    const Vec2 p = (*ends)[end];
    const double s = dot(n, p - reference.from);
    const ManifoldPoint point{p - s * n, s, id};
    if (s <= margin) manifold.add(point);
    trace(PointTested{p, point, margin, s <= margin});
  }
  return manifold;
}
// endregion

/// The same manifold with A and B exchanged.
inline Manifold flipped(Manifold manifold) {
  manifold.normal = -manifold.normal;
  for (ManifoldPoint& point : manifold.points)
    std::swap(point.id.vertexA, point.id.vertexB);
  return manifold;
}

// region collide.polygons
Manifold collidePolygons(const Contour& a, const Contour& b, double margin,
                         auto& trace) {
  const Face ofA = bestFace(a, b, margin, trace);
  if (ofA.separation > margin)
    return {a.normals[ofA.index], ofA.separation};
  const Face ofB = bestFace(b, a, margin, trace);
  if (ofB.separation > margin)
    return {-b.normals[ofB.index], ofB.separation};

  // The least overlap is the shortest way out. Near a tie A wins, so
  // that rounding cannot flip the choice from step to step.
  const bool useB = ofB.separation > ofA.separation + referenceTolerance;
  const Contour& owner = useB ? b : a;
  const Face face = useB ? ofB : ofA;
  trace(ReferenceChosen{useB, edgeOf(owner.vertices, face.index),
                        owner.normals[face.index], ofA.separation,
                        ofB.separation});

  if (useB) return flipped(clipToFace(b, face, a, margin, trace));
  return clipToFace(a, face, b, margin, trace);
}
// endregion

}  // namespace impulse::detail
