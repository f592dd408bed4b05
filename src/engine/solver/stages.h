#pragma once

// The stages that go through the rows. recipes.h puts them in order.

#include "engine/solver/block.h"
#include "engine/solver/prepare.h"

namespace impulse {

// region step.warm_start
template <class Lane>
void warmStart(const LaneStep<Lane>& step, auto& trace) {
  const auto start = [&](auto&, auto& row, auto& a, auto& b) {
    const BasicPair<Lane> before{a.v, b.v};

    // The last step's answer is a good first guess at this one's.
    applyImpulse(row, row.accumulated, a, b);
    trace(event<WarmStarted>(row, before, BasicPair<Lane>{a.v, b.v}));
  };
  forEachRow(step, phase::warmStart, 0, trace, start);
}
// endregion

inline constexpr auto asBuilt = [](auto& /*at*/, auto& /*row*/) {};

template <class Lane>
void solveLeadingRow(const LaneStep<Lane>& step, RowAt<Lane>& at,
                     BasicRow<Lane>& row, BasicMotion<Lane>& a,
                     BasicMotion<Lane>& b, auto adjust, auto& trace) {
  BasicRow<Lane>& p = step.jointRowOf(at.bundle, at.bundle.rows.end - 2);
  BasicRow<Lane>& q = step.jointRowOf(at.bundle, at.bundle.rows.end - 1);
  // It looks at them as they will be solved.
  adjust(at, p);
  adjust(at, q);
  solveAhead(row, p, q, a, b, trace);
}

// region step.sweep
// Each row sees the velocities that the rows before it left.
template <class Lane>
void sweep(const LaneStep<Lane>& step, std::string_view phase,
           int iteration, auto adjust, auto& trace) {
  const auto solve = [&](auto& at, auto& row, auto& a, auto& b) {
    // Friction is bounded by the normal row just before it.
    if (at.isFriction())
      limitFriction(row, at.friction, at.pressure);
    else
      adjust(at, row);

    if (at.leads())
      return solveLeadingRow(step, at, row, a, b, adjust, trace);
    const Lane impulse = solveRow(row, a, b, trace);
    at.pressure = choose(row.memory > 0, row.accumulated, impulse);
  };
  forEachRow(step, phase, iteration, trace, solve);
}
// endregion

// region step.relax
// The bias has moved the bodies apart. One more sweep without it takes
// back the speed that it gave them, so that it adds no energy.
template <class Lane>
void relax(const LaneStep<Lane>& step, auto& trace) {
  const auto stiffen = [&](auto& at, BasicRow<Lane>& row) {
    const auto stiff = row.rigidMass > 0;
    row.mass = choose(stiff, row.rigidMass, row.mass);
    row.bias = choose(stiff, 0, row.bias);
    row.gamma = choose(stiff, 0, row.gamma);

    // If a speculative point has landed, its bias was gap/h, and the
    // move has used up h·Jv of that gap.
    const auto landed = row.bias > 0 && row.accumulated > 0;
    if (!at.ofContact || !anyLane(landed)) return;
    const auto [a, b] = step.pairOf(step.scratch.earlier, at.bundle);
    const Lane left = larger(row.bias + speedAlong(row, a, b), 0);
    row.bias = choose(landed, left, row.bias);
  };
  sweep(step, phase::relax, 1, stiffen, trace);
}
// endregion

/// Writes a row's result to each member.
template <class Lane>
void keep(const LaneStep<Lane>& step, const RowAt<Lane>& at,
          const BasicRow<Lane>& row, Lane residual, auto report) {
  for (int lane = 0; lane < at.bundle.count; ++lane) {
    RowResult& result = step.resultsOf(at.bundle, lane)[at.index];
    const RowResult before = result;
    result = {laneOf(row.accumulated, lane),
              laneOf(row.applied, lane),
              laneOf(residual, lane),
              {laneOf(row.n.x, lane), laneOf(row.n.y, lane)}};
    report(before, result);
  }
}

// region step.drop
void dropIdleRows(const Step& step, const Bundle& c, auto& trace) {
  for (int i = 0; i < c.rows.first; ++i) {
    trace.atRow(i);
    for (int lane = 0; lane < c.count; ++lane) {
      RowResult& result = step.resultsOf(c, lane)[i];
      if (result == RowResult{}) continue;

      // A motor or a limit that was taken away leaves nothing behind.
      trace(ImpulseStored{std::exchange(result, {}), {}});
    }
  }
}
// endregion

// region step.store
template <class Lane>
void store(const LaneStep<Lane>& step, auto& trace) {
  forEachByAge(step, [&](const Bundle& c) {
    trace.at(c.place(phase::store));
    dropIdleRows(step, c, trace);
    const auto v = step.pairOf(step.scratch.velocities, c);
    const auto a = motionOf(v.a, step.heftsOf(c).a);
    const auto b = motionOf(v.b, step.heftsOf(c).b);
    visitRows(step, c, [&](auto& at, BasicRow<Lane> row) {
      trace.atRow(at.index);
      const auto on = step.isOn(c, at.index);
      const Lane residual = choose(on, residualOf(row, a, b), 0);
      row.n = choose(on, row.n, {});

      // Σλ is kept to warm-start the next step.
      keep<Lane>(step, at, row, residual, [&](auto before, auto after) {
        if (anyLane(on) || after != before)
          trace(ImpulseStored{before, after});
      });
    });
  });
}
// endregion

}  // namespace impulse
