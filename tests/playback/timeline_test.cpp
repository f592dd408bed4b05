#include "playback/timeline.h"
#include <QTest>
#include "engine/world/step.h"
#include "playback/bomb.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

std::vector<World> straightRun(World world, int steps) {
  std::vector<World> frames{world};
  for (int i = 0; i < steps; ++i) {
    step(world);
    frames.push_back(world);
  }
  return frames;
}

World chainOfTwo() {
  World world;
  addBody(world, {.id = "a", .position = {1, 0}, .shapes = {makeCircle(0.2)}});
  addBody(world, {.id = "b", .position = {2, 0}, .shapes = {makeCircle(0.2)}});
  addJoint(world, {.id = "upper", .bodyB = 0});
  addJoint(world, {.id = "lower", .bodyA = 0, .bodyB = 1});
  return world;
}

Command randomCommand(Dice& dice, const World& now, const World& start) {
  const int body = 2 + dice.below(static_cast<int>(now.bodies.size()) - 2);
  const Vec2 nearby = now.bodies[body].pose.center + dice.point(0.3);
  switch (dice.below(7)) {
    case 0: return PlaceBody{body, {nearby, 0}};
    case 1: return MoveAnchor{0, JointEnd::B, dice.point(0.2)};
    case 2: return Grab{body, nearby};
    case 3: return Pull{nearby};
    case 4: return Release{};
    case 5: return bombFor(start, {{-3, -2}, {3, 3}}, dice.below(100));
    default: break;
  }
  World after = start;
  after.settings = dice.settings();
  after.joints[0].spring.frequency = dice.real(1, 10);
  return Retune(start, after);
}

}  // namespace

class TimelineTest : public QObject {
  Q_OBJECT

 private slots:
  void randomSeeksEqualAStraightRun() {
    for (int seed = 0; seed < 8; ++seed) {
      Dice dice(seed);
      const std::vector<World> frames = straightRun(dice.world(), 200);
      // Half of the runs have room for only a few keyframes.
      const std::size_t budget = seed % 2 == 0 ? History::defaultBudget : 60'000;
      Timeline timeline(frames[0], budget);
      for (int i = 0; i < 100; ++i) {
        const int frame = dice.below(201);
        timeline.seek({frame});
        QVERIFY(bitsOf(timeline.world()) == bitsOf(frames[frame]));
        QVERIFY(timeline.history().bytes() <= budget);
      }
    }
  }

  void steppingBackRetracesEveryStride() {
    for (const Stride stride : {Stride::Frame, Stride::Substep, Stride::Phase, Stride::Iteration,
                                Stride::Impulse, Stride::Event}) {
      Timeline timeline(Dice(3).world());
      std::vector<std::pair<Cursor, std::vector<std::uint64_t>>> visited;
      while (timeline.cursor() < Cursor{4}) {
        visited.emplace_back(timeline.cursor(), bitsOf(timeline.world()));
        timeline.step(stride, 1);
        QVERIFY(visited.back().first < timeline.cursor());
      }
      for (; !visited.empty(); visited.pop_back()) {
        timeline.step(stride, -1);
        QVERIFY(timeline.cursor() == visited.back().first);
        QVERIFY(bitsOf(timeline.world()) == visited.back().second);
      }
      timeline.step(stride, -1);
      QVERIFY(timeline.cursor() == Cursor{0});
    }
  }

  void stridesStopWhereTheirNamesSay() {
    const auto stops = [](Stride stride) {
      Timeline timeline(chainOfTwo());
      int count = 0;
      for (timeline.step(stride, 1); timeline.cursor().insideFrame(); timeline.step(stride, 1))
        count += timeline.event()->place.phase == phase::solve ? 1 : 0;
      return count;
    };
    QCOMPARE(stops(Stride::Frame), 0);
    QCOMPARE(stops(Stride::Phase), 1);
    QCOMPARE(stops(Stride::Iteration), 10);
    QCOMPARE(stops(Stride::Impulse), 20);

    World soft = chainOfTwo();
    soft.settings.solver = Solver::SoftStep;
    Timeline timeline(soft);
    for (int substep = 1; substep <= 4; ++substep) {
      timeline.step(Stride::Substep, 1);
      QCOMPARE(timeline.event()->place.substep, substep);
      QCOMPARE(timeline.event()->place.phase, phase::store);
    }
  }

