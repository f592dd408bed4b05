#include <QTest>
#include <numbers>
#include <set>

#include "engine/geometry/hull.h"
#include "engine/geometry/mass.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

// a → b is an edge if no point is to its right, and any on its line lie between the two.
std::set<std::pair<double, double>> cornersByBruteForce(const std::vector<Vec2>& points) {
  std::set<std::pair<double, double>> corners;
  for (const Vec2 a : points) {
    for (const Vec2 b : points) {
      const auto allows = [&](Vec2 p) {
        const double side = cross(b - a, p - a);
        return side > 0 || (side == 0 && dot(p - a, p - b) <= 0);
      };
      if (a != b && std::all_of(points.begin(), points.end(), allows)) corners.insert({a.x, a.y});
    }
  }
  if (corners.size() < 3) corners.clear();
  return corners;
}

}  // namespace

class HullTest : public QObject {
  Q_OBJECT

 private slots:
  void exactHullMatchesBruteForce() {
    for (int seed = 0; seed < 300; ++seed) {
      Dice dice(seed);
      // Whole coordinates make repeats and collinear runs common, and every cross product exact.
      std::vector<Vec2> points(3 + dice.below(30));
      for (Vec2& point : points) point = {1.0 * dice.below(7), 1.0 * dice.below(7)};
      std::set<std::pair<double, double>> found;
      for (const Vec2 vertex : convexHull(points, 0).vertices) found.insert({vertex.x, vertex.y});
      QVERIFY2(found == cornersByBruteForce(points), qPrintable(QString::number(seed)));
    }
  }

  void hullIsConvexAndHoldsItsPoints() {
    for (int seed = 0; seed < 300; ++seed) {
      Dice dice(seed);
      const double slop = seed % 3 == 0 ? 0 : dice.real(0.001, 0.02);
      const std::vector<Vec2> points = dice.cloud(8 + dice.below(200), 2);
      const Hull hull = convexHull(points, slop);
      QCOMPARE(hull.failure, HullFailure::None);
      const std::vector<Vec2>& v = hull.vertices;
      for (std::size_t i = 0; i < v.size(); ++i) {
        const Vec2 a = v[i];
        const Vec2 b = v[(i + 1) % v.size()];
        const Vec2 c = v[(i + 2) % v.size()];
        QVERIFY(a == points[hull.indices[i]]);
        QVERIFY(std::tie(v[0].x, v[0].y) <= std::tie(a.x, a.y));
        QVERIFY(length(b - a) >= 4 * slop);
        QVERIFY(cross(b - a, c - a) / length(c - a) > 2 * slop);
        // A point may be welded (4·slop), to one that is passed over (2), by a merged vertex (2).
        for (const Vec2 p : points)
          QVERIFY(cross(p - a, b - a) / length(b - a) <= 8 * slop + 1e-12);
      }
    }
  }

  void exactHullIgnoresOrderAndIsItsOwnHull() {
    for (int seed = 0; seed < 100; ++seed) {
      std::vector<Vec2> points = Dice(seed).cloud(50, 10);
      const std::vector<Vec2> hull = convexHull(points, 0).vertices;
      std::reverse(points.begin(), points.end());
      QVERIFY(convexHull(points, 0).vertices == hull);
      QVERIFY(convexHull(hull, 0).vertices == hull);
    }
  }

  void weldsToTheEarlierPoint() {
    const std::vector<Vec2> near{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {1.014, 1.014}};
    QVERIFY(convexHull(near).indices == (Indices{0, 1, 2, 3}));
    const std::vector<Vec2> apart{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {1.015, 1.015}};
    QVERIFY(convexHull(apart).indices == (Indices{0, 1, 4, 3}));
  }

  void saysWhyThereIsNoHull() {
    const auto failure = [](const std::vector<Vec2>& points) { return convexHull(points).failure; };
    QCOMPARE(failure({}), HullFailure::TooFewPoints);
    QCOMPARE(failure({{0, 0}, {1, 1}, {0, 0}, {1, 1}}), HullFailure::TooFewPoints);
    QCOMPARE(failure({{0, 0}, {0.1, 0.3}, {0.2, 0.6}, {0.3, 0.9}}), HullFailure::Collinear);
    QCOMPARE(failure({{0, 0}, {0.01, 0}, {0, 0.01}}), HullFailure::SmallerThanSlop);
    QCOMPARE(failure({{0, 0}, {5, 0}, {2, 0.005}}), HullFailure::SmallerThanSlop);
  }

  void keepsEveryPointOfALargeCircle() {
    constexpr int count = 100'000;
    std::vector<Vec2> points(count);
    for (int i = 0; i < count; ++i)
      points[i] = rotated({1000, 0}, 2 * std::numbers::pi * i / count);
    QCOMPARE(std::ssize(convexHull(points, 0).vertices), count);
  }
};

QTEST_GUILESS_MAIN(HullTest)
#include "hull_test.moc"
