// Two shapes, and their Minkowski difference where it truly lies: in the same plane, by the origin.

#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

constexpr std::size_t mostDifferenceDots = 150;

std::vector<Vec2> cornersOfSimplex(const Simplex& simplex) {
  std::vector<Vec2> corners;
  corners.reserve(simplex.size());
  for (const SupportPoint& point : simplex) corners.push_back(point.w);
  return corners;
}

void drawPosedShape(Sketch& sketch, const ViewState& view, const PosedShape& posed,
                    const std::string& name, std::string_view role) {
  drawShape(sketch, posed.shape, {role, 1.8}, sketch.color(role, 0.12));
  if (view.canDrag(Handle::Knobs) && posed.shape.kind == ShapeKind::Polygon) {
    sketch.line(posed.offset, posed.knob(), {"faint", 1, true});
    sketch.hollowDot(posed.knob(), "accent", 5);
    sketch.label(posed.knob(), "turn", "accent", posed.knob() - posed.offset);
  }
  sketch.dot(posed.offset, role, 2.5);
  sketch.label(posed.offset, name, role, {0, -1}, 4);
}

// While GJK runs it is dashed, since the engine never sees it whole.
void drawDifference(Sketch& sketch, const PairStudy& pair, bool searching) {
  const std::vector<Vec2> corners = pair.difference();
  if (corners.empty()) return;
  const bool round = pair.b().kind == ShapeKind::Circle;
  const std::vector<Vec2> outline = round ? pair.roundedDifference() : corners;
  sketch.fill(outline, sketch.color("area", searching ? 0.06 : 0.12));
  if (round) sketch.outline(outline, {"area", searching ? 0.8 : 1.8});
  sketch.outline(corners, {"area", searching || round ? 1.2 : 1.8, searching || round});
  const Vec2 top = *std::ranges::max_element(outline, {}, [](Vec2 p) { return p.x + p.y; });
  sketch.label(top, "B − A", "area");
  if (searching) return;
  if (const std::vector<Vec2> all = pair.vertexDifferences(); all.size() <= mostDifferenceDots) {
    for (const Vec2 point : all) sketch.dot(point, "area", 2);
  }
}

// A ruler that was slid along `direction` until it touched.
void drawTouch(Sketch& sketch, Vec2 at, Vec2 direction, std::string_view role,
               const std::string& name, const std::string& directionName) {
  const Vec2 side = sketch.pixels(24) * turnLeft(direction);
  sketch.line(at - side, at + side, {"mass", 1.2});
  sketch.arrow(at, at + sketch.pixels(28) * direction, {"mass", 1.8}, directionName);
  sketch.dot(at, role, 5);
  sketch.label(at, name, role, turnLeft(direction) - direction);
}

void drawSupport(Sketch& sketch, const SupportPoint& point) {
  drawTouch(sketch, point.a, -point.direction, "first", "a", "−d");
  drawTouch(sketch, point.b, point.direction, "second", "b", "d");
  drawTouch(sketch, point.w, point.direction, "area", "w", "d");
}

void drawSimplex(Sketch& sketch, const Simplex& simplex) {
  const std::vector<Vec2> corners = cornersOfSimplex(simplex);
  if (corners.size() > 2) sketch.fill(corners, sketch.color("bias", 0.16));
  sketch.outline(corners, {"bias", 2.2});
  for (const Vec2 corner : corners) sketch.dot(corner, "bias", 4);
}

// The same vector twice: from A to B, and from the origin to the difference.
void drawNearest(Sketch& sketch, const ShapeDistance& nearest) {
  const Vec2 v = nearest.pointB - nearest.pointA;
  sketch.vector({}, v, {"soft", 2}, "v", turnLeft(nearest.normal));
  sketch.arrow(nearest.pointA, nearest.pointB, {"soft", 1.4});
  sketch.dot(nearest.pointA, "first", 3.5);
  sketch.dot(nearest.pointB, "second", 3.5);
}

// No point of the difference is past the line through w.
void drawSearch(Sketch& sketch, const SupportPoint& point, const DistanceBounds& bounds) {
  const Vec2 foot = -bounds.lower * point.direction;
  const Vec2 across = turnLeft(point.direction);
  const Vec2 overhang = std::copysign(sketch.pixels(60), dot(foot - point.w, across)) * across;
  sketch.line(point.w - overhang, foot + overhang, {"velocity", 1.2, true});
  sketch.dimension({}, foot, "velocity", say("{} m", {std::abs(bounds.lower)}));
  sketch.hollowDot(-bounds.upper * point.direction, "soft", 3.5);
  if (bounds.upper - bounds.lower > sketch.pixels(20))
    sketch.label(-bounds.upper * point.direction, "v", "soft", turnRight(point.direction));
  drawSupport(sketch, point);
}

