#include <QTest>
#include <numbers>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

Shape bouncy(Shape shape, double restitution, double friction = 0, double density = 1) {
  shape.restitution = restitution;
  shape.friction = friction;
  shape.density = density;
  return shape;
}

World weightless() {
  World world;
  QFETCH_GLOBAL(Solver, solver);
  QFETCH_GLOBAL(bool, speculative);
  world.settings.solver = solver;
  world.settings.speculative = speculative;
  world.settings.gravity = {};
  // Baumgarte's bias is a source of its own.
  world.settings.correction = Correction::SplitImpulses;
  return world;
}

}  // namespace

class BounceTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() {
    QTest::addColumn<Solver>("solver");
    QTest::addColumn<bool>("speculative");
    QTest::newRow("sequential impulses") << Solver::SequentialImpulses << false;
    QTest::newRow("speculative") << Solver::SequentialImpulses << true;
    QTest::newRow("soft step") << Solver::SoftStep << true;
    QTest::newRow("xpbd") << Solver::Xpbd << true;
  }

  void aRowOfBallsPassesOnTheWholeHit() {
    for (int phase = 0; phase < 10; ++phase) {
      World world = weightless();
      const Shape ball = bouncy(makeCircle(0.25), 1);
      addBody(world,
              {.position = {-1.001 - 0.005 * phase, 0}, .velocity = {3, 0}, .shapes = {ball}});
      for (int i = 0; i < 3; ++i) addBody(world, {.position = {0.51 * i, 0}, .shapes = {ball}});
      QVERIFY(mostEnergyGained(world, 60) < 1e-9);
      run(world, 60);
      for (int i = 0; i < 4; ++i)
        VERIFY_NEAR(world.bodies[i].velocity.linear.x, i == 3 ? 3 : 0, 0.03);
    }
  }

  void aRowOfUnlikeBallsGainsNothing() {
    for (int seed = 0; seed < 100; ++seed) {
      Dice dice(seed);
      World world = weightless();
      const double gap = dice.real(0, 0.03);
      for (int i = -2; i < 5; i += i < 0 ? 2 : 1) {
        addBody(world, {.position = {(0.5 + gap) * i, 0},
                        .velocity = {i < 0 ? dice.real(2, 20) : 0, 0},
                        .shapes = {bouncy(makeCircle(0.25), 1, 0, dice.real(0.2, 5))}});
      }
      const double momentum = momentumOf(world).linear.x;
      QVERIFY2(mostEnergyGained(world, 100) < 1e-3 * kineticEnergy(world),
               qPrintable(QString::number(seed)));
      run(world, 100);
      VERIFY_NEAR(momentumOf(world).linear.x, momentum, 1e-9);
    }
  }

  // Friction can give energy to a box that bounces on its corner.
  void shapesShakenInACrateGainNothing() {
    for (int seed = 0; seed < 100; ++seed) {
      Dice dice(seed);
      World world = weightless();
      const double friction = seed % 2 == 0 ? 0 : dice.real(0.1, 1);
      for (int side = 0; side < 4; ++side) {
        const double angle = side * std::numbers::pi / 2;
        addBody(world, {.type = BodyType::Static,
                        .position = rotated({2.2, 0}, angle),
                        .angle = angle,
                        .shapes = {bouncy(makeBox(1, 6), 1, friction)}});
      }
      for (int i = 0; i < 2 + seed % 7; ++i) {
        const Vec2 size{dice.real(0.3, 0.65), dice.real(0.3, 0.65)};
        const Shape shape = dice.flip() ? makeCircle(0.7 * size.x) : makeBox(size.x, size.y);
        const int row = i / 3;
        addBody(world, {.position = {i % 3 - 1.0, row - 1.0},
                        .angle = dice.real(0, 3),
                        .velocity = dice.point(6),
                        .shapes = {bouncy(shape, 1, friction, dice.real(0.3, 4))}});
      }
      QVERIFY2(mostEnergyGained(world, 200) < 2e-3 * kineticEnergy(world),
               qPrintable(QString::number(seed)));
    }
  }

  void aMovingPaddleAndARestitutionOverOneAreSources() {
    for (const auto& [paddle, e] : {std::pair{4.0, 1.0}, {0.0, 1.5}}) {
      World world = weightless();
      addBody(world,
              {.type = BodyType::Kinematic, .velocity = {paddle, 0}, .shapes = {makeBox(1, 4)}});
      addBody(
          world,
          {.position = {1.52, 0}, .velocity = {-2, 0}, .shapes = {bouncy(makeCircle(0.25), e)}});
      run(world, 60);
      VERIFY_NEAR(world.bodies[1].velocity.linear.x, paddle + e * (paddle + 2), 1e-9);
    }
  }
};

QTEST_GUILESS_MAIN(BounceTest)
#include "bounce_test.moc"
