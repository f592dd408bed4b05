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

  void aScratchFollowsChangesToItsWorld() {
    for (int seed = 0; seed < 30; ++seed) {
      Dice dice(seed);
      World world = dice.world();
      Scratch used;
      for (int i = 0; i < 120; ++i) {
        if (i % 10 == 3) changeSettings(world, dice.settings());
        if (i % 10 == 6 && !world.joints.empty()) {
          Joint& joint = world.joints[dice.below(static_cast<int>(world.joints.size()))];
          joint.motor.strength = dice.below(2) * dice.real(1, 9);
          joint.spring.frequency = dice.below(2) * dice.real(1, 9);
        }
        if (i % 40 == 39) removeBody(world, static_cast<int>(world.bodies.size()) - 1);
        World fresh = world;
        World folded = world;
        StepTrace events;
        step(fresh, events);
        for (const StepEvent& event : events) applyEvent(folded, event);
        step(world, used);
        QVERIFY(fresh == world && folded == world);
      }
    }
  }

  void noColorSharesADynamicBody() {
    int most = 0;
    for (int seed = 0; seed < 30; ++seed) {
      World world = Dice(seed).world();
      world.settings.order = SolveOrder::Color;
      run(world, 50);
      StepTrace events;
      step(world, events);
      std::set<std::pair<int, int>> taken;
      const ConstraintsColored* colored = nullptr;
      Place last;
      int color = 0;
      for (const StepEvent& event : events) {
        const Place& at = event.place;
        if (const auto* found = event.as<ConstraintsColored>()) colored = found;
        const bool firstSweep = at.phase == phase::solve && at.iteration == 1 && at.substep <= 1;
        if (!firstSweep || (at.contact == last.contact && at.joint == last.joint)) continue;
        last = at;
        const int own =
            at.joint != none ? colored->ofJoints[at.joint] : colored->ofContacts[at.contact];
        QVERIFY(std::exchange(color, own) <= own);
        const auto [a, b] = bodiesOf(world, at);
        for (const int body : {a, b})
          QVERIFY(taken.insert({color, body}).second || bodyAt(world, body).mass == 0);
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
