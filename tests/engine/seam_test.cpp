#include <QTest>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

Shape slick(Shape shape) {
  shape.friction = 0;
  return shape;
}

void addTile(World& world, Vec2 position, const Shape& shape) {
  addBody(world, {.type = BodyType::Static, .position = position, .shapes = {slick(shape)}});
}

// Flat on top, at y = 0, from x = 0 to past 30.
World floorOf(const QString& kind, Dice& dice) {
  World world = worldOfRow();
  std::vector<Shape> parts;
  for (double x = 0; x < 30;) {
    const double width = kind == "uneven" ? dice.real(0.2, 2) : kind == "layers" ? 0.2 : 1;
    const double depth = kind == "uneven" ? dice.real(0.3, 2) : width;
    const Vec2 middle{x + width / 2, -depth / 2};
    if (kind == "triangles") {
      addTile(world, {x, 0}, makePolygon({{0, 0}, {0, -1}, {1, -1}}));
      addTile(world, {x, 0}, makePolygon({{0, 0}, {1, -1}, {1, 0}}));
    } else if (kind == "one body") {
      parts.push_back(slick(placed(makeBox(width, depth), middle, 0)));
    } else {
      for (int layer = 0; layer < (kind == "layers" ? 3 : 1); ++layer)
        addTile(world, middle - Vec2{0, layer * depth}, makeBox(width, depth));
    }
    x += width + (kind == "hairline gaps" ? 0.0005 : 0);
  }
  if (!parts.empty()) addBody(world, {.type = BodyType::Static, .shapes = parts});
  return world;
}

int addSlider(World& world, bool round, Vec2 position, double speed) {
  return addBody(world, {.position = position,
                         .velocity = {speed, 0},
                         .shapes = {slick(round ? makeCircle(0.4) : makeBox(0.8, 0.8))}});
}

}  // namespace

class SeamTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void aSlickBodyKeepsItsSpeed_data() {
    QTest::addColumn<QString>("kind");
    for (const char* kind :
         {"squares", "uneven", "layers", "triangles", "one body", "hairline gaps"})
      QTest::newRow(kind) << kind;
  }
  void aSlickBodyKeepsItsSpeed() {
    QFETCH(QString, kind);
    for (int seed = 0; seed < 24; ++seed) {
      Dice dice(seed);
      World world = floorOf(kind, dice);
      world.settings.broadPhase = seed % 8 == 0 ? BroadPhase::AllPairs : BroadPhase::Tree;
      const double speed = dice.real(0.5, 12) * (seed % 4 < 2 ? 1 : -1);
      Vec2 start{(speed > 0 ? 2 : 28) + dice.real(-1, 1), 0.4 + dice.real(0, 0.5)};
      // XPBD's one sweep tilts a box that lands on many tiles at once: see docs/accuracy.md.
      if (kind == "layers" && world.settings.kind().projects) start.y = 0.4;
      const int body = addSlider(world, seed % 2 == 0, start, speed);
      run(world, 120);
      VERIFY_NEAR(world.bodies[body].velocity.linear.x, speed, 0.002 * std::abs(speed));
      VERIFY_NEAR(world.bodies[body].pose.center.y, 0.395, 0.01);
      VERIFY_NEAR(world.bodies[body].pose.angle, 0, 0.01);
    }
  }

  void withoutItTheBodyTrips() {
    Dice dice(0);
    int trips = 0;
    for (int i = 0; i < 12; ++i) {
      World world = floorOf("squares", dice);
      world.settings.smoothSeams = false;
      const int body = addSlider(world, false, {1.1, 0.9}, 2 + 0.5 * i);
      run(world, 180);
      trips += world.bodies[body].velocity.linear.x < 1.9 + 0.5 * i ? 1 : 0;
    }
    QVERIFY(trips >= 3);
  }

  void aStepAndAWallStillStopIt() {
    for (const double height : {0.6, 3.0}) {
      for (const bool round : {false, true}) {
        Dice dice(0);
        World world = floorOf("squares", dice);
        addTile(world, {5.5, height / 2}, makeBox(1, height));
        const int body = addSlider(world, round, {2, 0.4}, 1.5);
        run(world, 240);
        QVERIFY(world.bodies[body].pose.center.x < 4.62);
        QVERIFY(world.bodies[body].velocity.linear.x < 1e-3);
      }
    }
  }

  void aChipThatLandsDeepInASeamComesUp() {
    for (int i = 0; i < 20; ++i) {
      Dice dice(0);
      World world = floorOf("squares", dice);
      const int chip = addBody(
          world, {.position = {3 + 0.004 * (i - 10), 2 + 0.13 * i}, .shapes = {makeBox(0.1, 0.1)}});
      run(world, 240);
      VERIFY_NEAR(world.bodies[chip].pose.center.y, 0.045, 0.007);
    }
  }

  void aTileThatTheBodyPassesThroughHidesNothing() {
    for (const bool joined : {false, true}) {
      World world = worldOfRow();
      world.settings.gravity = {};
      Shape ghost = makeBox(4, 2);
      ghost.filter.mask = joined ? 1 : 0;
      addTile(world, {-2, 0}, ghost);
      addTile(world, {1, 0}, makeBox(2, 2));
      const int body = addSlider(world, false, {-2, 0}, 2);
      if (joined)
        addJoint(world, {.type = JointType::MaxDistance, .bodyA = 0, .bodyB = body, .length = 9});
      run(world, 120);
      QVERIFY(world.bodies[body].pose.center.x < -0.38);
    }
  }

  void whateverRainsOnTerrainStaysAboveIt() {
    for (int seed = 0; seed < 12; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      std::vector<int> heights;
      for (int x = 0; x < 12; ++x) {
        heights.push_back(x == 0 || x == 11 ? 24 : 2 + dice.below(3));
        for (int y = 0; y < heights.back(); ++y) addTile(world, {x + 0.5, y + 0.5}, makeBox(1, 1));
      }
      const int first = static_cast<int>(world.bodies.size());
      for (int i = 0; i < 12; ++i) {
        addBody(world, {.position = {2.5 + 2.2 * (i % 4), 6 + 0.55 * i},
                        .angle = dice.real(0, 3),
                        .velocity = dice.point(3),
                        .shapes = {dice.shape()}});
      }
      run(world, 400);
      for (int i = first; i < first + 12; ++i) {
        const Vec2 center = world.bodies[i].pose.center;
        QVERIFY2(center.y > heights.at(static_cast<std::size_t>(center.x)),
                 qPrintable(QString::number(seed)));
      }
    }
  }
};

QTEST_GUILESS_MAIN(SeamTest)
#include "seam_test.moc"
