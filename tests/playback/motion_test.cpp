#include <QTest>

#include "engine/world/step.h"
#include "playback/measures.h"
#include "playback/theory.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

Body boxAt(Vec2 position, double width, double height, BodyType type = BodyType::Dynamic) {
  return makeBody({.type = type, .position = position, .shapes = {makeBox(width, height)}},
                  InertiaAbout::Centroid);
}

World springWorld(Integrator integrator, double stiffness) {
  World world;
  world.settings.gravity = {};
  world.settings.integrator = integrator;
  addBody(world, {.position = {1, 0}, .shapes = {makeBox(1, 1)}, .tether = {{}, stiffness}});
  return world;
}

double energyOf(const World& world) {
  return kineticEnergy(world) + potentialEnergy(world);
}

}  // namespace

class MotionTest : public QObject {
  Q_OBJECT

 private slots:
  void eachIntegratorMissesAFallByHalfGHT() {
    for (const auto& [integrator, sign] :
         {std::pair{Integrator::SemiImplicit, -1}, {Integrator::Explicit, 1}}) {
      World world;
      world.settings.integrator = integrator;
      addBody(world, {.velocity = {3, 4}, .shapes = {makeBox(1, 1)}});
      const World start = world;
      run(world, 120);
      const Vec2 exact = idealCenter(start, start.bodies[0], 2);
      VERIFY_NEAR(exact, (Vec2{6, 8 - 20}), 1e-12);
      VERIFY_NEAR(world.bodies[0].pose.center - exact, (Vec2{0, sign * 10.0 / 60}), 1e-12);
    }
  }

  void explicitEulerMultipliesASpringsEnergy() {
    World world = springWorld(Integrator::Explicit, 36);
    VERIFY_NEAR(energyOf(world), 18.0, 1e-12);
    run(world, 100);
    VERIFY_NEAR(energyOf(world), 18 * std::pow(1 + 36.0 / 3600, 100), 1e-10);
  }

  void semiImplicitEulerIsStableUpToItsLimit() {
    // h²k/m < 4
    for (const auto& [share, stable] : {std::pair{0.99, true}, {1.01, false}}) {
      World world = springWorld(Integrator::SemiImplicit, share * 4 * 3600);
      run(world, 200);
      QCOMPARE(length(world.bodies[0].pose.center) < 11, stable);
    }
  }

  void theoryForATetherIsACosineAboutTheSag() {
    World world = springWorld(Integrator::SemiImplicit, 25);
    world.settings.gravity = {0, -10};
    VERIFY_NEAR(idealCenter(world, world.bodies[0], 0.3),
                (Vec2{std::cos(1.5), -0.4 * (1 - std::cos(1.5))}), 1e-12);
  }

  void smallStepsApproachTheContinuousSpring() {
    for (const double zeta : {0.1, 1.0, 2.0}) {
      World world;
      world.settings.hertz = 20'000;
      addBody(world, {.position = {0, -1}, .shapes = {makeBox(1, 1)}});
      addJoint(world, {.bodyB = 0, .spring = Spring{.frequency = 1, .dampingRatio = zeta}});
      const World start = world;
      run(world, 14'000);
      VERIFY_NEAR(spanOf(world, world.joints[0]).error, idealError(start, start.joints[0], 0.7),
                  2e-4);
    }
  }

  void aRodHoldsTheWeightAndTheCentripetalForce() {
    World world;
    addBody(world, {.position = {0, -2}, .velocity = {3, 0}, .shapes = {makeBox(1, 1)}});
    addJoint(world, {.bodyB = 0});
    VERIFY_NEAR(idealForce(world, world.joints[0]), -(10 + 9.0 / 2), 1e-12);
  }

  void aPointsVelocityIsTheRateOfItsPosition() {
    for (int seed = 0; seed < 50; ++seed) {
      Dice dice(seed);
      Body body = makeBody({.position = dice.point(5),
                            .angle = dice.real(-3, 3),
                            .velocity = dice.point(2),
                            .angularVelocity = dice.real(0.5, 3),
                            .shapes = {dice.shape()}},
                           InertiaAbout::Centroid);
      const Vec2 local = dice.point(1);
      const Vec2 before = body.toWorld(local);
      const Vec2 velocity = body.velocityAt(body.leverArm(local));
      VERIFY_NEAR(body.toLocal(before), local, 1e-12);
      VERIFY_NEAR(body.velocityAt(pivotOf(body).value_or(Vec2{}) - body.pose.center), Vec2{},
                  1e-12);
      constexpr double h = 1e-7;
      body.pose = {body.pose.center + h * body.velocity.linear,
                   body.pose.angle + h * body.velocity.angular};
      VERIFY_NEAR((body.toWorld(local) - before) / h, velocity, 1e-5);
    }
  }

  void aRodFeelsLighterAwayFromItsMiddle() {
    const Body rod = boxAt({}, 2, 0.1);
    for (const double x : {0.0, 0.4, 0.9}) {
      const Body hammer = makeBody(
          {.type = BodyType::Kinematic, .position = {x, -0.15}, .shapes = {makeCircle(0.1)}},
          InertiaAbout::Centroid);
      VERIFY_NEAR(effectiveMass(hammer, rod), 0.2 / (1 + 12 * x * x / 4.01), 1e-12);
    }
  }

  void aGapRunsFromOneSurfaceToTheOther() {
    const Body floor = boxAt({0, -0.5}, 9, 1, BodyType::Static);
    for (const double gap : {-0.2, 0.3}) {
      const Body ball = makeBody({.position = {1, 0.5 + gap}, .shapes = {makeCircle(0.5)}},
                                 InertiaAbout::Centroid);
      VERIFY_NEAR(gapsBetween(floor, ball).at(0)[0], (Vec2{1, 0}), 1e-12);
      VERIFY_NEAR(gapsBetween(floor, ball).at(0)[1], (Vec2{1, gap}), 1e-12);
      VERIFY_NEAR(gapsBetween(ball, floor).at(0)[0], (Vec2{1, gap}), 1e-12);
      VERIFY_NEAR(boxSeparation(floor, ball), gap - 2 * boundsSkin, 1e-12);
    }
  }

  void bothSearchesFindThePairsOfARow() {
    World world;
    for (int i = 0; i < 100; ++i)
      addBody(world, {.position = {0.9 * i, 0}, .shapes = {makeBox(1, 1)}});
    const PairSearch tree = searchPairs(world);
    world.settings.broadPhase = BroadPhase::AllPairs;
    const PairSearch all = searchPairs(world);
    QCOMPARE(all.tests, 100 * 99 / 2);
    QCOMPARE(all.pairs.size(), 99);
    QVERIFY(tree.pairs == all.pairs && tree.tests < all.tests / 2);
  }
};

QTEST_GUILESS_MAIN(MotionTest)
#include "motion_test.moc"
