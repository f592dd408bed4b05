#include <QTest>
#include <algorithm>
#include <numbers>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/outlines.h"

using namespace impulse;

namespace {

using Points = std::vector<Vec2>;

// Green's theorem around the points as given, measured from the first.
MassData closedForm(const Points& points) {
  long double area = 0, x = 0, y = 0, second = 0;
  for (std::size_t i = 0; i < points.size(); ++i) {
    const Vec2 a = points[i] - points[0], b = points[(i + 1) % points.size()] - points[0];
    const long double d = static_cast<long double>(a.x) * b.y - static_cast<long double>(a.y) * b.x;
    area += d / 2;
    x += d * (a.x + b.x) / 6;
    y += d * (a.y + b.y) / 6;
    second += d * (dot(a, a) + dot(a, b) + dot(b, b)) / 12;
  }
  return {
      .area = static_cast<double>(std::abs(area)),
      .centroid = points[0] + Vec2{static_cast<double>(x / area), static_cast<double>(y / area)},
      .inertiaCentroid = static_cast<double>(std::abs(second - (x * x + y * y) / area))};
}

bool encloses(const Points& points, Vec2 q) {
  double angle = 0;
  for (std::size_t i = 0; i < points.size(); ++i)
    angle += angleBetween(points[i] - q, points[(i + 1) % points.size()] - q);
  return std::abs(angle) > std::numbers::pi;
}

// Random points, with crossings undone by reversing the stretch between the two edges.
Points untangled(Points points) {
  const std::size_t n = points.size();
  const auto parts = [](Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
    return cross(b - a, c - a) * cross(b - a, d - a) < 0;
  };
  for (bool tangled = true; std::exchange(tangled, false);) {
    for (std::size_t i = 0; i < n; ++i) {
      for (std::size_t j = i + 2; j < n; ++j) {
        const Vec2 a = points[i], b = points[i + 1], c = points[j], d = points[(j + 1) % n];
        if (!parts(a, b, c, d) || !parts(c, d, a, b)) continue;
        std::reverse(&points[i + 1], &points[j] + 1);
        tangled = true;
      }
    }
  }
  return points;
}

// Columns of whole heights with a point at every step, so that very many are in line.
Points skyline(Dice& dice) {
  const int width = 2 + dice.below(12);
  Points points;
  for (const double side : {-1, 1}) {
    for (int i = 0; i < width; ++i) {
      const double x = side < 0 ? i : width - i, y = side * (1 + dice.below(3));
      points.insert(points.end(), {{x, y}, {x - side, y}});
    }
  }
  return points;
}

// `precision` is how well the coordinates resolve the shape, as a share of its size.
void verifyTiling(const Points& points, double precision) {
  const Decomposition outline = convexPieces(points);
  QCOMPARE(outline.failure, OutlineFailure::None);
  if (outline.vertices.size() <= maxShapeVertices)
    QVERIFY(outline.pieces.size() <= 2 * outline.dents.size() + 1);
  std::vector<MassData> parts;
  for (const Points& piece : outline.pieces) {
    QVERIFY(piece.size() >= 3 && piece.size() <= maxShapeVertices);
    for (std::size_t i = 0; i < piece.size(); ++i) {
      const Vec2 b = piece[(i + 1) % piece.size()], c = piece[(i + 2) % piece.size()];
      QVERIFY(cross(b - piece[i], c - b) > 0);
    }
    parts.push_back(polygonMass(piece, 1));
  }
  Aabb box;
  for (const Vec2 point : points) box.include(point);
  const MassData exact = closedForm(points);
  for (const MassData& mass : {combinedMass(parts), polygonMass(outline.vertices, 1)}) {
    VERIFY_NEAR(mass.area / exact.area, 1, precision);
    VERIFY_NEAR(mass.centroid, exact.centroid, precision * length(box.size()));
    VERIFY_NEAR(mass.inertiaCentroid / exact.inertiaCentroid, 1, precision);
  }
  const std::vector<Shape> shapes = makeOutline(outline);
  Dice dice(0);
  for (int i = 0; i < 60; ++i) {
    const Vec2 q = box.lower + Vec2{dice.real(0, box.size().x), dice.real(0, box.size().y)};
    const bool inside = encloses(points, q);
    QCOMPARE(std::ranges::count_if(shapes, [&](const Shape& each) { return contains(each, q); }),
             inside ? 1 : 0);
    QCOMPARE(distanceFromOutline(outline.vertices, q) < 0, inside);
  }
}

Points moved(Points points, double scale, double angle, Vec2 offset) {
  for (Vec2& point : points) point = offset + rotated(scale * point, angle);
  return points;
}

Points ell() {
  return {{0, 0}, {3, 0}, {3, 1}, {1, 1}, {1, 4}, {0, 4}};
}

}  // namespace

class OutlineTest : public QObject {
  Q_OBJECT

 private slots:
  void anEllIsTwoPiecesWithItsOwnMass() {
    const Decomposition outline = convexPieces(ell());
    QCOMPARE(outline.dents, Indices{3});
    QCOMPARE(outline.pieces.size(), 2U);
    Shape material;
    material.density = 2;
    const BodyDef def{.shapes = makeOutline(outline, material)};
    const Body body = makeBody(def, InertiaAbout::Centroid);
    VERIFY_NEAR(body.mass, 12, 1e-12);
    VERIFY_NEAR(body.localCenter, (Vec2{1, 1.5}), 1e-12);
    VERIFY_NEAR(body.inertia, 25, 1e-12);
    VERIFY_NEAR(makeBody(def, InertiaAbout::FirstVertex).inertia, 25 + 12 * 3.25, 1e-12);
  }

