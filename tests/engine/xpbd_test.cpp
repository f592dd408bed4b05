// What is XPBD's own. The closed forms that every solver meets are in the tests of contacts and
// joints.

#include <QTest>
#include <numbers>

#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

World emptyWorld(Vec2 gravity = {0, -10}) {
  World world;
  world.settings = {.gravity = gravity, .solver = Solver::Xpbd};
  return world;
}

Shape rough(Shape shape, double friction, double density = 1) {
  shape.friction = friction;
  shape.density = density;
  return shape;
}

// Its top is at y = 0.
World withFloor(double friction) {
  World world = emptyWorld();
  addBody(world, {.type = BodyType::Static,
                  .position = {0, -5},
                  .shapes = {rough(makeBox(400, 10), friction)}});
  return world;
}

// A 1 kg square, joined by its center to the origin.
World bobOn(JointType type, Vec2 position, Spring spring, Vec2 gravity = {0, -10}) {
  World world = emptyWorld(gravity);
  addBody(world, {.position = position, .shapes = {makeBox(1, 1)}});
  addJoint(world, {.type = type, .bodyB = 0, .length = 1, .spring = spring});
  return world;
}

double energyOf(const World& world) {
  return kineticEnergy(world) + potentialEnergy(world);
}

double massOf(const World& world) {
  double mass = 0;
  for (const Body& body : world.bodies) mass += body.mass;
  return mass;
}

// Links from the origin along x, and a load of so many links at the end.
World chainOf(Dice& dice, JointType type, int links, double load) {
  World world = emptyWorld();
  const double size = dice.real(0.2, 1);
  for (int i = 0; i < links; ++i) {
    Shape link = rough(makeBox(size, size / 5), 0.2, i + 1 == links ? load : 1);
    link.filter.group = -1;
    addBody(world, {.position = {(i + 0.5) * size, 0}, .shapes = {link}});
    JointDef joint{.type = type, .bodyA = i - 1, .bodyB = i, .spring = Spring{}};
    if (!hasLength(type)) joint.anchorA = Vec2{i * size, 0};
    addJoint(world, joint);
  }
  return world;
}

}  // namespace

class XpbdTest : public QObject {
  Q_OBJECT

 private slots:
  void aFreeBodyFallsAsBySemiImplicitEuler() {
    World world = emptyWorld();
    addBody(world, {.position = {1e6, 0}, .velocity = {1e-9, 0}, .shapes = {makeBox(1, 1)}});
    run(world, 60);
    VERIFY_NEAR(world.bodies[0].pose.center.y, -10 * 240.0 * 241 / 2 / (240 * 240), 1e-12);
    VERIFY_NEAR(world.bodies[0].velocity.linear.y, -10, 1e-12);
    VERIFY_NEAR(world.bodies[0].velocity.linear.x, 1e-9, 1e-21);
  }

  // Equation 26 of Macklin, Müller and Chentanez's XPBD, in their symbols.
  void aSubstepIsThePapersUpdate() {
    for (int seed = 0; seed < 50; ++seed) {
      Dice dice(seed);
      const Spring spring{dice.real(0.5, 30), dice.real(0, 2)};
      const Vec2 start = Vec2{0, -1.5} + dice.point(0.4), v = dice.point(5);
      World world = bobOn(JointType::Distance, start, spring);
      world.settings.substeps = 1;
      world.bodies[0].velocity.linear = v;
      step(world);

      const double h = 1.0 / 60, omega = 2 * std::numbers::pi * spring.frequency;
      const double alpha = 1 / (omega * omega) / (h * h);
      const double gamma = alpha * (2 * spring.dampingRatio * omega * h * h) / h;
      const Vec2 predicted = start + h * (v + h * Vec2{0, -10});
      const Vec2 n = predicted / length(predicted);
      const double lambda =
          (1 - length(predicted) - gamma * dot(n, predicted - start)) / (1 + gamma + alpha);
      VERIFY_NEAR(world.bodies[0].pose.center, predicted + lambda * n, 1e-14);
      VERIFY_NEAR(world.bodies[0].velocity.linear, (predicted + lambda * n - start) / h, 1e-12);
      VERIFY_NEAR(world.joints[0].rows[0].applied, lambda / h, 1e-12);
    }
  }

