#include "playback/timeline.h"

#include <algorithm>
#include <atomic>
#include <utility>

#include "engine/world/step.h"

namespace impulse {

Timeline::Timeline(World start, std::size_t budget)
    : history_(std::move(start), budget), world_(history_.start()) {}

double Timeline::read(const Probe& probe) const {
  if (!cursor_.insideFrame() && history_.isSampled(probe)) return samples(probe)[cursor_.frame];
  if (probe.needsLedger()) history_.accountUpTo(cursor_.frame);
  return history_.read(probe, world_, cursor_.frame);
}

const StepTrace& Timeline::events() const {
  trace();
  return *events_;
}

const StepEvent* Timeline::event() const {
  return cursor_.insideFrame() ? &events()[cursor_.event] : nullptr;
}

const World& Timeline::worldBefore() const {
  trace();
  return before_;
}

const World& Timeline::worldAfter() const {
  trace();
  return after_;
}

const Outline& Timeline::outline() const {
  trace();
  if (!outline_) outline_.emplace(*events_);
  return *outline_;
}

const RowSystem& Timeline::system() const {
  trace();
  const int substep = before_.settings.kind().hasSubsteps
                          ? std::max(event() != nullptr ? event()->place.substep : 0, 1)
                          : 0;
  if (!system_ || system_->substep != substep) system_ = systemOf(after_, *events_, substep);
  return *system_;
}

const ExactAnswer& Timeline::exact() const {
  const RowSystem& rows = system();
  if (!exact_) exact_ = solveExactly(rows);
  return *exact_;
}

void Timeline::trace(int frame) const {
  if (tracedFrame_ == frame) return;
  before_ = cursor_ == Cursor{frame - 1} ? world_ : history_.worldAt(std::max(frame - 1, 0));
  tracedFrame_ = frame;
  StepTrace events;
  const std::size_t likely = events_ ? events_->size() : 0;
  events_.reset();
  events.reserve(likely + likely / 8);
  after_ = before_;
  if (frame > 0) impulse::step(after_, events);
  static std::atomic<int> traces = 0;
  traceNumber_ = ++traces;
  outline_.reset();
  system_.reset();
  exact_.reset();
  tooLarge_ = events.size() == maxStepEvents;
  events_ = std::make_shared<const StepTrace>(tooLarge_ ? StepTrace() : std::move(events));
}

void Timeline::seek(Cursor target) {
  const Cursor from = cursor_;
  history_.extendTo(target.frame);
  Cursor to{std::clamp(target.frame, 0, history_.lastFrame())};
  const bool inside = to.frame == target.frame && target.insideFrame();
  if (inside) trace(to.frame);
  if (inside && std::max(target.event, 0) < std::ssize(*events_)) {
    to.event = std::max(target.event, 0);
    const bool onward = from.frame == to.frame && from.event < to.event;
    if (!onward) world_ = before_;
    for (int i = onward ? from.event + 1 : 0; i <= to.event; ++i) applyEvent(world_, (*events_)[i]);
  } else if (from == Cursor{to.frame - 1} && to.frame < history_.lastFrame()) {
    history_.replayStep(world_, to.frame, scratch_);
  } else if (to.frame == history_.lastFrame()) {
    world_ = history_.head();  // Into the memory that it has.
  } else if (to.frame == tracedFrame_ && to.frame > 0) {
    world_ = before_;
    history_.replayStep(world_, to.frame, scratch_);
  } else if (to.frame == tracedFrame_ - 1) {
    world_ = before_;
  } else {
    world_ = history_.worldAt(to.frame);
  }
  cursor_ = to;
}

// Stepping by impulse passes over the friction rows of a contact that has no friction.
int Timeline::stopFrom(int index, Stride stride, int direction) const {
  const auto isIdle = [&](const Place& place) {
    return place.contact != none && Contact::isFriction(place.row) &&
           worldAfter().contacts[place.contact].friction == 0;
  };
  index = nextStop(events(), index, stride, direction);
  while (stride == Stride::Impulse && index >= 0 && index < std::ssize(events()) &&
         isIdle(events()[index].place))
    index = nextStop(events(), index, stride, direction);
  return index;
}

void Timeline::step(Stride stride, int direction) {
  const int frame = cursor_.frame;
  if (direction > 0 && !cursor_.insideFrame()) {
    if (stride != Stride::Frame) trace(frame + 1);  // While the world before it is at hand.
    seek({frame + 1});
    if (cursor_.frame == frame || stride == Stride::Frame) return;
    seek({frame + 1, stopFrom(-1, stride, 1)});
  } else if (stride == Stride::Frame) {
    seek({direction > 0 ? frame : frame - 1});
  } else {
    const int from = std::min(cursor_.event, static_cast<int>(events().size()));
    const int to = stopFrom(from, stride, direction);
    seek(to < 0 ? Cursor{frame - 1} : Cursor{frame, to});
  }
}

void Timeline::stepGroup(bool out) {
  const int from = cursor_.insideFrame() ? cursor_.event : -1;
  if (from < 0) step(Stride::Frame, 1);
  if (from + 1 >= std::ssize(events())) return seek({cursor_.frame});
  const int to = out ? outline().stepOut(from) : outline().stepOver(from);
  seek({cursor_.frame, out && to + 1 == std::ssize(*events_) ? Cursor::frameEnd : to});
}

int frameAtSameTime(int frame, const Settings& ours, const Settings& theirs) {
  // Rounding must not put a frame of the very same time after ours.
  const double frames = std::floor(frame * (theirs.hertz / ours.hertz) + 1e-6);
  return static_cast<int>(std::min<double>(frames, std::numeric_limits<int>::max()));
}

int findTwin(const Timeline& timeline, const Timeline& other) {
  const StepEvent& event = *timeline.event();
  const auto isLike = [&](const Timeline& in, const StepEvent& each) {
    // The same contact may have another index in another run.
    Place place = each.place;
    if (place.contact != none && event.place.contact != none &&
        in.worldAfter().contacts[place.contact].pair ==
            timeline.worldAfter().contacts[event.place.contact].pair) {
      place.contact = event.place.contact;
    } else if (place.contact != none) {
      return false;
    }
    return each.detail.index() == event.detail.index() && place == event.place;
  };
  auto earlier = std::count_if(timeline.events().data(), &event,
                               [&](const StepEvent& each) { return isLike(timeline, each); });
  for (int i = 0; i < std::ssize(other.events()); ++i) {
    if (isLike(other, other.events()[i]) && earlier-- == 0) return i;
  }
  return none;
}

void Timeline::edit(const Command& command) {
  if (!cursor_.insideFrame()) {
    history_.edit(cursor_.frame, command);
    if (tracedFrame_ != cursor_.frame || cursor_.frame == 0) tracedFrame_ = none;
    seek(cursor_);
    return;
  }
  // The edit may add or remove events, so find the same one again by its place and stage.
  const Cursor old = cursor_;
  const StepEvent was = *event();
  const auto same = [&](const StepEvent& each) {
    return each.place == was.place && each.stage() == was.stage();
  };
  auto earlierTwins = std::count_if(events_->begin(), events_->begin() + old.event, same);
  history_.edit(old.frame - 1, command);
  tracedFrame_ = none;
  seek({old.frame});
  if (cursor_.frame != old.frame) return;
  int found = std::min(old.event, static_cast<int>(events().size()) - 1);
  for (int i = 0; i < std::ssize(*events_) && earlierTwins >= 0; ++i) {
    if (!same((*events_)[i])) continue;
    found = i;
    --earlierTwins;
  }
  seek({old.frame, found});
}

}  // namespace impulse
