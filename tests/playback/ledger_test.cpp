#include <QTest>

#include "engine/world/step.h"
#include "playback/measures.h"
#include "playback/timeline.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

// Without friction the body is a 1 kg disc, whose one row every sweep solves exactly.
World withFloor(BodyDef box, double friction, double restitution) {
  World world = worldOfRow();
  addBody(world, {.type = BodyType::Static, .position = {0, -1}, .shapes = {makeBox(100, 2)}});
  box.shapes = {friction > 0 ? makeBox(1, 1) : makeCircle(0.5)};
  box.shapes[0].density = 1 / massOf(box.shapes[0]).area;
  addBody(world, box);
  for (Body& body : world.bodies) {
    body.shapes[0].friction = friction;
    body.shapes[0].restitution = restitution;
  }
  return world;
}

Ledger accountFor(World world, int steps) {
  Ledger ledger;
  Scratch scratch;
  for (int i = 0; i < steps; ++i) stepAndAccount(world, scratch, ledger);
  return ledger;
}

}  // namespace

class LedgerTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void sumsToTheChangeInKineticEnergy() {
    for (int seed = 0; seed < 60; ++seed) {
      Dice dice(seed);
      World world = dice.world();
      world.settings.solver = worldOfRow().settings.solver;
      world.bodies[2].force = dice.point(3);
      world.bodies[3].torque = dice.real(-1, 1);
      const double start = kineticEnergy(world);
      Ledger ledger;
      for (int i = 0; i < 200; ++i) {
        Scratch scratch;
        stepAndAccount(world, scratch, ledger);
        VERIFY_NEAR(ledger.total(), kineticEnergy(world) - start,
                    1e-9 * (1 + std::abs(ledger.impacts) + std::abs(ledger.gravity)));
      }
    }
  }

  void theUsersHandIsInTheSumToo() {
    World world = worldOfRow();
    addBody(world, {.velocity = {2, 0}, .shapes = {makeBox(1, 1)}});
    Timeline timeline(world);
    const Probe total = *findProbe(world, "ledger.total");
    timeline.samples(total);
    timeline.seek({60});
    timeline.seek({20});
    timeline.edit(PlaceBody{0, {}});
    timeline.edit(Grab{0, {}});
    timeline.edit(Pull{{3, 3}});
    timeline.seek({25});
    VERIFY_NEAR(timeline.samples(total).back(), kineticEnergy(timeline.world()) - 2, 1e-10);
    QCOMPARE(timeline.read(*findProbe(world, "ledger.impacts")), 0.0);
  }

  void aBounceGivesBackESquaredOfWhatTheImpactTook() {
    World world = withFloor({.position = {0, 0.63}, .velocity = {0, -4}}, 0, 0.5);
    world.settings.gravity = {};
    world.settings.positionCorrection = false;
    const Ledger ledger = accountFor(world, 20);
    VERIFY_NEAR(ledger.impacts, -8, 1e-12);
    VERIFY_NEAR(ledger.restitution, 2, 1e-12);
  }

  void frictionTakesASlidingBlocksEnergy() {
    World world = withFloor({.position = {0, 0.5}}, 0.4, 0);
    run(world, 60);
    world.bodies[1].velocity.linear.x = 3;
    VERIFY_NEAR(accountFor(world, 90).friction, -4.5, 0.01);
  }

  void positionCorrectionLaunchesABodyUnlessItIsRelaxed() {
    World world = withFloor({.position = {0, 0.39}}, 0, 0);
    world.settings.gravity = {};
    VERIFY_NEAR(accountFor(world, 30).correction,
                world.settings.kind().hasSubsteps ? 0 : 1.2 * 1.2 / 2, 1e-12);
  }

  void gravityAndAMotorEachGetTheirOwn() {
    World world = worldOfRow();
    addBody(world, {.shapes = {makeBox(1, 1)}});
    addBody(world, {.position = {5, 0}, .shapes = {makeBox(1, 1)}});
    addJoint(world, {.type = JointType::Revolute, .bodyB = 0, .motor = {6, 10}});
    const Ledger ledger = accountFor(world, 60);
    VERIFY_NEAR(ledger.motors, 36.0 / 12, 1e-12);
    VERIFY_NEAR(ledger.gravity, 50, 1e-4);
  }
};

QTEST_GUILESS_MAIN(LedgerTest)
#include "ledger_test.moc"
