#include "playback/polygon_quantities.h"

#include <numeric>

#include "engine/geometry/inertia_estimates.h"
#include "playback/hull_progress.h"
#include "playback/piece_progress.h"
#include "playback/strip.h"

namespace impulse {
namespace {

using StudyAt = const StudyMoment&;

Vec2 probe(StudyAt at) {
  return at.study.input.probe.value_or(Vec2{});
}

Strip strip(StudyAt at) {
  return stripOf(at.study).value_or(Strip{{}, noValue});
}

HullProgress progress(StudyAt at) {
  return foldHull(at.study.points.size(), at.past());
}

double areaSoFar(StudyAt at) {
  std::vector<Vec2> outline;
  for (const int i : progress(at).ring) outline.push_back(at.study.points[i]);
  return outline.size() < 3 ? 0 : areaCentroid(outline, outline[0]).area;
}

struct Leftovers {
  double welded = 0, inner = 0, onEdge = 0;
};

// Why each point that is not a vertex was left out.
Leftovers leftovers(const PolygonStudy& study) {
  GeometryTrace events;
  convexHull(study.points, study.input.slop, events);
  const HullProgress end = foldHull(study.points.size(), events);
  Leftovers found{.welded = static_cast<double>(end.count(PointState::Welded))};
  for (std::size_t i = 0; i < study.points.size(); ++i) {
    if (end.states[i] != PointState::Dropped) continue;
    const double depth = -separation(study.hull.vertices, study.normals, study.points[i]);
    (depth > 2 * study.input.slop ? found.inner : found.onEdge) += 1;
  }
  return found;
}

double sampled(StudyAt at) {
  const PolygonStudy& study = at.study;
  return sampledInertia(sampleGrid(study.hull.vertices, study.input.samples), study.input.density,
                        study.mass.centroid);
}

template <class Kind, class Field>
double latest(StudyAt at, Field Kind::* field) {
  const Kind* event = at.latest<Kind>();
  return event != nullptr ? event->*field : 0;
}

// Nothing, where the study has only one shape.
template <auto read>
double ofPair(StudyAt at) {
  return at.study.pair ? static_cast<double>(read(*at.study.pair)) : noValue;
}

double distanceOfPair(const PairStudy& pair) {
  return pair.result.distance;
}
int gjkIterations(const PairStudy& pair) {
  return foldPair(pair.events).gjkIterations;
}
int epaIterations(const PairStudy& pair) {
  return foldPair(pair.events).epaIterations;
}
std::size_t differenceVertices(const PairStudy& pair) {
  return pair.difference().size();
}
double originSeparation(const PairStudy& pair) {
  const std::vector<Vec2> corners = pair.difference();
  return separation(corners, edgeNormals(corners), {});
}

constexpr PolygonQuantity quantities[] = {
    {{"polygon.points", "points", "", "normal", "how many points were given"},
     [](StudyAt at) { return static_cast<double>(at.study.points.size()); },
     false},
    {{"polygon.vertices", "hull vertices", "", "area", "how many vertices the hull has"},
     [](StudyAt at) { return static_cast<double>(at.study.hull.vertices.size()); },
     false},
    {{"polygon.area", "area", "m²", "area", "negative for a clockwise outline taken as given"},
     [](StudyAt at) { return at.study.mass.area; }},
    {{"polygon.mass", "mass", "kg", "mass", "density times area"},
     [](StudyAt at) { return at.study.mass.mass; }},
    {{"polygon.cx", "centroid x", "m", "first", "x of the centroid"},
     [](StudyAt at) { return at.study.mass.centroid.x; }},
    {{"polygon.cy", "centroid y", "m", "second", "y of the centroid"},
     [](StudyAt at) { return at.study.mass.centroid.y; }},
    {{"polygon.mean_x", "vertex mean x", "m", "first", "x of the plain average of the vertices"},
     [](StudyAt at) { return vertexMean(at.study.hull.vertices).x; }},
    {{"polygon.mean_y", "vertex mean y", "m", "second", "y of the plain average of the vertices"},
     [](StudyAt at) { return vertexMean(at.study.hull.vertices).y; }},
    {{"polygon.inertia", "inertia about the centroid", "kg·m²", "mass", "about the centroid"},
     [](StudyAt at) { return at.study.mass.inertiaCentroid; }},
    {{"polygon.inertia_vertex", "inertia about vertex 0", "kg·m²", "mass",
      "about the first vertex"},
     [](StudyAt at) { return at.study.mass.inertiaFirstVertex; }},
    {{"polygon.inertia_origin", "inertia about the origin", "kg·m²", "mass", "about (0, 0)"},
     [](StudyAt at) { return at.study.mass.inertiaOrigin; }},
    {{"polygon.inertia_sampled", "sampled inertia", "kg·m²", "impulse",
      "Σ m·r² about the centroid, over a grid of `samples` cells a side"},
     sampled},
    {{"polygon.inertia_float", "inertia in floats", "kg·m²", "error",
      "about the centroid, by way of the origin in 32-bit floats"},
     [](StudyAt at) { return inertiaViaOriginInFloats(at.study.mass); }},
    {{"polygon.float_error", "relative error", "", "error", "of `inertia_float`; 1 is 100%"},
     [](StudyAt at) {
       return std::abs(inertiaViaOriginInFloats(at.study.mass) / at.study.mass.inertiaCentroid - 1);
     }},
    {{"box.width", "box width", "m", "first", "of the bounding box, with its skin"},
     [](StudyAt at) { return at.study.box.size().x; }},
    {{"box.height", "box height", "m", "second", "of the bounding box, with its skin"},
     [](StudyAt at) { return at.study.box.size().y; }},
    {{"box.area", "box area", "m²", "area", "of the bounding box, with its skin"},
     [](StudyAt at) { return at.study.box.area(); }},
    {{"hull.welded", "welded points", "", "error", "points dropped for being near an earlier one"},
     [](StudyAt at) { return leftovers(at.study).welded; }},
    {{"hull.inner", "inner points", "", "normal", "points more than 2·slop inside the hull"},
     [](StudyAt at) { return leftovers(at.study).inner; }},
    {{"hull.on_edge", "points on an edge", "", "normal", "points dropped within 2·slop of an edge"},
     [](StudyAt at) { return leftovers(at.study).onEdge; }},
    {{"hull.candidates", "candidates", "", "impulse", "points still undecided at the cursor"},
     [](StudyAt at) { return static_cast<double>(progress(at).count(PointState::Candidate)); },
     false},
    {{"hull.area", "area so far", "m²", "area", "of the outline at the cursor"}, areaSoFar, false},
    {{"outline.dents", "dents", "", "error", "corners of an outline that turn inward"},
     [](StudyAt at) { return static_cast<double>(at.study.pieces.dents.size()); }},
    {{"outline.pieces", "convex pieces", "", "area", "how many an outline ends up as"},
     [](StudyAt at) { return static_cast<double>(at.study.pieces.pieces.size()); }},
    {{"outline.parts", "parts so far", "", "area", "how many an outline is in at the cursor"},
     [](StudyAt at) { return static_cast<double>(foldPieces(at.past()).joins.size() + 1); }},
    {{"outline.centroid_gap", "centroid's distance", "m", "error",
      "from the outline to the centroid; negative inside"},
     [](StudyAt at) {
       return distanceFromOutline(at.study.hull.vertices, at.study.mass.centroid);
     }},
    {{"piece.area", "piece's area", "m²", "area", "of the piece last weighed"},
     [](StudyAt at) { return latest(at, &PartWeighed::area); }},
    {{"piece.inertia", "about its own centroid", "kg·m²", "mass", "of the piece last shifted"},
     [](StudyAt at) { return latest(at, &PartShifted::own); }},
    {{"piece.shifted", "about the body's", "kg·m²", "error",
      "the same piece's inertia about the centroid of the whole"},
     [](StudyAt at) { return latest(at, &PartShifted::shifted); }},
    {{"probe.x", "probe x", "m", "first", "x of the probe"},
     [](StudyAt at) { return probe(at).x; },
     false},
    {{"probe.y", "probe y", "m", "second", "y of the probe"},
     [](StudyAt at) { return probe(at).y; },
     false},
    {{"probe.separation", "largest distance", "m", "error",
      "from an edge's line to the probe; at most 0 inside"},
     [](StudyAt at) { return separation(at.study.hull.vertices, at.study.normals, probe(at)); }},
    {{"probe.offset", "distance from the centroid", "m", "error", "from the centroid to the probe"},
     [](StudyAt at) { return length(probe(at) - at.study.mass.centroid); }},
    {{"probe.inertia", "inertia about the probe", "kg·m²", "mass",
      "about an axis through the probe"},
     [](StudyAt at) { return inertiaAbout(at.study.mass, probe(at)); }},
    {{"pair.distance", "distance", "m", "soft", "between the two shapes; negative in overlap"},
     ofPair<distanceOfPair>},
    {{"pair.upper", "upper bound", "m", "soft", "on the distance at the cursor, radius aside"},
     [](StudyAt at) { return foldPair(at.past()).bounds.upper; }},
    {{"pair.lower", "lower bound", "m", "velocity", "from the latest search, radius aside"},
     [](StudyAt at) { return foldPair(at.past()).bounds.lower; }},
    {{"pair.gjk_iterations", "GJK iterations", "", "bias", "in the whole run"},
     ofPair<gjkIterations>},
    {{"pair.epa_iterations", "EPA iterations", "", "area", "in the whole run"},
     ofPair<epaIterations>},
    {{"difference.vertices", "vertices of B − A", "", "area", "of the Minkowski difference"},
     ofPair<differenceVertices>},
    {{"difference.separation", "origin's separation", "m", "soft",
      "the most that the origin is in front of an edge of B − A, radius aside"},
     ofPair<originSeparation>},
    {{"strip.v", "v", "", "second", "where the strip is"}, [](StudyAt at) { return strip(at).v; }},
    {{"strip.length", "length of the strip", "", "first", "in u: 1 − v"},
     [](StudyAt at) { return strip(at).length(); }},
    {{"strip.uu", "u² along the strip", "", "first", "∫u² du, from 0 to 1 − v"},
     [](StudyAt at) { return strip(at).along().uu; }},
    {{"strip.uv", "2uv along the strip", "", "area", "∫2uv du, from 0 to 1 − v"},
     [](StudyAt at) { return strip(at).along().uv; }},
    {{"strip.vv", "v² along the strip", "", "second", "∫v² du, from 0 to 1 − v"},
     [](StudyAt at) { return strip(at).along().vv; }},
    {{"swept.uu", "u² so far", "", "first", "∫∫u² du dv, up to the strip"},
     [](StudyAt at) { return strip(at).swept().uu; }},
    {{"swept.uv", "2uv so far", "", "area", "∫∫2uv du dv, up to the strip"},
     [](StudyAt at) { return strip(at).swept().uv; }},
    {{"swept.vv", "v² so far", "", "second", "∫∫v² du dv, up to the strip"},
     [](StudyAt at) { return strip(at).swept().vv; }},
    {{"swept.xx", "∫x² so far", "m⁴", "mass", "∫x² dA, up to the strip"},
     [](StudyAt at) { return strip(at).sweptX(); }},
    {{"edge.distance", "signed distance", "m", "error",
      "from the edge under the cursor to the probe"},
     [](StudyAt at) { return latest(at, &EdgeTested::distance); }},
    {{"triangle.area", "triangle's area", "m²", "area", "signed, of the triangle under the cursor"},
     [](StudyAt at) { return latest(at, &AreaFound::area); }},
    {{"fan.area", "running sum", "m²", "mass", "the area summed up to the cursor"},
     [](StudyAt at) { return latest(at, &MomentAdded::areaAfter); }},
    {{"triangle.integral", "triangle's ∫r²", "m⁴", "area", "of the triangle last summed"},
     [](StudyAt at) {
       return latest(at, &InertiaAdded::integralX) + latest(at, &InertiaAdded::integralY);
     }},
    {{"fan.integral", "running sum", "m⁴", "mass", "∫r² about vertex 0, summed up to the cursor"},
     [](StudyAt at) { return latest(at, &InertiaAdded::after); }},
};

}  // namespace

double PolygonQuantity::valueAt(const StudyMoment& moment) const {
  if (needsHull && !moment.study.valid()) return noValue;
  return read(moment);
}

std::span<const PolygonQuantity> polygonQuantities() {
  return quantities;
}

const PolygonQuantity* findPolygonQuantity(std::string_view name) {
  for (const PolygonQuantity& quantity : quantities) {
    if (quantity.name == name) return &quantity;
  }
  return nullptr;
}

Vec2 vertexMean(Vertices vertices) {
  return std::accumulate(vertices.begin(), vertices.end(), Vec2{}) /
         static_cast<double>(vertices.size());
}

}  // namespace impulse
