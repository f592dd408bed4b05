// Bodies on the joins between the pieces of an outline.

#include <QTest>
#include <algorithm>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/outlines.h"

using namespace impulse;

namespace {

Shape slippery(Shape shape, double density = 1) {
  shape.friction = 0;
  shape.density = density;
  return shape;
}

std::vector<Shape> piecesOf(const std::vector<Vec2>& points, const Shape& material = {}) {
  return makeOutline(convexPieces(points), material);
}

// All but flat on top, with a join at every corner. A dynamic one is heavy, and lies on a floor.
World trackOf(BodyType type, int corners) {
  World world = worldOfRow();
  addBody(world,
          {.type = type, .shapes = piecesOf(bowlOutline(corners, 30, 0.002), slippery({}, 100))});
  if (type == BodyType::Dynamic)
    addBody(world, {.type = BodyType::Static, .position = {0, -2.5}, .shapes = {makeBox(40, 1)}});
  return world;
}

// The share of its speed that a slider has lost or gained after crossing many joins.
double speedChange(BodyType type, int seed, bool smooth) {
  Dice dice(seed);
  World world = trackOf(type, seed % 4 == 0 ? 120 : 30);
  world.settings.smoothSeams = smooth;
  const double speed = dice.real(1, 9) * (dice.flip() ? 1 : -1);
  const std::vector<Vec2> arch{{-0.5, -0.4}, {0.5, -0.4}, {0.5, 0.1}, {0, -0.1}, {-0.5, 0.1}};
  const std::vector<Shape> shapes[] = {
      {slippery(makeBox(0.8, 0.8))}, {slippery(makeCircle(0.4))}, piecesOf(arch, slippery({}))};
  const int slider = addBody(world, {.position = {speed > 0 ? -10.0 : 10.0, dice.real(0.4, 0.9)},
                                     .velocity = {speed, 0},
                                     .shapes = shapes[seed % 3]});
  run(world, 120);
  const Body& body = world.bodies[slider];
  const bool onTop = std::abs(body.origin().y - 0.39) < 0.03 && std::abs(body.pose.angle) < 0.02;
  return onTop ? std::abs(body.velocity.linear.x / speed - 1) : 1;
}

}  // namespace

class JoinTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void aSlickBodyKeepsItsSpeed() {
    for (const BodyType type : {BodyType::Static, BodyType::Kinematic, BodyType::Dynamic}) {
      for (int seed = 0; seed < 18; ++seed) VERIFY_NEAR(speedChange(type, seed, true), 0, 0.005);
    }
  }

  void withoutSmoothingItTrips() {
    int trips = 0;
    for (int seed = 0; seed < 18; ++seed)
      trips += speedChange(BodyType::Kinematic, seed, false) > 0.05 ? 1 : 0;
    QVERIFY(trips >= 3);
  }

  void anOutlineSlidesOverTiles() {
    for (int seed = 0; seed < 12; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      for (int x = 0; x < 24; ++x)
        addBody(world, {.type = BodyType::Static,
                        .position = {1.0 * x, -0.5},
                        .shapes = {slippery(makeBox(1, 1))}});
      const double speed = dice.real(1, 8);
      const int comb = addBody(world, {.position = {1, dice.real(0, 0.3)},
                                       .velocity = {speed, 0},
                                       .shapes = piecesOf(combOutline(28), slippery({}))});
      run(world, 120);
      VERIFY_NEAR(world.bodies[comb].velocity.linear.x, speed, 0.005 * speed);
    }
  }

  // A piece's open side must not be taken for the way out of a floor that is far wider.
  void anOutlineComesToRestOnAFloor() {
    for (int seed = 0; seed < 30; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      addBody(world, {.type = BodyType::Static, .position = {0, -1}, .shapes = {makeBox(30, 2)}});
      const std::vector<Vec2> shapes[] = {{{0, 0}, {2, 0}, {2, 0.5}, {0.5, 0.5}, {0.5, 2}, {0, 2}},
                                          starOutline(10, 0.4),
                                          combOutline(24)};
      const int body = addBody(world, {.position = {dice.real(-5, 5), 3},
                                       .angle = dice.real(0, 7),
                                       .shapes = piecesOf(shapes[seed % 3])});
      QVERIFY(mostEnergyGained(world, 300) < 0.01);
      run(world, 420);
      QVERIFY(world.bodies[body].topSpeed() < 0.02);
      QVERIFY(maxPenetration(world) < 0.015);
    }
  }

  void aChipThatLandsDeepOnAJoinComesStraightUp() {
    for (int i = 0; i < 20; ++i) {
      World world = trackOf(BodyType::Kinematic, 33);
      const Vec2 start{3 + 0.004 * (i - 10), 2 + 0.13 * i};
      const Shape chip = i % 2 == 0 ? makeBox(0.1, 0.1) : makeCircle(0.05);
      const int body = addBody(world, {.position = start, .shapes = {slippery(chip)}});
      run(world, 180);
      VERIFY_NEAR(world.bodies[body].pose.center, (Vec2{start.x, 0.045}), 0.015);
    }
  }

  void aTurningBowlHoldsWhateverFallsIn() {
    for (int seed = 0; seed < 6; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      addBody(world, {.type = BodyType::Kinematic,
                      .angularVelocity = 0.05,
                      .shapes = piecesOf(bowlOutline(20 + 30 * seed, 12, 9))});
      for (int i = 0; i < 8; ++i) {
        addBody(world, {.position = {i % 2 == 0 ? -1.2 : 1.2, 2.5 + 1.1 * i},
                        .angle = dice.real(0, 3),
                        .shapes = i % 3 == 0 ? piecesOf(starOutline(10, 0.5))
                                             : std::vector{dice.shape()}});
      }
      run(world, 360);
      const Body& bowl = world.bodies[0];
      for (const Body& body : std::span(world.bodies).subspan(1)) {
        const Vec2 local = bowl.toLocal(body.pose.center);
        QVERIFY(std::abs(local.x) < 6 && local.y > local.x * local.x / 4);
      }
      QVERIFY(maxPenetration(world) < 0.04);
    }
  }
};

QTEST_GUILESS_MAIN(JoinTest)
#include "join_test.moc"
