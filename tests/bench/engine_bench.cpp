// Our engine beside Box2D and Chipmunk, and how it scales. docs/speed.md has the figures.

#include <benchmark/benchmark.h>

#include <chrono>
#include <cstdio>
#include <map>
#include <numbers>

#include "engine/batch/widths.h"
#include "engine/geometry/hull.h"
#include "engine/geometry/outline.h"
#include "engine/world/measures.h"
#include "engine/world/queries.h"
#include "engine/world/step.h"
#include "formats/document/json_reader.h"
#include "formats/scene/scene.h"
#include "formats/text/numbers.h"
#include "playback/ledger.h"
#include "tests/bench/contenders.h"
#include "tests/bench/heap.h"
#include "tests/bench/scenes.h"
#include "tests/support/outlines.h"

using namespace impulse;

namespace {

constexpr int steps = 500;
constexpr int stepsInTurn = 20;

class Ours final : public Contender {
 public:
  explicit Ours(World world) : world_(std::move(world)) {}

  void step() override { impulse::step(world_, scratch_); }
  Pose poseOf(int body) const override { return world_.bodies[body].pose; }

 private:
  World world_;
  Scratch scratch_;
};

std::unique_ptr<Contender> inOurs(const World& world) {
  return std::make_unique<Ours>(world);
}

struct Entrant {
  const char* name;
  std::unique_ptr<Contender> (*build)(const World&);
};
constexpr std::array entrants{Entrant{"ours", inOurs}, Entrant{"box2d", inBox2d},
                              Entrant{"chipmunk", inChipmunk}};

struct Result {
  int steps = 0;
  double seconds = 0;
  double sink = 0, depth = 0, gap = 0;

  double milliseconds() const { return 1000 * seconds / steps; }
  // From then on, its time says nothing about the scene.
  bool isTorn() const { return gap > 5; }
};
using Results = std::array<Result, entrants.size()>;

// The engines take turns of a few steps, so that whatever else the machine does slows them alike.
// Quality is taken between the turns, from the poses alone, by our measures.
void race(benchmark::State& state, World world, Results* results) {
  std::vector<std::unique_ptr<Contender>> engines;
  engines.reserve(entrants.size());
  for (const Entrant& entrant : entrants) engines.push_back(entrant.build(world));
  const double top = world.bodies.back().pose.center.y;
  *results = {};
  while (state.KeepRunningBatch(stepsInTurn)) {
    for (std::size_t i = 0; i < engines.size(); ++i) {
      Result& result = (*results)[i];
      if (i > 0 && result.isTorn()) continue;
      const auto start = std::chrono::steady_clock::now();
      for (int done = 0; done < stepsInTurn; ++done) engines[i]->step();
      const std::chrono::duration<double> took = std::chrono::steady_clock::now() - start;
      if (i == 0) state.SetIterationTime(took.count());
      for (int body = 0; body < std::ssize(world.bodies); ++body)
        world.bodies[body].pose = engines[i]->poseOf(body);
      result = {result.steps + stepsInTurn, result.seconds + took.count(),
                top - world.bodies.back().pose.center.y,
                std::max(result.depth, maxPenetration(world)),
                std::max(result.gap, maxJointError(world))};
    }
  }
}

void printRaces(const std::map<std::string, Results>& races) {
  std::printf("\n%-8s %-9s %9s %8s %9s %9s %9s\n", "scene", "engine", "ms a step", "speed",
              "sinks, m", "depth, m", "gap, m");
  for (const auto& [scene, results] : races) {
    if (results[0].steps == 0) continue;
    const double rival = std::min(results[1].milliseconds(), results[2].milliseconds());
    for (std::size_t i = 0; i < results.size(); ++i) {
      const Result& each = results[i];
      std::printf("%-8s %-9s %9.2f %7.2fx %9.3f %9.3f %9.3f", scene.c_str(), entrants[i].name,
                  each.milliseconds(), rival / each.milliseconds(),
                  scene == "pyramid" ? each.sink : 0, each.depth, each.gap);
      if (each.isTorn()) std::printf("  torn apart by step %d", each.steps);
      std::printf("\n");
    }
  }
}

void widths(benchmark::State& state) {
  World world = pyramids(100);
  Scratch scratch;
  scratch.lanes = static_cast<int>(state.range());
  step(world, scratch);
  while (state.KeepRunning()) step(world, scratch);
  state.counters["lanes"] = detail::widestUpTo(scratch.lanes).lanes;
}

void scaling(benchmark::State& state) {
  constexpr int boxesInEach = 55;
  const double before = megabytesInUse();
  Ours engine(pyramids(10, static_cast<int>(state.range()) / boxesInEach));
  engine.step();  // The first builds the tree.
  while (state.KeepRunning()) engine.step();
  state.counters["MB"] = megabytesInUse() - before;
}

// The same steps with and without the energy ledger, in turns.
void ledger(benchmark::State& state, const World& world) {
  Runner plain{world}, accounting{world, true};
  const auto seconds = [](Runner& runner) {
    const auto start = std::chrono::steady_clock::now();
    for (int done = 0; done < stepsInTurn; ++done) runner.step();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
  };
  double without = 0, with = 0;
  while (state.KeepRunningBatch(stepsInTurn)) {
    without += seconds(plain);
    with += seconds(accounting);
  }
  state.counters["times the run"] = with / without;
}

void rays(benchmark::State& state, bool inTree) {
  World world = pyramids(100);
  step(world);
  const QueryTree tree(world);
  const QueryScope everyBody(world);
  for (double x = 0; state.KeepRunning(); x = std::fmod(x + 7.3, 90))
    benchmark::DoNotOptimize(
        castRay(inTree ? static_cast<const QueryScope&>(tree) : everyBody, {x, 5}, {x + 2, 3}));
}

void loading(benchmark::State& state) {
  std::string text = R"({"bodies": [)";
  for (const Body& body : pyramids(100).bodies) {
    if (body.type == BodyType::Dynamic)
      text += R"({"position": [)" + exactNumber(body.origin().x) + ", " +
              exactNumber(body.origin().y) + R"(], "shapes": [{"box": [1, 1], "friction": 0.6}]},)";
  }
  text += R"({"type": "static", "position": [50, -1], "shapes": [{"box": [300, 2]}]}]})";
  while (state.KeepRunning()) benchmark::DoNotOptimize(readScene(readJson(text, {})));
}

// A sunflower's spiral fills a disc evenly.
void hull(benchmark::State& state, bool onCircle, double radius, double slop) {
  constexpr int count = 100'000;
  std::vector<Vec2> points(count);
  for (int i = 0; i < count; ++i)
    points[i] = rotated({onCircle ? radius : radius * std::sqrt(1.0 * i / count), 0},
                        2 * std::numbers::pi * std::numbers::phi * i);
  while (state.KeepRunning())
    state.counters["vertices"] = static_cast<double>(convexHull(points, slop).vertices.size());
}

void outline(benchmark::State& state, const std::vector<Vec2>& points) {
  while (state.KeepRunning())
    state.counters["pieces"] = static_cast<double>(convexPieces(points).pieces.size());
}

}  // namespace

