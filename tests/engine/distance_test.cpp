#include <QTest>
#include <algorithm>
#include <numbers>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr double pi = std::numbers::pi;

Shape boxAt(Vec2 center, double width, double height) {
  return placed(makeBox(width, height), center, 0);
}
Shape circleAt(Vec2 center, double radius) {
  return placed(makeCircle(radius), center, 0);
}

Shape regular(int count, double radius) {
  std::vector<Vec2> vertices(count);
  for (int i = 0; i < count; ++i) vertices[i] = rotated({radius, 0}, 2 * pi * i / count);
  return makePolygon(vertices);
}

Shape scaled(Shape shape, double factor) {
  shape.center = factor * shape.center;
  shape.radius *= factor;
  for (Vec2& vertex : shape.vertices) vertex = factor * vertex;
  return shape;
}

std::vector<Vec2> cornersOf(const Shape& shape) {
  return shape.kind == ShapeKind::Circle ? std::vector{shape.center} : shape.vertices;
}

// Of the corners of `other`, the least distance to an edge of `shape`, or to its center.
double cornersToEdges(const Shape& shape, const Shape& other) {
  const std::vector<Vec2> corners = cornersOf(shape);
  double least = infinity;
  for (int i = 0; i < std::ssize(corners); ++i) {
    const auto [index, from, to] = edgeOf(corners, i);
    const Vec2 e = to - from;
    for (const Vec2 p : cornersOf(other)) {
      const double t = from == to ? 0 : std::clamp(dot(p - from, e) / dot(e, e), 0.0, 1.0);
      least = std::min(least, length(p - from - t * e));
    }
  }
  return least;
}

// The gap between the shadows of the two shapes' corners on an axis.
double gapAlong(Vec2 n, const Shape& a, const Shape& b) {
  const Vec2 from = cornersOf(a)[0];
  double end = -infinity;
  double start = infinity;
  for (const Vec2 p : cornersOf(a)) end = std::max(end, dot(n, p - from));
  for (const Vec2 p : cornersOf(b)) start = std::min(start, dot(n, p - from));
  return start - end;
}

// In overlap by the separating axes, and otherwise by every vertex against every edge.
double slowDistance(const Shape& a, const Shape& b) {
  double axes = -infinity;
  for (const Vec2 n : edgeNormals(a.vertices)) axes = std::max(axes, gapAlong(n, a, b));
  for (const Vec2 n : edgeNormals(b.vertices)) axes = std::max(axes, gapAlong(-n, a, b));
  const bool overlap = std::isfinite(axes) && axes < 0;
  return (overlap ? axes : std::min(cornersToEdges(a, b), cornersToEdges(b, a))) - a.radius -
         b.radius;
}

// Everything that the answer promises, to some tens of roundings of the largest coordinate.
void checkPair(const Shape& a, const Shape& b) {
  const double tolerance = 1e-14 * std::max(reachFrom({}, a), reachFrom({}, b));
  const auto [distance, n, onA, onB] = distanceBetween(a, b);
  VERIFY_NEAR(distance, slowDistance(a, b), tolerance);
  VERIFY_NEAR(length(n), 1, 1e-15);
  VERIFY_NEAR(gapAlong(n, a, b) - a.radius - b.radius, distance, tolerance);
  VERIFY_NEAR(onA + distance * n, onB, tolerance);
  VERIFY_NEAR(cornersToEdges(a, circleAt(onA, 0)), a.radius, tolerance);
  VERIFY_NEAR(cornersToEdges(b, circleAt(onB, 0)), b.radius, tolerance);
}

// Also the other way round, and once B has been moved by the answer.
void checkThoroughly(const Shape& a, const Shape& b) {
  checkPair(a, b);
  checkPair(b, a);
  const ShapeDistance found = distanceBetween(a, b);
  const Shape moved = placed(b, -found.distance * found.normal, 0);
  checkPair(a, moved);
  VERIFY_NEAR(distanceBetween(a, moved).distance, 0,
              1e-14 * std::max(reachFrom({}, a), reachFrom({}, b)));
}

