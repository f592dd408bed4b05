#include "formats/report/polygon_report.h"

#include "engine/geometry/mass.h"
#include "formats/report/json_text.h"
#include "formats/report/outline_fields.h"
#include "playback/polygon_study.h"

namespace impulse {
namespace {

Json fields(const ShapeDistance& found) {
  return {{"distance", found.distance + 0.0},
          {"normal", found.normal},
          {"point_a", found.pointA},
          {"point_b", found.pointB}};
}
Json fields(const SupportPoint& p) {
  return {{"direction", p.direction}, {"support_a", p.a}, {"support_b", p.b}, {"support", p.w}};
}
Json searchFields(const auto& e) {
  Json all = fields(e.point);
  all.update({{"lower", e.bounds.lower + 0.0}, {"upper", e.bounds.upper + 0.0}, {"done", e.last}});
  return all;
}
Json fields(const SimplexStarted& e) {
  return fields(e.point);
}
Json fields(const SimplexMeasured& e) {
  return fields(e.nearest);
}
Json fields(const SupportFound& e) {
  return searchFields(e);
}
Json fields(const SimplexReduced& e) {
  Json corners = Json::array();
  for (const SupportPoint& p : e.kept) corners.push_back(p.w);
  return {{"simplex", corners}};
}
Json fields(const PolytopeMeasured& e) {
  Json all = {{"from", e.from.w}, {"to", e.to.w}};
  all.update(fields(e.nearest));
  return all;
}
Json fields(const EdgeSearched& e) {
  return searchFields(e);
}
Json fields(const PolytopeExpanded& e) {
  return {{"from", e.from.w}, {"support", e.point.w}, {"to", e.to.w}};
}
Json fields(const CoresMeasured& e) {
  return fields(e.result);
}
Json fields(const RadiiSubtracted& e) {
  return fields(e.result);
}

Json fields(const PointWelded& e) {
  return {{"point", e.point}, {"onto", e.onto}, {"distance", e.distance}};
}
Json fields(const WeldingDone& e) {
  return {{"kept", e.kept}};
}
Json fields(const FirstExtreme& e) {
  return {{"point", e.point}, {"distance", e.distance}};
}
Json fields(const SecondExtreme& e) {
  return {{"point", e.point}, {"distance", e.distance}};
}
Json fields(const PointsSplit& e) {
  return {{"from", e.from}, {"to", e.to}, {"right", e.right}, {"left", e.left}};
}
Json fields(const FarthestFound& e) {
  return {{"from", e.from}, {"to", e.to}, {"point", e.point}, {"distance", e.distance}};
}
Json fields(const Recursed& e) {
  return {{"from", e.from},
          {"point", e.apex},
          {"to", e.to},
          {"beyond_first", e.beyondFirst},
          {"beyond_second", e.beyondSecond}};
}
Json fields(const EdgeClosed& e) {
  return {{"from", e.from}, {"to", e.to}, {"dropped", e.tooClose}};
}
Json fields(const ChainsStitched& e) {
  return {{"ring", e.ring}};
}
Json fields(const VertexMerged& e) {
  return {{"point", e.point}, {"distance", e.distance}};
}
Json fields(const HullDone& e) {
  return {{"ring", e.ring}};
}
Json fields(const EdgeTaken& e) {
  return {{"edge", e.edge.index}, {"along", e.along}};
}
Json fields(const EdgeTurned& e) {
  return {{"edge", e.edge.index}, {"outward", e.outward}};
}
Json fields(const NormalFound& e) {
  return {{"edge", e.edge.index}, {"length", e.length}, {"normal", e.normal}};
}
Json fields(const EdgeTested& e) {
  return {{"edge", e.edge.index}, {"distance", e.distance}};
}
Json fields(const SideDecided& e) {
  return {{"separation", e.largest}};
}
Json fields(const BoundsGrown& e) {
  return {{"vertex", e.vertex}, {"aabb", e.after}};
}
Json fields(const SkinAdded& e) {
  return {{"aabb", e.after}};
}
Json fields(const FanTriangle& t) {
  return {{"fan_point", t.s}, {"e1", t.e1}, {"e2", t.e2}};
}
Json fields(const TriangleTaken& e) {
  return fields(e.triangle);
}
Json fields(const AreaFound& e) {
  return {{"area", e.area}};
}
Json fields(const MiddleFound& e) {
  return {{"centroid", e.triangle.s + e.middle}};
}
Json fields(const MomentAdded& e) {
  return {{"area", e.areaAfter}, {"moment", e.momentAfter}};
}
Json fields(const CentroidFound& e) {
  return {{"area", e.area}, {"centroid", e.centroid}};
}
Json fields(const TriangleMapped& e) {
  return fields(e.triangle);
}
Json fields(const StretchFound& e) {
  return {{"determinant", e.determinant}};
}
Json fields(const XIntegrated& e) {
  return {{"integral", e.integral}};
}
Json fields(const YIntegrated& e) {
  return {{"integral", e.integral}};
}
Json fields(const InertiaAdded& e) {
  return {{"integral", e.after}};
}
Json fields(const AboutFirstVertex& e) {
  return {{"inertia", e.inertia}};
}
Json fields(const AxisShift& e) {
  return {{"distance", e.distance}, {"inertia", e.after}};
}

std::string stageLines(const GeometryTrace& events) {
  std::string lines;
  for (const GeometryEvent& event : events) {
    Json line = {{"phase", event.place.phase}, {"stage", event.stage()}};
    line.update(std::visit([](const auto& detail) { return fields(detail); }, event.detail));
    line["source"] = sourceOf(event.source);
    lines += (lines.empty() ? "\n    " : ",\n    ") + line.dump();
  }
  return lines;
}

Json massAndBounds(Vertices vertices, double density) {
  const MassData mass = polygonMass(vertices, density);
  return {{"area", mass.area},
          {"mass", mass.mass},
          {"centroid", mass.centroid},
          {"inertia_centroid", mass.inertiaCentroid},
          {"inertia_origin", mass.inertiaOrigin},
          {"aabb", boundingBox(vertices)}};
}

// A key to a line: the library's own indenting would give every coordinate a line.
std::string reportText(const Json& report, const GeometryTrace* events) {
  std::string text;
  for (const auto& item : report.items()) {
    text += (text.empty() ? "{\n  \"" : ",\n  \"") + item.key() + "\": " + item.value().dump();
  }
  if (events != nullptr) text += ",\n  \"stages\": [" + stageLines(*events) + "\n  ]";
  return text + "\n}\n";
}

}  // namespace

std::string polygonReport(const Hull& hull, double density, const GeometryTrace* hullEvents) {
  const Vertices vertices = hull.vertices;
  Json report = {{"hull", hull.vertices}, {"normals", edgeNormals(vertices)}};
  report.update(massAndBounds(vertices, density));
  if (hullEvents == nullptr) return reportText(report, nullptr);
  GeometryTrace events = *hullEvents;
  edgeNormals(vertices, events);
  polygonMass(vertices, density, events);
  boundingBox(vertices, events);
  return reportText(report, &events);
}

std::string outlineReport(const Decomposition& outline, double density,
                          const GeometryTrace* cutEvents) {
  Json report = {
      {"outline", outline.vertices}, {"dents", outline.dents}, {"pieces", outline.pieces}};
  report.update(massAndBounds(outline.vertices, density));
  if (cutEvents == nullptr) return reportText(report, nullptr);
  GeometryTrace events = *cutEvents;
  traceMassOfPieces(outline, density, events);
  boundingBox(outline.vertices, events);
  return reportText(report, &events);
}

std::string distanceReport(const Shape& a, const Shape& b, bool withStages) {
  if (!withStages) return reportText(fields(distanceBetween(a, b)), nullptr);
  GeometryTrace events;
  const Json report = fields(distanceBetween(a, b, events));
  return reportText(report, &events);
}

}  // namespace impulse
