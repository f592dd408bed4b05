#include <QTest>

#include <map>

#include "engine/world/step.h"
#include "playback/measures.h"
#include "playback/previews.h"
#include "playback/timeline.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

using Status = ExactAnswer::Status;

Timeline atFrameOne(const World& world) {
  Timeline timeline(world);
  timeline.seek({1});
  return timeline;
}

// A stack of unit boxes, each 1 mm into the one below.
World boxes(int count, double friction) {
  World world;
  Shape box = makeBox(1, 1);
  box.friction = friction;
  for (int i = 0; i <= count; ++i)
    addBody(world, {.type = i == 0 ? BodyType::Static : BodyType::Dynamic,
                    .position = {0, 0.999 * i},
                    .shapes = {box}});
  return world;
}

}  // namespace

class ExactTest : public QObject {
  Q_OBJECT

 private slots:
  void agreesWithTenThousandIterations() {
    std::map<Status, int> counts;
    int compared = 0;
    for (int seed = 0; seed < 260; ++seed) {
      Dice dice(seed);
      World world = dice.world();
      world.settings = {.iterations = 20};
      for (Joint& joint : world.joints) joint.method = RopeMethod::Predictive;
      for (Body& body : world.bodies) {
        for (Shape& shape : body.shapes) shape.friction *= seed % 2;
      }
      run(world, 20 + dice.below(60));
      world.settings.iterations = 3;
      const Timeline timeline = atFrameOne(world);
      const ExactAnswer& exact = timeline.exact();
      ++counts[exact.status];
      World iterated = world;
      iterated.settings.iterations = 10'000;
      step(iterated);
      const bool converged = residual(iterated) < 1e-11;
      if (!exact.exists()) {
        QVERIFY2(!converged || exact.status != Status::Contradictory,
                 qPrintable(QString::number(seed)));
        continue;
      }
      World direct = world;
      stepWithImpulses(direct, exact.impulses);
      VERIFY_NEAR(residual(direct), 0, 1e-7);
      if (!converged) continue;
      ++compared;
      for (std::size_t i = 0; i < world.bodies.size(); ++i) {
        VERIFY_NEAR(direct.bodies[i].velocity.linear, iterated.bodies[i].velocity.linear, 1e-6);
        VERIFY_NEAR(direct.bodies[i].velocity.angular, iterated.bodies[i].velocity.angular, 1e-6);
      }
      for (std::size_t i = 0; i < exact.impulses.size() && exact.status == Status::Unique; ++i) {
        const Place& at = timeline.system().entries[i].place;
        const RowResult& row = at.joint != none ? iterated.joints[at.joint].rows[at.row]
                                                : iterated.contacts[at.contact].rows[at.row];
        VERIFY_NEAR(exact.impulses[i], row.applied, 1e-6);
      }
    }
    qInfo("%d compared; %d unique, %d not, %d contradictory, %d unsettled", compared,
          counts[Status::Unique], counts[Status::NotUnique], counts[Status::Contradictory],
          counts[Status::FrictionUnsettled]);
    QVERIFY(compared > 120 && counts[Status::Unique] > 20 && counts[Status::NotUnique] > 20);
  }

  void aBoxOnTheGroundHasItsMatrixAndSharesItsWeight() {
    const Timeline timeline = atFrameOne(boxes(1, 0));
    const RowSystem& system = timeline.system();
    QCOMPARE(system.liveEntries(), (std::vector{0, 2}));
    // 1/m ± (½)²/I, with I = 1/6.
    VERIFY_NEAR(system.at(0, 0), 2.5, 1e-12);
    VERIFY_NEAR(system.at(0, 2), -0.5, 1e-12);
    QCOMPARE(timeline.exact().status, Status::Unique);
    VERIFY_NEAR(timeline.exact().impulses[0], 10.0 / 120, 1e-10);
  }

  void saysWhyThereIsNoSingleAnswer() {
    QCOMPARE(atFrameOne(boxes(1, 0.5)).exact().status, Status::NotUnique);
    QCOMPARE(atFrameOne(boxes(0, 0)).exact().status, Status::NoRows);
    QVERIFY(atFrameOne(boxes(50, 0.5)).exact().exists());
    QCOMPARE(atFrameOne(boxes(51, 0.5)).exact().status, Status::TooLarge);
    World soft = boxes(1, 0);
    soft.settings.solver = Solver::SoftStep;
    QCOMPARE(atFrameOne(soft).exact().status, Status::Substeps);
    World torn;
    addBody(torn, {.position = {1, 0}, .shapes = {makeCircle(0.1)}});
    for (const double length : {0.5, 2.0})
      addJoint(torn, {.bodyB = 0, .length = length, .spring = Spring{}});
    QCOMPARE(atFrameOne(torn).exact().status, Status::Contradictory);
  }
};

QTEST_GUILESS_MAIN(ExactTest)
#include "exact_test.moc"
