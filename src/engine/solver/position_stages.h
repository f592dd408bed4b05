#pragma once

// The stages of a substep of XPBD.

#include "engine/solver/prepare.h"
#include "engine/solver/projection.h"

namespace impulse::detail {

/// A constraint's two bodies. Moving one moves it in the step.
inline std::array<MovedBody, 2> movedBodiesOf(
    const Bundle<double>& c, const SolverStep<double>& step) {
  const auto [a, b] = step.bodiesOf(c);
  const int i = c.bodyA.of[0], j = c.bodyB.of[0];
  return {{{a, step.poses[i], step.moves[i]},
           {b, step.poses[j], step.moves[j]}}};
}

/// Notes where the bodies stand, from which their moves are counted.
inline void startMoves(const Step& step) {
  step.work.bodies.followPoses();
  step.moves.resize(step.bodies.size());
  step.moves.fill({});
}

// region xpbd.predict
void predict(const Step& step, auto& trace) {
  trace.at({phase::predict});
  const double h = step.settings.solverStep();
  startMoves(step);
  for (const MovingBody& body : step.movingBodies()) {
    const Velocity v = step.velocities[body.index];
    Pose& x = step.poses[body.index];
    Pose& dx = step.moves[body.index];
    const Pose before = x;

    // Move as if there were no constraints. It is only a guess.
    dx = {h * v.linear, h * v.angular};
    x.center += dx.center;
    x.angle += dx.angle;
    trace(PosePredicted{{body.index, before, x, v}});
  }
}
// endregion

/// Builds the joint's rows where its bodies are at this moment.
void prepareMovedJoint(JointConstraint<double>& joint,
                       const SolverStep<double>& step, auto& trace) {
  for (const int i : {joint.bodyA.of[0], joint.bodyB.of[0]})
    step.work.bodies.headings[i] = Rotation(step.poses[i].angle).heading();
  prepareJoint(joint, step, trace);
}

/// `aimProjections`, for those of the joint's rows that are on.
inline void aimJoint(const JointConstraint<double>& joint,
                     const MovedBody& a, const MovedBody& b, double h) {
  std::array<Row*, maxRows> on{};
  std::size_t count = 0;
  for (JointRow<double>& row : joint.rows) {
    if (row.on) on[count++] = &row;
  }
  aimProjections(std::span(on).first(count), a, b, h,
                 joint.rows[0].leads ? leadingBeta : 1);
}

// region xpbd.joint
void projectJoint(JointConstraint<double>& joint,
                  const SolverStep<double>& step, auto& trace) {
  // The same C and J as ever, but from where the bodies are right now.
  trace.atJoint(joint.index());
  prepareMovedJoint(joint, step, trace);
  const auto [a, b] = movedBodiesOf(joint, step);
  aimJoint(joint, a, b, step.h);

  const auto& rows = joint.rows;
  const std::size_t last = rows.size() - 1;
  for (JointRow<double>& row : rows) {
    if (!row.on) continue;
    trace.atRow(row.index);
    // A motor, a limit or an angle lock looks ahead to the last two rows.
    const double knockOn =
        row.leads ? knockOnOf(row, rows[last - 1], rows[last], a, b, step.h)
                  : 0;
    project(row, a, b, step.h, knockOn, trace);
  }
}
// endregion

/// Point i, where its bodies are at this moment.
inline ContactPoint<double> movedPoint(
    const ContactConstraint<double>& contact, int i,
    const SolverStep<double>& step) {
  const ContactPoint<double> atStart =
      shifted(contact.point(i), step.shifts[contact.bodyA],
              step.shifts[contact.bodyB]);
  return shifted(atStart, step.moves[contact.bodyA],
                 step.moves[contact.bodyB]);
}

// region xpbd.contact
void projectNormals(ContactConstraint<double>& contact,
                    const SolverStep<double>& step, auto& trace) {
  const auto [a, b] = movedBodiesOf(contact, step);
  Row&& first = contact.normalRow(0);
  Row&& second = contact.normalRow(1);
  const std::array<Row*, 2> rows{&first, &second};
  for (int i = 0; i < contact.count; ++i) {
    trace.atRow(Contact::normalRow(i));
    const ContactPoint<double> p = movedPoint(contact, i, step);
    buildNormalRow(*rows[i], p, contact.a, contact.b, step, trace);
  }
  aimProjections(std::span(rows).first(contact.count), a, b, step.h, 1);

  double knockOn = 0;
  if (contact.count == 2) {
    const double coupling = couplingOf<double>(first, second, a, b);
    const double e1 = errorOf(first, a, b, step.h);
    const double e2 = errorOf(second, a, b, step.h);
    knockOn = coupling * secondPush(first, second, e1, e2, coupling);
  }
  for (int i = 0; i < contact.count; ++i) {
    trace.atRow(Contact::normalRow(i));
    project(*rows[i], a, b, step.h, i == 0 ? knockOn : 0, trace);
  }
}
// endregion

// region xpbd.friction
// Friction that only took away speed would let a box creep down a slope,
// by one prediction in each substep. So it moves the surfaces back.
void projectFriction(ContactConstraint<double>& contact,
                     const SolverStep<double>& step, auto& trace) {
  const auto [a, b] = movedBodiesOf(contact, step);
  double& slip = step.contacts[contact.index()].slip;
  for (int i = 0; i < contact.count; ++i) {
    trace.atRow(Contact::frictionRow(i));
    const double grip = contact.friction * contact.normalRow(i).accumulated;
    Row&& row = contact.frictionRow(i);
    buildFrictionRow(row, contact.point(i), contact.a, contact.b, grip,
                     trace);

    // C is how far they have slid since friction last acted.
    row.beta = 1;
    row.bias = slip / step.h;
    project(row, a, b, step.h, 0, trace);
  }

  // What it could not take back has slid for good, so count from here.
  slip = -movedAlong(contact.frictionRow(0), a, b);
}
// endregion

// region xpbd.sweep
// One sweep. Each row sees the positions that those before it left.
[[gnu::flatten, gnu::noinline]]
void projectAll(SolverStep<double>& step, auto& trace) {
  trace.at({phase::project, 1});
  for (const Group<double>& group : step.groups()) {
    for (ContactConstraint<double>& contact : group.contacts) {
      trace.atContact(contact.index());
      projectNormals(contact, step, trace);
      projectFriction(contact, step, trace);
    }
    for (auto& joint : group.joints) projectJoint(joint, step, trace);
  }
}
// endregion

// region xpbd.derive
void deriveVelocities(const Step& step, auto& trace) {
  trace.at({phase::derive});
  const double h = step.settings.solverStep();
  for (const MovingBody& body : step.movingBodies()) {
    if (!body.awake) continue;  // A kinematic body keeps its own.
    Velocity& v = step.velocities[body.index];
    const Velocity before = v;

    // The velocity is whatever gets the body from where it was to where
    // it has ended up: Δx is the prediction plus every correction.
    const Pose dx = step.moves[body.index];
    v = {dx.center / h, dx.angle / h};
    trace(VelocityDerived{body.index, dx, before, v});
  }
}
// endregion

// region xpbd.relax
// A point that was pushed out would keep that speed, and hop. An impulse
// brings it to rest, with no more than takes back its push.
void relaxContact(ContactConstraint<double>& contact,
                  const SolverStep<double>& step, auto& trace) {
  auto [a, b] = step.bodiesOf(contact);
  Row&& first = contact.normalRow(0);
  Row&& second = contact.normalRow(1);
  const std::array<Row*, 2> rows{&first, &second};
  const std::array pushed{first.accumulated > 0,
                          contact.count == 2 && second.accumulated > 0};
  for (int i = 0; i < contact.count; ++i) {
    if (!pushed[i]) continue;
    trace.atRow(Contact::normalRow(i));
    const bool leads = i == 0 && pushed[1];
    rows[i]->bias = leads ? knockOnOfSecond(first, second, a, b) : 0;
    solveRow(*rows[i], a, b, trace);
    rows[i]->bias = 0;
  }

  // Friction's total stays within μ times what is left of the push.
  for (int i = 0; i < contact.count; ++i) {
    if (!pushed[i]) continue;
    trace.atRow(Contact::frictionRow(i));
    Row&& friction = contact.frictionRow(i);
    friction.upper = contact.friction * rows[i]->accumulated;
    friction.lower = -friction.upper;
    solveRow(friction, a, b, trace);
  }
  step.setVelocities(contact, a, b);
}
// endregion

// region xpbd.slip
[[gnu::flatten, gnu::noinline]]
void relaxContacts(SolverStep<double>& step, auto& trace) {
  trace.at({phase::relax, 1});
  for (const Group<double>& group : step.groups()) {
    for (ContactConstraint<double>& contact : group.contacts) {
      trace.atContact(contact.index());
      relaxContact(contact, step, trace);

      // Later projections have dragged the surfaces on. Friction will
      // take that back in the next substep, so that a stack cannot creep.
      trace.atRow(Contact::frictionRow(0));
      const auto [a, b] = movedBodiesOf(contact, step);
      double& slip = step.contacts[contact.index()].slip;
      slip += movedAlong(contact.frictionRow(0), a, b);
      trace(SlipMeasured{slip});
    }
  }
}
// endregion

}  // namespace impulse::detail
