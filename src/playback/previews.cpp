#include "playback/previews.h"

#include "engine/world/observed_step.h"

namespace impulse {
namespace {

using SolverStep = detail::SolverStep<double>;

struct PassObserver : detail::Silent {
  std::function<void(int, SolverStep&)> onPass;

  void afterPass(int count, SolverStep& step) const { onPass(count, step); }
};

void stepObserved(World& world, Scratch& scratch, int iterations,
                  std::function<void(int, SolverStep&)> onPass) {
  detail::Step step = detail::stepOf(world, scratch);
  step.iterations = iterations;
  PassObserver observer{{}, std::move(onPass)};
  advanceWith(step, observer);
}

// Calls visit(constraint, row) for each row that is on, in solving order.
void forEachRow(SolverStep& step, auto visit) {
  for (const auto& group : step.groups()) {
    for (auto& contact : group.contacts) {
      for (int i = 0; i < contact.count; ++i) {
        Row&& normal = contact.normalRow(i);
        visit(contact, normal);
        Row&& friction = contact.frictionRow(i);
        visit(contact, friction);
      }
    }
    for (auto& joint : group.joints) {
      for (auto& row : joint.rows) {
        if (row.on) visit(joint, row);
      }
    }
  }
}

// Each preview takes up the rows and velocities where the last left them, and sweeps once more.
void previewIterations(const World& start, const std::function<void(const World&)>& visit) {
  Scratch scratch;
  std::vector<Row> rows;
  detail::PerBody<BasicVelocity> velocities;
  World world;
  for (int done = 0; done <= start.settings.iterations; ++done) {
    world = start;
    world.settings.iterations = done;
    stepObserved(world, scratch, std::min(done, 1), [&](int pass, SolverStep& step) {
      if (pass == 1) {
        rows.clear();
        forEachRow(step, [&](auto& /*constraint*/, const Row& row) { rows.push_back(row); });
        velocities = step.velocities;
      } else if (done > 1) {
        auto next = rows.begin();
        forEachRow(step, [&](auto& /*constraint*/, Row& row) { row = *next++; });
        step.velocities = velocities;
      }
    });
    world.settings = start.settings;
    visit(world);
  }
}

void previewSubsteps(const World& start, const std::function<void(const World&)>& visit) {
  Scratch scratch;
  World world = start;
  stepObserved(world, scratch, 0, [&](int pass, SolverStep& step) {
    if (pass == world.settings.substeps) return;
    if (pass == 0) {
      for (const auto& link : step.work.schedule.jointLinks()) {
        for (RowResult& row : world.joints[link.index].rows) row.applied = 0;
      }
    } else {
      detail::Silent silent;
      storeImpulses(step, silent);
      updateBodies(step);
    }
    visit(world);
  });
  visit(world);
}

}  // namespace

void previewPasses(const World& start, const std::function<void(const World&)>& visit) {
  (start.settings.kind().hasSubsteps ? previewSubsteps : previewIterations)(start, visit);
}

void stepWithImpulses(World& world, std::span<const double> totals) {
  Scratch scratch;
  const bool warm = std::exchange(world.settings.warmStarting, false);
  stepObserved(world, scratch, 0, [&](int /*pass*/, SolverStep& step) {
    auto next = totals.begin();
    forEachRow(step, [&](auto& constraint, Row& row) {
      auto [a, b] = step.bodiesOf(constraint);
      row.accumulated = *next++;
      detail::applyImpulse(row, row.accumulated, a, b);
      step.setVelocities(constraint, a, b);
    });
    // The residuals are measured against the bounds that those totals give.
    for (auto& contact : step.constraints.contacts()) {
      for (int i = 0; i < contact.count; ++i) {
        Row&& friction = contact.frictionRow(i);
        friction.upper = contact.friction * contact.normalRow(i).accumulated;
      }
    }
  });
  world.settings.warmStarting = warm;
}

}  // namespace impulse
