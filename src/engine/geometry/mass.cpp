#include "engine/geometry/mass.h"

#include <numbers>

#include "engine/trace/tracer.h"

namespace impulse {
namespace {

// One triangle for each edge that does not touch the fan point s.
std::vector<FanTriangle> fan(Vertices vertices, Vec2 s) {
  std::vector<FanTriangle> triangles;
  for (int i = 0; i < std::ssize(vertices); ++i) {
    const Edge edge = edgeOf(vertices, i);
    if (edge.from == s || edge.to == s) continue;
    triangles.push_back({s, edge.from - s, edge.to - s});
  }
  return triangles;
}

// region mass.centroid
AreaCentroid centroidOf(Vertices vertices, Vec2 s, auto&& trace) {
  double area = 0;
  Vec2 moment;
  int count = 0;

  // Each triangle has corners s, s + e1 and s + e2.
  for (const FanTriangle& t : fan(vertices, s)) {
    trace.at({"centroid", ++count});
    trace(TriangleTaken{t});

    // Negative when e1 turns clockwise to reach e2.
    const double a = cross(t.e1, t.e2) / 2;
    trace(AreaFound{t, a});

    // The mean of its corners 0, e1 and e2, measured from s.
    const Vec2 g = (t.e1 + t.e2) / 3;
    trace(MiddleFound{t, g});

    // Each triangle counts in proportion to its area.
    trace(MomentAdded{t, a, g, area, area + a, moment, moment + a * g});
    area += a;
    moment += a * g;
  }

  trace.at({"centroid"});
  const Vec2 c = s + moment / area;
  trace(CentroidFound{s, moment, area, c});
  return {area, c};
}
// endregion

// region mass.inertia
// ∫ (x² + y²) dA over the polygon, with x and y measured from s.
double fanIntegral(Vertices vertices, Vec2 s, auto& trace) {
  double sum = 0;
  int count = 0;

  // u·e1 + v·e2 covers the triangle for u, v ≥ 0 and u + v ≤ 1.
  for (const FanTriangle& t : fan(vertices, s)) {
    trace.at({"inertia", ++count});
    const auto [x1, y1] = t.e1;
    const auto [x2, y2] = t.e2;
    trace(TriangleMapped{t});

    // The map stretches every area by D: dA = D du dv.
    const double D = cross(t.e1, t.e2);
    trace(StretchFound{t, D});

    // x = u·x1 + v·x2, and ∫u² = ∫v² = ∫2uv = 1/12.
    const double xx = D / 12 * (x1 * x1 + x1 * x2 + x2 * x2);
    trace(XIntegrated{t, D, xx});

    const double yy = D / 12 * (y1 * y1 + y1 * y2 + y2 * y2);
    trace(YIntegrated{t, D, yy});

    trace(InertiaAdded{t, xx, yy, sum, sum + (xx + yy)});
    sum += xx + yy;
  }
  return sum;
}
// endregion

// region mass.shift
MassData massOf(Vertices vertices, double density, auto&& trace) {
  const Vec2 s = vertices[0];
  const auto [area, c] = centroidOf(vertices, s, trace);
  const double m = density * area;

  const double integral = fanIntegral(vertices, s, trace);
  const double Is = density * integral;
  trace.at({"axis"});
  trace(AboutFirstVertex{s, density, integral, Is});

  // Straight from s to the centroid. A detour by the origin would add
  // and then subtract a huge term, and rounding would eat the answer.
  const double Ic = Is - axisTerm(m, c - s);
  trace(AboutCentroid{{s, c, m, length(c - s), Is, Ic}});

  // From the centroid, any other axis is one addition away.
  const double Io = Ic + axisTerm(m, c);
  trace(AboutOrigin{{c, {}, m, length(c), Ic, Io}});

  return {area, m, c, Ic, Is, Io};
}
// endregion

}  // namespace

AreaCentroid areaCentroid(Vertices vertices, Vec2 fanPoint) {
  return centroidOf(vertices, fanPoint, detail::Silent{});
}

AreaCentroid areaCentroid(Vertices vertices, Vec2 fanPoint,
                          GeometryTrace& events) {
  return centroidOf(vertices, fanPoint, detail::Recorder(events));
}

MassData polygonMass(Vertices vertices, double density) {
  return massOf(vertices, density, detail::Silent{});
}

MassData polygonMass(Vertices vertices, double density,
                     GeometryTrace& events) {
  return massOf(vertices, density, detail::Recorder(events));
}

MassData circleMass(Vec2 center, double radius, double density) {
  const double area = std::numbers::pi * radius * radius;
  const double mass = density * area;
  const double inertia = mass * radius * radius / 2;
  return {area,    mass,    center,
          inertia, inertia, inertia + axisTerm(mass, center)};
}

}  // namespace impulse
