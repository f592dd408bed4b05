// What makes the engine fast must not change what it computes, or only as far as it says.

#include <QTest>
#include <atomic>
#include <cstdlib>
#include <numeric>

#include "engine/batch/in_place_merge.h"
#include "engine/batch/widths.h"
#include "engine/collision/collide.h"
#include "engine/solver/resting_contact.h"
#include "engine/world/step.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;
using namespace impulse::detail;

namespace {

std::atomic<long> allocations;

// Copies of a few random worlds, each a little different, so that lanes fill and then part ways.
World crowd(int seed) {
  Dice dice(seed);
  World all;
  all.settings = dice.settings();
  all.settings.order = SolveOrder::Color;
  for (int copy = 0; copy < 22; ++copy) {
    const World part = Dice(100 * seed + copy % 2).world();
    const int first = static_cast<int>(all.bodies.size());
    for (Body body : part.bodies) {
      body.pose.center.x += 50.0 * copy;
      if (body.isAwake()) body.velocity.linear += dice.point(2);
      all.bodies.push_back(body);
    }
    for (Joint joint : part.joints) {
      joint.bodyA += first;
      joint.bodyB += first;
      all.joints.push_back(joint);
    }
  }
  return all;
}

World stack(int height) {
  World world;
  world.settings.solver = Solver::SoftStep;
  addBody(world, {.type = BodyType::Static, .position = {0, -1}, .shapes = {makeBox(40, 2)}});
  for (int i = 0; i < height; ++i)
    addBody(world, {.position = {0.02 * i, i + 0.5}, .shapes = {makeBox(1, 1)}});
  return world;
}

Shape inWorld(const Body& body, int shape) {
  return placed(body.shapes[shape], body.origin(), body.pose.angle);
}

}  // namespace

// Not inlined, or GCC takes them for a mismatched pair.
[[gnu::noinline]] void* operator new(std::size_t bytes) {
  ++allocations;
  return std::malloc(bytes);
}
[[gnu::noinline]] void* operator new(std::size_t bytes, std::align_val_t alignment) {
  ++allocations;
  return std::aligned_alloc(static_cast<std::size_t>(alignment), bytes);
}
[[gnu::noinline]] void operator delete(void* memory) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}
[[gnu::noinline]] void operator delete(void* memory, std::size_t /*bytes*/,
                                       std::align_val_t /*alignment*/) noexcept {
  std::free(memory);
}

class SpeedMeansTest : public QObject {
  Q_OBJECT

 private slots:
  void everyWidthGivesTheTracersBits() {
    qInfo("this processor has up to %d lanes", widestUpTo(mostLanes).lanes);
    int shared = 0;
    for (int seed = 0; seed < 40; ++seed) {
      World traced = crowd(seed);
      std::vector<World> worlds(4, traced);
      std::array<Scratch, 4> scratches;
      for (int frame = 0; frame < 70; ++frame) {
        StepTrace events;
        step(traced, events);
        for (int i = 0; i < 4; ++i) {
          scratches[i].lanes = 1 << i;
          step(worlds[i], scratches[i]);
          QVERIFY2(
              bitsOf(worlds[i]) == bitsOf(traced) && worlds[i] == traced,
              qPrintable(QString("seed %1, step %2, width %3").arg(seed).arg(frame).arg(1 << i)));
        }
        for (const Batch& batch : scratches[3].workspace().schedule.joints().all)
          shared += batch.used > 1 ? 1 : 0;
      }
    }
    QVERIFY(shared > 100 || widestUpTo(mostLanes).lanes == 1);
  }

  void aRodWhoseAnchorsCoincideIdlesBesideOthers() {
    for (const JointType type : {JointType::Distance, JointType::MaxDistance}) {
      World traced;
      traced.settings = {.gravity = {}, .solver = Solver::SoftStep};
      for (int i = 0; i < 11; ++i) {
        const Vec2 hook{3.0 * i, 0}, away{0, 1.0 * (i % 3)};
        addBody(traced, {.position = hook + away, .velocity = away, .shapes = {makeBox(1, 1)}});
        addJoint(traced, {.type = type, .bodyB = i, .anchorA = hook, .length = 1});
      }
      World wide = traced;
      for (int frame = 0; frame < 10; ++frame) {
        StepTrace events;
        step(traced, events);
        step(wide);
        QVERIFY(bitsOf(wide) == bitsOf(traced));
      }
      QVERIFY(wide.bodies[3].velocity == Velocity{} && wide.bodies[4].velocity.linear.y < 0.1);
    }
  }

