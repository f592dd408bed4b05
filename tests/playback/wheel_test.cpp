#include <QTest>
#include <numbers>

#include "playback/measures.h"
#include "playback/timeline.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr double stiffness = 4 * std::numbers::pi * std::numbers::pi;  // For 1 kg at 1 Hz.

// A 1 kg square, whose anchor is so far above the rail's.
World sprung(double height, Motor motor = {}) {
  World world = worldOfRow();
  addBody(world, {.position = {0, height}, .shapes = {makeBox(1, 1)}});
  addJoint(world, {.id = "wheel",
                   .type = JointType::Wheel,
                   .bodyB = 0,
                   .anchorA = Vec2{},
                   .anchorB = Vec2{0, height},
                   .spring = Spring{1, 0.5},
                   .motor = motor});
  return world;
}

double reading(const Timeline& timeline, const char* name) {
  return timeline.read(findProbe(timeline.world(), name).value());
}

}  // namespace

class WheelTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void itsQuantitiesAndAccountsMatchTheory() {
    Timeline timeline(sprung(0, {6, 10}));
    timeline.samples(*findProbe(timeline.world(), "ledger.total"));
    timeline.seek({5});
    VERIFY_NEAR(reading(timeline, "wheel.speed"), timeline.world().bodies[0].velocity.linear.y,
                1e-12);
    VERIFY_NEAR(reading(timeline, "wheel.motor_torque"), 10, 1e-12);
    timeline.seek({600});
    VERIFY_NEAR(reading(timeline, "wheel.translation"), -10 / stiffness, 1e-9);
    VERIFY_NEAR(reading(timeline, "wheel.spring_force"), 10, 1e-9);
    VERIFY_NEAR(reading(timeline, "wheel.omega"), 6, 1e-12);
    VERIFY_NEAR(reading(timeline, "ledger.motors"), 36.0 / 12, 1e-9);
    VERIFY_NEAR(reading(timeline, "ledger.springs"), -reading(timeline, "ledger.gravity"), 1e-9);
    QVERIFY(!findProbe(timeline.world(), "wheel.limit_torque"));
  }

  void whatTheRailStopsIsAnImpact() {
    Runner runner{sprung(0), true};
    runner.world.settings.gravity = {};
    runner.world.settings.positionCorrection = false;
    runner.world.bodies[0].velocity.linear = {2, 0};
    runner.step();
    VERIFY_NEAR(runner.ledger.impacts, -2, 1e-12);
    QCOMPARE(runner.ledger.springs, 0.0);
  }

  void aLoadedSpringRaisesNoAlarm() {
    const World world = sprung(-5);
    VERIFY_NEAR(springEnergy(world, world.joints[0]), stiffness * 25 / 2, 1e-9);
    History history(world);
    history.extendTo(300);
    QVERIFY(!history.instability());
  }

  void randomCarsBalanceTheLedgerAndRaiseNoAlarm() {
    for (int seed = 0; seed < 30; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      addBody(world, {.type = BodyType::Static, .position = {0, -5}, .shapes = {makeBox(900, 10)}});
      addBody(world, {.position = {0, 3}, .velocity = dice.point(4), .shapes = {makeBox(3, 1)}});
      for (const double x : {-1.0, 1.0}) {
        addJoint(world, {.type = JointType::Wheel,
                         .bodyA = 1,
                         .bodyB = addBody(world, {.position = {x, 2}, .shapes = {makeCircle(0.4)}}),
                         .axis = {dice.real(-0.4, 0.4), 1},
                         .spring = Spring{dice.below(4) * 2.0, dice.real(0, 1)},
                         .limits = {-0.2, 0.2},
                         .motor = {dice.real(-30, 30), dice.real(0, 20)}});
      }
      Runner runner{world, true};
      StabilityWatch watch;
      for (int frame = 1; frame <= 600; ++frame) {
        runner.step();
        watch.check(runner.world, frame);
      }
      QVERIFY2(!watch.found(), qPrintable(QString::number(seed)));
      VERIFY_NEAR(runner.ledger.total(), kineticEnergy(runner.world) - kineticEnergy(world), 1e-7);
    }
  }
};

QTEST_GUILESS_MAIN(WheelTest)
#include "wheel_test.moc"
