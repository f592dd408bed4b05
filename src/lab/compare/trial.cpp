#include "lab/compare/trial.h"

#include <algorithm>
#include <limits>
#include <numeric>

#include "formats/scene/descriptions.h"
#include "formats/scene/scene.h"
#include "formats/text/limits.h"
#include "lab/compare/step_part.h"
#include "playback/built_row.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

constexpr int roundedRuns = 4;
// Another engine rounds in other places, and may drift this much more than our rounded runs did.
constexpr double leeway = 10;
// A contact may begin a step earlier or later.
constexpr int lookAhead = 2;
constexpr double visible = 0.05;  // m

// Off by up to one unit in the last place, as after a few operations, and then stored as a float.
void roundOff(double& value, std::mt19937& noise) {
  const double share = static_cast<double>(noise()) * 0x1p-31 - 1;
  if (std::abs(value) < 1e30) value = static_cast<float>(value * (1 + share * 0x1p-23));
}

bool areApart(const World& first, const World& second) {
  return !std::ranges::equal(first.bodies, second.bodies, [](const Body& a, const Body& b) {
    return length(a.pose.center - b.pose.center) + a.reach * std::abs(a.pose.angle - b.pose.angle) <
           visible;
  });
}

}  // namespace

Trial::Trial(const World& start, const Log& log)
    : log_(log), start_(start), inStepOrder_(log.columns.size()), exact_{{start}} {
  exact_.accounts = std::ranges::any_of(
      log.columns, [](const LogColumn& column) { return column.probe.needsLedger(); });
  exact_.remembers = std::ranges::any_of(
      log.columns, [](const LogColumn& column) { return column.probe.needsBefore(); });
  std::iota(inStepOrder_.begin(), inStepOrder_.end(), 0);
  std::ranges::stable_sort(inStepOrder_, {},
                           [&](std::size_t i) { return partOf(log.columns[i].probe); });
}

void Trial::advance(Run& run, bool rounds) const {
  if (firstNonFiniteBody(run.world) != none) return;
  for (Body& body : run.world.bodies) {
    if (!rounds || !body.moves()) continue;
    for (double* value : {&body.pose.center.x, &body.pose.center.y, &body.pose.angle,
                          &body.velocity.linear.x, &body.velocity.linear.y, &body.velocity.angular})
      roundOff(*value, run.noise);
  }
  run.step();
  if (run.world.overcrowded)
    throw InputError(log_.origin, "the scene cannot be run as far as this log: " + describeHeap());
}

double Trial::read(const Run& run, std::size_t column, int step) const {
  if (firstNonFiniteBody(run.world) != none) return infinity;
  const Probe& probe = log_.columns[column].probe;
  if (probe.needsBefore() && (step == 0 || !builtRow(run.before, run.world, probe.owner.index)))
    return noValue;
  return probe.read({run.world, start_, step, &run.ledger, &run.before});
}

double Trial::ours(std::size_t column, int step) {
  const std::size_t width = log_.columns.size();
  if (step > limits::chartSteps + lookAhead + 1 || step * width > limits::chartSamples)
    throw InputError(log_.origin, "the log is past the limit of " +
                                      std::to_string(limits::chartSteps) + " steps, or of " +
                                      std::to_string(limits::chartSamples) +
                                      " steps times columns");
  ProgressScope progress(step);
  for (int next = static_cast<int>(values_.size() / width); next <= step; ++next) {
    progress.next();
    if (next > 0) advance(exact_, false);
    if (!firstTwoPoints_ && std::ranges::any_of(exact_.world.contacts, [](const Contact& contact) {
          return contact.manifold.count == 2;
        }))
      firstTwoPoints_ = next;
    for (std::size_t i = 0; i < width; ++i) values_.push_back(read(exact_, i, next));
  }
  return values_[step * width + column];
}

