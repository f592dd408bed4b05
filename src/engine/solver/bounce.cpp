#include "engine/solver/bounce.h"

namespace impulse::detail {

Push pushOf(const Step& step, int contact, int index) {
  const Contact& c = step.contacts[contact];
  const bool friction = Contact::isFriction(index);
  const Vec2 n =
      friction ? turnRight(c.manifold.normal) : c.manifold.normal;
  const Vec2 p = c.manifold.points[Contact::pointOfRow(index)].position;
  Push push{contact, index, c.pair.bodyA, c.pair.bodyB,
            friction ? 0 : c.restitution};
  const auto massOf = [&](int body) {
    return InverseMass<double>{step.work.bodies[body].inverseMass,
                               step.work.bodies[body].inverseInertia};
  };
  const auto C =
      along(n, p - c.poseA.center, p - c.poseB.center, 0.0, Silent{});
  holdRow(push.row, C, massOf(push.a), massOf(push.b), {}, Silent{});
  push.row.applied = c.rows[index].applied;
  push.kept = c.rows[index].stored;
  push.approach = push.speed(step.work.arrivals.velocities);
  push.fast = push.restitution > 0 &&
              push.approach < -step.settings.restitutionThreshold;
  return push;
}

namespace {

int islandOf(const Step& step, int contact) {
  const ShapePair& pair = step.contacts[contact].pair;
  return step.work.islands.islandOf(
      step.bodies[pair.bodyA].isAwake() ? pair.bodyA : pair.bodyB);
}

// Calls visit(contact, row) for each that gave an impulse in this step.
void forEachPush(const Step& step, auto visit) {
  for (const Link& link : step.work.schedule.contactLinks()) {
    const Contact& contact = step.contacts[link.index];
    for (int i = 0; i < 2 * contact.manifold.count; ++i) {
      if (contact.rows[i].applied != 0) visit(link.index, i);
    }
  }
}

}  // namespace

double sizeOf(const Step& step, const Pushes& pushes) {
  std::map<int, SolverBody<double>> changes;
  const auto changeOf = [&](int body) -> SolverBody<double>& {
    return changes.try_emplace(body, solverBodyOf(step, body, {}))
        .first->second;
  };
  for (Push push : pushes)
    applyImpulse(push.row, push.row.applied, changeOf(push.a),
                 changeOf(push.b));
  double sum = 0;
  for (const Push& push : pushes) {
    sum += push.row.applied *
           speedAlong(push.row, changeOf(push.a).v, changeOf(push.b).v);
  }
  return sum;
}

std::map<int, Pushes> pushesByIsland(const Step& step, bool onlyIfHit) {
  forEachPush(step, [&](int contact, int row) {
    if (!Contact::isFriction(row) && step.contacts[contact].restitution > 0)
      notePush(step, contact, Contact::pointOfRow(row));
  });
  std::map<int, Pushes> islands;
  forEachPush(step, [&](int contact, int row) {
    const int island = islandOf(step, contact);
    if (step.work.arrivals.islandsHit[island] || !onlyIfHit)
      islands[island].push_back(pushOf(step, contact, row));
  });
  return islands;
}

void expectImpacts(const Step& step) {
  const std::size_t islands =
      step.work.islands.find(step.bodies, step.joints, step.contacts)
          .size();
  step.work.arrivals.islandsHit.assign(islands, false);
  step.work.arrivals.velocities = step.velocities;
}

void notePush(const Step& step, int contact, int point) {
  if (pushOf(step, contact, Contact::normalRow(point)).fast)
    step.work.arrivals.islandsHit[islandOf(step, contact)] = true;
}

void noteVelocities(const Step& step) {
  Arrivals& arrivals = step.work.arrivals;
  for (const MovingBody& body : step.movingBodies()) {
    if (body.awake &&
        !arrivals.islandsHit[step.work.islands.islandOf(body.index)])
      arrivals.velocities[body.index] = step.velocities[body.index];
  }
}

}  // namespace impulse::detail
