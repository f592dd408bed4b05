#include "engine/world/step.h"
#include <QTest>
#include <set>
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

class StepTest : public QObject {
  Q_OBJECT

 private slots:
  void tracedAndUntracedRunsEndInTheSameBits() {
    for (int seed = 0; seed < 40; ++seed) {
      World silent = Dice(seed).world();
      World traced = silent;
      run(silent, 120);
      for (int i = 0; i < 120; ++i) {
        StepTrace events;
        step(traced, events);
      }
      QCOMPARE(firstNonFiniteBody(silent), none);
      QVERIFY(bitsOf(traced) == bitsOf(silent));
    }
  }

  void foldingAFramesEventsGivesItsEndState() {
    for (int seed = 0; seed < 40; ++seed) {
      World world = Dice(seed).world();
      for (int i = 0; i < 200; ++i) {
        World folded = world;
        StepTrace events;
        step(world, events);
        for (const StepEvent& event : events) applyEvent(folded, event);
        QVERIFY(folded == world);
        QVERIFY(bitsOf(folded) == bitsOf(world));
      }
    }
  }

  void aPreviewIsTheStepWithFewerIterations() {
    for (int seed = 0; seed < 20; ++seed) {
      World world = Dice(seed).world();
      world.settings.solver = Solver::SequentialImpulses;
      run(world, 10);
      int iterations = 0;
      previewPasses(world, [&](const World& preview) {
        World cut = world;
        cut.settings.iterations = iterations++;
        step(cut);
        QVERIFY(bitsOf(preview) == bitsOf(cut));
      });
      QCOMPARE(iterations, world.settings.iterations + 1);
    }
  }

  void theLastPreviewOfTheSoftStepIsTheStep() {
    for (int seed = 0; seed < 20; ++seed) {
      World world = Dice(seed).world();
      world.settings.solver = Solver::SoftStep;
      run(world, 40);
      std::vector<World> previews;
      previewPasses(world, [&](const World& preview) { previews.push_back(preview); });
      step(world);
      QCOMPARE(std::ssize(previews), world.settings.substeps + 1);
      QVERIFY(previews.back() == world);
    }
  }

  void aUsedScratchGivesTheSameBitsAsAFreshOne() {
    Scratch used;
    for (int seed = 0; seed < 20; ++seed) {
      World world = Dice(seed).world();
      run(world, 40);
      World fresh = world;
      step(fresh);
      step(world, used);
      QVERIFY(fresh == world);
    }
  }

  void noColorSharesADynamicBody() {
    int most = 0;
    for (int seed = 0; seed < 30; ++seed) {
      World world = Dice(seed).world();
      world.settings.order = SolveOrder::Color;
      run(world, 50);
      Scratch scratch;
      step(world, scratch);
      std::set<std::pair<int, int>> taken;
      std::ranges::sort(scratch.constraints, {}, &Constraint::bundle);
      int color = 0;
      for (const Constraint& c : scratch.constraints) {
        QVERIFY(std::exchange(color, c.color) <= c.color);
        for (const int body : {c.bodyA, c.bodyB})
          QVERIFY(taken.insert({color, body}).second || world.bodies[body].mass == 0);
      }
      most = std::max(most, color);
    }
    QVERIFY(most >= 3);
  }

  void freeBodiesFollowSemiImplicitEuler() {
    World world;
    addBody(world, {.force = {4, 0}, .torque = 1, .shapes = {makeBox(2, 1)}});
    addBody(world, {.type = BodyType::Kinematic, .velocity = {1, 2}, .angularVelocity = 3});
    addBody(world, {.type = BodyType::Static, .velocity = {1, 2}});
    run(world, 60);
    const double factor = 60.0 * 61 / 2 / 3600;  // h²·n(n + 1)/2
    VERIFY_NEAR(world.bodies[0].pose.center, (factor * Vec2{2, -10}), 1e-12);
    VERIFY_NEAR(world.bodies[0].pose.angle, factor * 12 / 10, 1e-12);
    VERIFY_NEAR(world.bodies[1].pose.center, (Vec2{1, 2}), 1e-12);
    VERIFY_NEAR(world.bodies[1].pose.angle, 3, 1e-12);
    QVERIFY(world.bodies[2].pose == Pose{});
  }
};

QTEST_GUILESS_MAIN(StepTest)
#include "step_test.moc"
