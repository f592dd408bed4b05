#pragma once

#include <compare>
#include <limits>

#include "playback/exact.h"
#include "playback/history.h"
#include "playback/outline.h"
#include "playback/stride.h"

namespace impulse {

/// A moment of a run. Frame f is the work of step f, and its result.
struct Cursor {
  static constexpr int frameEnd = std::numeric_limits<int>::max();

  int frame = 0;
  int event = frameEnd;  ///< The last event of the frame that has happened.

  bool insideFrame() const { return event != frameEnd; }
  auto operator<=>(const Cursor&) const = default;
};

/// A cursor on a history. Only the frame under the cursor is traced, and only when asked.
class Timeline {
 public:
  explicit Timeline(World start, std::size_t budget = History::defaultBudget);

  Cursor cursor() const { return cursor_; }
  const World& world() const { return world_; }
  Moment moment() const { return {world_, history_.start(), cursor_.frame}; }
  double read(const Probe& probe) const;
  const History& history() const { return history_; }
  /// Sampling changes nothing that can be seen, so it is allowed on a const timeline.
  const std::vector<double>& samples(const Probe& probe) const { return history_.samples(probe); }
  void watch(const std::vector<Probe>& probes) const { history_.watch(probes); }
  void forget(const std::string& name) const { history_.forget(name); }

  /// The events of the cursor's frame. Frame 0 has none, and nor has one that is `tooLarge`.
  const StepTrace& events() const;
  /// Whether the cursor's frame was found to have too many events to hold.
  bool tooLarge() const { return tracedFrame_ == cursor_.frame && tooLarge_; }
  /// The event under the cursor; null between frames.
  const StepEvent* event() const;
  /// The latest event of a kind, up to the one under the cursor; or null.
  template <class Kind>
  const Kind* latest() const {
    for (int i = cursor_.insideFrame() ? cursor_.event : -1; i >= 0; --i) {
      if (const Kind* found = events()[i].template as<Kind>()) return found;
    }
    return nullptr;
  }
  /// The world that the cursor's frame began with.
  const World& worldBefore() const;
  /// The world that its step left, before any command. The events' places point into it.
  const World& worldAfter() const;
  const Outline& outline() const;
  /// Changes whenever `events` does.
  int traceNumber() const {
    trace();
    return traceNumber_;
  }
  /// Of the cursor's frame, or of its substep under a solver that has them.
  const RowSystem& system() const;
  /// Of the cursor's frame.
  const ExactAnswer& exact() const;

  void extendTo(int frame) { history_.extendTo(frame); }
  /// Simulates as far as needed, and stops short of a divergence.
  void seek(Cursor target);
  /// One stride in a direction of ±1. Every stride also stops at the end of a frame.
  void step(Stride stride, int direction);
  /// Forward, over or out of a group of the outline.
  void stepGroup(bool out);
  /// Inside a frame, the command applies at that frame's start. The future is dropped.
  void edit(const Command& command);

 private:
  void trace() const { trace(cursor_.frame); }
  void trace(int frame) const;
  int stopFrom(int index, Stride stride, int direction) const;

  mutable History history_;
  Cursor cursor_;
  World world_;
  mutable int tracedFrame_ = none;
  mutable int traceNumber_ = 0;
  mutable World before_, after_;
  mutable std::optional<Outline> outline_;
  mutable std::optional<RowSystem> system_;
  mutable std::optional<ExactAnswer> exact_;
  mutable std::shared_ptr<const StepTrace> events_;  // A copy of a timeline shares them.
  mutable bool tooLarge_ = false;
  Scratch scratch_;
};

/// The last frame of another run that is no later in time than a frame of ours.
int frameAtSameTime(int frame, const Settings& ours, const Settings& theirs);

/// Which iteration or substep a place belongs to, from 1; 0 if neither.
inline int passOf(const Place& place) {
  return place.substep > 0 ? place.substep : place.phase == phase::solve ? place.iteration : 0;
}

/// The event of `other`'s frame that does the same job as the one under `timeline`'s cursor, or
/// `none`.
int findTwin(const Timeline& timeline, const Timeline& other);

}  // namespace impulse
