#include <QTest>
#include <numbers>

#include "engine/world/step.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr double pi = std::numbers::pi;
constexpr double h = 1.0 / 60;

// A 1 kg box, a meter below the origin, on the joint.
World hanging(JointDef joint, Vec2 velocity = {}) {
  World world;
  joint.bodyB =
      addBody(world, {.position = {0, -1}, .velocity = velocity, .shapes = {makeBox(1, 1)}});
  addJoint(world, joint);
  return world;
}

double errorOf(const World& world) {
  return spanOf(world, world.joints[0]).error;
}

}  // namespace

class DistanceJointTest : public QObject {
  Q_OBJECT

 private slots:
  void aSoftRowIsOneImplicitEulerStep() {
    World world = hanging({.spring = Spring{.frequency = 3, .dampingRatio = 0.4}});
    const double omega = 6 * pi;
    double x = 0;
    double v = 0;
    for (int i = 0; i < 100; ++i) {
      v = (v + h * (10 - omega * omega * x)) / (1 + 2 * 0.4 * omega * h + omega * omega * h * h);
      x += h * v;
      step(world);
      VERIFY_NEAR(errorOf(world), x, 1e-12);
    }
  }

  void jointMassScalesTheStiffness() {
    World world = hanging({.spring = Spring{.frequency = 2, .mass = 4}});
    run(world, 600);
    VERIFY_NEAR(errorOf(world), 10 / (4 * 16 * pi * pi), 1e-9);
  }

  void betaAndGammaMayBeGivenDirectly() {
    World world = hanging({.spring = Spring{.beta = 0.3, .gamma = 2}});
    run(world, 600);
    // At rest (β/h)·C + γ·Σλ = 0, with Σλ = −m·g·h.
    VERIFY_NEAR(errorOf(world), 2 * 10 * h * h / 0.3, 1e-12);
  }

  void aRigidJointRemovesAFifthOfItsErrorEachStep() {
    for (const bool correcting : {true, false}) {
      World world = hanging({.length = 0.9, .spring = Spring{.frequency = 0}});
      world.settings.positionCorrection = correcting;
      run(world, 5);
      VERIFY_NEAR(errorOf(world), correcting ? 0.1 * std::pow(0.8, 5) : 0.1, 1e-14);
    }
  }

  void aPendulumHasItsPeriodAndTension() {
    World world = hanging({.spring = Spring{.frequency = 0}}, {0.01, 0});
    world.settings.hertz = 1000;
    int steps = 0;
    for (; steps == 0 || world.bodies[0].pose.center.x > 0; ++steps) step(world);
    VERIFY_NEAR(steps / 1000.0, pi * std::sqrt(1.0 / 10), 0.001);
    // At the bottom it pulls with m·(g + v²/L).
    VERIFY_NEAR(world.joints[0].rows[0].applied * 1000, -(10 + 0.01 * 0.01), 1e-4);
  }

  void onlyTheUnclampedRopePushes() {
    for (const RopeMethod method :
         {RopeMethod::Predictive, RopeMethod::Clamped, RopeMethod::SkipWhenSlack}) {
      World world = hanging({.type = JointType::MaxDistance, .method = method}, {0, 3});
      world.settings.gravity = {};
      step(world);
      // The rod's answer is v / (1 + 2ζωh + (ωh)²), and ωh = π/2 at 15 Hz.
      const double braked = 3 / (1 + pi + pi * pi / 4);
      VERIFY_NEAR(world.bodies[0].velocity.linear.y,
                  method == RopeMethod::SkipWhenSlack ? braked : 3, 1e-12);
    }
  }

  void aClampedRopeNeverPushesInAnyScene() {
    for (int seed = 0; seed < 40; ++seed) {
      World world = Dice(seed).world();
      for (int i = 0; i < 100; ++i) {
        step(world);
        for (const Joint& joint : world.joints) {
          if (joint.type == JointType::MaxDistance && joint.method != RopeMethod::SkipWhenSlack)
            QVERIFY(joint.rows[0].stored <= 0);
        }
      }
    }
  }

  void onlyTheUnclampedRopeKeepsItsImpulseWhileSlack() {
    for (const RopeMethod method :
         {RopeMethod::Predictive, RopeMethod::Clamped, RopeMethod::SkipWhenSlack}) {
      World world = hanging({.type = JointType::MaxDistance, .method = method});
      run(world, 100);
      world.bodies[0].pose.center.y = -0.5;
      step(world);
      VERIFY_NEAR(world.joints[0].rows[0].applied, 0, 1e-15);
      VERIFY_NEAR(world.joints[0].rows[0].stored, method == RopeMethod::SkipWhenSlack ? -10 * h : 0,
                  1e-12);
    }
  }

  void theUnclampedRopeIsTooStiffWhenCold() {
    World world = hanging({.type = JointType::MaxDistance,
                           .spring = Spring{.frequency = 2},
                           .method = RopeMethod::SkipWhenSlack});
    world.settings.warmStarting = false;
    run(world, 600);
    VERIFY_NEAR(errorOf(world), 0.00067, 0.000005);
  }

  void degenerateJointsAreSkipped() {
    World world;
    const int wall = addBody(world, {.type = BodyType::Static, .position = {5, 0}});
    const int ball = addBody(world, {.shapes = {makeCircle(1)}});
    addJoint(world, {.bodyB = ball, .length = 1});
    addJoint(world, {.bodyB = wall, .length = 1});
    step(world);
    VERIFY_NEAR(world.bodies[ball].velocity.linear, (Vec2{0, -10 * h}), 0);
    QCOMPARE(firstNonFiniteBody(world), none);
  }
};

QTEST_GUILESS_MAIN(DistanceJointTest)
#include "distance_joint_test.moc"