Shape tumbled(Dice& dice, const Shape& shape, double reach) {
  const Vec2 offset = dice.point(reach);
  return placed(shape, offset, dice.real(0, 7));
}

// With whole coordinates, so that ties, shared corners and parallel faces are common.
Shape onGrid(Dice& dice) {
  const auto point = [&] { return Vec2{1.0 * dice.below(5), 1.0 * dice.below(5)}; };
  const Hull hull = convexHull(std::vector{point(), point(), point(), point(), point()}, 0);
  if (hull.failure != HullFailure::None || dice.below(6) == 0) return circleAt(point(), 1);
  return placed(makePolygon(hull.vertices), {1.0 * dice.below(4), 1.0 * dice.below(2)}, 0);
}

}  // namespace

class DistanceTest : public QObject {
  Q_OBJECT

 private slots:
  void matchesClosedForms() {
    const Shape square = makeBox(2, 2);
    const struct {
      Shape a, b;
      double distance;
      Vec2 normal;
    } cases[] = {{square, boxAt({5, 6}, 2, 2), 5, {0.6, 0.8}},
                 {square, boxAt({2.5, 0.3}, 2, 2), 0.5, {1, 0}},
                 {square, boxAt({2, 0.5}, 2, 2), 0, {1, 0}},
                 {square, boxAt({0, -1.75}, 2, 2), -0.25, {0, -1}},
                 {square, boxAt({-0.5, 0}, 0.5, 0.5), -0.75, {-1, 0}},
                 {square, boxAt({1e9, 0}, 2, 2), 1e9 - 2, {1, 0}},
                 {square, circleAt({4, 5}, 2), 3, {0.6, 0.8}},
                 {square, circleAt({1, 0.25}, 0.5), -0.5, {1, 0}},
                 {square, circleAt({0.25, 0.5}, 0.25), -0.75, {0, 1}},
                 {makeCircle(1), circleAt({-3, 4}, 4), 0, {-0.6, 0.8}},
                 {makeCircle(1), circleAt({3e-160, 4e-160}, 1), -2, {0.6, 0.8}},
                 {makeCircle(1), makeCircle(2), -3, {0, 1}}};
    for (const auto& [a, b, distance, normal] : cases) {
      VERIFY_NEAR(distanceBetween(a, b).distance, distance, 1e-15);
      VERIFY_NEAR(distanceBetween(a, b).normal, normal, 1e-15);
      checkThoroughly(a, b);
    }
    QCOMPARE(distanceBetween(square, square).distance, -2.0);
    QCOMPARE(distanceBetween(square, boxAt({2, 2}, 2, 2)).distance, 0.0);
  }

  void findsSupportPoints() {
    VERIFY_NEAR(supportPoint(boxAt({5, 0}, 2, 4), {-3, 0.1}), (Vec2{4, 2}), 0);
    VERIFY_NEAR(supportPoint(circleAt({1, 1}, 10), {3, -4}), (Vec2{7, -7}), 1e-15);
  }

