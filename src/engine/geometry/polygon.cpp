#include "engine/geometry/polygon.h"

#include <algorithm>

#include "engine/trace/tracer.h"

namespace impulse {
namespace {

// region polygon.normals
std::vector<Vec2> normalsOf(Vertices vertices, auto&& trace) {
  std::vector<Vec2> normals;
  for (int i = 0; i < std::ssize(vertices); ++i) {
    trace.at({"normals", i + 1});

    const Edge edge = edgeOf(vertices, i);
    const Vec2 e = edge.to - edge.from;
    trace(EdgeTaken{edge, e});

    // Going counter-clockwise, the outside is on the right.
    const Vec2 outward{e.y, -e.x};
    trace(EdgeTurned{edge, e, outward});

    // At length 1, a dot product with n is a distance in meters.
    const Vec2 n = outward / length(outward);
    normals.push_back(n);
    trace(NormalFound{edge, outward, length(outward), n});
  }
  return normals;
}
// endregion

// region polygon.inside
double separationOf(Vertices vertices, Vertices normals, Vec2 q,
                    auto&& trace) {
  double largest = -infinity;
  for (int i = 0; i < std::ssize(vertices); ++i) {
    trace.at({"inside", i + 1});

    // Positive in front of the edge, negative behind it.
    const Vec2 offset = q - vertices[i];
    const double d = dot(normals[i], offset);
    largest = std::max(largest, d);
    trace(EdgeTested{edgeOf(vertices, i), normals[i], q, offset, d});
  }

  // Inside a convex polygon means behind every edge: largest ≤ 0.
  trace.at({"inside"});
  trace(SideDecided{q, largest});
  return largest;
}
// endregion

// region polygon.bounds
Aabb boundsOf(Vertices vertices, auto&& trace) {
  Aabb box;
  for (int i = 0; i < std::ssize(vertices); ++i) {
    trace.at({"bounds", i + 1});

    // The least and the greatest x and y so far.
    const Aabb before = box;
    box.include(vertices[i]);
    trace(BoundsGrown{i, before, box});
  }

  // Shapes that are about to touch already have overlapping boxes.
  trace.at({"bounds"});
  const Aabb padded = box.widened(boundsSkin);
  trace(SkinAdded{box, padded, boundsSkin});
  return padded;
}
// endregion

}  // namespace

std::vector<Vec2> edgeNormals(Vertices vertices) {
  return normalsOf(vertices, detail::Silent{});
}

std::vector<Vec2> edgeNormals(Vertices vertices, GeometryTrace& events) {
  return normalsOf(vertices, detail::Recorder(events));
}

double separation(Vertices vertices, Vertices normals, Vec2 point) {
  return separationOf(vertices, normals, point, detail::Silent{});
}

double separation(Vertices vertices, Vertices normals, Vec2 point,
                  GeometryTrace& events) {
  return separationOf(vertices, normals, point, detail::Recorder(events));
}

Aabb boundingBox(Vertices vertices) {
  return boundsOf(vertices, detail::Silent{});
}

Aabb boundingBox(Vertices vertices, GeometryTrace& events) {
  return boundsOf(vertices, detail::Recorder(events));
}

}  // namespace impulse