void drawAnswer(Sketch& sketch, const ShapeDistance& found, bool withDifference) {
  const Vec2 n = found.normal;
  sketch.dimension(found.pointA, found.pointB, "soft", "");
  sketch.dot(found.pointA, "first", 4);
  sketch.dot(found.pointB, "second", 4);
  sketch.label(0.5 * (found.pointA + found.pointB),
               say("s = {} m", {std::abs(found.distance) < 1e-12 ? 0 : found.distance}), "soft",
               turnRight(n), 10);
  if (withDifference) sketch.dimension({}, found.distance * n, "soft", "s");
}

struct PairPainter {
  Sketch& sketch;
  const PairStudy& pair;

  void operator()(const auto& /*other*/) const {}
  void operator()(const SimplexStarted& e) const { drawSupport(sketch, e.point); }
  void operator()(const SimplexMeasured& e) const { drawNearest(sketch, e.nearest); }
  void operator()(const SupportFound& e) const { drawSearch(sketch, e.point, e.bounds); }
  void operator()(const SimplexReduced& e) const {
    Simplex grown = e.before;
    grown.push_back(e.point);
    sketch.outline(cornersOfSimplex(grown), {"bias", 1, true});
    for (const SupportPoint& old : e.before) {
      if (std::ranges::count(e.kept, old.w, &SupportPoint::w) > 0) continue;
      sketch.hollowDot(old.w, "muted", 4);
      sketch.label(old.w, "dropped", "muted", old.direction);
    }
    for (int i = 0; i < std::ssize(e.kept); ++i)
      sketch.label(e.kept[i].w, subscripted("w", i) + (e.kept[i].w == e.point.w ? " = w" : ""),
                   "bias", e.kept[i].direction);
  }
  void operator()(const PolytopeMeasured& e) const {
    sketch.line(e.from.w, e.to.w, {"soft", 3.2});
    drawNearest(sketch, e.nearest);
  }
  void operator()(const EdgeSearched& e) const {
    sketch.line(e.from.w, e.to.w, {"soft", 3.2});
    drawSearch(sketch, e.point, e.bounds);
  }
  void operator()(const PolytopeExpanded& e) const {
    sketch.fill(std::array{e.from.w, e.point.w, e.to.w}, sketch.color("bias", 0.2));
    sketch.line(e.from.w, e.to.w, {"bias", 1, true});
    sketch.dot(e.point.w, "area", 5);
    sketch.label(e.point.w, "w", "area", e.point.direction);
  }
  void operator()(const CoresMeasured& e) const { finish(e.result); }
  void operator()(const RadiiSubtracted& e) const { finish(e.result); }

  // In overlap, also where the shortest way out would put B.
  void finish(const ShapeDistance& found) const {
    if (found.distance < 0 && found.distance == pair.result.distance)
      drawShape(sketch, placed(pair.b(), -found.distance * found.normal, 0), {"second", 1, true},
                Qt::NoBrush);
    const Vec2 from = found.distance < 0 ? found.pointA : found.pointB;
    sketch.arrow(from, from + sketch.pixels(26) * found.normal, {"normal", 1.8}, "n");
    drawAnswer(sketch, found, true);
  }
};

}  // namespace

void drawPair(Sketch& sketch, const StudyMoment& moment, const ViewState& view) {
  const PolygonStudy& study = moment.study;
  const PairStudy& pair = *study.pair;
  const bool searching = study.input.topic == Topic::Distance;
  const bool withDifference = showsDifference(study, view);
  if (withDifference) drawDifference(sketch, pair, searching);
  drawPosedShape(sketch, view, pair.shapes[0], "A", "first");
  drawPosedShape(sketch, view, pair.shapes[1], "B", "second");
  if (view.canDrag(Handle::Points)) {
    for (const Vec2 point : study.points) sketch.dot(point, "first", 3);
  }
  if (moment.event() != nullptr) {
    drawSimplex(sketch, foldPair(moment.past()).simplex);
    std::visit(PairPainter{sketch, pair}, moment.event()->detail);
  } else {
    if (view.shows(Overlay::Depth)) drawAnswer(sketch, pair.result, withDifference);
    if (const std::optional<SupportPoint> point = study.probedSupport())
      drawSupport(sketch, *point);
  }
  if (const std::optional<Vec2>& tip = study.input.probe) {
    sketch.arrow({}, *tip - sketch.pixels(7) * unit(*tip), {"mass", 2.4});
    drawHandle(sketch, *tip, "d");
  }
  if (!withDifference) return;
  sketch.cross({}, "ink");
  sketch.label({}, "origin", "ink", {-1, -1});
}

bool showsDifference(const PolygonStudy& study, const ViewState& view) {
  return study.input.topic == Topic::Distance || study.input.probe ||
         view.shows(Overlay::Difference);
}

}  // namespace impulse