  void repeatsStraightsAndWindingChangeNothing() {
    const Points messy{{0, 0}, {0, 2}, {0, 4}, {0, 4}, {1, 4},
                       {1, 1}, {2, 1}, {3, 1}, {3, 0}, {0, 0}};
    const Decomposition outline = convexPieces(messy);
    QVERIFY(outline.vertices == ell());
    QCOMPARE(outline.dents, Indices{5});
    QVERIFY(outline.pieces == convexPieces(ell()).pieces);
  }

  void randomOutlinesAreTiled() {
    for (int seed = 0; seed < 600 && !QTest::currentTestFailed(); ++seed) {
      Dice dice(seed);
      Points points = seed % 2 == 0 ? untangled(dice.cloud(3 + dice.below(40), 3)) : skyline(dice);
      if (dice.flip()) std::ranges::reverse(points);
      const double angle = dice.flip() ? 0 : dice.real(0, 7);
      verifyTiling(moved(points, 0.1, angle, {}), 1e-12);
      verifyTiling(moved(points, 1e-8, angle, {}), 1e-12);
      verifyTiling(moved(points, 1, angle, {3e7, -1e8}), 1e-6);
      for (Vec2& point : points) point.y *= 1e-6;
      verifyTiling(moved(points, 1, angle, {}), 1e-7);
    }
  }

  void longOutlinesAreTiled() {
    for (const Points& points : {starOutline(1000, 0.05), starOutline(1000, 1), spiralOutline(1000),
                                 combOutline(1000), bowlOutline(maxOutlinePoints, 10, 1)}) {
      verifyTiling(points, 1e-10);
      verifyTiling(moved(points, 1, 0.7, {100, 50}), 1e-10);
    }
    QCOMPARE(convexPieces(starOutline(1000, 1)).pieces.size(), 4U);
  }

  void tracingChangesNothing() {
    GeometryTrace events;
    const Points points = spiralOutline(60);
    QVERIFY(convexPieces(points, events).pieces == convexPieces(points).pieces);
    QCOMPARE(std::ranges::count(events, "ear", &GeometryEvent::stage), 58);
    QCOMPARE(std::ranges::count(events, "join", &GeometryEvent::stage), 57);
  }

  void aCornerOnTheCutBlocksAnEar() {
    const Points notched{{0, 0}, {2, 0}, {2, 2}, {1, 1}, {0, 2}};
    for (int i = 0; i < 5; ++i) QCOMPARE(isEar(notched, i), i == 2 || i == 4);
  }

  void badOutlinesAreRefusedWithTheirEdges() {
    using enum OutlineFailure;
    struct Bad {
      Points points;
      OutlineFailure failure;
      std::array<InputEdge, 2> edges{};
    };
    const Points keyhole{{0, 0}, {4, 0}, {4, 4}, {0, 4}, {0, 0},
                         {1, 1}, {1, 3}, {3, 3}, {3, 1}, {1, 1}};
    for (const Bad& bad : std::vector<Bad>{
             {{}, TooFewPoints},
             {{{0, 0}, {1, 1}, {0, 0}}, TooFewPoints},
             {{{0, 0}, {1, 1}, {3, 3}}, Collinear},
             {starOutline(maxOutlinePoints + 1, 1), TooManyPoints},
             {{{0, 0}, {0, 0}, {2, 2}, {2, 0}, {0, 2}}, Crosses, {{{1, 2}, {3, 4}}}},
             // On the first edge only as decimals are.
             {{{0, 0}, {0.9, 0.3}, {0.9, 1}, {0.3, 0.1}, {0, 1}}, Touches, {{{0, 1}, {2, 3}}}},
             {{{0, 0}, {3, 0}, {2, 0}, {2, 2}}, Touches, {{{0, 1}, {1, 2}}}},
             {keyhole, Touches, {{{0, 1}, {3, 4}}}}}) {
      const Decomposition outline = convexPieces(bad.points);
      QCOMPARE(outline.failure, bad.failure);
      QVERIFY(outline.edges == bad.edges);
      QVERIFY(outline.pieces.empty());
    }
  }

  // On a small grid, most walks cross or touch themselves, and whole numbers tell exactly which.
  void walksOnAGridAreJudgedExactly() {
    const auto liesOn = [](Vec2 a, Vec2 b, Vec2 q) {
      return cross(b - a, q - a) == 0 && dot(q - a, q - b) <= 0;
    };
    for (int seed = 0; seed < 4000 && !QTest::currentTestFailed(); ++seed) {
      Dice dice(seed);
      Points points(4 + dice.below(5));
      for (Vec2& point : points) point = {1.0 * dice.below(5), 1.0 * dice.below(5)};
      points = untangled(points);
      points.erase(std::unique(points.begin(), points.end()), points.end());
      if (points.front() == points.back()) points.pop_back();
      const std::size_t n = points.size();
      bool simple = n >= 3;
      for (std::size_t i = 0; i < n; ++i) {
        for (std::size_t j = 2; j < n; ++j)
          simple = simple && !liesOn(points[i], points[(i + 1) % n], points[(i + j) % n]);
      }
      points = moved(points, 0.1, dice.real(0, 7), dice.point(5));
      if (simple)
        verifyTiling(points, 1e-11);
      else
        QVERIFY(convexPieces(points).failure != OutlineFailure::None);
    }
  }
};

QTEST_GUILESS_MAIN(OutlineTest)
#include "outline_test.moc"
