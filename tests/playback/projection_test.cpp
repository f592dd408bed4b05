// A projection reads as an impulse wherever impulses are shown.

#include <QTest>

#include "playback/breakpoint.h"
#include "playback/row_impulse.h"
#include "tests/support/checks.h"

using namespace impulse;

namespace {

constexpr double h = 1.0 / 240;

// 1 kg at rest on a rigid rope, so each substep sinks it by g·h² and takes that back.
World hanging(double length = 1) {
  World world;
  world.settings.solver = Solver::Xpbd;
  addBody(world, {.id = "bob", .position = {0, -1}, .shapes = {makeBox(1, 1)}});
  addJoint(world, {.id = "rope",
                   .type = JointType::MaxDistance,
                   .bodyB = 0,
                   .length = length,
                   .spring = Spring{}});
  return world;
}

}  // namespace

class ProjectionTest : public QObject {
  Q_OBJECT

 private slots:
  void steppingByImpulseStopsAtEachCorrection() {
    Timeline timeline(hanging());
    for (int substep = 1; substep <= 4; ++substep) {
      timeline.step(Stride::Impulse, 1);
      QCOMPARE(timeline.event()->place.substep, substep);
      const RowProjected& projected = *timeline.event()->as<RowProjected>();
      VERIFY_NEAR(projected.error, 10 * h * h, 1e-15);
      VERIFY_NEAR(projected.before.b.center.y, -1 - 10 * h * h, 1e-15);
      VERIFY_NEAR(timeline.world().bodies[0].pose.center.y, -1, 1e-15);
      VERIFY_NEAR(sweptImpulseIn(*timeline.event()).value().impulse, -10 * h, 1e-12);
    }
  }

  void quantitiesAreThoseOfTheOtherSolvers() {
    Timeline timeline(hanging());
    timeline.seek({3});
    for (const auto& [name, value] : {std::pair{"rope.force", -10.0},
                                      {"rope.impulse", -40 * h},
                                      {"rope.stored_impulse", -10 * h},
                                      {"rope.effective_mass", 1},
                                      {"rope.bias", 10 * h},
                                      {"rope.velocity_error", 0},
                                      {"world.sweeps", 4}})
      VERIFY_NEAR(timeline.read(*findProbe(timeline.world(), name)), value, 1e-9);
  }

  void theSystemIsThatOfTheSubstep() {
    Timeline timeline(hanging());
    timeline.step(Stride::Impulse, 1);
    const RowSystem& system = timeline.system();
    QCOMPARE(system.rowCount, 1);
    VERIFY_NEAR(system.at(0, 0), 1, 1e-15);
    VERIFY_NEAR(system.entries[0].free, 10 * h, 1e-12);
  }

  void aRopeAtItsLengthIsNotCalledSlack() {
    World world = hanging();
    world.bodies[0].velocity.linear = {2, 0};
    Timeline timeline(world);
    const Breakpoint slack{Breakpoint::Kind::RopeSlack, "rope"};
    for (int frame = 0; frame < 120; ++frame)
      QVERIFY(advanceToBreak(timeline, {&slack, 1}, 1) == nullptr);
  }

  void aClampIsHitOnlyWhileTheRopeIsSlack() {
    const Breakpoint clamp{Breakpoint::Kind::Clamp, "rope"};
    for (const double length : {1.0, 2.0}) {
      Timeline timeline(hanging(length));
      QCOMPARE(advanceToBreak(timeline, {&clamp, 1}, 1) != nullptr, length > 1);
    }
  }
};

QTEST_GUILESS_MAIN(ProjectionTest)
#include "projection_test.moc"