  void agreesWithSlowMethods_data() {
    QTest::addColumn<double>("sizeA");
    QTest::addColumn<double>("sizeB");
    QTest::addColumn<double>("spread");
    QTest::addColumn<double>("away");
    QTest::newRow("plain") << 1.0 << 1.0 << 1.0 << 0.0;
    QTest::newRow("nested") << 1.0 << 0.1 << 0.1 << 0.0;
    QTest::newRow("concentric") << 1.0 << 1.0 << 0.0 << 0.0;
    QTest::newRow("tiny") << 1e-9 << 1e-9 << 1e-9 << 0.0;
    QTest::newRow("huge") << 1e9 << 1e9 << 1e9 << 0.0;
    QTest::newRow("tiny by huge") << 1e4 << 1e-4 << 1e4 << 0.0;
    QTest::newRow("far apart") << 1.0 << 1.0 << 1e9 << 0.0;
    QTest::newRow("far from the origin") << 1.0 << 1.0 << 1.0 << 1e9;
  }
  void agreesWithSlowMethods() {
    QFETCH(double, sizeA);
    QFETCH(double, sizeB);
    QFETCH(double, spread);
    QFETCH(double, away);
    Dice dice(1);
    for (int i = 0; i < 1000 && !QTest::currentTestFailed(); ++i) {
      const Vec2 shift = dice.point(away);
      const Shape a = placed(tumbled(dice, scaled(dice.shape(), sizeA), 0), shift, 0);
      checkThoroughly(a, placed(tumbled(dice, scaled(dice.shape(), sizeB), spread), shift, 0));
      checkThoroughly(a, a);
    }
  }

  // Turned together, their ties are left to rounding.
  void survivesTies() {
    Dice dice(2);
    for (int i = 0; i < 3000 && !QTest::currentTestFailed(); ++i) {
      const Shape a = onGrid(dice);
      const Shape b = onGrid(dice);
      checkThoroughly(a, b);
      const double angle = dice.real(0, 7);
      checkThoroughly(placed(a, {}, angle), placed(b, {}, angle));
    }
  }

  void survivesSliversAndNearlyParallelFaces() {
    Dice dice(3);
    const auto small = [&] { return std::pow(10, dice.real(-17, -1)) * (dice.flip() ? 1 : -1); };
    for (int i = 0; i < 3000 && !QTest::currentTestFailed(); ++i) {
      const double thickness = std::pow(10, dice.real(-6, 0));
      const double angle = dice.real(0, 7);
      const Shape crate = placed(makeBox(1, 1), {dice.real(-60, 60), 0.5 + small()}, small());
      checkThoroughly(placed(boxAt({0, -thickness / 2}, 100, thickness), {}, angle),
                      placed(crate, {}, angle));
    }
  }

  // Every edge is as near as any other, so EPA has to find them all.
  void hasNoCapOnIterations() {
    constexpr int count = 2000;
    const Shape wheel = regular(count, 1);
    GeometryTrace events;
    VERIFY_NEAR(distanceBetween(wheel, wheel, events).distance, -2 * std::cos(pi / count), 1e-14);
    QVERIFY(std::ranges::count(events, PolytopeExpanded::stage, &GeometryEvent::stage) > count / 2);
    const Shape fine = regular(100'000, 1);
    VERIFY_NEAR(distanceBetween(fine, placed(fine, {3, 0}, 0)).distance, 1, 1e-14);
    Dice dice(4);
    for (int i = 0; i < 10; ++i)
      checkThoroughly(regular(301, 1), tumbled(dice, regular(200, 0.7), 2));
  }

  void tracesBoundsThatHold() {
    Dice dice(5);
    for (int i = 0; i < 500; ++i) {
      const Shape a = dice.shape();
      const Shape b = tumbled(dice, dice.shape(), 1);
      GeometryTrace events;
      const ShapeDistance traced = distanceBetween(a, b, events);
      QVERIFY(traced.distance == distanceBetween(a, b).distance);
      const double cores = slowDistance(a, b) + a.radius + b.radius;
      DistanceBounds bounds{-infinity, infinity};
      for (const GeometryEvent& event : events) {
        const double before = bounds.upper;
        if (const auto* found = event.as<SupportFound>()) bounds = found->bounds;
        if (const auto* searched = event.as<EdgeSearched>()) bounds = searched->bounds;
        QVERIFY(bounds.lower <= cores + 1e-14 && cores <= bounds.upper + 1e-14);
        QVERIFY(bounds.upper <= before + 1e-14);
      }
      VERIFY_NEAR(bounds.lower, bounds.upper, 1e-14);
    }
  }
};

QTEST_APPLESS_MAIN(DistanceTest)
#include "distance_test.moc"
