#include <array>

#include "playback/strip.h"
#include "ui/canvas/pictures.h"

namespace impulse {
namespace {

constexpr int mapCells = 4;
constexpr FanTriangle unitTriangle{{0, 0}, {1, 0}, {0, 1}};

Vec2 mapped(const FanTriangle& t, double u, double v) {
  return t.s + u * t.e1 + v * t.e2;
}
std::array<Vec2, 3> cornersOf(const FanTriangle& t) {
  return {t.s, t.s + t.e1, t.s + t.e2};
}
std::string_view signRole(double area) {
  return area < 0 ? "error" : "area";
}

struct MassPicture {
  Sketch& sketch;
  const StudyMoment& moment;

  void operator()(const auto& /*other*/) const {}

  // The triangles that are already in the sums.
  void summed(bool withWeights) const {
    for (const GeometryEvent& event : moment.past()) {
      if (const auto* e = event.as<MomentAdded>()) {
        sketch.fill(cornersOf(e->triangle), sketch.color(signRole(e->area), 0.13));
        sketch.outline(cornersOf(e->triangle), {"faint", 1});
        const Vec2 g = e->triangle.s + e->middle;
        sketch.dot(
            g, "mass",
            std::clamp(14 * std::sqrt(std::abs(e->area / moment.study.mass.area)), 3.0, 14.0));
        if (withWeights) sketch.label(g, say("{} m²", {e->area}), signRole(e->area), {0, -1}, 12);
      } else if (const auto* added = event.as<InertiaAdded>()) {
        const Vec2 s = added->triangle.s;
        sketch.fill(cornersOf(added->triangle),
                    squareLawShade(sketch, s, reachFrom(moment.study, s)));
        sketch.outline(cornersOf(added->triangle), {"faint", 1});
      }
    }
  }

  void sides(const FanTriangle& t, const std::string& first = "e₁",
             const std::string& second = "e₂") const {
    const double side = cross(t.e1, t.e2) < 0 ? -1 : 1;
    sketch.line(t.s + t.e1, t.s + t.e2, {"muted", 1.2});
    sketch.vector(t.s, t.s + t.e1, {"first", 2.5}, first, side * turnRight(t.e1));
    sketch.vector(t.s, t.s + t.e2, {"second", 2.5}, second, side * turnLeft(t.e2));
  }

  void operator()(const TriangleTaken& e) const {
    summed(false);
    sketch.fill(cornersOf(e.triangle), sketch.color("faint", 0.25));
    sides(e.triangle);
  }

  void operator()(const AreaFound& e) const {
    const FanTriangle& t = e.triangle;
    summed(false);
    sketch.fill(cornersOf(t), sketch.color(signRole(e.area), 0.3));
    sides(t);
    sketch.turn(t.s, 48, std::atan2(t.e1.y, t.e1.x), angleBetween(t.e1, t.e2),
                {signRole(e.area), 1.5});
    sketch.label(mapped(t, 0.35, 0.35), say("a = {} m²", {e.area}), signRole(e.area), {});
  }

  void operator()(const MiddleFound& e) const {
    const FanTriangle& t = e.triangle;
    summed(false);
    sketch.fill(cornersOf(t), sketch.color("mass", 0.13));
    sketch.line(t.s, mapped(t, 0.5, 0.5), {"faint", 1, true});
    sketch.line(t.s + t.e1, mapped(t, 0, 0.5), {"faint", 1, true});
    sketch.line(t.s + t.e2, mapped(t, 0.5, 0), {"faint", 1, true});
    sides(t);
    sketch.arrow(t.s, t.s + e.middle, {"mass", 2.5}, "g");
  }

  void operator()(const MomentAdded& e) const {
    summed(true);
    sketch.outline(cornersOf(e.triangle), {signRole(e.area), 2});
    if (std::abs(e.areaAfter) < 1e-9) return;
    const Vec2 soFar = e.triangle.s + e.momentAfter / e.areaAfter;
    sketch.centerOfMass(soFar, "ink", 5);
    sketch.label(soFar, "so far", "ink", {0, 1}, 12);
  }

  void operator()(const CentroidFound& e) const {
    for (const GeometryEvent& event : moment.past()) {
      if (const auto* part = event.as<MomentAdded>())
        sketch.line(e.s + part->middle, e.centroid, {"mass", 1, true});
    }
    summed(false);
    sketch.centerOfMass(e.centroid, "mass", 8);
    sketch.label(e.centroid, say("c = {}", {e.centroid}), "mass", {1, 1}, 11);
  }

  void mapGrid(const FanTriangle& t) const {
    for (int i = 1; i < mapCells; ++i) {
      const double share = 1.0 * i / mapCells;
      sketch.line(mapped(t, share, 0), mapped(t, share, 1 - share), {"faint", 1});
      sketch.line(mapped(t, 0, share), mapped(t, 1 - share, share), {"faint", 1});
    }
  }

  // Draws the same marks on the real triangle and, in an inset, on the unit triangle.
  void besideMap(const FanTriangle& real,
                 const std::function<void(const FanTriangle&, bool)>& marks) const {
    summed(false);
    marks(real, true);
    mapGrid(real);
    sides(real);
    const double size = mapInsetWidth - 10;
    sketch.inset({sketch.area().right() - mapInsetWidth, 40, size, size},
                 {{-0.28, -0.28}, {1.17, 1.17}}, [&] {
                   marks(unitTriangle, false);
                   mapGrid(unitTriangle);
                   sides(unitTriangle, "u", "v");
                 });
  }