  void sagDoesNotDependOnSubsteps() {
    for (const int substeps : {1, 4, 32}) {
      World world = bobOn(JointType::MaxDistance, {0, -1}, {2});
      world.settings.substeps = substeps;
      run(world, 300);
      VERIFY_NEAR(spanOf(world, world.joints[0]).error, 10 / std::pow(4 * std::numbers::pi, 2),
                  1e-9);
      VERIFY_NEAR(60 * world.joints[0].rows[0].applied, -10, 1e-9);
    }
  }

  void aSpringRingsAtItsFrequencyAndDiesAtItsRatio() {
    constexpr double omega = 2 * std::numbers::pi, zeta = 0.1;
    World world = bobOn(JointType::Distance, {1.1, 0}, {1, zeta}, {});
    world.settings.substeps = 64;
    const double ringing = omega * std::sqrt(1 - zeta * zeta);
    for (int i = 1; i <= 180; ++i) {
      step(world);
      const double t = i / 60.0;
      const double exact = 0.1 * std::exp(-zeta * omega * t) *
                           (std::cos(ringing * t) + zeta * omega / ringing * std::sin(ringing * t));
      // Implicit Euler adds ωh/2 to ζ, which is under 1% of it.
      VERIFY_NEAR(world.bodies[0].pose.center.x - 1, exact, 0.1 * 0.005);
    }
  }

  void betaAndGammaMayBeGivenDirectly() {
    // At rest, (β/h)·C + γ·Σλ = 0 with Σλ = −mgh.
    World world = bobOn(JointType::Distance, {0, -1}, {.beta = 0.1, .gamma = 5});
    run(world, 600);
    VERIFY_NEAR(spanOf(world, world.joints[0]).error, 5 * 10 / (0.1 * 240 * 240), 1e-12);
  }

  void aRigidRopeNeitherStretchesNorPushesNorBounces() {
    for (const RopeMethod method : {RopeMethod::Predictive, RopeMethod::Clamped}) {
      for (const double speed : {-3.0, 40.0}) {
        World world = bobOn(JointType::MaxDistance, {speed < 0 ? 1 : 0.53, 0}, {}, {});
        world.joints[0].method = method;
        world.bodies[0].velocity.linear.x = speed;
        for (int i = 0; i < 10; ++i) {
          step(world);
          QVERIFY(maxJointError(world) < 1e-12);
        }
        VERIFY_NEAR(world.bodies[0].velocity.linear.x, std::min(speed, 0.0), 1e-9);
      }
    }
  }

  void theMousePullsWithNoMoreThanItsForce() {
    World world = emptyWorld({});
    addBody(world, {.shapes = {makeBox(1, 1)}});
    addJoint(world, {.type = JointType::Mouse,
                     .bodyB = 0,
                     .anchorA = Vec2{30, 0},
                     .anchorB = Vec2{},
                     .spring = Spring{5},
                     .maxForce = 7});
    run(world, 60);
    VERIFY_NEAR(world.bodies[0].velocity.linear, (Vec2{7, 0}), 1e-12);
  }

  void boxesOnASlopeDoNotCreep() {
    for (const int count : {1, 2, 4}) {
      World world = withFloor(0.6);
      for (int i = 0; i < count; ++i)
        addBody(world, {.position = {0, 0.25 + 0.5 * i}, .shapes = {rough(makeBox(2, 0.5), 0.6)}});
      world.settings.gravity = rotated({0, -10}, 0.4);
      run(world, 300);
      const World settled = world;
      run(world, 3600);
      VERIFY_NEAR(world.bodies[count].pose.center, settled.bodies[count].pose.center, 1e-9);
      VERIFY_NEAR(world.bodies[count].pose.center.x, 0, 0.005);
    }
  }

  void anOverlapAtTheStartThrowsNothing() {
    for (const Shape& shape : {makeCircle(0.5), makeBox(1, 1)}) {
      World world = withFloor(0.5);
      addBody(world, {.position = {0, 0.05}, .shapes = {shape}});
      for (int i = 0; i < 60; ++i) {
        step(world);
        QVERIFY(world.bodies[1].pose.center.y < 0.5 + 1e-9);
        VERIFY_NEAR(world.bodies[1].velocity.linear, Vec2{}, 1e-9);
      }
      VERIFY_NEAR(world.bodies[1].pose.center, (Vec2{0, 0.5}), 1e-9);
    }
  }

