#include <QTest>

#include "engine/impulse.h"
#include "playback/history.h"
#include "playback/measures.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

std::optional<Instability> instabilityOf(const World& world, int steps) {
  History history(world);
  history.extendTo(steps);
  return history.instability();
}

World beam() {
  World world;
  world.settings.correction = Correction::Baumgarte;
  for (int i = 0; i < 5; ++i) {
    addBody(world, {.position = {i + 0.5, 0}, .shapes = {makeBox(1, 1)}});
    addJoint(world, {.id = "weld", .type = JointType::Weld, .bodyA = i - 1, .bodyB = i});
  }
  return world;
}

World ballOverFloor(double height, double restitution = 0) {
  World world = worldOfRow();
  addBody(
      world,
      {.id = "floor", .type = BodyType::Static, .position = {0, -5}, .shapes = {makeBox(900, 10)}});
  addBody(world, {.id = "ball", .position = {0, height}, .shapes = {makeCircle(0.5)}});
  world.bodies[1].shapes[0].restitution = restitution;
  return world;
}

}  // namespace

class InstabilityTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void namesTheJointAndAStepWithTheGain() {
    World world = beam();
    const Instability found = instabilityOf(world, 900).value();
    QVERIFY(found.kind == "joint" && found.culprit == "weld");
    run(world, found.frame);
    VERIFY_NEAR(kineticEnergy(world) + potentialEnergy(world), found.amount, 0.1);
  }

  void namesAContactOrATetheredBody() {
    World kicked = ballOverFloor(1);
    kicked.settings = {.contactBeta = 6};
    QCOMPARE(instabilityOf(kicked, 300).value().culprit, "floor:ball");
    World tethered = ballOverFloor(5);
    tethered.settings.integrator = Integrator::Explicit;
    // XPBD has no explicit form, so its tether is too stiff for a substep instead.
    tethered.bodies[1].tether = {{0, 6}, tethered.settings.isExplicit() ? 100 : 2e5};
    QCOMPARE(instabilityOf(tethered, 300).value().culprit, "ball");
  }

  void seesAJointComeApartWithNoEnergy() {
    World world = worldOfRow();
    world.settings.positionCorrection = false;
    world.settings.gravity = {};
    addBody(world, {.position = {1, 0}, .velocity = {0, 30}, .shapes = {makeCircle(0.1)}});
    addJoint(world, {.id = "rod", .bodyB = 0, .spring = Spring{}});
    if (world.settings.kind().projects) {
      // Uncorrected, its rod gets shorter. What opens that is a load of a million times the link.
      world.settings = worldOfRow().settings;
      world.bodies[0].velocity = {};
      Shape load = makeCircle(0.1);
      load.density = 1e6;
      addBody(world, {.position = {1, -1}, .shapes = {load}});
      addJoint(world, {.bodyA = 0, .bodyB = 1, .spring = Spring{}});
    }
    QCOMPARE(instabilityOf(world, 900).value().sign, Instability::Sign::Gap);
  }

  void aSourceIsNoInstability() {
    std::vector<World> worlds(7, ballOverFloor(0.5));
    worlds[0].bodies[1].force = {5, 20};
    worlds[1] = ballOverFloor(-0.3);
    worlds[2] = ballOverFloor(2, 1.2);
    worlds[3].bodies[0].type = BodyType::Kinematic;
    worlds[3].bodies[0].velocity.linear = {3, 3};
    addJoint(worlds[4], {.type = JointType::Revolute, .bodyB = 1, .motor = {50, 3}});
    addJoint(worlds[5],
             {.bodyB = 1, .anchorA = Vec2{0, 90}, .length = 1, .spring = Spring{0.1, 0}});
    addJoint(worlds[6],
             {.type = JointType::Weld, .bodyB = 1, .anchorA = Vec2{0, 4}, .anchorB = Vec2{0, 0.5}});
    for (std::size_t i = 0; i < worlds.size(); ++i)
      QVERIFY2(!instabilityOf(worlds[i], 900), qPrintable(QString::number(i)));
  }

  void theUsersHandIsASource() {
    History history(ballOverFloor(0.5));
    history.extendTo(10);
    history.edit(10, Grab{1, {0, 0.5}});
    history.edit(10, Pull{{0, 30}});
    history.extendTo(40);
    history.edit(40, Release{});
    history.extendTo(100);
    history.edit(100, PlaceBody{1, {{0, 900}, 0}});
    history.extendTo(300);
    QVERIFY(!history.instability());
  }

  void anEditBeforeItForgetsIt() {
    History history(beam());
    history.extendTo(900);
    const int frame = history.instability().value().frame;
    history.edit(frame + 1, Release{});
    QCOMPARE(history.instability().value().frame, frame);
    history.edit(frame - 1, Release{});
    QVERIFY(!history.instability());
  }

  void everyLargeGainIsFoundAndNoSoundChainIs() {
    int large = 0;
    for (int seed = 0; seed < 200; ++seed) {
      World world = Dice(seed).lockedChain();
      world.settings.solver = worldOfRow().settings.solver;
      if (seed % 2 == 0) world.settings.correction = Correction::Baumgarte;
      const double gain = mostEnergyGained(world, 600);
      const std::optional<Instability> found = instabilityOf(world, 600);
      large += gain > 200 ? 1 : 0;
      QVERIFY2(found || gain <= 200, qPrintable(QString::number(seed)));
      QVERIFY(gain > 0.1 || !found || found->sign == Instability::Sign::Gap);
    }
    QVERIFY(large > 0 || worldOfRow().settings.kind().hasSubsteps);
  }

  void bodiesThatMeetLaterEndTheRunAtTheLimitOnPairs() {
    for (const BroadPhase broadPhase : {BroadPhase::Tree, BroadPhase::AllPairs}) {
      World world = worldOfRow();
      world.settings.gravity = {};
      world.settings.broadPhase = broadPhase;
      world.settings.mostPairs = 1000;
      Shape ghost = makeCircle(0.1);
      ghost.filter.group = -1;
      for (int i = 0; i < 100; ++i) {
        const Vec2 place = rotated({20, 0}, 0.0628 * i);
        addBody(world, {.position = place, .velocity = -1.0 * place, .shapes = {ghost}});
      }
      History history(world);
      history.extendTo(100);
      const Divergence divergence = history.divergence().value();
      QVERIFY(divergence.body.empty() && divergence.frame > 50 && !history.head().overcrowded);
      QVERIFY(searchPairs(history.head()).pairs.size() > 1000);
      QVERIFY(searchPairs(history.worldAt(divergence.frame - 2)).pairs.size() <= 1000);
    }
  }
};

QTEST_GUILESS_MAIN(InstabilityTest)
#include "instability_test.moc"