  void operator()(const TriangleMapped& e) const {
    besideMap(e.triangle, [&](const FanTriangle& t, bool real) {
      sketch.fill(cornersOf(t), sketch.color("faint", 0.16));
      sketch.line(mapped(t, 0.5, 0), mapped(t, 0.5, 0.25), {"second", 2, true});
      sketch.dot(mapped(t, 0.5, 0.25), "ink");
      sketch.label(mapped(t, 0.5, 0.25), real ? "½ e₁ + ¼ e₂" : "(½, ¼)", "ink", t.e1 + t.e2);
    });
  }

  void operator()(const StretchFound& e) const {
    besideMap(e.triangle, [&](const FanTriangle& t, bool real) {
      sketch.fill(std::array{mapped(t, 0.25, 0.25), mapped(t, 0.5, 0.25), mapped(t, 0.5, 0.5),
                             mapped(t, 0.25, 0.5)},
                  sketch.color("area", 0.55));
      sketch.label(mapped(t, 0.5, 0.5), real ? say("{} du dv", {e.determinant}) : "du dv", "area",
                   t.e1 + t.e2);
    });
  }

  void strip(const Strip& real, bool swept) const {
    besideMap(real.triangle, [&](const FanTriangle& t, bool isReal) {
      const Strip line{t, real.v};
      const Vec2 start = line.at(0), end = line.at(line.length());
      if (swept) sketch.fill(std::array{t.s, t.s + t.e1, end, start}, sketch.color("mass", 0.25));
      sketch.line(start, end, {"mass", isReal ? 7.0 : 4.0});
      if (!isReal) return;
      sketch.label(start, "u = 0", "mass", -t.e1, 10);
      sketch.label(end, say("u = {}", {line.length()}), "mass", t.e1, 10);
    });
  }

  void integral(const FanTriangle& real, Vec2 axis, const std::string& text) const {
    sketch.ray(real.s, real.s + turnLeft(axis), {"faint", 1.2, true});
    besideMap(real, [&](const FanTriangle& t, bool isReal) {
      // In (u, v) the coordinate grows along (e1·axis, e2·axis).
      const Vec2 slope = isReal ? axis : Vec2{dot(real.e1, axis), dot(real.e2, axis)};
      const double reach =
          std::max(std::abs(dot(real.e1, axis)), std::abs(dot(real.e2, axis))) / length(slope);
      sketch.fill(cornersOf(t), squareLawShade(sketch, t.s, reach, unit(slope)));
      if (isReal) sketch.label(mapped(t, 0.35, 0.35), text, "ink", {});
    });
  }

  void operator()(const XIntegrated& e) const {
    integral(e.triangle, {1, 0}, say("∫x² = {}", {e.integral}));
  }
  void operator()(const YIntegrated& e) const {
    integral(e.triangle, {0, 1}, say("∫y² = {}", {e.integral}));
  }

  void operator()(const InertiaAdded& e) const {
    summed(false);
    sketch.outline(cornersOf(e.triangle), {"mass", 2});
    sketch.label(mapped(e.triangle, 0.35, 0.35), say("{} + {}", {e.integralX, e.integralY}), "ink",
                 {});
  }

  void axis(Vec2 at, const char* name, double inertia) const {
    sketch.fill(moment.study.hull.vertices,
                squareLawShade(sketch, at, reachFrom(moment.study, at)));
    sketch.turn(at, 20, 0.6, 4.6, {"mass", 2});
    sketch.dot(at, "mass");
    sketch.label(at, say("I\v{} = {} kg·m²", {name, inertia}), "mass", {0, -1}, 24);
  }

  void shift(const AxisShift& e, const char* name) const {
    axis(e.to, name, e.after);
    sketch.dimension(e.from, e.to, "error", say("{} m", {e.distance}));
  }

  void operator()(const AboutFirstVertex& e) const { axis(e.vertex, "s", e.inertia); }
  void operator()(const AboutCentroid& e) const { shift(e, "c"); }
  void operator()(const AboutOrigin& e) const { shift(e, "o"); }
};

}  // namespace

QBrush squareLawShade(const Sketch& sketch, Vec2 from, double reach, Vec2 axis) {
  const Camera& camera = sketch.camera();
  const bool radial = axis == Vec2{};
  QGradient gradient =
      radial ? QGradient(QRadialGradient(camera.toScreen(from), reach * camera.pixelsPerMeter()))
             : QGradient(QLinearGradient(camera.toScreen(from - reach * axis),
                                         camera.toScreen(from + reach * axis)));
  constexpr int stops = 16;
  for (int i = 0; i <= stops; ++i) {
    const double along = 1.0 * i / stops;
    const double share = radial ? along : 2 * along - 1;
    gradient.setColorAt(along, sketch.color("mass", 0.8 * share * share));
  }
  return gradient;
}

double reachFrom(const PolygonStudy& study, Vec2 point) {
  double reach = 0;
  for (const Vec2 vertex : study.hull.vertices) reach = std::max(reach, length(vertex - point));
  return reach;
}

void drawStrip(Sketch& sketch, const StudyMoment& moment, bool swept) {
  if (const std::optional<Strip> strip = stripOf(moment.study))
    MassPicture{sketch, moment}.strip(*strip, swept);
}

void drawMassStage(Sketch& sketch, const StudyMoment& moment) {
  std::visit(MassPicture{sketch, moment}, moment.event()->detail);
}

}  // namespace impulse
