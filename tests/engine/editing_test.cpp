// Changing a world between steps, and asking what is where.

#include <QTest>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

class EditingTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void whatStoodOnARemovedBodyFalls() {
    World world = worldOfRow();
    world.settings.sleeping = true;
    addBody(world, {.type = BodyType::Static, .position = {0, -0.5}, .shapes = {makeBox(20, 1)}});
    addBody(world, {.id = "lower", .position = {0, 0.5}, .shapes = {makeBox(1, 1)}});
    addBody(world, {.id = "upper", .position = {0, 1.5}, .shapes = {makeBox(1, 1)}});
    addBody(world, {.id = "bob", .position = {5, 3}, .shapes = {makeBox(1, 1)}});
    addJoint(world, {.id = "tie", .bodyB = 1, .anchorA = Vec2{-3, 0.5}});
    addJoint(world, {.id = "rod", .bodyB = 3, .anchorA = Vec2{5, 5}});
    Scratch scratch;
    for (int i = 0; i < 120; ++i) step(world, scratch);
    QVERIFY(world.bodies[2].asleep);

    removeBody(world, 1);
    QCOMPARE(findBody(world, "lower"), none);
    QCOMPARE(findJoint(world, "tie"), none);
    QCOMPARE(world.joints.at(findJoint(world, "rod")).bodyB, findBody(world, "bob"));
    for (int i = 0; i < 120; ++i) step(world, scratch);
    VERIFY_NEAR(world.bodies[findBody(world, "upper")].pose.center, (Vec2{0, 0.5}), 0.02);
    VERIFY_NEAR(world.bodies[findBody(world, "bob")].pose.center, (Vec2{5, 3}), 0.01);
  }

  void removingAFarBodyLeavesTheOthersTheirBits() {
    for (int seed = 0; seed < 20; ++seed) {
      World without = Dice(seed).world();
      without.settings.solver = worldOfRow().settings.solver;
      World with = without;
      with.bodies.insert(with.bodies.begin(),
                         makeBody({.position = {500, 0}, .shapes = {makeCircle(1)}}, {}));
      for (Joint& joint : with.joints) {
        for (int* body : {&joint.bodyA, &joint.bodyB}) *body += *body == ground ? 0 : 1;
      }
      run(with, 60);
      run(without, 60);
      removeBody(with, 0);
      wakeAll(without);
      run(with, 60);
      run(without, 60);
      QVERIFY(bitsOf(with) == bitsOf(without));
    }
  }

  void theTreeFindsWhatLookingAtEveryBodyFinds() {
    int hits = 0;
    for (int seed = 0; seed < 30; ++seed) {
      Dice dice(seed);
      World world = dice.world();
      world.settings.solver = worldOfRow().settings.solver;
      run(world, 10 * (seed % 4));
      world.bodies.back().pose.center += dice.point(2);
      const QueryTree tree(world);
      for (int i = 0; i < 200; ++i) {
        const Vec2 from = dice.point(4);
        const Vec2 to = i % 4 == 0 ? Vec2{from.x, -9} : dice.point(6);
        QCOMPARE(bodiesAt(tree, from), bodiesAt(world, from));
        const auto hit = castRay(tree, from, to);
        const auto expected = castRay(world, from, to);
        QCOMPARE(hit.has_value(), expected.has_value());
        QVERIFY(!hit || (hit->body == expected->body && hit->fraction == expected->fraction));
        hits += hit ? 1 : 0;
      }
    }
    QVERIFY(hits > 1000);
  }
};

QTEST_GUILESS_MAIN(EditingTest)
#include "editing_test.moc"
