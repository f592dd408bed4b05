#include <QTest>

#include "engine/impulse.h"
#include "playback/theory.h"
#include "playback/timeline.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

// A thrown and spinning square of 1 kg.
World thrown(double linear, double angular) {
  World world = worldOfRow();
  addBody(world, {.id = "box",
                  .velocity = {3, 4},
                  .angularVelocity = 6,
                  .shapes = {makeBox(1, 1)},
                  .linearDamping = linear,
                  .angularDamping = angular});
  return world;
}

World randomWorld(int seed) {
  Dice dice(seed);
  World world = dice.world();
  world.settings.solver = worldOfRow().settings.solver;
  for (Body& body : world.bodies) {
    body.linearDamping = dice.flip() ? dice.real(0, 3) : 0;
    body.angularDamping = dice.flip() ? dice.real(0, 3) : 0;
  }
  return world;
}

}  // namespace

class DampingTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void speedFallsGeometricallyTowardTheTerminalOne() {
    for (const double c : {0.5, 2.0, 1e4}) {
      World world = thrown(c, 3);
      run(world, 60);
      const double h = world.settings.solverStep();
      const Vec2 terminal = world.settings.gravity / c;
      const Velocity& v = world.bodies[0].velocity;
      VERIFY_NEAR(v.linear, terminal + std::pow(1 + h * c, -1 / h) * (Vec2{3, 4} - terminal),
                  1e-12);
      VERIFY_NEAR(v.angular, 6 * std::pow(1 + h * 3, -1 / h), 1e-12);
    }
  }

  void itIsAStageAfterGravityOfOnlyTheBodiesThatHaveIt() {
    World world = thrown(2, 0);
    addBody(world, {.position = {9, 0}, .shapes = {makeBox(1, 1)}});
    addBody(world, {.type = BodyType::Kinematic, .velocity = {1, 0}, .linearDamping = 2});
    const double h = world.settings.solverStep();
    StepTrace events;
    step(world, events);
    Velocity forced;
    int count = 0;
    for (const StepEvent& event : events) {
      if (const auto* forces = event.as<ForcesApplied>(); forces != nullptr && forces->body == 0) {
        VERIFY_NEAR(forces->after.linear, forces->before.linear + h * world.settings.gravity, 0);
        forced = forces->after;
      }
      if (const auto* damped = event.as<VelocityDamped>()) {
        QVERIFY(damped->body == 0 && damped->before == forced);
        ++count;
      }
    }
    QCOMPARE(count, world.settings.kind().hasSubsteps ? world.settings.substeps : 1);
    QCOMPARE(world.bodies[2].velocity.linear.x, 1.0);
  }

  void aTraceReplaysItAndTheLedgerBalances() {
    for (int seed = 0; seed < 20; ++seed) {
      World world = randomWorld(seed);
      Runner booked{world, true};
      const double start = kineticEnergy(world);
      for (int i = 0; i < 100; ++i) {
        World traced = world, folded = world;
        StepTrace events;
        step(traced, events);
        for (const StepEvent& event : events) applyEvent(folded, event);
        step(world);
        QVERIFY(bitsOf(traced) == bitsOf(world) && folded == world);
        booked.step();
        VERIFY_NEAR(booked.ledger.total(), kineticEnergy(world) - start,
                    1e-9 * (1 + std::abs(booked.ledger.impacts) + std::abs(booked.ledger.gravity)));
      }
    }
  }

  void theLossIsBookedAsFriction() {
    Runner runner{thrown(20, 20), true};
    runner.world.settings.gravity = {};
    for (int i = 0; i < 120; ++i) runner.step();
    VERIFY_NEAR(runner.ledger.friction, -(25.0 / 2 + 36.0 / 12), 1e-12);
  }

  void theoryIsWhatSmallStepsApproach() {
    for (const double stiffness : {0.0, 9.0}) {
      for (const double c : {1e-9, 1.5, 20.0}) {
        World start = thrown(c, 0);
        start.bodies[0].tether = {{1, 0}, stiffness};
        start.settings.hertz = 20'000;
        World world = start;
        run(world, 20'000);
        // Euler's error is about h times the change in speed.
        VERIFY_NEAR(world.bodies[0].pose.center, idealCenter(start, start.bodies[0], 1), 5e-4);
      }
    }
  }

  void theoryForAJointCountsTheDragOrDeclines() {
    World world = thrown(2, 0);
    addJoint(world, {.bodyB = 0, .anchorA = Vec2{0, 1}});
    // It rises at 4 m/s, so drag adds 8 N to its weight; and it swings at 3 m/s.
    VERIFY_NEAR(idealForce(world, world.joints[0]), -(10 + 8 + 9), 1e-12);
    QVERIFY(std::isnan(idealError(world, world.joints[0], 1)));
  }

  void aChangeInMidRunHoldsAndEndsTheTheory() {
    Timeline timeline(thrown(0, 0));
    timeline.seek({10});
    timeline.edit(Retune(thrown(0, 0), thrown(5, 0)));
    timeline.seek({400});
    VERIFY_NEAR(timeline.world().bodies[0].velocity.linear, (Vec2{0, -2}), 1e-9);
    QVERIFY(std::isnan(timeline.read(*findProbe(timeline.world(), "box.ideal_cy"))));
  }

  void theExactImpulseStartsFromTheDampedVelocity() {
    World world = thrown(5, 0);
    world.settings.solver = Solver::SequentialImpulses;
    addJoint(world, {.bodyB = 0, .anchorA = Vec2{0, 1}, .spring = Spring{}});
    Timeline timeline(world);
    timeline.seek({1});
    QVERIFY(timeline.exact().exists());
    VERIFY_NEAR(timeline.exact().impulses.at(0), (4 - 10.0 / 60) / (1 + 5.0 / 60), 1e-12);
  }
};

QTEST_GUILESS_MAIN(DampingTest)
#include "damping_test.moc"
