#pragma once

#include "lab/compare/clues.h"
#include "lab/compare/suspects.h"

namespace impulse {

/// Where a log first departs from our run of a scene, and why.
struct Comparison {
  enum class Verdict {
    Agrees,
    Chaos,  ///< It agrees for as long as rounding lets any two runs agree.
    Explained,
    Unexplained
  };

  Verdict verdict = Verdict::Agrees;
  /// Whether it departs; by a tolerance that was given, chaos does too.
  bool differs = false;
  std::optional<Departure> departure;
  /// If it is explained: the simplest causes, which fit equally well.
  std::vector<Suspect> causes;
  /// If not: a mistake that follows the log clearly further than our own run, and up to which step.
  std::optional<std::pair<std::string, int>> nearest;
  Overrides nearestChanges;
  /// For any departure after step 0 but that of the clock. Only an unexplained one is told them.
  std::optional<Clues> clues;
  /// Whether some mistake follows the log, though none does so clearly better than our own run.
  bool tooSlight = false;
  /// Of our own run, in the order of contact points that follows the log best.
  Fit fit;
  /// Whether a contact had two points before it departs.
  bool hadTwoPoints = false;
  /// What makes our run follow the log: the first cause, or else another order of contact points.
  std::optional<Suspect> remedy;
  /// A few sentences, each on a line; and those of them that are not about the command line.
  std::string report, reportWithoutFlags;
};

/// The report without flags, with each cause's name in words.
std::string reportInWords(const Comparison& comparison);

/// Throws `InputError`, also for a log that differs nowhere because it tests nothing.
Comparison compare(const Node& scene, const Log& log, const LogReading& reading,
                   std::optional<double> tolerance = {});

}  // namespace impulse
