#include "engine/solver/bounce.h"

#include <algorithm>
#include <map>

namespace impulse {
namespace {

// Enough for the two points of a box that lands flat to agree.
constexpr int bounceSweeps = 10;
// A hit may gain this share of its energy: the solver is no more exact.
constexpr double gainIgnored = 1e-4;

// A contact's row that gave an impulse in this step, built again as rigid.
struct Push {
  int contact, index;
  int a, b;  // Slots.
  double restitution;
  Row row;
  double approach = 0;  // Jv when the bodies arrived.
  bool fast = false;    // Whether that is enough to bounce.

  Place place(std::string_view phase, int iteration = 0) const {
    return {phase, iteration, none, contact, index};
  }
  double speed(const std::vector<Cell<Velocity>>& velocities) const {
    return speedAlong(row, velocities[a].value, velocities[b].value);
  }
};
using Pushes = std::vector<Push>;

Push pushOf(const Step& step, int contact, int index) {
  const Contact& c = step.contacts[contact];
  const int a = slotOf(c.pair.bodyA);
  const int b = slotOf(c.pair.bodyB);
  const bool friction = Contact::isFriction(index);
  const Vec2 n =
      friction ? turnRight(c.manifold.normal) : c.manifold.normal;
  const Vec2 p = c.manifold.points[Contact::pointOfRow(index)].position;
  const Ends<double> ends{step.scratch.mobilities[a].heft,
                          step.scratch.mobilities[b].heft, step.settings,
                          step.pace};
  Silent silent;
  const auto C =
      along(n, p - c.poseA.center, p - c.poseB.center, 0.0, silent);
  Push push{contact,
            index,
            a,
            b,
            friction ? 0 : c.restitution,
            holdingRow(C, ends, {}, silent)};
  push.row.applied = c.rows[index].applied;
  push.approach = push.speed(step.scratch.arrivals);
  push.fast = push.restitution > 0 &&
              push.approach < -step.settings.restitutionThreshold;
  return push;
}

int islandOf(const Step& step, int contact) {
  const ShapePair& pair = step.contacts[contact].pair;
  return step.scratch.islands.islandOf(
      step.bodies[pair.bodyA].isAwake() ? pair.bodyA : pair.bodyB);
}

void sweep(const Step& step, Pushes& pushes, std::string_view phase,
           int sweeps, auto& trace) {
  Scratch& scratch = step.scratch;
  for (int i = 1; i <= sweeps; ++i) {
    for (Push& push : pushes) {
      Velocity& vA = scratch.velocities[push.a].value;
      Velocity& vB = scratch.velocities[push.b].value;
      Motion a = motionOf(vA, scratch.mobilities[push.a].heft);
      Motion b = motionOf(vB, scratch.mobilities[push.b].heft);
      trace.at(push.place(phase, i));
      solveRow(push.row, a, b, trace);
      if (a.inverseMass > 0) vA = a.v;
      if (b.inverseMass > 0) vB = b.v;
    }
  }
}

// region step.restore
// `kept` gives the Σλ to warm-start with, from what it was.
void storeAgain(const Step& step, const Pushes& pushes, auto kept,
                auto& trace) {
  for (const Push& push : pushes) {
    RowResult& result = step.contacts[push.contact].rows[push.index];
    const RowResult before = result;

    // The row has given or taken more since it was stored.
    result = {kept(push, before.stored), push.row.applied, 0, push.row.n};
    trace.at(push.place(phase::store));
    trace(ImpulseStored{before, result});
  }
}
// endregion

// region step.take_back
// A point that was not closing fast was pushed only as the hit passed
// through it. That would smear one hit along a whole row of balls. So the
// bodies get back the speeds that they came with, and the hit is passed on
// in the next step.
void takeBack(const Step& step, Pushes& points, auto& trace) {
  for (Push& point : points) {
    point.row.bias =
        -(point.fast ? point.approach : larger(point.approach, 0));
    point.row.lower = -point.row.applied;
    point.row.upper = 0;
  }
  sweep(step, points, phase::takeBack, bounceSweeps, trace);
  const auto left = [](const Push& point, double stored) {
    return larger(stored + point.row.accumulated, 0);
  };
  storeAgain(step, points, left, trace);
  for (Push& point : points) {
    if (point.fast) point.approach = point.speed(step.scratch.velocities);
  }
}
// endregion

// region step.bounce
// A speculative contact slows a body so that it just lands, which leaves
// no speed to bounce with. So the speed that it came with is put back.
void bounceOff(const Step& step, Pushes points, auto& trace) {
  if (!std::ranges::all_of(points, &Push::fast) &&
      std::ranges::any_of(points, &Push::fast))
    takeBack(step, points, trace);

  Pushes bouncing;
  for (Push& point : points) {
    Row& row = point.row;
    row.bias = row.accumulated = 0;
    row.lower = -row.applied;  // Its total for the step is never a pull.
    row.upper = infinity;
    trace.at(point.place(phase::bounce));
    if (aimBounce(row, point.approach, point.restitution, step.settings,
                  trace))
      bouncing.push_back(point);
  }
  sweep(step, bouncing, phase::bounce, bounceSweeps, trace);

  // The shapes are parting, so there is nothing to warm-start.
  storeAgain(step, bouncing, [](auto&&...) { return 0.0; }, trace);
}
// endregion

// Σ P·K·P over all pairs of the impulses.
double sizeOf(const Step& step, const Pushes& pushes) {
  std::map<int, Motion> changes;
  const auto changeOf = [&](int slot) -> Motion& {
    const Motion atRest =
        motionOf(Velocity{}, step.scratch.mobilities[slot].heft);
    return changes.try_emplace(slot, atRest).first->second;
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

// region step.trim
// Leaving at e times the speed of arrival is safe for one point alone.
// Together with friction or with other points, it can add energy.
void trim(const Step& step, Pushes pushes, auto& trace) {
  // An impulse P whose speed goes from u to v does the work P·(u + v)/2.
  double gain = 0, leaving = 0;
  for (Push& push : pushes) {
    push = pushOf(step, push.contact, push.index);
    if (push.restitution > 1) return;  // It is meant to gain.
    const double v = push.speed(step.scratch.velocities);
    gain += push.row.applied * (push.approach + v) / 2;
    leaving += push.row.applied * v;
  }
  if (leaving <= 0 || gain <= gainIgnored * leaving) return;

  // Taking back a share t of every impulse takes t·leaving − t²·size/2.
  const double size = sizeOf(step, pushes);
  const double rest = larger(leaving * leaving - 2 * size * gain, 0);
  const double t = smaller((leaving - std::sqrt(rest)) / size, 1);
  for (Push& push : pushes)
    push.row.lower = push.row.upper = -t * push.row.applied;
  sweep(step, pushes, phase::trim, 1, trace);
  const auto left = [&](auto&, double stored) { return (1 - t) * stored; };
  storeAgain(step, pushes, left, trace);
}
// endregion

// Calls visit(contact, row) for each that gave an impulse in this step.
void forEachPush(const Step& step, auto visit) {
  for (const Constraint& c : step.scratch.constraints) {
    if (c.contact == none) continue;
    const Contact& contact = step.contacts[c.contact];
    for (int i = 0; i < 2 * contact.manifold.count; ++i) {
      if (contact.rows[i].applied != 0) visit(c.contact, i);
    }
  }
}

void bounceIslands(const Step& step, auto& trace) {
  if (!step.scratch.bouncy) return;
  forEachPush(step, [&](int contact, int row) {
    if (!Contact::isFriction(row) && step.contacts[contact].restitution > 0)
      notePush(step, contact, Contact::pointOfRow(row));
  });
  // A trace also shows why the others do not bounce.
  std::map<int, Pushes> islands;
  forEachPush(step, [&](int contact, int row) {
    const int island = islandOf(step, contact);
    if (step.scratch.islandsHit[island] || trace.records)
      islands[island].push_back(pushOf(step, contact, row));
  });
  for (const auto& [island, pushes] : islands) {
    if (step.settings.speculates()) {
      Pushes points = pushes;
      std::erase_if(points, [](const Push& push) {
        return push.restitution == 0 || push.row.applied < 0;
      });
      bounceOff(step, std::move(points), trace);
    }
    if (std::ranges::any_of(pushes, &Push::fast)) trim(step, pushes, trace);
  }
}

}  // namespace

void expectImpacts(const Step& step) {
  Scratch& scratch = step.scratch;
  if (!scratch.bouncy) return;
  scratch.islandsHit.assign(
      scratch.islands.find(step.bodies, step.joints, step.contacts).size(),
      false);
  scratch.arrivals = scratch.velocities;
}

void notePush(const Step& step, int contact, int point) {
  if (pushOf(step, contact, Contact::normalRow(point)).fast)
    step.scratch.islandsHit[islandOf(step, contact)] = true;
}

void noteVelocities(const Step& step) {
  Scratch& scratch = step.scratch;
  for (const Mover& mover : scratch.movers) {
    const int slot = slotOf(mover.body);
    if (mover.awake &&
        !scratch.islandsHit[scratch.islands.islandOf(mover.body)])
      scratch.arrivals[slot] = scratch.velocities[slot];
  }
}

void bounce(const Step& step, Silent& trace) {
  bounceIslands(step, trace);
}
void bounce(const Step& step, Recorder<StepDetail>& trace) {
  bounceIslands(step, trace);
}

}  // namespace impulse
