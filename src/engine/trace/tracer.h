#pragma once

// An algorithm is a template over a tracer, and tells the tracer what it
// does. `Silent` compiles to nothing; `Recorder` keeps the events.

#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "engine/trace/event.h"

namespace impulse::detail {

/// An event from code that is written for any `Real`. Only doubles are ever
/// recorded; wider lanes give something that `Recorder` does not take.
template <class Kind>
auto event([[maybe_unused]] const auto&... values) {
  if constexpr (requires { Kind{values...}; })
    return Kind{values...};
  else
    return nullptr;
}

/// Hears nothing. Other tracers replace what they care about.
struct Silent {
  /// Whether to work out what is only there to be shown.
  static constexpr bool records = false;

  void at(const Place& /*place*/) {}
  void atContact(int /*contact*/) {}
  void atJoint(int /*joint*/) {}
  void atRow(int /*row*/) {}
  void inSubstep(int /*substep*/) {}
  /// The solver has made so many iterations or substeps.
  void afterPass(int /*count*/, auto& /*step*/) {}
  void operator()(const auto& /*detail*/) {}
  /// The tracer for work whose result may not be used.
  Silent unless(const auto& /*unused*/) { return {}; }
  /// Lets an event hold a list without an untraced run paying to copy it.
  template <class List>
  List copy(const List& /*list*/) {
    return {};
  }
  /// The same for a large value, which the event holds by pointer.
  template <class Value>
  std::shared_ptr<const Value> share(const Value& /*value*/) {
    return {};
  }
};

/// Knows where the algorithm is.
struct Follower : Silent {
  Place place;

  /// Moves within the substep.
  void at(Place next) {
    next.substep = place.substep;
    place = next;
  }
  void atContact(int i) { atConstraint(none, i); }
  void atJoint(int i) { atConstraint(i, none); }
  void atConstraint(int joint, int contact) {
    place.joint = joint;
    place.contact = contact;
    place.row = 0;
  }
  void atRow(int row) { place.row = row; }
  void inSubstep(int substep) { place.substep = substep; }
  template <class List>
  List copy(const List& list) {
    return list;
  }
};

template <class Detail>
class Recorder : public Follower {
 public:
  /// Once `events` holds `most`, the rest are dropped.
  explicit Recorder(std::vector<Event<Detail>>& events,
                    std::size_t most = SIZE_MAX)
      : events_(events), most_(most) {}

  static constexpr bool records = true;

  void operator()(Detail detail, std::source_location source =
                                     std::source_location::current()) {
    if (events_.size() < most_)
      events_.push_back({place, std::move(detail), source});
  }
  Recorder unless(bool unused) const {
    Recorder other = *this;
    if (unused) other.most_ = 0;
    return other;
  }
  template <class Value>
  std::shared_ptr<const Value> share(const Value& value) {
    return std::make_shared<const Value>(value);
  }

 private:
  std::vector<Event<Detail>>& events_;
  std::size_t most_;
};

}  // namespace impulse::detail
