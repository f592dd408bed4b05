#pragma once

// A rope: the distance row, made one-sided. A pull is negative.
//
//   C = |pB − pA| − L ≤ 0
//   −∞ ≤ Σλ ≤ 0

#include "engine/constraints/span.h"

namespace impulse::detail {

// region rope.prepare
// The right way. `span` is measured as for a rod: C = |pB − pA| − L.
template <class Real>
void buildPredictiveRope(const PlacedJoint<Real>& rope,
                         const BasicSpan<Real>& span,
                         const StepConstants<Real>& step, auto& trace) {
  // The row stays on, even while the rope is slack.
  JointRow<Real>& row = rope.rows[0];
  const Mask<Real> slack = span.error < 0;
  trace(event<SlackTested>(span.error, slack, true));

  // While slack, β = 1 and γ = 0 give bias = C/h: the anchors may
  // part just fast enough to use up the slack in this step.
  const Real w = rope.a.inverseMass + rope.b.inverseMass;
  const auto taut =
      jointSoftness(rope.spring, w, step, trace.unless(slack));
  const Softness<Real> soft = choose(slack, step.speedLimit, taut);
  const auto C = along(span.n, span.rA, span.rB, span.error, trace);
  buildRow(row, C, rope.a, rope.b, soft, step.h, trace);

  // A rope only pulls: Σλ ≤ 0.
  row.upper = 0;
  trace(boundsOf(row));
}
// endregion

// region rope.clamped
// Acts only once the rope has overshot, and so makes it bounce.
template <class Real>
void buildClampedRope(const PlacedJoint<Real>& rope,
                      const BasicSpan<Real>& span,
                      const StepConstants<Real>& step, auto& trace) {
  // While slack there is no row, and Σλ is forgotten.
  JointRow<Real>& row = rope.rows[0];
  const Mask<Real> slack = span.error < 0;
  trace(event<SlackTested>(span.error, slack, !slack));
  if (slack) return row.drop();

  const Real w = rope.a.inverseMass + rope.b.inverseMass;
  const Softness<Real> soft = jointSoftness(rope.spring, w, step, trace);
  const auto C = along(span.n, span.rA, span.rB, span.error, trace);
  buildRow(row, C, rope.a, rope.b, soft, step.h, trace);

  // A rope only pulls: Σλ ≤ 0.
  row.upper = 0;
  trace(boundsOf(row));
}
// endregion

// region rope.skip
// A rod that is skipped while slack. It has three faults.
template <class Real>
void buildSkippedRope(const PlacedJoint<Real>& rope,
                      const BasicSpan<Real>& span,
                      const StepConstants<Real>& step, auto& trace) {
  // First, the old Σλ is kept while slack, and warm-starts the next pull.
  JointRow<Real>& row = rope.rows[0];
  const Mask<Real> slack = span.error < 0;
  trace(event<SlackTested>(span.error, slack, !slack));
  if (slack) {
    row.on = false;
    return;
  }

  const Real w = rope.a.inverseMass + rope.b.inverseMass;
  const Softness<Real> soft = jointSoftness(rope.spring, w, step, trace);
  const auto C = along(span.n, span.rA, span.rB, span.error, trace);
  buildRow(row, C, rope.a, rope.b, soft, step.h, trace);

  // Second, nothing clamps Σλ, so the rope can push. Third, Σλ grows
  // only with warm starting, and without it the spring is far too stiff.
  row.accumulates = step.settings.warmStarting;
  trace(boundsOf(row));
}
// endregion

template <class Real>
void buildRope(const PlacedJoint<Real>& rope,
               const StepConstants<Real>& step, auto& trace) {
  const BasicSpan<Real> span = measure(rope, trace);
  const Mask<Real> apart = span.distance > coincident;
  if (!apart) return rope.rows[0].drop();
  using enum RopeMethod;
  switch (rope.method) {
    case Predictive: return buildPredictiveRope(rope, span, step, trace);
    case Clamped: return buildClampedRope(rope, span, step, trace);
    case SkipWhenSlack: return buildSkippedRope(rope, span, step, trace);
  }
}

}  // namespace impulse::detail
