#include "content/compare/comparison.h"

#include <algorithm>
#include <set>

#include "content/scene/scene.h"
#include "content/text/words.h"
#include "engine/world/step.h"
#include "playback/labor.h"

namespace impulse {
namespace {

struct Tried {
  Suspect suspect;
  Fit fit;
};

Suspect both(const Suspect& first, Suspect second) {
  if (first.name.empty()) return second;
  second.name = first.name + " + " + second.name;
  second.words = first.words + "; and " + second.words;
  second.changes.insert(second.changes.begin(), first.changes.begin(), first.changes.end());
  return second;
}

class Detective {
 public:
  Detective(const Node& scene, const Log& log, const LogReading& reading,
            std::optional<double> tolerance)
      : scene_(withIds(scene)),
        log_(log),
        plain_{"", "", {}, reading},
        tolerance_(tolerance),
        trial_(readScene(scene_).world, log),
        own_(trial_.fit(reading, tolerance)) {}

  const Fit& own() const { return own_; }
  const World& start() const { return trial_.start(); }
  /// A log whose times fall between our steps has not been compared at all.
  bool isOffBeat() const { return own_.rows <= 1 && own_.skipped > 0 && !own_.departure; }
  const Tried* closest() const {
    const auto best = std::ranges::max_element(tried_, {}, [](const Tried& each) {
      // Several changes, or a scale that shrinks every number, can fit by chance.
      return each.suspect.changes.empty() || each.suspect.name.find(" + ") != std::string::npos
                 ? 0
                 : each.fit.rows;
    });
    return best != tried_.end() && !best->suspect.changes.empty() && best->fit.departure &&
                   best->fit.rows >= 2 * own_.rows + 5
               ? &*best
               : nullptr;
  }

  /// One mistake if that is enough, else several of reading, else one of each kind.
  std::vector<Suspect> findCauses() {
    tryReadings(plain_, 1);
    tryPhysics({plain_});
    if (best().empty()) tryReadings(plain_, 3);
    if (!best().empty()) return best();
    // Only a reading that gets the start right is worth combining.
    std::vector<Suspect> readings;
    for (const Tried& each : tried_) {
      const bool single = each.suspect.name.find(" + ") == std::string::npos;
      if (each.suspect.changes.empty() &&
          (each.fit.close > own_.close || (single && each.fit.close == own_.close)))
        readings.push_back(each.suspect);
    }
    tryPhysics(readings);
    return best();
  }

 private:
  // Where the log's origin must be, if its first row is right.
  std::optional<Suspect> movedOrigin(const LogReading& reading) {
    const std::optional<int> step = reading.stepOf(log_, 0, start().settings.hertz);
    LogReading moved = reading;
    for (std::size_t i = log_.columns.size(); step && i-- > 0;) {
      const Quantity& quantity = *log_.columns[i].probe.quantity;
      const double miss =
          trial_.ours(i, *step) - reading.factorFor(quantity) * log_.columns[i].values[0];
      if (!std::isfinite(miss) || std::abs(miss) < 0.01) continue;
      if (isPosition(quantity, 'x')) moved.origin.x = miss;
      if (isPosition(quantity, 'y')) moved.origin.y = miss;
    }
    if (moved == reading) return std::nullopt;
    return Suspect{"origin",
                   "your (0, 0) is at our (" + plainNumber(moved.origin.x) + ", " +
                       plainNumber(moved.origin.y) + "), or your bodies start that far off",
                   {},
                   moved};
  }

  void tryReadings(const Suspect& base, int depth, std::size_t first = 0) {
    if (const std::optional<Suspect> moved = movedOrigin(base.reading))
      note(trial_, both(base, *moved));
    const std::vector<Suspect> next = readingSuspects(base.reading);
    for (std::size_t i = first; i < next.size() && depth > 0; ++i) {
      const Suspect suspect = both(base, next[i]);
      note(trial_, suspect);
      if (depth > 1 || !base.name.empty())
        tryReadings(
            suspect, depth - 1,
            next[i].reading.pixelsPerMeter != base.reading.pixelsPerMeter ? next.size() : i + 1);
    }
  }