double Trial::spread(std::size_t column, int step) {
  const std::size_t width = log_.columns.size();
  while (rounded_.size() < roundedRuns)
    rounded_.push_back(
        {{start_, exact_.accounts, exact_.remembers}, std::mt19937(rounded_.size())});
  for (int next = static_cast<int>(spreads_.size() / width); next <= step; ++next) {
    for (Run& run : rounded_) {
      if (next > 0) advance(run, true);
    }
    // Any body counts, since one that the log leaves out may yet hit one that it has.
    if (!horizon_ && std::ranges::any_of(rounded_, [&](const Run& run) {
          return areApart(run.world, rounded_[0].world);
        }))
      horizon_ = next;
    for (std::size_t i = 0; i < width; ++i) {
      const Quantity& quantity = *log_.columns[i].probe.quantity;
      double most = next > 0 ? spreads_[spreads_.size() - width] : 0;
      for (const Run& run : rounded_)
        most = std::max(most, std::abs(differenceOf(quantity, read(run, i, next), ours(i, next))));
      spreads_.push_back(most);
    }
  }
  return spreads_[step * width + column];
}

std::optional<Trial::Pair> Trial::pairAt(const LogReading& reading, std::size_t column, int row,
                                         int step) {
  const LogColumn& logged = log_.columns[column];
  const Quantity& quantity = *logged.probe.quantity;
  const double written = logged.values[row];
  if (std::isnan(written)) return std::nullopt;
  const double theirs = reading.converted(logged, written);
  const double our = ours(column, step);
  // An engine may leave any number in a row that is off.
  if (logged.probe.needsBefore() && std::isnan(our)) return std::nullopt;
  return Pair{theirs, our, std::abs(differenceOf(quantity, theirs, our)),
              std::abs(reading.factorFor(logged)) * logged.rounding(written),
              usualTolerance + (std::isfinite(our) ? 1e-5 * std::abs(our) : 0)};
}

// The clock may be read before or after the step.
bool Trial::isClockOff(int row, int step) const {
  if (log_.steps.values.empty() || log_.times.values.empty()) return false;
  const double hertz = start_.settings.hertz;
  const double time = log_.times.values[row];
  return std::abs(time * hertz - step) > 1.5 + 1e-3 * step + hertz * log_.times.rounding(time);
}

void Trial::judge(Fit& fit, const LogReading& reading, std::optional<double> tolerance, int row,
                  int step) {
  for (const std::size_t i : inStepOrder_) {
    if (fit.departure) return;
    const std::optional<Pair> pair = pairAt(reading, i, row, step);
    if (!pair || (!std::isfinite(pair->theirs) && !std::isfinite(pair->ours))) {
      ++(pair ? fit.blownUp : std::isnan(log_.columns[i].values[row]) ? fit.empty : fit.unbuilt);
      continue;
    }
    const Probe& probe = log_.columns[i].probe;
    const std::string_view unit = probe.quantity->unit;
    const double allowed = tolerance.value_or(pair->usual + pair->rounding);
    if (pair->size > allowed) {
      const Departure here{row,          step,       probe.name,         std::string(unit),
                           pair->theirs, pair->ours, static_cast<int>(i)};
      if (!fit.drift) fit.drift = here;
      const bool tooFar = step == 0 || pair->size > allowed + leeway * spread(i, step + lookAhead);
      // Past the horizon a difference is neither a fault nor a test that was passed.
      if (step > 0 && horizon_ && *horizon_ <= step) continue;
      if (tooFar) {
        fit.departure = here;
        continue;
      }
      fit.mostExcused = std::max(fit.mostExcused, pair->size);
    }
    ++(pair->size > allowed ? fit.excused : fit.close);
    if (step > 0) fit.tested[i] = true;
    if (unit == "m") fit.largest = std::max(fit.largest, pair->size);
    if (pair->rounding > fit.coarsest) {
      fit.coarsest = pair->rounding;
      fit.coarsestColumn = i;
    }
  }
}