  void aBodyWithMoreContactsThanColorsGivesTheSameBits() {
    World traced = stack(0);
    addBody(traced, {.position = {0, 0.5}, .shapes = {makeBox(39, 1)}});
    for (int i = 0; i < 90; ++i)
      addBody(traced, {.position = {0.4 * i - 18, 1.15}, .shapes = {makeBox(0.3, 0.3)}});
    World wide = traced;
    for (int frame = 0; frame < 10; ++frame) {
      StepTrace events;
      step(traced, events);
      step(wide);
    }
    QCOMPARE(wide.contacts.size(), 91);
    QVERIFY(bitsOf(wide) == bitsOf(traced));
  }

  void aSteadyStepAllocatesNothing() {
    for (const Solver solver : {Solver::SoftStep, Solver::SequentialImpulses}) {
      for (const bool sleeping : {false, true}) {
        World world = stack(5);
        world.settings.solver = solver;
        world.settings.sleeping = sleeping;
        world.bodies[1].shapes[0].restitution = 0.5;
        addBody(world, {.type = BodyType::Static, .position = {21, -1}, .shapes = {makeBox(2, 2)}});
        const int bob = addBody(world, {.position = {10, 9}, .shapes = {makeCircle(0.2)}});
        addJoint(world, {.type = JointType::Revolute, .bodyB = bob, .anchorA = Vec2{13, 9}});
        Scratch scratch;
        const long atFirst = allocations;
        for (int i = 0; i < 300; ++i) step(world, scratch);
        const long before = allocations;
        for (int i = 0; i < 300; ++i) step(world, scratch);
        QVERIFY(before > atFirst);
        QCOMPARE(allocations - before, 0);
      }
    }
  }

  void aKeptContactIsWithinItsPlayOfAFreshOne() {
    int kept = 0, skipped = 0;
    for (int seed = 0; seed < 30; ++seed) {
      Dice dice(seed);
      World world = stack(6);
      world.settings.gravity.x = dice.real(-2.5, 2.5);
      for (int frame = 0; frame < 150; ++frame) {
        const World before = world;
        StepTrace events;
        step(world, events);
        for (const StepEvent& event : events) {
          if (event.as<ContactKept>() == nullptr) continue;
          const Contact& contact = *event.as<ContactKept>()->contact;
          const Manifold fresh = collide(inWorld(before.bodies[contact.pair.bodyA], 0),
                                         inWorld(before.bodies[contact.pair.bodyB], 0), 1);
          // Near a tie, a fresh test may take the other face as its reference.
          if (length(fresh.normal - contact.manifold.normal) > restingPlay) {
            ++skipped;
            continue;
          }
          ++kept;
          QCOMPARE(fresh.count, 2);
          VERIFY_NEAR(contact.manifold.separation, fresh.deepest().separation, 1e-4);
        }
      }
    }
    qInfo("%d compared, %d skipped", kept, skipped);
    QVERIFY(kept > 5000 && skipped < kept / 100);
  }

  void aChangedShapeIsNoticedAtOnceAfterWakingAndSoonWithout() {
    for (const bool wakes : {true, false}) {
      World world = stack(1);
      run(world, 100);
      world.bodies[1].shapes[0].friction = 0.8;
      if (wakes) wakeAll(world);
      run(world, wakes ? 1 : restingSteps);
      VERIFY_NEAR(world.contacts.at(0).friction, 0.4, 1e-15);
    }
  }

  void aMotorThatIsTakenAwayLeavesNoImpulse() {
    World world = stack(1);
    addJoint(world, {.type = JointType::Revolute, .bodyB = 1, .motor = {1, 5}});
    step(world);
    QVERIFY(world.joints[0].rows[0].applied > 0);
    world.joints[0].motor = {};
    step(world);
    QVERIFY(world.joints[0].rows[0] == RowResult{});
  }

  void aListRewrittenInPlaceEqualsOneWrittenApart() {
    Dice dice(3);
    for (int round = 0; round < 500; ++round) {
      std::vector<int> list(dice.below(30));
      std::iota(list.begin(), list.end(), 0);
      const int count = static_cast<int>(list.size());
      std::vector<int> wanted;
      std::vector<int> displaced;
      {
        InPlaceMerge<int> merge(list, displaced);
        for (int next = 0; next < count;) {
          QCOMPARE(*merge.old(), next);
          const int move = dice.below(3 + round % 3);
          if (move == 0) merge.dropOld();
          if (move == 1) merge.keepOld();
          if (move >= 1) wanted.push_back(move == 1 ? next : -dice.below(99));
          if (move >= 2) merge.write(wanted.back());
          next += move < 2 ? 1 : 0;
        }
        QVERIFY(merge.old() == nullptr);
      }
      QCOMPARE(list, wanted);
    }
  }
};

QTEST_GUILESS_MAIN(SpeedMeansTest)
#include "speed_means_test.moc"
