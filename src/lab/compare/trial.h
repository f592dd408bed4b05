#pragma once

#include <map>
#include <random>

#include "engine/world/step.h"
#include "formats/log/log_reading.h"

namespace impulse {

/// The first number of a log that rounding cannot account for; within a step, the one that the step
/// arrives at first. Values are in our units.
struct Departure {
  int row = 0, step = 0;
  std::string quantity;
  std::string unit;
  double theirs = 0, ours = 0;
  int column = none;  ///< Of the log; `none` for its clock.
};

/// How a log, read in some way, fits a run.
struct Fit {
  std::optional<Departure> departure;
  /// The first difference that is more than the tolerance, even if rounding can account for it.
  std::optional<Departure> drift;
  /// From this step on, rounding alone changes the motion visibly, so nothing can be judged.
  std::optional<int> horizon;
  PointOrder pointOrder{};  ///< Of the run.
  int rows = 0;             ///< That were judged.
  int skipped = 0;          ///< Rows that fall between steps.
  /// The first and the last step with a number that was judged, and how many have one.
  int firstStep = 0, lastStep = 0, steps = 0;
  /// For each column, whether a number after step 0 was judged.
  std::vector<bool> tested;
  long close = 0;          ///< Numbers within the tolerance.
  long excused = 0;        ///< Numbers beyond it, by no more than rounding can grow to.
  long empty = 0;          ///< Cells.
  long unbuilt = 0;        ///< Numbers of a row that our step did not build.
  long blownUp = 0;        ///< Numbers that are not finite in either run, and so prove nothing.
  double largest = 0;      ///< Of the differences in position, in meters.
  double mostExcused = 0;  ///< Of the differences that were excused, in their own units.
  /// The most that the log's printed digits can hide, in our units, and the column where they do.
  double coarsest = 0;
  std::size_t coarsestColumn = 0;
};

/// The largest difference in a log's first rows, as a multiple of what is allowed. Rounding that
/// adds up is no excuse here, so it says which of two runs is the closer.
struct Misfit {
  double size = 0;
  int rows = 0;
};

/// In SI units, unless another is given.
inline constexpr double usualTolerance = 1e-4;

/// A run of a scene to hold a log against. It is simulated only as far as the log keeps up with it.
/// To learn what rounding can do to this very scene, it is run again in imitation single precision.
class Trial {
 public:
  Trial(const World& start, const Log& log);

  /// Without a tolerance, one that suits single precision. Throws `InputError` past the limits.
  Fit fit(const LogReading& reading, std::optional<double> tolerance);
  /// Over `rows` rows, and then on for as long as it is less than `enough`.
  Misfit misfit(const LogReading& reading, std::optional<double> tolerance, int rows,
                double enough = 0);
  /// Whether it is that many times as close to the log as a rival, on the rival's rows.
  bool isCloser(double factor, const Misfit& rival, const LogReading& reading,
                std::optional<double> tolerance);
  /// Our value for a column of the log.
  double ours(std::size_t column, int step);
  const World& start() const { return start_; }
  /// Whether a contact has had two points by a step that was simulated.
  bool hadTwoPoints(int step) const { return firstTwoPoints_ && *firstTwoPoints_ <= step; }

 private:
  struct Run : Runner {
    std::mt19937 noise{};  // NOLINT(bugprone-random-generator-seed): a verdict must repeat.
  };

  /// A number of the log beside ours, in our units.
  struct Pair {
    double theirs, ours;
    double size;      ///< Of their difference.
    double rounding;  ///< Of the log's digits.
    double usual;     ///< What single precision needs.
  };

  /// Nothing for an empty cell, or for a row that our step did not build.
  std::optional<Pair> pairAt(const LogReading& reading, std::size_t column, int row, int step);
  bool isClockOff(int row, int step) const;
  void advance(Run& run, bool rounds) const;
  double read(const Run& run, std::size_t column, int step) const;
  /// The most that a rounded run has differed from ours up to a step.
  double spread(std::size_t column, int step);
  void judge(Fit& fit, const LogReading& reading, std::optional<double> tolerance, int row,
             int step);

  const Log& log_;
  World start_;
  std::vector<std::size_t> inStepOrder_;  // The log's columns.
  Run exact_;
  std::vector<Run> rounded_;
  std::vector<double> values_, spreads_;  // By step, then by column.
  std::optional<int> horizon_, firstTwoPoints_;
};

/// The trials of a scene with each order of a contact's two points, since any of them is right.
class Trials {
 public:
  Trials(const World& start, const Log& log);

  /// That of the scene's own order, unless another follows the log better.
  Fit fit(const LogReading& reading, std::optional<double> tolerance);
  /// In that order, up to where it is off by `enough` times what is allowed. No rows if it agrees.
  Misfit misfitUpTo(double enough, const LogReading& reading, std::optional<double> tolerance);
  Trial& with(PointOrder order);
  Trial& own() { return with(own_); }

 private:
  const Log& log_;
  PointOrder own_;
  std::map<PointOrder, Trial> trials_;
};

/// Passes over a trial whose changes put the scene or the log past a limit.
void unlessPastLimit(const auto& work) {
  try {
    work();
  } catch (const Canceled&) {
    throw;
  } catch (const InputError&) {
    return;
  }
}

}  // namespace impulse
