#include "formats/scene/descriptions.h"

#include "formats/scene/key_table.h"
#include "formats/scene/wording.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"

namespace impulse {
namespace {

const char* cureTitle(Solver solver) {
  switch (solver) {
    case Solver::SequentialImpulses: return "Sequential impulses";
    case Solver::SoftStep: return "Substeps";
    case Solver::Xpbd: return "XPBD";
  }
  return "";
}

}  // namespace

std::string passesKey(const SolverKind& kind) {
  return std::string(kind.pass()) + "s";
}

std::vector<Cure> curesFor(const Settings& settings) {
  if (settings.isExplicit()) return {{"Semi-implicit Euler", "integrator=semi_implicit"}};
  const SolverKind kind = settings.kind();
  const std::string passes = passesKey(kind);
  const int times = kind.hasSubsteps ? 4 : 10;
  const int more = std::clamp(settings.passes() * times, times, limits::iterations);
  std::vector<Cure> cures{{"More " + passes, passes + "=" + std::to_string(more)}};
  for (const auto& [name, solver] : solvers) {
    if (solver != settings.solver)
      cures.push_back({cureTitle(solver), "solver=" + std::string(name)});
  }
  if (kind.correctsByShares() && settings.correction != Correction::SplitImpulses)
    cures.push_back({"Split impulses", "correction=split_impulses"});
  return cures;
}

std::string describeHeap() {
  return "the bodies are heaped on each other: " +
         moreThanLimit(limits::overlaps, "pairs of shapes") + " may overlap";
}

std::string describe(const Instability& instability) {
  const std::string culprit =
      "the " + std::string(instability.kind) + " " + inQuotes(instability.culprit);
  const std::string amount = roundedNumber(instability.amount);
  return "the run is unstable: by step " + std::to_string(instability.frame) +
         (instability.sign == Instability::Sign::Gap
              ? ", " + culprit + " has come " + amount + " m apart"
              : ", it has gained " + amount + " J that nothing put in, and " + culprit +
                    " is the most agitated");
}

std::string describe(const Divergence& divergence) {
  if (divergence.body.empty())
    return "in frame " + std::to_string(divergence.frame) + " " + describeHeap();
  return "the simulation blew up in frame " + std::to_string(divergence.frame) + ": the body " +
         inQuotes(divergence.body) + " no longer has a finite position and velocity";
}

std::string describe(ExactAnswer::Status status) {
  using enum ExactAnswer::Status;
  switch (status) {
    case Unique: return "the exact impulses are unique";
    case NotUnique: return "the exact impulses are not unique: rows repeat each other";
    case NoRows: return "no exact answer: no row was solved";
    case TooLarge: return "no exact answer: over " + std::to_string(RowSystem::mostRows) + " rows";
    case Substeps: return "no exact answer: each substep has other equations";
    case Contradictory: return "no exact answer: the rows contradict each other";
    case FrictionUnsettled: break;
  }
  return "no exact answer: sliding friction keeps moving its own bounds";
}

std::string describe(const Settings& settings) {
  const SolverKind kind = settings.kind();
  Overrides said{{"solver", Node::ofText(std::string(kind.name))},
                 {"hertz", Node::of(settings.hertz)},
                 {passesKey(kind), Node::of(settings.passes())}};
  Settings given = settings;
  const SceneKeys now = keysOf(given);
  for (const char* name : {"warm_starting", "position_correction", "accumulate_impulses",
                           "correction", "smooth_seams", "integrator", "speculative", "sleeping"}) {
    const Node value = findKey(now, name)->usual();
    if (!value.sameValue(findKey(usualKeys<Settings>(), name)->usual()))
      said.push_back({name, value});
  }
  std::vector<std::string> phrases(said.size());
  std::ranges::transform(said, phrases.begin(), inWords);
  return joined(phrases, ", ");
}

}  // namespace impulse
