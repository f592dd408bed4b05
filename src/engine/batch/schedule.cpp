#include "engine/batch/schedule.h"

#include <numeric>

#include "engine/constraints/joint_rows.h"

namespace impulse::detail {
namespace {

// How many kinds are looked through for a match. To miss one only leaves
// some lanes idle.
constexpr int recent = 16;

int kindAmong(std::vector<JointParameters>& known, const Joint& joint) {
  const JointParameters parameters = parametersOf(joint);
  const int count = static_cast<int>(known.size());
  for (int i = count - 1; i >= std::max(count - recent, 0); --i) {
    if (known[i] == parameters) return i;
  }
  known.push_back(parameters);
  return count;
}

bool isSolved(const SolverBodies& bodies, int a, int b) {
  return (bodies[a].awake || bodies[b].awake) &&
         bodies[a].inverseMass + bodies[b].inverseMass > 0;
}

}  // namespace

void Schedule::listContacts(std::span<const Contact> contacts,
                            const SolverBodies& bodies) {
  bouncy_ = false;
  for (int i = 0; i < std::ssize(contacts); ++i) {
    const Contact& later =
        contacts[std::min<std::size_t>(i + 24, contacts.size() - 1)];
    prefetch(later.pair);
    prefetch(later.manifold.count);
    const auto [a, b, shapeA, shapeB] = contacts[i].pair;
    if (!isSolved(bodies, a, b)) continue;
    const bool bouncy = contacts[i].restitution > 0;
    bouncy_ = bouncy_ || bouncy;
    const int kind = contacts[i].manifold.count - 1 + (bouncy ? 2 : 0);
    links_.push_back({i, a, b, kind});
  }
  plan_.contacts = links_.size();
}

void Schedule::listJoints(std::span<const Joint> joints,
                          const SolverBodies& bodies) {
  plan_.parameters.clear();
  leftovers_ = false;
  for (int i = 0; i < std::ssize(joints); ++i) {
    prefetchAhead(joints, i);
    const Joint& joint = joints[i];
    if (!isSolved(bodies, joint.bodyA, joint.bodyB)) continue;
    const int kind = kindAmong(plan_.parameters, joint);
    links_.push_back({i, joint.bodyA, joint.bodyB, kind});
    const auto& rows = kindOf(joint.type).list;
    for (int row = 0; isDrive(rows[row].role); ++row) {
      leftovers_ |= !plan_.parameters[kind].uses(rows[row].role) &&
                    joint.rows[row] != RowResult{};
    }
  }
}

bool Schedule::list(std::span<const Contact> contacts,
                    std::span<const Joint> joints,
                    const SolverBodies& bodies, const Settings& settings,
                    int lanes) {
  lastPlan_ = plan_;
  lastLinks_.swap(links_);
  links_.clear();
  listContacts(contacts, bodies);
  listJoints(joints, bodies);
  plan_.lanes = lanes;
  plan_.order = settings.solveOrder();
  plan_.splits = plan_.contacts > 0 && splitsContacts(settings);
  for (const JointParameters& joint : plan_.parameters)
    plan_.splits = plan_.splits || splitsJoint(joint, settings);
  if (plan_ == lastPlan_ && links_ == lastLinks_) return false;
  colors_.assign(links_.size(), 0);
  return true;
}

// Each link joins the last batch of its color and kind, if that has room.
void Schedule::fill(Batches& batches, std::size_t first, std::size_t end,
                    auto width) {
  struct Open {
    int kind, batch, room;
  };
  std::array<std::array<Open, recent>, crowdedColor + 1> open;
  std::array<int, crowdedColor + 2> counts{};
  places_.resize(links_.size());
  for (std::size_t i = first; i < end; ++i) {
    const int color = colors_[i], kind = links_[i].kind;
    if (counts[color] == 0) open[color].fill({none, 0, 0});
    Open& last = open[color][kind % recent];
    if (last.kind != kind || last.room == 0)
      last = {kind, counts[color]++,
              color == crowdedColor ? 1 : width(kind)};
    places_[i] = last.batch;
    --last.room;
  }
  std::exclusive_scan(counts.begin(), counts.end(), batches.starts.begin(),
                      0);
  batches.all.assign(batches.starts.back(), {});
  batches.listed.clear();
  for (std::size_t i = first; i < end; ++i) {
    const int place = batches.starts[colors_[i]] + places_[i];
    Batch& batch = batches.all[place];
    if (batch.used == 0) {
      batch.members.fill(links_[i].index);
      batch.kind = links_[i].kind;
      batches.listed.push_back(place);
    }
    batch.members[batch.used++] = links_[i].index;
  }
}

void Schedule::batch() {
  ++version_;
  fill(contacts_, 0, plan_.contacts,
       [&](int /*kind*/) { return plan_.lanes; });
  fill(joints_, plan_.contacts, links_.size(), [&](int kind) {
    // A joint whose code branches on whether it is slack is solved alone.
    const JointParameters& joint = plan_.parameters[kind];
    const bool branches =
        hasLength(joint.type) &&
        (plan_.splits || joint.method != RopeMethod::Predictive);
    return branches ? 1 : plan_.lanes;
  });
}

}  // namespace impulse::detail