  void aGapAtTheStartClosesAtAWalk() {
    for (const JointType type : {JointType::Distance, JointType::Revolute, JointType::Weld}) {
      World world = bobOn(type, {1, 0}, {}, {});
      world.bodies[0].pose.center.x = 3;
      for (int i = 0; i < 60; ++i) {
        step(world);
        // 3 m/s, and as much again that the first substep's impulse is taken to hold.
        QVERIFY(length(world.bodies[0].velocity.linear) < 6 + 1e-9);
      }
      VERIFY_NEAR(maxJointError(world), 0, 1e-12);
      VERIFY_NEAR(kineticEnergy(world), 0, 1e-12);
    }
  }

  void settingsOfOtherSolversChangeNothing() {
    for (int seed = 0; seed < 20; ++seed) {
      World plain = Dice(seed).world();
      plain.settings = emptyWorld().settings;
      World other = plain;
      other.settings.iterations = 1;
      other.settings.warmStarting = other.settings.accumulateImpulses = false;
      other.settings.speculative = true;
      other.settings.contactSlop = other.settings.contactBeta = 0.7;
      other.settings.integrator = Integrator::Explicit;
      other.settings.correction = Correction::SplitImpulses;
      run(plain, 60);
      run(other, 60);
      QVERIFY(bitsOf(plain) == bitsOf(other));
    }
  }

  // With no warm start, a load is held only by the error that it makes.
  void aStackSinksWithTheSquareOfTheSubstep() {
    const auto sink = [](int substeps) {
      World world = withFloor(0.5);
      world.settings.substeps = substeps;
      for (int i = 0; i < 10; ++i)
        addBody(world, {.position = {0, 0.5 + i}, .shapes = {makeBox(1, 1)}});
      run(world, 600);
      return 9.5 - world.bodies.back().pose.center.y;
    };
    // The contact under n boxes is left (n − 1)·g·h² deep, as the next one pushes back.
    for (const int substeps : {4, 8})
      VERIFY_NEAR(sink(substeps), 45 * 10 / std::pow(60.0 * substeps, 2), 1e-6);
  }

  void chainsNeverGainEnergy() {
    constexpr JointType types[] = {JointType::Distance, JointType::MaxDistance, JointType::Revolute,
                                   JointType::Weld};
    for (int seed = 0; seed < 48; ++seed) {
      Dice dice(seed);
      const int links = 2 + dice.below(25);
      World world = chainOf(dice, types[seed % 4], links, std::pow(10, dice.real(0, 2)));
      world.settings.substeps = 1 << dice.below(4);
      // As lifting all of it by a centimeter.
      VERIFY_NEAR(mostEnergyGained(world, 400), 0, 0.01 * 10 * massOf(world));
    }
  }

  void stacksAndNearlyAllPilesComeToRest() {
    int restless = 0;
    for (int seed = 0; seed < 80; ++seed) {
      Dice dice(seed);
      World world = withFloor(0.6);
      world.settings.sleeping = true;
      for (const double side : {-3.0, 3.0})
        addBody(world,
                {.type = BodyType::Static, .position = {side, 10}, .shapes = {makeBox(1, 20)}});
      const bool stack = seed % 2 == 0;
      for (int i = 0, count = stack ? 3 + dice.below(6) : 30; i < count; ++i) {
        const Vec2 place = stack ? Vec2{0, 0.55 + 1.05 * i} : Vec2{1.7 * (i % 3 - 1), 1 + 0.6 * i};
        const Shape shape = stack ? makeBox(1, 1) : dice.shape();
        // Compilers evaluate arguments in different orders.
        const double shift = dice.real(-0.05, 0.05);
        const double density = dice.real(1, 4);
        addBody(world, {.position = place + Vec2{shift, 0},
                        .shapes = {rough(shape, dice.real(0.2, 0.8), density)}});
      }
      const double start = energyOf(world);
      Scratch scratch;
      for (int i = 0; i < 900 && !std::ranges::none_of(world.bodies, &Body::isAwake); ++i) {
        step(world, scratch);
        QVERIFY(energyOf(world) <= start);
      }
      const bool asleep = std::ranges::none_of(world.bodies, &Body::isAwake);
      QVERIFY(asleep || !stack);
      restless += asleep ? 0 : 1;
      QVERIFY(maxPenetration(world) < 0.02);
      if (stack)
        VERIFY_NEAR(world.bodies.back().pose.center.y, std::ssize(world.bodies) - 3.5, 0.01);
    }
    qInfo("%d of 40 piles are still awake after 15 s", restless);
    QVERIFY(restless <= 4);
  }
};

QTEST_GUILESS_MAIN(XpbdTest)
#include "xpbd_test.moc"
