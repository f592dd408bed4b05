#pragma once

#include <memory>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/document/override.h"
#include "lab/activity/figure.h"
#include "playback/stride.h"

namespace impulse {

/// A place for the cursor, as a lesson names it.
struct CursorAddress {
  int frame = 0;      ///< In a scene.
  std::string stage;  ///< An event's stage, "end", or empty for no event.
  int occurrence = 1;
  Origin origin;
};

/// A number that is worked out afresh, whatever the cursor and the learner's drags in a scene.
struct Measure {
  enum class Of { Last, Max, Min, Period, FirstPeak };

  std::string quantity;
  Of of = Of::Last;
  int from = 0;              ///< The first frame that counts.
  std::optional<int> steps;  ///< By default the activity's own length.
  int number = 0;            ///< Of an event's quantity: which one of the last frame's, from 1.
  Overrides set;
  std::shared_ptr<const Measure> over;  ///< Makes it a ratio.
  Origin origin;
};

/// One or more keys that are set together, to a shown value divided by `scale`.
struct ParameterBinding {
  std::vector<std::string> keys;
  double scale = 1;
  Origin origin;

  const std::string& key() const { return keys.front(); }
  Overrides setTo(double shown) const;
};

/// A range of shown values for a binding, to chart a result over. Files call it a "sweep".
struct ParameterScan {
  /// Of a scene: one line of the chart.
  struct Run {
    std::string label;
    ParameterBinding binding;
    Overrides set;
  };

  ParameterBinding binding;
  Axis axis;
  double from = 0, to = 1;
  int count = 61;
  Measure measure;  ///< Of a scene: how each run becomes a number. It names no quantity.
  std::vector<Run> runs;

  double nearest(double x) const;
  std::vector<double> values() const;
};

/// How long a scene runs: so many steps, so many seconds, or without end.
struct RunLength {
  std::optional<int> steps{};
  std::optional<double> seconds{};

  bool isOpenEnded() const { return !steps && !seconds; }
  std::optional<int> stepsAt(double hertz) const;
};

struct ChartSpec {
  std::vector<std::string> quantities;
  std::vector<std::string> labels;  ///< For the legend, in the same order.
  /// Scenes: "time", "iteration", "event" or "phase". Polygons: "step", "iteration", or a stage for
  /// a bar at each of its events.
  std::string by;
  std::optional<ParameterScan> scan;  ///< Instead of `by`.
  std::string title;
  std::string yLabel;
  bool logarithmic = false;
  bool ofPolygon = false;
  // Of scenes.
  std::set<std::string> logarithmicOf;  ///< Quantities whose charts have a log axis.
  std::string against;                  ///< Over time: a quantity to put on the x axis instead.
  std::optional<Range> range;           ///< Of x.
  bool ofLog = false;                   ///< Whether it names a quantity of a log.
  bool exact = false;                   ///< By iteration: also the exact answer, and the residual.
  bool inWords = false;                 ///< Whether its legend never shows a quantity's name.
  Node written;                         ///< The block that it was read from.
  Origin origin;

  /// Whether it can be switched between time and iteration, and take any quantity.
  bool followsRun() const {
    return !scan && !ofLog && !ofPolygon && (by == "time" || by == "iteration");
  }
  bool sharesXWith(const ChartSpec& other) const {
    if (scan && other.scan) return scan->binding.keys == other.scan->binding.keys;
    return !scan && !other.scan && by == other.by && against == other.against;
  }
};

/// What a page lets the learner work on, a polygon or a scene, with one cursor. Members throw
/// `InputError` for a name or value that does not fit, and then change nothing.
class Activity {
 public:
  virtual ~Activity() = default;

  /// Here and below, a quantity may be an expression.
  virtual QuantityInfo describe(const std::string& quantity, const Origin& origin) const = 0;
  /// At the cursor.
  virtual double value(const std::string& quantity) const = 0;
  double measure(const Measure& wanted) const {
    return wanted.over ? measureOne(wanted) / measure(*wanted.over) : measureOne(wanted);
  }

  virtual std::optional<Node> setting(const std::string& key) const = 0;
  virtual void set(const Overrides& changes) = 0;

  /// The scrubber's range: frames of a scene, events of a polygon.
  virtual int position() const = 0;
  virtual int lastPosition() const = 0;
  /// Whether stepping forward can go no farther.
  virtual bool atEnd() const = 0;
  virtual void scrubTo(int position) = 0;
  virtual void step(Stride stride, int direction) = 0;
  virtual void goTo(const CursorAddress& address) = 0;

  virtual Figure figure(const ChartSpec& spec) const = 0;
  /// Does what a click at `x` on that figure means.
  virtual void pick(const ChartSpec& spec, double x) = 0;

 private:
  virtual double measureOne(const Measure& wanted) const = 0;
};

/// The index of the event that an address names. Throws if its stage is not among the events.
template <class Detail>
int indexAt(const std::vector<Event<Detail>>& events, const CursorAddress& address) {
  const int index = findStage(events, address.stage, address.occurrence);
  if (index != none && occurrenceOf(events, index) == address.occurrence) return index;
  std::string stages;
  for (const auto& event : events) {
    const std::string name = " " + std::string(event.stage());
    if ((stages + " ").find(name + " ") == std::string::npos) stages += name;
  }
  throw InputError(address.origin,
                   "there is no event " + std::to_string(address.occurrence) + " of the stage \"" +
                       address.stage +
                       "\" here; the stages are:" + (stages.empty() ? " none" : stages));
}

}  // namespace impulse
