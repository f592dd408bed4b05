#include "lab/compare/pair_search.h"

#include <algorithm>

#include "formats/scene/scene.h"
#include "lab/compare/trial.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

// Among so many pairs, one must do a lot not to fit by chance. Our own run must be off by this
// many times as much as the pair,
constexpr double pairCloser = 40;
// and each of the two alone by this many,
constexpr double pairCloserThanPart = 10;
// while the pair stays within this many times what is allowed.
constexpr double pairOff = 2;

class PairSearcher {
 public:
  PairSearcher(const Node& scene, const Log& log, const LogReading& reading,
               std::optional<double> tolerance)
      : scene_(scene),
        log_(log),
        reading_(reading),
        // A wide one would let too many pairs through.
        tolerance_(tolerance.value_or(0) > usualTolerance ? std::nullopt : tolerance),
        own_(misfitWith({}, pairCloser)) {}

  /// Leaves out those that have led before.
  std::vector<Suspect> partnersOf(const Suspect& lead) {
    const Node scene = changedScene(scene_, lead.changes);
    const Misfit alone = misfitWith(lead.changes, pairCloserThanPart);
    const std::vector<Suspect> all = physicsSuspects(readScene(scene).world, log_, reading_);
    std::vector<Suspect> partners;
    ProgressScope progress(static_cast<double>(all.size()));
    for (const Suspect& second : all) {
      progress.next();
      if (shareKey(lead, second) || std::ranges::count(led_, second.name) > 0) continue;
      unlessPastLimit([&] {
        Trials trials(readScene(changedScene(scene, second.changes)).world, log_);
        if (!keepsUp(trials, std::max(own_.rows, alone.rows))) return;
        const Fit fit = trials.fit(reading_, tolerance_);
        const auto beats = [&](double factor, const Misfit& rival) {
          return trials.with(fit.pointOrder).isCloser(factor, rival, reading_, tolerance_);
        };
        if (!fit.departure && beats(pairCloser, own_) && beats(pairCloserThanPart, alone) &&
            beats(pairCloserThanPart, misfitWith(second.changes, pairCloserThanPart)))
          partners.push_back(second);
      });
    }
    led_.push_back(lead.name);
    return partners;
  }

 private:
  // Far enough for a pair to be that many times as close.
  Misfit misfitWith(const Overrides& changes, double factor) const {
    return Trials(readScene(changedScene(scene_, changes)).world, log_)
        .misfitUpTo(pairOff * factor, reading_, tolerance_);
  }

  // Whether it stays near the log for so many rows, in some order of contact points. That takes no
  // rounded runs, so most pairs are ruled out cheaply.
  bool keepsUp(Trials& trials, int rows) const {
    for (const auto& [name, order] : pointOrders) {
      Trial& trial = trials.with(order);
      const Misfit misfit = trial.misfit(reading_, tolerance_, 0, pairOff);
      if (misfit.size < pairOff || misfit.rows > rows) return true;
      if (!trial.hadTwoPoints(limits::chartSteps)) break;
    }
    return false;
  }

  const Node& scene_;
  const Log& log_;
  LogReading reading_;
  std::optional<double> tolerance_;
  Misfit own_;
  std::vector<std::string> led_;
};

}  // namespace

std::vector<Suspect> pairsThatFit(const Node& scene, const Log& log, std::vector<Suspect> leads,
                                  const LogReading& reading, std::optional<double> tolerance) {
  std::vector<Suspect> pairs;
  if (leads.empty()) return pairs;
  PairSearcher searcher(scene, log, reading, tolerance);
  // Each partner leads in turn, to find the pairs that fit as well.
  const std::size_t most = leads.size() + 8;
  ProgressScope progress(static_cast<double>(leads.size()));
  for (std::size_t i = 0; i < std::min(leads.size(), most); ++i) {
    progress.next();
    const Suspect lead = leads[i];
    unlessPastLimit([&] {
      for (const Suspect& partner : searcher.partnersOf(lead)) {
        pairs.push_back(both(lead, partner));
        if (std::ranges::count(leads, partner.name, &Suspect::name) == 0) leads.push_back(partner);
      }
    });
  }
  return pairs;
}

}  // namespace impulse
