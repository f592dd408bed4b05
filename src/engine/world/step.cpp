#include "engine/world/step.h"

#include "engine/solver/contact_stage.h"
#include "engine/solver/islands.h"
#include "engine/solver/order.h"
#include "engine/solver/recipes.h"
#include "engine/solver/wide/widths.h"

namespace impulse {
namespace {

// region step.around
// What both solvers do first, and last.
void begin(const Step& step, int lanes, auto& trace) {
  broadPhase(step, trace);
  narrowPhase(step, trace);
  wakeIslands(step, trace);
  gatherBodies(step);
  orderConstraints(step, lanes, trace);
  expectImpacts(step);
}

void finish(const Step& step, auto& trace) {
  scatterBodies(step);
  sleepIslands(step, trace);
}
// endregion

LaneStep<double> stepOf(World& world, Scratch& scratch) {
  return {{world.settings, world.bodies, world.joints, world.contacts,
           world.tree, world.overcrowded, scratch}};
}

}  // namespace

void step(World& world) {
  Scratch scratch;
  step(world, scratch);
}

void step(World& world, Scratch& scratch) {
  const bool colored = world.settings.solveOrder() == SolveOrder::Color;
  const Width width = widestUpTo(colored ? scratch.lanes : 1);
  const Step step = stepOf(world, scratch);
  Silent silent;
  begin(step, width.lanes, silent);
  width.solve(step);
  finish(step, silent);
}

void step(World& world, StepTrace& events) {
  Scratch scratch;
  Recorder<StepDetail> trace(events, maxStepEvents);
  const Step step = stepOf(world, scratch);
  begin(step, 1, trace);
  solve<double>(step, trace);
  finish(step, trace);
}

void stepWithImpulses(World& world, std::span<const double> totals) {
  Scratch scratch;
  Silent silent;
  const LaneStep<double> step = stepOf(world, scratch);
  begin(step, 1, silent);
  loadBundles(step);
  applyForces(step, silent);
  noteArrivals(step, {});
  prepare(step, {}, silent);
  std::size_t next = 0;
  const auto give = [&](RowAt<double>& at, Row& row, Motion& a, Motion& b) {
    if (at.isFriction()) limitFriction(row, at.friction, totals[next - 1]);
    row.accumulated = totals[next++];
    applyImpulse(row, row.accumulated, a, b);
  };
  forEachRow(step, phase::warmStart, 0, silent, give);
  storeAndMove(step, silent);
  bounce(step, silent);
  finish(step, silent);
}

void previewPasses(const World& start,
                   const std::function<void(const World&)>& visit) {
  World world = start;
  Scratch scratch;
  Silent silent;
  const LaneStep<double> step = stepOf(world, scratch);
  begin(step, 1, silent);
  loadBundles(step);

  World preview;
  Scratch previewScratch;
  const auto show = [&](auto conclude) {
    preview = world;
    previewScratch = scratch;
    conclude(stepOf(preview, previewScratch));
    visit(preview);
  };
  if (!world.settings.isSoft()) {
    return sequentialImpulses(step, silent, [&] {
      show([&](const LaneStep<double>& cut) {
        storeAndMove(cut, silent);
        bounce(cut, silent);
        finish(cut, silent);
      });
    });
  }
  show([](const Step& cut) {
    for (const Bundle& c : cut.scratch.bundles) {
      for (RowResult& result : cut.resultsOf(c, 0)) result.applied = 0;
    }
  });
  softStep(step, silent, [&](int substep) {
    show([&](const LaneStep<double>& cut) {
      store(cut, silent);
      if (substep < cut.settings.substeps) return scatterBodies(cut);
      bounce(cut, silent);
      finish(cut, silent);
    });
  });
}

}  // namespace impulse