  void tryPhysics(const std::vector<Suspect>& readings) {
    for (Suspect suspect :
         readings.empty() ? readings : physicsSuspects(start(), log_, plain_.reading)) {
      try {
        Trial trial(readScene(changedScene(scene_, suspect.changes)).world, log_);
        for (const Suspect& reading : readings) {
          suspect.reading = reading.reading;
          note(trial, both(reading, suspect));
        }
      } catch (const Canceled&) {
        throw;
      } catch (const InputError&) {
        continue;  // With this change the scene or the log is past a limit.
      }
    }
  }

  void note(Trial& trial, const Suspect& suspect) {
    labor_.next();
    if (names_.insert(suspect.name).second)
      tried_.push_back({suspect, trial.fit(suspect.reading, tolerance_)});
  }

  // It must follow the log past the point where our own run fails, and more closely.
  bool explains(const Fit& fit) const {
    if (fit.departure || fit.skipped > own_.skipped + 1 || fit.rows <= 1) return false;
    if (isOffBeat()) return fit.skipped <= 1;
    if (own_.departure) return fit.rows > own_.rows && fit.close > own_.close;
    // Rounding has excused a long run of differences, which this does without.
    return own_.excused >= 20 && fit.rows >= own_.rows && 10 * fit.excused < own_.excused;
  }

  std::vector<Suspect> best() const {
    long most = 0;
    for (const Tried& each : tried_)
      most = explains(each.fit) ? std::max(most, each.fit.close) : most;
    std::vector<Suspect> causes;
    const auto parts = [](const Suspect& suspect) { return std::ranges::count(suspect.name, '+'); };
    for (const Tried& each : tried_) {
      if (!explains(each.fit) || 100 * each.fit.close < 98 * most) continue;
      if (!causes.empty() && parts(each.suspect) < parts(causes.front())) causes.clear();
      if (causes.empty() || parts(each.suspect) == parts(causes.front()))
        causes.push_back(each.suspect);
    }
    return causes;
  }

