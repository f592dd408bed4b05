#include <QTest>
#include <numbers>
#include <set>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr double armInertia = (4 + 0.25) / 12;

// A 1 kg bar, 2 m long, level, and held at the origin unless the joint says otherwise.
World armOn(JointDef joint) {
  World world = worldOfRow();
  joint.bodyB = addBody(world, {.position = {1, 0}, .shapes = {makeBox(2, 0.5)}});
  if (!joint.anchorA) joint.anchorA = Vec2{};
  addJoint(world, joint);
  return world;
}

// The force or torque of a row of the first joint.
double effort(const World& world, std::string_view row) {
  const auto rows = kindOf(world.joints[0].type).rows();
  return 60 * world.joints[0]
                  .rows.at(std::ranges::find(rows, row, &RowKind::name) - rows.begin())
                  .applied;
}

// What a row is meant to be the slope of.
double coordinateOf(const World& world, const Joint& joint, std::string_view row, Vec2 n) {
  const Span span = spanOf(world, joint);
  if (row == "distance" || row == "across") return span.error;
  if (row.starts_with("pin")) return dot(n, span.pB - span.pA);
  return row == "angle" || joint.type == JointType::Revolute ? jointAngle(world, joint)
                                                             : jointTranslation(world, joint);
}

}  // namespace

class JointTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void everyJacobianMatchesFiniteDifferences() {
    std::set<std::string_view> checked;
    for (int seed = 0; seed < 100; ++seed) {
      World world = Dice(seed).world();
      world.settings = worldOfRow().settings;
      run(world, 5);
      World after = world;
      StepTrace events;
      step(after, events);
      for (const StepEvent& event : events) {
        applyEvent(world, event);  // XPBD builds each row where the last has left the bodies.
        const auto* built = event.as<JacobianBuilt>();
        if (built == nullptr || event.place.joint == none || event.place.substep > 1) continue;
        const Joint& joint = world.joints[event.place.joint];
        const std::string_view row =
            *checked.insert(kindOf(joint.type).rows()[event.place.row].name).first;
        const auto slope = [&](int body, Vec2 shift, double turn) {
          constexpr double delta = 1e-6;
          const auto at = [&](double by) {
            World moved = world;
            moved.bodies[body].pose.center += by * shift;
            moved.bodies[body].pose.angle += by * turn;
            return coordinateOf(moved, joint, row, built->n);
          };
          return (at(delta) - at(-delta)) / (2 * delta);
        };
        VERIFY_NEAR(built->value, coordinateOf(world, joint, row, built->n), 1e-14);
        VERIFY_NEAR((Vec2{slope(joint.bodyA, {1, 0}, 0), slope(joint.bodyA, {0, 1}, 0)}), -built->n,
                    1e-8);
        VERIFY_NEAR((Vec2{slope(joint.bodyB, {1, 0}, 0), slope(joint.bodyB, {0, 1}, 0)}), built->n,
                    1e-8);
        VERIFY_NEAR(slope(joint.bodyA, {}, 1), -built->armA, 1e-8);
        VERIFY_NEAR(slope(joint.bodyB, {}, 1), built->armB, 1e-8);
      }
    }
    QCOMPARE(checked.size(), 8);
  }

  void jointsKeepMomentum() {
    for (int seed = 0; seed < 60; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      world.settings.gravity = {};
      for (int i = 0; i < 4; ++i) {
        addBody(world, {.position = dice.point(1),
                        .velocity = dice.point(1),
                        .angularVelocity = dice.real(-1, 1),
                        .shapes = {dice.shape()}});
        world.bodies[i].shapes[0].filter.mask = 0;
        if (i > 0) addJoint(world, dice.joint(world, dice.below(i), i));
      }
      const Vec2 before = momentumOf(world).linear;
      run(world, 100);
      VERIFY_NEAR(momentumOf(world).linear, before, 1e-11);
    }
  }

  void oneSweepSolvesAPinsBlock() {
    for (int seed = 0; seed < 100; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      world.settings.iterations = 1;
      for (int i = 0; i < 2; ++i)
        addBody(world, {.position = dice.point(9),
                        .velocity = dice.point(3),
                        .angularVelocity = dice.real(-3, 3),
                        .shapes = {dice.shape()}});
      addJoint(world, {.type = JointType::Revolute,
                       .bodyA = 0,
                       .bodyB = 1,
                       .anchorA = dice.point(9),
                       .spring = Spring{dice.flip() ? 0.0 : 3.0}});
      step(world);
      VERIFY_NEAR(residual(world), 0, 1e-10);
    }
  }

  void aHingedBarSwingsWithItsPeriod() {
    World world = armOn({.type = JointType::Revolute});
    // Gravity points nearly along the arm, so it swings 0.02 rad to either side of that.
    world.settings.gravity = rotated({10, 0}, 0.02);
    std::vector<double> crossings;
    for (int i = 0; i < 700; ++i) {
      const double before = world.bodies[0].pose.angle - 0.02;
      step(world);
      const double after = world.bodies[0].pose.angle - 0.02;
      if (before < 0 && after >= 0) crossings.push_back((i + before / (before - after)) / 60);
    }
    // 2π·√(I / mgd), with I about the hinge.
    VERIFY_NEAR((crossings.at(4) - crossings.at(0)) / 4,
                2 * std::numbers::pi * std::sqrt((armInertia + 1) / 10), 0.002);
  }

  void aMotorHoldsAnArmLevelWithItsMoment() {
    World world = armOn({.type = JointType::Revolute, .motor = {0, 20}});
    run(world, 120);
    VERIFY_NEAR(effort(world, "motor"), 10, 0.01);
    VERIFY_NEAR(60 * impulseOnB(world.joints[0]), (Vec2{0, 10}), 0.01);
    VERIFY_NEAR(world.bodies[0].velocity.angular, 0, 1e-6);
  }

  void aMotorSpinsAWheelUpAtItsTorqueThenHoldsItsSpeed() {
    World world = armOn({.type = JointType::Revolute, .anchorA = Vec2{1, 0}, .motor = {3, 0.5}});
    run(world, 60);
    VERIFY_NEAR(world.bodies[0].velocity.angular, 0.5 / armInertia, 1e-12);
    VERIFY_NEAR(effort(world, "motor"), 0.5, 1e-12);
    run(world, 120);
    VERIFY_NEAR(world.bodies[0].velocity.angular, 3, 1e-12);
  }

  void aHingeRestsOnEitherLimit() {
    for (const double gravity : {-10.0, 10.0}) {
      World world = armOn({.type = JointType::Revolute, .limits = {-0.5, 0.5}});
      world.settings.gravity = {0, gravity};
      run(world, 300);
      VERIFY_NEAR(jointAngle(world, world.joints[0]), 0.05 * gravity, 0.001);
      VERIFY_NEAR(effort(world, gravity < 0 ? "lower" : "upper"), -gravity * std::cos(0.5), 0.01);
      VERIFY_NEAR(effort(world, gravity < 0 ? "upper" : "lower"), 0, 0);
    }
  }

  void aSliderRunsDownItsRailToItsLimit() {
    World world = armOn({.type = JointType::Prismatic,
                         .anchorA = Vec2{1, 0},
                         .axis = {4, -3},
                         .limits = {.upper = 5}});
    run(world, 60);
    VERIFY_NEAR(dot(world.bodies[0].velocity.linear, {0.8, -0.6}), 6, 1e-12);
    VERIFY_NEAR(effort(world, "across"), 8, 1e-6);
    run(world, 120);
    VERIFY_NEAR(world.bodies[0].pose.center, (Vec2{5, -3}), 0.001);
    VERIFY_NEAR(effort(world, "upper"), -6, 1e-6);
    VERIFY_NEAR(world.bodies[0].pose.angle, 0, 1e-12);
  }

  void aSlidersMotorLiftsOnlyWhatItCan() {
    for (const double strength : {15.0, 8.0}) {
      World world = armOn({.type = JointType::Prismatic,
                           .anchorA = Vec2{1, 0},
                           .axis = {0, 1},
                           .motor = {1, strength}});
      run(world, 60);
      VERIFY_NEAR(world.bodies[0].velocity.linear.y, strength > 10 ? 1 : -2, 1e-12);
      VERIFY_NEAR(effort(world, "motor"), std::min(strength, 10.0), 1e-9);
    }
  }

  void aWeldHoldsACantilever() {
    World world = armOn({.type = JointType::Weld});
    run(world, 300);
    VERIFY_NEAR(world.bodies[0].pose.center, (Vec2{1, 0}), 0.001);
    VERIFY_NEAR(effort(world, "angle"), 10, 0.001);
  }

  void aSpringSagsByItsFrequencyAlone() {
    for (const JointType type :
         {JointType::Distance, JointType::MaxDistance, JointType::Revolute}) {
      World world = armOn({.type = type, .spring = Spring{2}});
      world.settings.gravity = {10, 0};
      run(world, 600);
      VERIFY_NEAR(world.bodies[0].pose.center.x - 1, 10 / std::pow(4 * std::numbers::pi, 2), 1e-9);
    }
  }
};

QTEST_GUILESS_MAIN(JointTest)
#include "joint_test.moc"
