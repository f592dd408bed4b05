#include "playback/breakpoint.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "playback/measures.h"
#include "playback/source_file.h"

#include "playback/row_impulse.h"

namespace impulse {
namespace {

using Kind = Breakpoint::Kind;

// One breakpoint, held against one frame.
class Watch {
 public:
  // The timeline stands at the frame's end.
  Watch(const Breakpoint& breakpoint, const Timeline& timeline)
      : breakpoint_(breakpoint),
        timeline_(timeline),
        owner_(breakpoint.subject.empty() ? Owner{}
                                          : findOwner(timeline.world(), breakpoint.subject)) {}

  bool hitsAtEnd() const {
    if (breakpoint_.kind == Kind::Crossing) return crosses();
    if (breakpoint_.kind != Kind::RopeTaut && breakpoint_.kind != Kind::RopeSlack) return false;
    const World& before = timeline_.worldBefore();
    const World& after = timeline_.world();
    const bool wanted = breakpoint_.kind == Kind::RopeSlack;
    for (int j = 0; j < std::ssize(before.joints); ++j) {
      const Joint& rope = before.joints[j];
      if (rope.type != JointType::MaxDistance || !concerns(j, rope.bodyA, rope.bodyB)) continue;
      if (isSlack(spanOf(before, rope).error) != wanted &&
          isSlack(spanOf(after, after.joints[j]).error) == wanted)
        return true;
    }
    return false;
  }

  bool hits(const StepEvent& event) const {
    const auto* matched = event.as<ContactMatched>();
    const std::optional<RowImpulse> solved = impulseIn(event);
    switch (breakpoint_.kind) {
      case Kind::ContactBegins:
        return matched != nullptr && matched->isNew && concerns(matched->contact->pair);
      case Kind::ContactEnds:
        return event.as<ContactEnded>() != nullptr && concerns(event.as<ContactEnded>()->pair);
      case Kind::ContactLosesId:
        return matched != nullptr && concerns(matched->contact->pair) && losesId(*matched);
      case Kind::Clamp: return solved && solved->clamped && concerns(event.place);
      case Kind::Impulse:
        return (solved || event.as<WarmStarted>() != nullptr) && concerns(event.place);
      case Kind::Line:
        return std::cmp_less_equal(breakpoint_.firstLine, event.source.line()) &&
               std::cmp_less_equal(event.source.line(), breakpoint_.lastLine) &&
               fileOf(event.source).ends_with(breakpoint_.subject);
      default: return false;
    }
  }

 private:
  bool crosses() const {
    const std::optional<Probe> probe =
        findProbe(timeline_.history().lookupWorld(), breakpoint_.subject);
    if (!probe) return false;
    const double before =
        timeline_.samples(*probe)[timeline_.cursor().frame - 1] - breakpoint_.value;
    const double after = timeline_.samples(*probe)[timeline_.cursor().frame] - breakpoint_.value;
    return (before < 0 && after >= 0) || (before > 0 && after <= 0);
  }

  // The contact goes on, but a point that it had is no longer among its points.
  bool losesId(const ContactMatched& e) const {
    const ShapePair& pair = e.contact->pair;
    for (const Contact& old : contactsBetween(timeline_.worldBefore(), pair.bodyA, pair.bodyB)) {
      if (old.pair == pair)
        return std::count(e.remembered.begin(), e.remembered.end(), true) < old.manifold.count;
    }
    return false;
  }

  bool concerns(int joint, int a, int b) const {
    if (!owner_) return false;
    switch (owner_->kind) {
      case Owner::Kind::Body: return owner_->index == a || owner_->index == b;
      case Owner::Kind::Joint: return owner_->index == joint;
      case Owner::Kind::Contact:
        return joint == none && std::minmax(owner_->index, owner_->other) == std::minmax(a, b);
      default: return true;
    }
  }
  bool concerns(const ShapePair& pair) const { return concerns(none, pair.bodyA, pair.bodyB); }
  bool concerns(const Place& place) const {
    const auto [a, b] = bodiesOf(timeline_.worldAfter(), place);
    return concerns(place.joint, a, b);
  }

  const Breakpoint& breakpoint_;
  const Timeline& timeline_;
  std::optional<Owner> owner_;
};

}  // namespace

const Breakpoint* advanceToBreak(Timeline& timeline, std::span<const Breakpoint> breakpoints,
                                 int direction) {
  const Cursor from = timeline.cursor();
  const int frame = direction > 0 && !from.insideFrame() ? from.frame + 1 : from.frame;
  timeline.seek({frame});
  if (timeline.cursor().frame != frame || frame == 0) return nullptr;
  const auto watchesOf = [&] {
    std::vector<Watch> watches;
    for (const Breakpoint& breakpoint : breakpoints) watches.emplace_back(breakpoint, timeline);
    return watches;
  };
  const auto firstThat = [&](const std::vector<Watch>& watches, auto test) -> const Breakpoint* {
    const auto found = std::find_if(watches.begin(), watches.end(), test);
    return found == watches.end() ? nullptr : &breakpoints[found - watches.begin()];
  };

  const std::vector<Watch> watches = watchesOf();
  const StepTrace& events = timeline.events();
  const int count = static_cast<int>(events.size());
  const int start = frame != from.frame ? 0 : std::min(from.event, count) + direction;
  for (int i = start; i >= 0 && i < count; i += direction) {
    if (const Breakpoint* hit =
            firstThat(watches, [&](const Watch& watch) { return watch.hits(events[i]); })) {
      timeline.seek({frame, i});
      return hit;
    }
  }
  if (direction < 0) timeline.seek({frame - 1});
  return timeline.cursor().frame > 0 ? firstThat(watchesOf(), std::mem_fn(&Watch::hitsAtEnd))
                                     : nullptr;
}

}  // namespace impulse
