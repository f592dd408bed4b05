#include "playback/polygon_study.h"

#include <numeric>
#include <utility>

#include "engine/geometry/combined_mass.h"

namespace impulse {
namespace {

Hull outlineAsGiven(const std::vector<Vec2>& points, double slop) {
  Hull outline = convexHull(points, slop);
  if (outline.failure != HullFailure::None) return outline;
  // A crossed outline can have no area, and a repeated point gives an edge with no normal.
  bool usable = areaCentroid(points, points[0]).area != 0;
  for (int i = 0; i < std::ssize(points); ++i) {
    usable = usable && edgeOf(points, i).from != edgeOf(points, i).to;
  }
  if (!usable) return {{}, {}, HullFailure::Collinear};
  outline.vertices = points;
  outline.indices.resize(points.size());
  std::iota(outline.indices.begin(), outline.indices.end(), 0);
  return outline;
}

GeometryTrace traceTopic(const PolygonStudy& study) {
  const PolygonInput& input = study.input;
  const Vertices vertices = study.hull.vertices;
  GeometryTrace events;
  switch (input.topic) {
    case Topic::Distance: return study.pair->events;
    case Topic::Pair:
    case Topic::Shape:
    case Topic::Hull: break;
    case Topic::Pieces:
      convexPieces(study.points, events);
      traceMassOfPieces(study.pieces, input.density, events);
      break;
    case Topic::Normals: edgeNormals(vertices, events); break;
    case Topic::Inside:
      separation(vertices, study.normals, input.probe.value_or(Vec2{}), events);
      break;
    case Topic::Bounds: boundingBox(vertices, events); break;
    case Topic::Centroid:
      areaCentroid(vertices, input.fanPoint.value_or(vertices[0]), events);
      break;
    case Topic::Inertia:
    case Topic::Axis:
      polygonMass(vertices, input.density, events);
      std::erase_if(events, [&](const GeometryEvent& event) {
        const bool wanted = event.place.phase == (input.topic == Topic::Axis ? "axis" : "inertia");
        return !wanted && event.as<AboutFirstVertex>() == nullptr;
      });
      break;
  }
  return events;
}

}  // namespace

void traceMassOfPieces(const Decomposition& outline, double density, GeometryTrace& events) {
  std::vector<MassData> parts;
  parts.reserve(outline.pieces.size());
  for (const std::vector<Vec2>& piece : outline.pieces)
    parts.push_back(polygonMass(piece, density));
  combinedMass(parts, events);
}

Vec2 PolygonInput::toWorld(Vec2 point) const {
  return offset + rotated(scale * Vec2{mirror ? -point.x : point.x, point.y}, angle);
}

Vec2 PolygonInput::fromWorld(Vec2 point) const {
  const Vec2 local = rotated(point - offset, -angle) / scale;
  return {mirror ? -local.x : local.x, local.y};
}

std::optional<SupportPoint> PolygonStudy::probedSupport() const {
  if (!pair || !input.probe || length(*input.probe) == 0) return std::nullopt;
  return pair->supportAlong(*input.probe);
}

PolygonStudy::PolygonStudy(PolygonInput given) : input(std::move(given)) {
  for (const Vec2 point : input.points) points.push_back(input.toWorld(point));
  if (input.topic == Topic::Hull) {
    hull = convexHull(points, input.slop, events);
  } else if (input.outline) {
    pieces = convexPieces(points);
    hull = {pieces.vertices, pieces.indices};
  } else {
    hull = input.asGiven ? outlineAsGiven(points, input.slop) : convexHull(points, input.slop);
  }
  if (!valid()) return;
  normals = edgeNormals(hull.vertices);
  mass = polygonMass(hull.vertices, input.density);
  box = boundingBox(hull.vertices);
  if (input.second)
    pair.emplace(PosedShape{makePolygon(hull.vertices), input.offset, input.angle}, *input.second);
  if (input.topic != Topic::Hull) events = traceTopic(*this);
}

}  // namespace impulse