  Labor labor_{200};  // About as many suspects as are tried.
  Node scene_;
  const Log& log_;
  Suspect plain_;
  std::optional<double> tolerance_;
  Trial trial_;
  Fit own_;
  std::vector<Tried> tried_;
  std::set<std::string> names_;
};

std::string describe(const Departure& d, const Log& log) {
  const auto value = [&](double number) {
    return std::isfinite(number) ? plainNumber(number) + (d.unit.empty() ? "" : " " + d.unit)
                                 : "not finite";
  };
  const bool finite = std::isfinite(d.theirs - d.ours);
  return "First difference: step " + std::to_string(d.step) + ", " + d.quantity + " (line " +
         std::to_string(log.lines[d.row]) + "). Yours is " + value(d.theirs) + " and ours is " +
         value(d.ours) + (finite ? ", " + value(std::abs(d.theirs - d.ours)) + " apart.\n" : ".\n");
}

std::string describe(const std::vector<Suspect>& causes) {
  std::string text;
  for (const Suspect& cause : causes) {
    text += (text.empty() ? "Cause: " : "Fits as well: ") + cause.name + ". Y" +
            cause.words.substr(1) + ".\n";
    const LogReading& reading = cause.reading;
    std::string flags = reading.yDown ? " --y-down" : "";
    if (reading.degrees) flags += " --degrees";
    if (reading.pixelsPerMeter != 1)
      flags += " --pixels-per-meter " + exactNumber(reading.pixelsPerMeter);
    if (reading.origin != Vec2{})
      flags += " --origin=" + plainNumber(reading.origin.x) + "," + plainNumber(reading.origin.y);
    if (!flags.empty()) text.append("To allow for its coordinates, use").append(flags).append("\n");
    if (cause.changes.empty() || cause.changes.size() > 4) continue;
    text += "Ours does the same with";
    for (const Override& change : cause.changes) text += " --set " + shellWord(spelled(change));
    text += "\n";
  }
  return text;
}

bool hasTwoPointContact(World world, int steps) {
  Scratch scratch;
  for (int frame = 0; frame < steps && firstNonFiniteBody(world) == none; ++frame) {
    step(world, scratch);
    if (std::ranges::any_of(world.contacts,
                            [](const Contact& contact) { return contact.manifold.count == 2; }))
      return true;
  }
  return false;
}

std::string describeUnknown(const Detective& detective, const Departure& departure) {
  std::string text = "Cause: unknown. None of the known mistakes explains this log.\n";
  if (const Tried* closest = detective.closest(); closest != nullptr && closest->fit.departure)
    text += "The nearest is " + closest->suspect.name + ", which follows it up to step " +
            std::to_string(closest->fit.departure->step) + ".\n";
  if (departure.step == 0)
    return text + "It differs before any step is taken, so check the scene and the units.\n";
  if (std::abs(departure.theirs - departure.ours) < 0.02 &&
      hasTwoPointContact(detective.start(), departure.step))
    return text +
           "A contact with two points came first. Their order is a free choice, which alone can "
           "move "
           "a stack by a centimeter; a tolerance of 0.02 passes over that.\n";
  return text +
         "Mistakes of physics are tried one at a time. If your gravity, time step or joints differ "
         "from the scene's on purpose, change the scene to match, and compare again.\n";
}

std::string describeAgreement(const Fit& fit, bool chaos) {
  if (chaos && fit.drift) {
    return "The log agrees up to step " + std::to_string(fit.drift->step) +
           ", and then drifts no faster than our own run does when it is rounded to single "
           "precision. The likely cause is " +
           (fit.horizon ? "chaos, not a bug. After step " + std::to_string(*fit.horizon) +
                              ", no two engines can be expected to agree.\n"
                        : "rounding that adds up, not a bug.\n");
  }
  return "The log agrees: " + std::to_string(fit.close + fit.excused) + " numbers in " +
         std::to_string(fit.rows) + " rows" +
         (fit.largest > 1e-12
              ? ", with lengths at most " + roundedNumber(fit.largest) + " m apart.\n"
              : ".\n");
}

}  // namespace

Comparison compare(const Node& scene, const Log& log, const LogReading& reading,
                   std::optional<double> tolerance) {
  using enum Comparison::Verdict;
  Detective detective(scene, log, reading, tolerance);
  const Fit& own = detective.own();
  const bool chaos = own.drift && (own.horizon || own.largest > 1e-3);
  Comparison result;
  if (own.departure || chaos || detective.isOffBeat()) result.causes = detective.findCauses();
  result.verdict = !result.causes.empty()                   ? Explained
                   : own.departure || detective.isOffBeat() ? Unexplained
                   : chaos                                  ? Chaos
                                                            : Agrees;
  const bool faulty = result.verdict == Explained || result.verdict == Unexplained;
  result.differs = faulty || (tolerance && own.drift);
  if (result.differs) result.departure = tolerance || !own.departure ? own.drift : own.departure;

  if (result.departure) result.report = describe(*result.departure, log);
  if (detective.isOffBeat())
    result.report += "The log's times do not fall on steps of 1/" +
                     exactNumber(detective.start().settings.hertz) + " s.\n";
  if (result.verdict == Explained) result.report += describe(result.causes);
  if (result.verdict == Unexplained)
    result.report += describeUnknown(detective, result.departure.value_or(Departure{}));
  if (!faulty) result.report += describeAgreement(own, chaos || result.differs);
  if (own.skipped > 0 && !faulty)
    result.report +=
        std::to_string(own.skipped) + " rows fall between steps, and were not compared.\n";
  return result;
}

}  // namespace impulse
