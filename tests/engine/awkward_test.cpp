#include <QTest>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr JointType everyType[] = {JointType::Distance, JointType::MaxDistance, JointType::Revolute,
                                   JointType::Prismatic, JointType::Weld};

World weightless() {
  World world = worldOfRow();
  world.settings.gravity = {};
  return world;
}

}  // namespace

class AwkwardTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void coincidentShapesPart() {
    for (const Shape& a : {makeCircle(0.5), makeBox(1, 1)}) {
      for (const Shape& b : {makeCircle(0.5), makeBox(1, 1)}) {
        World world = weightless();
        addBody(world, {.shapes = {a}});
        addBody(world, {.shapes = {b}});
        run(world, 120);
        QCOMPARE(firstNonFiniteBody(world), none);
        QVERIFY(maxPenetration(world) < 0.01);
      }
    }
  }

  void everyJointSurvivesAnchorsOnOneSpot() {
    for (const JointType type : everyType) {
      World world = worldOfRow();
      addBody(world, {.shapes = {makeCircle(0.5)}});
      addBody(world, {.shapes = {makeBox(1, 1)}});
      addJoint(world, {.type = type, .bodyA = 0, .bodyB = 1, .limits = {0, 0}});
      addJoint(world, {.type = type, .bodyB = 0, .limits = {0, 0}});
      run(world, 300);
      for (const Body& body : world.bodies) VERIFY_NEAR(body.pose.center, Vec2{}, 0.02);
    }
  }

  void aHeapAtLoadComesApart() {
    Dice dice(0);
    World world = weightless();
    for (int i = 0; i < 30; ++i)
      addBody(world, {.position = dice.point(0.1), .shapes = {dice.shape()}});
    run(world, 1200);
    QCOMPARE(firstNonFiniteBody(world), none);
    QVERIFY(maxPenetration(world) < 0.02);
  }

  void jointsBetweenImmovableBodiesDoNothing() {
    World world = worldOfRow();
    world.settings.sleeping = true;
    addBody(world, {.type = BodyType::Static, .shapes = {makeBox(1, 1)}});
    addBody(world, {.type = BodyType::Static, .position = {0.5, 0}, .shapes = {makeBox(1, 1)}});
    addBody(world, {.type = BodyType::Kinematic, .velocity = {1, 0}, .shapes = {makeBox(1, 1)}});
    for (const JointType type : everyType) {
      for (const int other : {1, 2})
        addJoint(world, {.type = type,
                         .bodyA = 0,
                         .bodyB = other,
                         .length = 3,
                         .motor = {1, 1},
                         .collideConnected = true});
    }
    run(world, 60);
    VERIFY_NEAR(world.bodies[2].pose.center, (Vec2{1, 0}), 1e-12);
    QVERIFY(world.contacts.empty());
    for (const Joint& joint : world.joints) QVERIFY(joint.rows == Joint{}.rows);
  }

  void aThousandToOneStaysFinite() {
    World world = worldOfRow();
    Shape heavy = makeBox(1, 1);
    heavy.density = 1000;
    addBody(world, {.type = BodyType::Static, .position = {0, -10}, .shapes = {makeBox(2000, 20)}});
    addBody(world, {.position = {0, 0.5}, .shapes = {makeBox(1, 1)}});
    addBody(world, {.position = {0, 1.5}, .shapes = {heavy}});
    addBody(world, {.position = {11, 9}, .shapes = {makeBox(1, 1)}});
    addBody(world, {.position = {13, 9}, .shapes = {heavy}});
    addJoint(world, {.type = JointType::Revolute, .bodyB = 3, .anchorA = Vec2{10, 9}});
    addJoint(world, {.type = JointType::Revolute, .bodyA = 3, .bodyB = 4, .anchorA = Vec2{12, 9}});
    run(world, 3600);
    QCOMPARE(firstNonFiniteBody(world), none);
    QVERIFY(world.bodies[2].pose.center.y > 0.4);
  }

  void aSceneAMillionMetersAwayRunsTheSame() {
    const auto settled = [](Vec2 offset) {
      World world = worldOfRow();
      addBody(world, {.type = BodyType::Static, .position = offset, .shapes = {makeBox(10, 1)}});
      addBody(world, {.position = offset + Vec2{0, 2}, .angle = 0.3, .shapes = {makeBox(1, 1)}});
      addBody(world, {.position = {0, -50}, .shapes = {makeCircle(1)}});
      run(world, 240);
      return world.bodies[1].pose.center - offset;
    };
    VERIFY_NEAR(settled({1e6, -1e6}), settled({}), 1e-6);
  }

  void aBodyThatBlowsUpLeavesTheOthersAlone() {
    World world = worldOfRow();
    addBody(world, {.type = BodyType::Static, .shapes = {makeBox(10, 1)}});
    addBody(world, {.position = {0, 1}, .shapes = {makeBox(1, 1)}});
    addBody(world, {.position = {2, 1}, .shapes = {makeBox(1, 1)}});
    run(world, 10);
    world.bodies[2].velocity.linear.x = qQNaN();
    run(world, 60);
    QCOMPARE(firstNonFiniteBody(world), 2);
    VERIFY_NEAR(world.bodies[1].pose.center, (Vec2{0, 1}), 0.01);
  }
};

QTEST_GUILESS_MAIN(AwkwardTest)
#include "awkward_test.moc"
