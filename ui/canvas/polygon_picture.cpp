#include <algorithm>

#include "engine/geometry/inertia_estimates.h"
#include "playback/strip.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

void drawSamples(Sketch& sketch, const PolygonStudy& study) {
  const Sampling sampling = sampleGrid(study.hull.vertices, study.input.samples);
  const double reach = reachFrom(study, study.mass.centroid);
  for (const Vec2 center : sampling.centers) {
    const double share = length(center - study.mass.centroid) / reach;
    sketch.box({center - 0.46 * sampling.cellSize, center + 0.46 * sampling.cellSize},
               {"impulse", 0}, 0.1 + 0.8 * share * share);
  }
}

void drawWinding(Sketch& sketch, const PolygonStudy& study) {
  for (int i = 0; i < std::ssize(study.hull.vertices); ++i) {
    const Edge edge = edgeOf(study.hull.vertices, i);
    sketch.arrow(edge.from, edge.to - sketch.pixels(6) * unit(edge.to - edge.from), {"first", 2.2});
  }
}

// A plate lying on the pin drops on the side where its centroid is.
void drawPin(Sketch& sketch, const PolygonStudy& study, Vec2 pin) {
  const Vec2 heavy = study.mass.centroid - pin;
  if (length(heavy) < sketch.pixels(3)) return;
  const Vec2 side = std::abs(heavy.x) > std::abs(heavy.y) ? Vec2{std::copysign(1.0, heavy.x), 0}
                                                          : Vec2{0, std::copysign(1.0, heavy.y)};
  sketch.arrow(pin + sketch.pixels(14) * side, pin + sketch.pixels(46) * side, {"error", 2.5},
               "drops");
}

void drawFills(Sketch& sketch, const ViewState& view, const PolygonStudy& study) {
  const bool plain = study.input.topic == Topic::Shape && !view.shows(Overlay::Heat) &&
                     !view.shows(Overlay::Samples) && !study.input.strip;
  sketch.fill(study.hull.vertices, sketch.color("body", plain ? 0.8 : 0.35));
  if (view.shows(Overlay::Heat)) {
    const Vec2 axis = study.input.probe.value_or(study.mass.centroid);
    sketch.fill(study.hull.vertices, squareLawShade(sketch, axis, reachFrom(study, axis)));
  }
  if (view.shows(Overlay::Samples)) drawSamples(sketch, study);
  sketch.outline(study.hull.vertices, {"ink", 1.6});
}

void drawOverlays(Sketch& sketch, const ViewState& view, const PolygonStudy& study) {
  const Vec2 c = study.mass.centroid;
  if (view.shows(Overlay::Box)) {
    sketch.box(study.box, {"first", 1.6}, 0.05);
    sketch.label({study.box.center().x, study.box.lower.y}, say("{} m", {study.box.size().x}),
                 "first", {0, -1});
    sketch.label({study.box.upper.x, study.box.center().y}, say("{} m", {study.box.size().y}),
                 "first", {1, 0});
  }
  if (view.shows(Overlay::Winding)) drawWinding(sketch, study);
  if (view.shows(Overlay::Normals))
    drawNormals(sketch, study, static_cast<int>(study.normals.size()), "normal");
  if (const std::optional<Vec2>& probe = study.input.probe) {
    if (view.shows(Overlay::Ring)) {
      sketch.circle(c, length(*probe - c), {"error", 1, true});
      sketch.dimension(c, *probe, "error", say("d = {} m", {length(*probe - c)}));
    }
    if (view.shows(Overlay::Pin)) drawPin(sketch, study, *probe);
  }
  if (view.shows(Overlay::Mean)) {
    sketch.cross(vertexMean(study.hull.vertices), "error");
    sketch.label(vertexMean(study.hull.vertices), "vertex mean", "error", {1, -1});
  }
  if (view.shows(Overlay::Centroid)) {
    sketch.centerOfMass(c, "mass");
    sketch.label(c, "centroid", "mass", {-1, 1}, 10);
  }
}

void drawPoints(Sketch& sketch, const ViewState& view, const PolygonStudy& study) {
  const Indices& ring = study.hull.indices;
  const Topic topic = study.input.topic;
  const bool fansFromFirst =
      !study.input.fanPoint && (topic == Topic::Centroid || topic == Topic::Inertia ||
                                topic == Topic::Axis || study.input.strip);
  for (int i = 0; i < std::ssize(study.points); ++i) {
    const Vec2 point = study.points[i];
    const auto vertex = static_cast<int>(std::find(ring.begin(), ring.end(), i) - ring.begin());
    if (vertex == std::ssize(ring)) {
      sketch.hollowDot(point, study.valid() ? "faint" : "error");
      if (study.valid())
        sketch.label(point, study.input.outline ? "no corner" : "not on the hull", "muted");
      continue;
    }
    sketch.dot(point, "ink", view.canDrag(Handle::Points) ? 4.5 : 2.5);
    std::string text = (fansFromFirst && vertex == 0 ? "s = " : "") + subscripted("v", vertex);
    if (view.shows(Overlay::Coordinates)) text += " " + Word(point).text;
    sketch.label(point, text, "ink", point - study.mass.centroid);
  }
}

}  // namespace

void drawHandle(Sketch& sketch, Vec2 at, const std::string& name) {
  sketch.hollowDot(at, "accent", 7.5);
  sketch.dot(at, "accent", 3.5);
  sketch.label(at, name, "accent", {-1, -1}, 10);
}

void drawPolygon(Sketch& sketch, const PolygonActivity& polygon, const ViewState& view) {
  const StudyMoment moment = polygon.moment();
  const PolygonStudy& study = moment.study;
  if (study.input.topic == Topic::Hull) return drawHull(sketch, moment);
  if (study.pair) return drawPair(sketch, moment, view);
  if (study.pieces.failure != OutlineFailure::None) {
    drawBadOutline(sketch, study.points, study.pieces.edges);
    for (const Vec2 point : study.points) sketch.dot(point, "ink");
    return;
  }
  if (study.input.topic == Topic::Pieces) {
    drawPieces(sketch, moment);
    return drawOverlays(sketch, view, study);
  }
  if (study.valid()) {
    drawFills(sketch, view, study);
    if (moment.event() != nullptr) {
      drawEdgeStage(sketch, moment);
      drawMassStage(sketch, moment);
    } else {
      drawStrip(sketch, moment, view.shows(Overlay::Swept));
    }
    drawOverlays(sketch, view, study);
  } else {
    sketch.polyline(study.points, {"error", 1.2, true});
  }
  drawPoints(sketch, view, study);
  if (study.input.fanPoint) drawHandle(sketch, *study.input.fanPoint, "s");
  if (const std::optional<Strip> strip = stripOf(study))
    drawHandle(sketch, strip->middle(), say("v = {}", {strip->v}));
  if (study.input.probe) {
    drawHandle(sketch, *study.input.probe,
               view.shows(Overlay::Pin)             ? "pin"
               : study.input.topic == Topic::Inside ? "q"
                                                    : "axis");
  }
}

}  // namespace impulse
