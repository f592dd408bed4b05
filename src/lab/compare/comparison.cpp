#include "lab/compare/comparison.h"

#include <QByteArray>
#include <algorithm>
#include <set>

#include "formats/scene/scene.h"
#include "lab/compare/pair_search.h"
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
// Pairs are made only with the mistakes that do best alone, and with few values of one setting.
constexpr std::size_t mostLeads = 8;
constexpr int mostLeadsOfKey = 2;

struct Tried {
  Suspect suspect;
  Fit fit;
  double misfit = infinity;  // Measured only if it follows the log further than our own run.
  bool clear = false;        // It is clearly closer to the log than our own run.
  /// Up to where our own run departs, if it gets that far.
  double earlyMisfit = infinity;
};

Override changeTo(PointOrder order) {
  return {"point_order", Node::ofText(std::string(nameOf(pointOrders, order)))};
}

// How many mistakes `both` has joined into it.
std::ptrdiff_t partsOf(const Suspect& suspect) {
  return 1 + QByteArray::fromStdString(suspect.name).count(" + ");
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
  const Tried* nearest() const {
    const Tried* found = nullptr;
    int rows = 2 * own_.rows + 4;
    for (const Tried& each : tried_) {
      // Several changes, or a scale that shrinks every number, can fit by chance.
      if (each.suspect.changes.empty() || partsOf(each.suspect) > 1 || !each.fit.departure ||
          each.fit.rows <= rows || !each.clear || switchesRowOff(each.fit))
        continue;
      rows = each.fit.rows;
      found = &each;
    }
    return found;
  }

  /// One mistake if that is enough, else several of reading, else one of each kind, or two of
  /// physics.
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
    if (best().empty() && own_.departure && own_.departure->step > 0) tryPairs();
    return best();
  }

 private:
  // Where the log's origin must be, if its first row is right.
  std::optional<Suspect> movedOrigin(const LogReading& reading) {
    const std::optional<int> step = reading.stepOf(log_, 0, start().settings.hertz);
    LogReading moved = reading;
    for (std::size_t i = log_.columns.size(); step && i-- > 0;) {
      const Quantity& quantity = *log_.columns[i].probe.quantity;
      const double miss = trials_.own().ours(i, *step) -
                          reading.factorFor(log_.columns[i]) * log_.columns[i].values[0];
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
      unlessPastLimit([&] {
        Trials trials(readScene(changedScene(scene_, suspect.changes)).world, log_);
        for (const Suspect& reading : readings) {
          suspect.reading = reading.reading;
          note(trials, both(reading, suspect));
        }
      });
    }
  }

  // One of two mistakes has acted by the time that our own run departs, and alone it mostly does
  // better there than the wrong suspects.
  std::vector<Suspect> leads() {
    const double own = trials_.with(own_.pointOrder)
                           .misfit(plain_.reading, tolerance_, own_.departure->row + 1)
                           .size;
    std::vector<const Tried*> ranked;
    for (const Tried& each : tried_) {
      if (!each.suspect.changes.empty() && partsOf(each.suspect) == 1 && each.fit.departure &&
          std::isfinite(each.earlyMisfit) && std::abs(each.earlyMisfit / own - 1) > 1e-6)
        ranked.push_back(&each);
    }
    std::ranges::stable_sort(ranked, {}, [](const Tried* each) {
      return std::pair(-each->fit.rows, each->earlyMisfit);
    });
    std::vector<Suspect> chosen;
    for (const Tried* each : ranked) {
      const auto isAlike = [&](const Suspect& lead) { return shareKey(lead, each->suspect); };
      if (chosen.size() < mostLeads && std::ranges::count_if(chosen, isAlike) < mostLeadsOfKey)
        chosen.push_back(each->suspect);
    }
    return chosen;
  }

  void tryPairs() {
    progress_.next(100);
    for (const Suspect& pair : pairsThatFit(scene_, log_, leads(), plain_.reading, tolerance_)) {
      unlessPastLimit([&] {
        Trials trials(readScene(changedScene(scene_, pair.changes)).world, log_);
        note(trials, pair);
      });
    }
  }

  // A large enough scale shrinks any log to its origin, where it fits a body at rest.
  bool shrinksToNothing(const LogReading& reading) const {
    if (reading.pixelsPerMeter <= plain_.reading.pixelsPerMeter) return false;
    return std::ranges::none_of(log_.columns, [&](const LogColumn& column) {
      const double from = reading.origin == plain_.reading.origin ? 0 : column.values[0];
      const double factor = std::abs(reading.factorFor(column));
      return factor < std::abs(plain_.reading.factorFor(column)) &&
             std::ranges::any_of(
                 column.values,
                 [&](double value) {
                   return factor * std::abs(value - from) > plainlyOff * usualTolerance;
                 });
    });
  }

  // Of our own physics, up to where it is plainly off.
  Misfit misfitAlone(const LogReading& reading) {
    return trials_.misfitUpTo(plainlyOff, reading, tolerance_);
  }

  void note(Trials& trials, const Suspect& suspect) {
    progress_.next();
    if (!names_.insert(suspect.name).second || shrinksToNothing(suspect.reading)) return;
    Tried& tried = tried_.emplace_back(Tried{suspect, trials.fit(suspect.reading, tolerance_)});
    Trial& trial = trials.with(tried.fit.pointOrder);
    if (own_.departure && tried.fit.rows >= own_.rows)
      tried.earlyMisfit = trial.misfit(suspect.reading, tolerance_, own_.departure->row + 1).size;
    if (tried.fit.departure && tried.fit.rows <= own_.rows) return;
    // Among so many suspects, one that is only a little closer may be so by chance.
    const double factor = tolerance_ && trial.fit(suspect.reading, {}).departure
                              ? clearlyCloserIfLoose
                              : clearlyCloser;
    const auto beats = [&](const Misfit& rival) {
      return trial.isCloser(factor, rival, suspect.reading, tolerance_);
    };
    tried.misfit = trial.misfit(suspect.reading, tolerance_, ownMisfit_.rows).size;
    // Beside a mistake of reading, one of physics must earn its own place.
    const bool mixed = !suspect.changes.empty() && suspect.reading != plain_.reading;
    tried.clear = isOffBeat() || (beats(ownMisfit_) && (!mixed || tried.fit.departure ||
                                                        beats(misfitAlone(suspect.reading))));
  }

  // Where our own run departs in a number of a joint's row, to switch that row off explains
  // nothing.
  bool switchesRowOff(const Fit& fit) const {
    return own_.departure && own_.departure->column != none && fit.unbuilt > own_.unbuilt &&
           log_.columns[own_.departure->column].probe.needsBefore();
  }

  // To the log's end, or to where nothing is judged, which is past where our own run fails.
  bool follows(const Fit& fit) const {
    if (fit.departure || fit.skipped > own_.skipped + 1 || fit.lastStep == 0) return false;
    if (isOffBeat()) return fit.skipped <= 1;
    if (switchesRowOff(fit) && !fit.tested[own_.departure->column]) return false;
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

  ProgressScope progress_{300};  // About as many suspects as are tried.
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
    if (const Tried* nearest = search.nearest()) {
      result.nearest = {nearest->suspect.name, nearest->fit.departure->step};
      result.nearestChanges = nearest->suspect.changes;
    }
    result.tooSlight = search.anyFollows();
    result.hadTwoPoints = search.hadTwoPoints(own.departure->step);
  }
  if (result.departure && result.departure->step > 0 && result.departure->column != none) {
    World start = search.start();
    start.settings.pointOrder = own.pointOrder;
    result.clues = cluesTo(*result.departure, start, log, reading);
  }
  if (!result.causes.empty()) {
    result.remedy = result.causes.front();
  } else if (own.pointOrder != search.start().settings.pointOrder) {
    result.remedy = Suspect{"", "", {changeTo(own.pointOrder)}, reading};
  }
  writeReport(result, log, reading, search.start(), tolerance);
  return result;
}

}  // namespace impulse