int main(int count, char** values) {
  using benchmark::RegisterBenchmark;
  const std::pair<std::string, World> scenes[] = {{"pyramid", pyramids(100)},
                                                  {"tumbler", tumbler(2000)},
                                                  {"grid", jointGrid(70)},
                                                  {"ropes", ropeChains(200, 20)}};
  std::map<std::string, Results> races;
  for (const auto& [scene, world] : scenes)
    RegisterBenchmark(("race/" + scene).c_str(), race, world, &races[scene])
        ->Iterations(steps)
        ->UseManualTime();
  RegisterBenchmark("widths", widths)
      ->RangeMultiplier(2)
      ->Range(1, detail::mostLanes)
      ->Iterations(100);
  RegisterBenchmark("scaling", scaling)->Arg(500)->Arg(5000)->Arg(50'000)->Iterations(40);
  for (const auto& [scene, world] : scenes)
    RegisterBenchmark(("ledger/" + scene).c_str(), ledger, world)->Iterations(100);
  RegisterBenchmark("ray/every_body", rays, false)->Unit(benchmark::kMicrosecond);
  RegisterBenchmark("ray/tree", rays, true)->Unit(benchmark::kMicrosecond);
  RegisterBenchmark("loading", loading);
  RegisterBenchmark("hull/disc", hull, false, 100, defaultSlop);
  RegisterBenchmark("hull/circle", hull, true, 1000, defaultSlop);
  RegisterBenchmark("hull/circle_exact", hull, true, 1000, 0);
  for (const int size : {1000, maxOutlinePoints}) {
    for (const auto& [name, points] : {std::pair{"star", starOutline(size, 0.05)},
                                       {"circle", starOutline(size, 1)},
                                       {"spiral", spiralOutline(size)},
                                       {"comb", combOutline(size)},
                                       {"bowl", bowlOutline(size, 10, 1)}})
      RegisterBenchmark(("outline/" + std::to_string(size) + "/" + name).c_str(), outline, points);
  }
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  benchmark::Initialize(&count, values);
  benchmark::RunSpecifiedBenchmarks();
  printRaces(races);
  return 0;
}
