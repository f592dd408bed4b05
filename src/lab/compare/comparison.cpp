#include "lab/compare/comparison.h"

#include <algorithm>
#include <set>

#include "formats/scene/scene.h"
#include "lab/compare/verdict_words.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

// A cause is weighed on the rows up to where our own run is off by this many times what is allowed,
constexpr double plainlyOff = 10;
// and must be this many times closer there.
constexpr double clearlyCloser = 4;
// Within a wide tolerance, one mistake can pass for another: substeps fall like a weaker gravity.
constexpr double clearlyCloserIfLoose = 40;

struct Tried {
  Suspect suspect;
  Fit fit;
  double misfit = infinity;  // Measured only if it follows the log further than our own run.
  bool clear = false;        // It is clearly closer to the log than our own run.
};

Override changeTo(PointOrder order) {
  return {"point_order", Node::ofText(std::string(nameOf(pointOrders, order)))};
}

Suspect both(const Suspect& first, Suspect second) {
  if (first.name.empty()) return second;
  second.name = first.name + " + " + second.name;
  second.words = first.words + "; and " + second.words;
  second.changes.insert(second.changes.begin(), first.changes.begin(), first.changes.end());
  return second;
}

std::ptrdiff_t partsOf(const Suspect& suspect) {
  return 1 + std::ranges::count(suspect.name, ' ') / 2;
}

class CauseSearch {
 public:
  CauseSearch(const Node& scene, const Log& log, const LogReading& reading,
              std::optional<double> tolerance)
      : scene_(withIds(scene)),
        log_(log),
        plain_{"", "", {}, reading},
        tolerance_(tolerance),
        trials_(readScene(scene_).world, log),
        own_(trials_.fit(reading, tolerance)) {}

  const Fit& own() const { return own_; }
  const World& start() { return trials_.own().start(); }
  /// A log whose times fall between our steps has not been compared at all.
  bool isOffBeat() const { return own_.lastStep == 0 && own_.skipped > 0 && !own_.departure; }
  bool hadTwoPoints(int step) { return trials_.with(own_.pointOrder).hadTwoPoints(step); }
  bool anyFollows() const {
    return std::ranges::any_of(tried_, [&](const Tried& each) { return follows(each.fit); });
  }
  std::optional<std::pair<std::string, int>> nearest() const {
    std::optional<std::pair<std::string, int>> found;
    int rows = 2 * own_.rows + 4;
    for (const Tried& each : tried_) {
      // Several changes, or a scale that shrinks every number, can fit by chance.
      if (each.suspect.changes.empty() || partsOf(each.suspect) > 1 || !each.fit.departure ||
          each.fit.rows <= rows || !each.clear)
        continue;
      rows = each.fit.rows;
      found = {each.suspect.name, each.fit.departure->step};
    }
    return found;
  }

  /// One mistake if that is enough, else several of reading, else one of each kind.
  std::vector<Suspect> findCauses() {
    ownMisfit_ = misfitAlone(plain_.reading);
    tryReadings(plain_, 1);
    tryPhysics({plain_});
    if (best().empty()) tryReadings(plain_, 3);
    if (!best().empty()) return best();
    // Only a reading that gets the start right is worth combining.
    std::vector<Suspect> readings;
    for (const Tried& each : tried_) {
      const bool single = partsOf(each.suspect) == 1;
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
          trials_.own().ours(i, *step) - reading.factorFor(quantity) * log_.columns[i].values[0];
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
      note(trials_, both(base, *moved));
    const std::vector<Suspect> next = readingSuspects(base.reading);
    for (std::size_t i = first; i < next.size() && depth > 0; ++i) {
      const Suspect suspect = both(base, next[i]);
      note(trials_, suspect);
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
        Trials trials(readScene(changedScene(scene_, suspect.changes)).world, log_);
        for (const Suspect& reading : readings) {
          suspect.reading = reading.reading;
          note(trials, both(reading, suspect));
        }
      } catch (const Canceled&) {
        throw;
      } catch (const InputError&) {
        continue;  // With this change the scene or the log is past a limit.
      }
    }
  }

  // Of our own physics, up to where it is plainly off.
  Misfit misfitAlone(const LogReading& reading) {
    const Fit fit = trials_.fit(reading, tolerance_);
    if (!fit.drift) return {};
    const int rows = fit.departure.value_or(*fit.drift).row + 1;
    return trials_.with(fit.pointOrder).misfit(reading, tolerance_, rows, plainlyOff);
  }

