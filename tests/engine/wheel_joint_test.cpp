#include <QTest>
#include <numbers>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr double squareInertia = 1.0 / 6;

// A 1 kg square as the wheel, at the origin, on a rail that is fixed to the world.
World hung(JointDef joint) {
  World world = worldOfRow();
  joint.bodyB = addBody(world, {.shapes = {makeBox(1, 1)}});
  addJoint(world, joint);
  return world;
}

double travel(const World& world) {
  return jointTranslation(world, world.joints[0]);
}

double effort(const World& world, RowRole role) {
  return world.settings.hertz * totalOf(world.joints[0], role, &RowResult::applied);
}

double squared(double frequency) {
  return std::pow(2 * std::numbers::pi * frequency, 2);
}

// Two tumbling bodies, with the anchor at neither's center.
void addPair(World& world, Dice& dice, JointDef joint) {
  const Vec2 at{20.0 * static_cast<double>(world.bodies.size()), 0};
  for (int* end : {&joint.bodyA, &joint.bodyB}) {
    *end = addBody(world, {.position = at + dice.point(0.5),
                           .angle = dice.real(-3, 3),
                           .velocity = dice.point(2),
                           .angularVelocity = dice.real(-2, 2),
                           .shapes = {makeBox(dice.real(0.5, 2), 1)}});
  }
  joint.anchorB = at + dice.point(0.5);
  joint.axis = rotated({1, 0}, dice.real(0, 7));
  addJoint(world, joint);
}

}  // namespace

class WheelJointTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void byDefaultItSagsStraightDownAtFourHertz() {
    World world = hung({.type = JointType::Wheel});
    run(world, 180);
    VERIFY_NEAR(world.bodies[0].pose.center, (Vec2{0, -10 / squared(4)}), 1e-9);
    VERIFY_NEAR(travel(world), -10 / squared(4), 1e-9);
    VERIFY_NEAR(effort(world, RowRole::Suspension), 10, 1e-9);
  }

  void theSpringIsOnlyAlongTheAxis() {
    World world = hung({.type = JointType::Wheel, .axis = {4, 3}, .spring = Spring{1}});
    run(world, 600);
    VERIFY_NEAR(travel(world), -6 / squared(1), 1e-9);
    VERIFY_NEAR(effort(world, RowRole::Rail), 8, 1e-6);
    // The soft step's rigid is a spring of 60 Hz.
    VERIFY_NEAR(spanOf(world, world.joints[0]).error, 0, 1.01 * 8 / squared(60));
  }

  void withNoFrequencyItIsAnAxleWhateverItsLimits() {
    for (const Limits limits : {Limits{}, Limits{0, 0}, Limits{0.1, 0.2}}) {
      World world = hung({.type = JointType::Wheel, .spring = Spring{}, .limits = limits});
      world.bodies[0].velocity = {{1, 2}, 3};
      run(world, 120);
      VERIFY_NEAR(world.bodies[0].pose.center, Vec2{}, 1.01 * 10 / squared(60));
      VERIFY_NEAR(jointAngle(world, world.joints[0]), 6, 1e-12);
      VERIFY_NEAR(effort(world, RowRole::Suspension), 10, 1e-6);
    }
  }

  void theMotorGivesAllItsTorqueUntilItIsUpToSpeed() {
    World world = hung({.type = JointType::Wheel, .motor = {-9, 0.5}});
    run(world, 60);
    VERIFY_NEAR(world.bodies[0].velocity.angular, -0.5 / squareInertia, 1e-12);
    VERIFY_NEAR(effort(world, RowRole::Motor), -0.5, 1e-12);
    world.bodies[0].torque = 0.2;
    run(world, 300);
    VERIFY_NEAR(world.bodies[0].velocity.angular, -9, 1e-12);
    VERIFY_NEAR(effort(world, RowRole::Motor), -0.2, 1e-9);
  }

  void aLimitCarriesWhatTheSpringDoesNot() {
    for (const double sign : {-1.0, 1.0}) {
      World world = hung({.type = JointType::Wheel, .spring = Spring{1}, .limits = {-0.1, 0.1}});
      world.settings.gravity = {0, 10 * sign};
      world.bodies[0].velocity.linear.y = 20 * sign;
      // The soft step's stop is a stiff spring, which lets a tenth of the speed by for one substep.
      const double give =
          world.settings.kind().softensRigid ? 0.11 * 20 * world.settings.solverStep() : 1e-12;
      for (int i = 0; i < 240; ++i) {
        step(world);
        QVERIFY(std::abs(travel(world)) < 0.1 + give);
      }
      VERIFY_NEAR(travel(world), 0.1 * sign, 1e-4);
      VERIFY_NEAR(effort(world, sign < 0 ? RowRole::LowerLimit : RowRole::UpperLimit),
                  squared(1) * travel(world) - 10 * sign, 1e-6);
    }
  }

  void oneIterationSolvesTheSpringAndTheRailTogether() {
    for (int seed = 0; seed < 40; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      world.settings.iterations = 1;
      addPair(world, dice, {.type = JointType::Wheel, .motor = {2, 1e6}});
      run(world, 3);
      VERIFY_NEAR(residual(world), 0, 1e-10);
    }
  }

  void withoutAMotorItGainsNoEnergyAndKeepsMomentum() {
    for (int seed = 0; seed < 60; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      world.settings.gravity = {};
      addPair(world, dice,
              {.type = JointType::Wheel,
               .spring = Spring{dice.real(0.5, 8), dice.real(0, 1)},
               .limits = seed % 2 == 0 ? Limits{} : Limits{-0.05, 0.05}});
      VERIFY_NEAR(mostEnergyGained(world, 600), 0, 1e-3 * kineticEnergy(world));
      const Velocity before = momentumOf(world);
      run(world, 60);
      VERIFY_NEAR(momentumOf(world).linear, before.linear, 1e-10);
    }
  }

  void itSleepsUnlessItsMotorRuns() {
    for (const double speed : {0.0, 1e-4}) {
      World world = hung({.type = JointType::Wheel, .motor = {speed, 1}});
      world.settings.sleeping = true;
      run(world, 180);
      QCOMPARE(world.bodies[0].asleep, speed == 0);
    }
  }

  void everyWidthAndTheReplayGiveTheTracersBits() {
    Dice dice(1);
    World traced = worldOfRow();
    traced.settings.order = SolveOrder::Color;
    for (int i = 0; i < 33; ++i) {
      addPair(traced, dice,
              {.type = JointType::Wheel,
               .spring = Spring{2.0 * (i % 3), 0.3},
               .limits = {-0.05, 0.05},
               .motor = {3, 1.0 * (i % 3 != 1)}});
    }
    std::vector<World> worlds(4, traced);
    std::array<Scratch, 4> scratches;
    for (int frame = 0; frame < 60; ++frame) {
      World folded = traced;
      StepTrace events;
      step(traced, events);
      for (const StepEvent& event : events) applyEvent(folded, event);
      QVERIFY(folded == traced);
      for (int i = 0; i < 4; ++i) {
        scratches[i].lanes = 1 << i;
        step(worlds[i], scratches[i]);
        QVERIFY(bitsOf(worlds[i]) == bitsOf(traced));
      }
    }
  }
};

QTEST_GUILESS_MAIN(WheelJointTest)
#include "wheel_joint_test.moc"
