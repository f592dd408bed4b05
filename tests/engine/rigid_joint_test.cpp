// Welds, sliders and limits: one block each, and split impulses.

#include <QTest>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr JointType lockingTypes[] = {JointType::Weld, JointType::Revolute, JointType::Prismatic};

// A small box at the end of a long arm.
World lamp(JointType type, Limits limits = {}) {
  World world;
  addBody(world, {.position = {1, 0}, .shapes = {makeBox(0.25, 0.25)}});
  addJoint(world, {.type = type, .bodyB = 0, .anchorA = Vec2{}, .limits = limits});
  return world;
}

}  // namespace

class RigidJointTest : public QObject {
  Q_OBJECT

 private slots:
  void oneSweepSolvesAJointAndItsLimit() {
    int limited = 0;
    for (int seed = 0; seed < 300; ++seed) {
      Dice dice(seed);
      World world;
      world.settings.iterations = 1;
      for (int i = 0; i < 2; ++i) {
        Shape shape = dice.shape();
        shape.density = dice.real(0.1, 10);
        addBody(world, {.position = dice.point(5),
                        .velocity = dice.point(3),
                        .angularVelocity = dice.real(-3, 3),
                        .shapes = {shape}});
      }
      addJoint(world, {.type = lockingTypes[seed % 3],
                       .bodyA = 0,
                       .bodyB = 1,
                       .anchorA = dice.point(5),
                       .axis = rotated({1, 0}, dice.real(0, 7)),
                       .spring = Spring{dice.flip() ? 0 : dice.real(1, 30)},
                       .limits = dice.flip() ? Limits{0, 1} : Limits{-1, 0}});
      const Velocity momentum = momentumOf(world);
      step(world);
      VERIFY_NEAR(residual(world), 0, 1e-9);
      VERIFY_NEAR(momentumOf(world).linear.x, momentum.linear.x, 1e-9);
      const auto& rows = world.joints[0].rows;
      if (hasDrive(world.joints[0].type)) {
        QVERIFY(rows[1].applied >= 0 && rows[2].applied <= 0);
        limited += rows[1].applied != 0 || rows[2].applied != 0 ? 1 : 0;
      }
    }
    QVERIFY(limited > 50 && limited < 150);
  }

  void anArmCarriesItsWeightAndItsMomentFromTheFirstSweep() {
    for (const JointType type : lockingTypes) {
      World world = lamp(type, {0, 0});
      world.joints[0].limits.upper = 1;
      world.settings.iterations = 1;
      const double weight = 10 * world.bodies[0].mass;
      for (const int steps : {1, 600}) {
        run(world, steps);
        VERIFY_NEAR(world.bodies[0].pose.center, (Vec2{1, 0}), 1e-9);
        VERIFY_NEAR(60 * impulseOnB(world.joints[0]), (Vec2{0, weight}), 1e-9);
        const int twist = type == JointType::Weld ? 0 : type == JointType::Revolute ? 1 : 3;
        VERIFY_NEAR(60 * world.joints[0].rows[twist].applied, weight * 1, 1e-9);
      }
    }
  }

  void splitImpulsesCloseAShareOfTheGapAndLeaveNoSpeed() {
    for (const JointType type : {JointType::Weld, JointType::Distance, JointType::Revolute}) {
      for (const Correction correction : {Correction::SplitImpulses, Correction::Baumgarte}) {
        World world;
        world.settings.gravity = {};
        world.settings.correction = correction;
        addBody(world, {.position = {1, 0}, .shapes = {makeBox(1, 1)}});
        addJoint(world, {.type = type, .bodyB = 0, .spring = Spring{}});
        world.bodies[0].pose.center.x += 0.03;
        step(world);
        VERIFY_NEAR(world.bodies[0].pose.center.x, 1 + 0.8 * 0.03, 1e-12);
        const double speed = correction == Correction::Baumgarte ? -0.2 * 0.03 * 60 : 0;
        VERIFY_NEAR(world.bodies[0].velocity.linear.x, speed, 1e-12);
        VERIFY_NEAR(anchorResult(world.joints[0], &RowResult::stored) * (hasPin(type) ? -1 : 1),
                    speed, 1e-12);
      }
    }
  }

  void splitImpulsesLiftAnOverlapWithoutAHop() {
    World world;
    world.settings.correction = Correction::SplitImpulses;
    addBody(world, {.type = BodyType::Static, .position = {0, -1}, .shapes = {makeBox(9, 2)}});
    addBody(world, {.position = {0, 0.2}, .shapes = {makeCircle(0.5)}});
    for (int i = 1; i <= 30; ++i) {
      step(world);
      VERIFY_NEAR(world.bodies[1].pose.center.y, 0.49 - 0.29 * std::pow(0.8, i), 1e-12);
      VERIFY_NEAR(world.bodies[1].velocity.linear.y, 0, 1e-12);
    }
  }

  void aSpringAlwaysUsesItsBias() {
    World split = lamp(JointType::Weld);
    split.joints[0].spring.frequency = 8;
    World biased = split;
    split.settings.correction = Correction::SplitImpulses;
    biased.settings.correction = Correction::Baumgarte;
    run(split, 200);
    run(biased, 200);
    QVERIFY(bitsOf(split) == bitsOf(biased));
  }

  void autoLeavesContactsRodsRopesAndPlainHingesToBaumgarte() {
    for (int seed = 0; seed < 30; ++seed) {
      World plain = Dice(seed).world();
      std::erase_if(plain.joints, [](const Joint& joint) { return locksAngle(joint.type); });
      for (Joint& joint : plain.joints) joint.limits = {}, joint.motor = {};
      plain.settings.correction = Correction::Baumgarte;
      // Also beside a weld, which brings in the extra pass.
      World mixed = plain;
      mixed.settings.correction = Correction::Auto;
      const int far = addBody(mixed, {.position = {500, 500}, .shapes = {makeBox(1, 1)}});
      addJoint(mixed, {.type = JointType::Weld, .bodyB = far, .anchorA = Vec2{499, 500}});
      run(plain, 100);
      run(mixed, 100);
      for (int i = 0; i < far; ++i) QVERIFY(mixed.bodies[i].pose == plain.bodies[i].pose);
    }
  }

  void aWeldThatIsSpunFastStaysShut() {
    World world;
    addBody(world, {.shapes = {makeCircle(1)}});
    addBody(world, {.position = {1.5, 0}, .shapes = {makeBox(1, 0.5)}});
    addJoint(world, {.type = JointType::Revolute, .bodyB = 0, .motor = {15, 1e4}});
    addJoint(world, {.type = JointType::Weld, .bodyA = 0, .bodyB = 1});
    run(world, 600);
    // Each step leaves the circle by (ωh)²·r/2, and a fifth of the gap is closed.
    QVERIFY(maxJointError(world) < 1.1 * 5 * 0.25 * 0.25 * 1.5 / 2);
    VERIFY_NEAR(world.bodies[0].velocity.angular, 15, 0.01);
  }

  void ordinaryChainsGainNoEnergy() {
    for (const Solver solver : everySolver) {
      int gainers = 0;
      for (int seed = 0; seed < 300; ++seed) {
        World world = Dice(seed).lockedChain();
        world.settings.solver = solver;
        gainers += mostEnergyGained(world, 900) > 100 ? 1 : 0;
      }
      qInfo("%d of 300 gain over 100 J", gainers);
      QVERIFY(gainers <= 3);
    }
  }
};

QTEST_GUILESS_MAIN(RigidJointTest)
#include "rigid_joint_test.moc"