  void seeksRepeatWhatTheUserDid() {
    for (int seed = 0; seed < 8; ++seed) {
      Dice dice(seed);
      Timeline timeline(dice.world());
      const World start = timeline.world();
      World straight = start;
      std::vector<std::vector<std::uint64_t>> frames;
      for (int frame = 0; frame <= 150; ++frame) {
        if (frame > 0) step(straight);
        timeline.seek({frame});
        while (dice.below(5) == 0) {
          const Command command = randomCommand(dice, straight, start);
          execute(straight, command);
          timeline.edit(command);
        }
        frames.push_back(bitsOf(straight));
      }
      for (int i = 0; i < 100; ++i) {
        const int frame = dice.below(151);
        timeline.seek({frame, dice.below(20)});
        timeline.seek({frame});
        QVERIFY(bitsOf(timeline.world()) == frames[frame]);
      }
    }
  }

  void anEditInsideAFrameAppliesAtItsStartAndDropsTheFuture() {
    Timeline timeline(chainOfTwo());
    timeline.seek({50});
    timeline.seek({20});
    timeline.step(Stride::Impulse, -1);
    const Place place = timeline.event()->place;
    const PlaceBody move{1, {{1.9, -0.3}, 0}};
    timeline.edit(move);
    QCOMPARE(timeline.history().lastFrame(), 20);
    QVERIFY(timeline.event()->place == place);

    World expected = straightRun(chainOfTwo(), 19).back();
    execute(expected, move);
    step(expected);
    timeline.seek({20});
    QVERIFY(bitsOf(timeline.world()) == bitsOf(expected));
  }

  void aGrabbedBodyFollowsThePointer() {
    World world;
    world.settings.gravity = {};
    addBody(world, {.shapes = {makeBox(1, 1)}});
    execute(world, Grab{0, {}});
    execute(world, Pull{{3, 4}});
    run(world, 240);
    VERIFY_NEAR(world.bodies[0].pose.center, (Vec2{3, 4}), 1e-9);
    execute(world, Release{});
    QVERIFY(world.joints.empty());
  }

  void aLateProbeIsFilledInByReplay() {
    Timeline timeline(chainOfTwo());
    timeline.seek({40});
    const Probe probe = *findProbe(timeline.world(), "b.vy");
    timeline.samples(probe);
    timeline.seek({80});
    const std::vector<World> frames = straightRun(chainOfTwo(), 80);
    QCOMPARE(timeline.samples(probe).size(), frames.size());
    for (std::size_t i = 0; i < frames.size(); ++i)
      QVERIFY(timeline.samples(probe)[i] == frames[i].bodies[1].velocity.linear.y);
  }

  void aLongRunWithItsSamplesStaysWithinItsBudget() {
    constexpr std::size_t budget = 400'000;
    History history(chainOfTwo(), budget);
    history.samples(*findProbe(history.start(), "b.vy"));
    for (int frame = 1000; frame <= 20'000; frame += 1000) {
      history.extendTo(frame);
      QVERIFY(history.bytes() <= budget);
    }
    World expected = chainOfTwo();
    run(expected, 12'345);
    QVERIFY(bitsOf(history.worldAt(12'345)) == bitsOf(expected));
  }

  void aRunStopsShortOfBlowingUp() {
    World world = chainOfTwo();
    world.joints[1].spring = {.frequency = 0, .beta = 1e6};
    Timeline timeline(world);
    timeline.seek({1000});
    const Divergence divergence = timeline.history().divergence().value();
    QCOMPARE(timeline.cursor().frame, divergence.frame - 1);
    QCOMPARE(firstNonFiniteBody(timeline.world()), none);
    World next = timeline.world();
    step(next);
    QCOMPARE(next.bodies.at(firstNonFiniteBody(next)).id, divergence.body);
    timeline.seek({0});
    QVERIFY(timeline.world() == world);
  }
};

QTEST_GUILESS_MAIN(TimelineTest)
#include "timeline_test.moc"