Fit Trial::fit(const LogReading& reading, std::optional<double> tolerance) {
  Fit fit;
  fit.pointOrder = start_.settings.pointOrder;
  fit.tested.resize(log_.columns.size());
  const double hertz = start_.settings.hertz;
  for (int row = 0; row < log_.rowCount() && !fit.departure && !fit.horizon; ++row) {
    const std::optional<int> step = reading.stepOf(log_, row, hertz);
    fit.skipped += step ? 0 : 1;
    if (!step) continue;
    if (isClockOff(row, *step))
      fit.drift = fit.departure =
          Departure{row, *step, "time", "s", log_.times.values[row], *step / hertz};
    const long before = fit.close + fit.excused;
    judge(fit, reading, tolerance, row, *step);
    if (fit.close + fit.excused > before && (before == 0 || *step > fit.lastStep)) {
      if (before == 0) fit.firstStep = *step;
      fit.lastStep = *step;
      ++fit.steps;
    }
    if (fit.drift && horizon_ && *horizon_ <= *step) fit.horizon = horizon_;
    fit.rows += fit.departure ? 0 : 1;
  }
  return fit;
}

Misfit Trial::misfit(const LogReading& reading, std::optional<double> tolerance, int rows,
                     double enough) {
  Misfit misfit;
  for (int row = 0; row < log_.rowCount() && (row < rows || misfit.size < enough); ++row) {
    misfit.rows = row + 1;
    const std::optional<int> step = reading.stepOf(log_, row, start_.settings.hertz);
    if (step && isClockOff(row, *step)) misfit.size = infinity;
    for (std::size_t i = 0; step && i < log_.columns.size(); ++i) {
      const std::optional<Pair> pair = pairAt(reading, i, row, *step);
      if (!pair) continue;
      // No run is closer than another by what is noise to both.
      const double allowed = std::max(tolerance.value_or(pair->usual), 1e-12);
      const double noise = pair->rounding + 0.1 * std::min(allowed, pair->usual);
      misfit.size = std::max(misfit.size, std::max(pair->size, noise) / (allowed + pair->rounding));
    }
  }
  return misfit;
}

bool Trial::isCloser(double factor, const Misfit& rival, const LogReading& reading,
                     std::optional<double> tolerance) {
  const double size = misfit(reading, tolerance, rival.rows).size;
  return std::isfinite(size) && rival.rows > 0 && factor * size <= rival.size;
}

Trials::Trials(const World& start, const Log& log) : log_(log), own_(start.settings.pointOrder) {
  trials_.try_emplace(own_, start, log);
}

Trial& Trials::with(PointOrder order) {
  if (const auto found = trials_.find(order); found != trials_.end()) return found->second;
  World start = trials_.at(own_).start();
  start.settings.pointOrder = order;
  return trials_.try_emplace(order, start, log_).first->second;
}

Fit Trials::fit(const LogReading& reading, std::optional<double> tolerance) {
  // Within a wide tolerance any order may pass, so the usual one gets to choose first.
  if (tolerance.value_or(0) > usualTolerance) {
    if (const Fit strict = fit(reading, {}); !strict.departure) {
      if (Fit wide = with(strict.pointOrder).fit(reading, tolerance); !wide.drift) return wide;
    }
  }
  const auto merit = [](const Fit& fit) {
    return std::tuple(fit.departure ? fit.departure->row : std::numeric_limits<int>::max(),
                      fit.departure ? 0 : fit.close);
  };
  Fit best = own().fit(reading, tolerance);
  for (const auto& [name, order] : pointOrders) {
    if (!best.drift || !own().hadTwoPoints(best.departure ? best.departure->step : best.lastStep))
      break;
    if (order == own_) continue;
    if (Fit other = with(order).fit(reading, tolerance); merit(other) > merit(best))
      best = std::move(other);
  }
  return best;
}

Misfit Trials::misfitUpTo(double enough, const LogReading& reading,
                          std::optional<double> tolerance) {
  const Fit best = fit(reading, tolerance);
  if (!best.drift) return {};
  const int rows = best.departure.value_or(*best.drift).row + 1;
  return with(best.pointOrder).misfit(reading, tolerance, rows, enough);
}

}  // namespace impulse