  void note(Trials& trials, const Suspect& suspect) {
    progress_.next();
    if (!names_.insert(suspect.name).second) return;
    Tried& tried = tried_.emplace_back(Tried{suspect, trials.fit(suspect.reading, tolerance_)});
    if (tried.fit.departure && tried.fit.rows <= own_.rows) return;
    Trial& trial = trials.with(tried.fit.pointOrder);
    // Among so many suspects, one that is only a little closer may be so by chance.
    const double factor = tolerance_ && trial.fit(suspect.reading, {}).departure
                              ? clearlyCloserIfLoose
                              : clearlyCloser;
    const auto beats = [&](const Misfit& rival) {
      const double size = trial.misfit(suspect.reading, tolerance_, rival.rows).size;
      return std::isfinite(size) && rival.rows > 0 && factor * size <= rival.size;
    };
    tried.misfit = trial.misfit(suspect.reading, tolerance_, ownMisfit_.rows).size;
    // Beside a mistake of reading, one of physics must earn its own place.
    const bool mixed = !suspect.changes.empty() && suspect.reading != plain_.reading;
    tried.clear = isOffBeat() || (beats(ownMisfit_) && (!mixed || tried.fit.departure ||
                                                        beats(misfitAlone(suspect.reading))));
  }

  // To the log's end, or to where nothing is judged, which is past where our own run fails.
  bool follows(const Fit& fit) const {
    if (fit.departure || fit.skipped > own_.skipped + 1 || fit.lastStep == 0) return false;
    if (isOffBeat()) return fit.skipped <= 1;
    if (own_.departure) return fit.rows > own_.rows && fit.close > own_.close;
    // Rounding has excused a long run of differences, which this does without.
    return own_.excused >= 20 && fit.rows >= own_.rows && 10 * fit.excused < own_.excused;
  }

  std::vector<Suspect> best() {
    std::vector<const Tried*> left;
    for (const Tried& each : tried_) {
      if (follows(each.fit) && each.clear) left.push_back(&each);
    }
    const auto keepNear = [&](double factor, const auto& cost) {
      double least = infinity;
      for (const Tried* each : left) least = std::min<double>(least, cost(*each));
      std::erase_if(left, [&](const Tried* each) { return cost(*each) > factor * least; });
    };
    keepNear(clearlyCloser, [](const Tried& each) { return each.misfit; });
    keepNear(1.02, [](const Tried& each) { return 1 / static_cast<double>(each.fit.close + 1); });
    keepNear(1, [](const Tried& each) { return static_cast<double>(partsOf(each.suspect)); });
    std::vector<Suspect> causes;
    for (const Tried* each : left) {
      causes.push_back(each->suspect);
      if (each->fit.pointOrder != start().settings.pointOrder)
        causes.back().changes.push_back(changeTo(each->fit.pointOrder));
    }
    return causes;
  }

  ProgressScope progress_{200};  // About as many suspects as are tried.
  Node scene_;
  const Log& log_;
  Suspect plain_;
  std::optional<double> tolerance_;
  Trials trials_;
  Fit own_;
  Misfit ownMisfit_;
  std::vector<Tried> tried_;
  std::set<std::string> names_;
};

// The start is only the scene as loaded, and a static body stays as it was then.
void requireMotion(const Fit& fit, const Log& log, const World& world) {
  for (std::size_t i = 0; i < log.columns.size(); ++i) {
    const Owner owner = log.columns[i].probe.owner;
    if (fit.tested[i] &&
        (owner.kind != Owner::Kind::Body || world.bodies[owner.index].type != BodyType::Static))
      return;
  }
  throw InputError(log.origin,
                   "nothing was tested: " +
                       (fit.lastStep > 0 ? "the log has numbers only for static bodies"
                        : fit.horizon ? "rounding alone decides the motion from step " +
                                            std::to_string(*fit.horizon) + " on; log earlier steps"
                        : fit.blownUp > 0 ? "neither run is finite after step 0"
                                          : "the log has no number after step 0, which is only "
                                            "the scene as loaded"));
}

}  // namespace

Comparison compare(const Node& scene, const Log& log, const LogReading& reading,
                   std::optional<double> tolerance) {
  using enum Comparison::Verdict;
  CauseSearch search(scene, log, reading, tolerance);
  Comparison result;
  const Fit& own = result.fit = search.own();
  if (own.drift || search.isOffBeat()) result.causes = search.findCauses();
  result.verdict = !result.causes.empty()                  ? Explained
                   : own.departure || search.isOffBeat()   ? Unexplained
                   : own.horizon || own.mostExcused > 1e-3 ? Chaos
                                                           : Agrees;
  result.differs =
      result.verdict == Explained || result.verdict == Unexplained || (tolerance && own.drift);
  if (!result.differs) requireMotion(own, log, search.start());
  if (result.differs) result.departure = tolerance || !own.departure ? own.drift : own.departure;
  if (result.verdict == Unexplained && own.departure) {
    result.nearest = search.nearest();
    result.tooSlight = search.anyFollows();
    result.hadTwoPoints = search.hadTwoPoints(own.departure->step);
  }
  if (!result.causes.empty()) {
    result.remedy = result.causes.front();
  } else if (own.pointOrder != search.start().settings.pointOrder) {
    result.remedy = Suspect{"", "", {changeTo(own.pointOrder)}, reading};
  }
  writeReport(result, log, search.start(), tolerance);
  return result;
}

}  // namespace impulse
