#include <QTest>
#include <numbers>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

constexpr double h = 1.0 / 60;

Shape surfaced(Shape shape, double friction, double restitution) {
  shape.friction = friction;
  shape.restitution = restitution;
  return shape;
}

// Its top is at y = 0.
World withFloor(double friction) {
  World world = worldOfRow();
  addBody(world, {.type = BodyType::Static,
                  .position = {0, -1},
                  .shapes = {surfaced(makeBox(200, 2), friction, 0)}});
  return world;
}

World stackOf(int count) {
  World world = withFloor(0.2);
  for (int i = 0; i < count; ++i)
    addBody(world, {.position = {0, 0.5 + i}, .shapes = {makeBox(1, 1)}});
  return world;
}

}  // namespace

class ContactTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void freeCollisionsKeepMomentumAndAngularMomentum() {
    int hits = 0;
    for (int seed = 0; seed < 100; ++seed) {
      Dice dice(seed);
      World world = worldOfRow();
      world.settings.gravity = {};
      for (const double side : {-1.0, 1.0}) {
        addBody(world, {.position = {1.2 * side, dice.real(-0.3, 0.3)},
                        .velocity = {-side * dice.real(1, 4), 0},
                        .angularVelocity = dice.real(-3, 3),
                        .shapes = {surfaced(dice.shape(), dice.real(0, 1), dice.real(0, 1))}});
      }
      const Velocity before = momentumOf(world);
      // Substeps keep their lever arms while the bodies move, so an impulse P acts at two
      // points that have drifted apart by at most h times the relative speed.
      double allowed = 1e-12;
      for (int i = 0; i < 90; ++i) {
        const auto speed = [&] {
          return length(world.bodies[1].velocity.linear - world.bodies[0].velocity.linear);
        };
        const double speedBefore = speed();
        step(world);
        if (world.settings.kind().hasSubsteps)
          allowed +=
              std::numbers::sqrt2 * contactImpulse(world, 0) * h * std::max(speedBefore, speed());
      }
      VERIFY_NEAR(momentumOf(world).linear, before.linear, 1e-12);
      VERIFY_NEAR(momentumOf(world).angular, before.angular, allowed);
      hits += world.bodies[0].velocity.linear.y != 0 ? 1 : 0;
    }
    QVERIFY(hits > 80);
  }

  void anElasticHitGivesTheTextbookSpeeds() {
    World world = worldOfRow();
    world.settings.gravity = {};
    Shape heavy = surfaced(makeCircle(0.5), 0, 1);
    heavy.density = 3;
    addBody(world, {.velocity = {4, 0}, .shapes = {surfaced(makeCircle(0.5), 0, 0)}});
    addBody(world, {.position = {2.03, 0}, .shapes = {heavy}});
    run(world, 40);
    VERIFY_NEAR(world.bodies[0].velocity.linear, (Vec2{-2, 0}), 1e-12);
    VERIFY_NEAR(world.bodies[1].velocity.linear, (Vec2{2, 0}), 1e-12);
  }

  void aReboundReachesESquaredOfTheDrop() {
    for (const Shape& shape : {makeCircle(0.5), makeBox(1, 1)}) {
      for (const double e : {0.5, 0.8, 1.0}) {
        World world = withFloor(0.2);
        addBody(world, {.position = {0, 5.5}, .shapes = {surfaced(shape, 0.2, e)}});
        run(world, 62);
        while (world.bodies[1].velocity.linear.y > 0) step(world);
        // It lands at 10 m/s, and the bounce is placed to within one pass's travel.
        VERIFY_NEAR(world.bodies[1].pose.center.y - 0.5, 5 * e * e,
                    10 * world.settings.solverStep());
        VERIFY_NEAR(world.bodies[1].pose.angle, 0, 1e-3);
      }
    }
  }

  void aHitUnderTheThresholdDoesNotBounce() {
    for (const double threshold : {1.0, 0.5}) {
      World world = withFloor(0);
      world.settings.gravity = {};
      world.settings.positionCorrection = false;
      world.settings.restitutionThreshold = threshold;
      addBody(world, {.position = {0, 0.6},
                      .velocity = {0, -0.9},
                      .shapes = {surfaced(makeCircle(0.5), 0, 1)}});
      run(world, 30);
      VERIFY_NEAR(world.bodies[1].velocity.linear.y, threshold < 0.9 ? 0.9 : 0, 1e-12);
    }
  }

  void aBlockSlipsPastTheFrictionAngle() {
    const double slipAngle = std::atan(0.5);
    for (const double angle : {slipAngle - 0.005, slipAngle + 0.005, slipAngle + 0.2}) {
      // μ = √(1 · 0.25). The block settles, and then gravity is tilted.
      World world = withFloor(1);
      addBody(world, {.position = {0, 0.25}, .shapes = {surfaced(makeBox(2, 0.5), 0.25, 0)}});
      run(world, 60);
      world.settings.gravity = rotated({0, -10}, angle);
      run(world, 120);
      const double acceleration = std::max(10 * (std::sin(angle) - 0.5 * std::cos(angle)), 0.0);
      VERIFY_NEAR(world.bodies[1].velocity.linear.x, 2 * acceleration, 0.005);
    }
  }

  void aSlidingBlockStopsInItsBrakingDistance() {
    World world = withFloor(0.4);
    addBody(world, {.position = {0, 0.25}, .shapes = {surfaced(makeBox(2, 0.5), 0.4, 0)}});
    run(world, 60);
    world.bodies[1].velocity.linear.x = 6;
    run(world, 150);
    // v²/(2μg), less the half step that semi-implicit Euler brakes early by.
    VERIFY_NEAR(world.bodies[1].pose.center.x, 36 / 8.0 - 6 * world.settings.solverStep() / 2,
                0.002);
    VERIFY_NEAR(world.bodies[1].velocity.linear.x, 0, 1e-6);
  }

  void aSkiddingDiscRollsOnAtTwoThirdsOfItsSpeed() {
    World world = withFloor(0.5);
    addBody(
        world,
        {.position = {0, 0.5}, .velocity = {3, 0}, .shapes = {surfaced(makeCircle(0.5), 0.5, 0)}});
    run(world, 60);
    VERIFY_NEAR(world.bodies[1].velocity.linear.x, 2, 0.001);
    VERIFY_NEAR(world.bodies[1].velocity.angular, -4, 0.005);
  }

  void eachContactOfAStackCarriesAllThatIsAboveIt() {
    for (const SolveOrder order : {SolveOrder::Creation, SolveOrder::Color}) {
      World world = stackOf(10);
      world.settings.order = order;
      run(world, 3600);
      for (int i = 0; i < 10; ++i) {
        VERIFY_NEAR(contactTotal(contactsBetween(world, i, i + 1), &RowResult::applied) / h,
                    10 * (10 - i), 0.1);
        VERIFY_NEAR(world.bodies[i + 1].pose.center, (Vec2{0, 0.5 + i}), 0.011 * (i + 1));
      }
    }
  }

  void aPyramidOfTwentyRowsStands() {
    World world = withFloor(0.6);
    for (int row = 0; row < 20; ++row) {
      for (int i = 0; i < 20 - row; ++i)
        addBody(world, {.position = {1.05 * (i + row / 2.0), 0.5 + row},
                        .shapes = {surfaced(makeBox(1, 1), 0.6, 0)}});
    }
    const World start = world;
    run(world, 1800);
    // Each of 20 layers may sink by the slop.
    for (std::size_t i = 1; i < world.bodies.size(); ++i)
      VERIFY_NEAR(world.bodies[i].pose.center, start.bodies[i].pose.center, 0.2);
    VERIFY_NEAR(contactImpulse(world, 0) / h, 2100, 21);
    QVERIFY(kineticEnergy(world) < 0.01);
  }

  void overlapIsRemovedAtTheRateThatTheSolverSets() {
    World world = withFloor(0);
    world.settings.gravity = {};
    addBody(world, {.position = {0, 0.39}, .shapes = {makeCircle(0.5)}});
    World uncorrected = world;
    uncorrected.settings.positionCorrection = false;
    run(world, 60);
    run(uncorrected, 60);
    // Baumgarte leaves (0.2/h)·(0.11 − 0.01) as real speed; relaxing takes it all back.
    VERIFY_NEAR(world.bodies[1].velocity.linear.y, world.settings.kind().hasSubsteps ? 0 : 1.2,
                1e-9);
    VERIFY_NEAR(maxPenetration(world), 0, 1e-6);
    VERIFY_NEAR(maxPenetration(uncorrected), 0.11, 1e-12);
  }

  void warmStartingCarriesImpulsesByTheirIds() {
    for (const bool warm : {true, false}) {
      World world = stackOf(1);
      world.settings.warmStarting = warm;
      run(world, 120);
      StepTrace events;
      step(world, events);
      double carried = 0;
      for (const StepEvent& event : events) {
        const auto* started = event.as<WarmStarted>();
        if (started != nullptr && event.place.substep <= 1 && !Contact::isFriction(event.place.row))
          carried += started->row.accumulated;
      }
      VERIFY_NEAR(carried, world.settings.warmStarts() ? 10 * world.settings.solverStep() : 0,
                  1e-9);
    }
  }

  void speculationStopsABulletAtAThinWall() {
    for (const bool speculative : {true, false}) {
      World world = worldOfRow();
      world.settings.gravity = {};
      world.settings.speculative = speculative;
      addBody(world, {.type = BodyType::Static, .position = {2.1, 0}, .shapes = {makeBox(0.1, 4)}});
      addBody(world, {.velocity = {50, 0}, .shapes = {makeCircle(0.05)}});
      run(world, 6);
      VERIFY_NEAR(world.bodies[1].pose.center.x, world.settings.speculates() ? 2 : 5, 1e-9);
    }
  }

  void aKinematicPlatformCarriesItsLoadAndIsNotSlowed() {
    World world = stackOf(1);
    world.settings.sleeping = true;
    world.bodies[0].type = BodyType::Kinematic;
    world.bodies[0].velocity.linear = {0.03, 0.01};
    run(world, 180);
    VERIFY_NEAR(world.bodies[1].velocity.linear, (Vec2{0.03, 0.01}), 1e-6);
    QVERIFY(world.bodies[0].velocity.linear == (Vec2{0.03, 0.01}));
  }

  void whatIsDrivenSlowlyStaysAwake() {
    World world = worldOfRow();
    world.settings.sleeping = true;
    world.settings.gravity = {};
    const auto disc = [&](double y, Vec2 force, double torque) {
      return addBody(
          world,
          {.position = {0, y}, .force = force, .torque = torque, .shapes = {makeCircle(0.1)}});
    };
    const auto drive = [&](JointType type, double y, Motor motor) {
      const int body = disc(y, {}, 0);
      addJoint(world, {.type = type, .bodyB = body, .motor = motor});
      return body;
    };
    const int hand = drive(JointType::Revolute, 0, {0.01, 10});
    const int lift = drive(JointType::Prismatic, 1, {0.01, 10});
    const int braked = drive(JointType::Revolute, 2, {0, 10});
    const int towed = disc(3, {1e-4, 0}, 0);
    const int wound = disc(4, {}, 1e-6);
    const int held = disc(5, {1, 0}, 0);
    addJoint(world, {.type = JointType::Weld, .bodyB = held});
    run(world, 600);
    const std::vector<Body>& bodies = world.bodies;
    VERIFY_NEAR(bodies[hand].pose.angle, 0.1, 1e-9);
    VERIFY_NEAR(bodies[lift].pose.center.x, 0.1, 1e-9);
    VERIFY_NEAR(bodies[towed].velocity.linear.x, 10 * 1e-4 / bodies[towed].mass, 1e-9);
    VERIFY_NEAR(bodies[wound].velocity.angular, 10 * 1e-6 / bodies[wound].inertia, 1e-9);
    QVERIFY(bodies[braked].asleep && bodies[held].asleep);
  }

  void islandsSleepAndWakeApart() {
    World world = stackOf(3);
    world.settings.sleeping = true;
    const int loner = addBody(world, {.position = {5, 0.5}, .shapes = {makeBox(1, 1)}});
    run(world, 240);
    QCOMPARE(islandsOf(world).size(), 2);
    const World asleep = world;
    run(world, 10);
    QVERIFY(world == asleep && world.bodies[3].asleep && world.bodies[loner].asleep);

    addBody(world, {.position = {0, 4}, .shapes = {makeBox(1, 1)}});
    run(world, 25);
    QVERIFY(!world.bodies[1].asleep && world.bodies[loner].asleep);
    run(world, 300);
    QVERIFY(world.bodies.back().asleep);
    VERIFY_NEAR(world.bodies.back().pose.center.y, 3.5, 0.05);
    world.settings.sleeping = false;
    step(world);
    QVERIFY(!world.bodies[loner].asleep);
  }
};

QTEST_GUILESS_MAIN(ContactTest)
#include "contact_test.moc"
