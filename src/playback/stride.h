#pragma once

#include <vector>

#include "engine/trace/event.h"

namespace impulse {

/// How far one step of the cursor goes.
enum class Stride { Frame, Substep, Phase, Iteration, Impulse, Event };

/// Whether a cursor moving by `stride` stops once event `index` has happened.
template <class Detail>
bool stopsAfter(const std::vector<Event<Detail>>& events, int index, Stride stride) {
  const Event<Detail>& event = events[index];
  const bool last = index + 1 == std::ssize(events);
  const bool endsSubstep = last || events[index + 1].place.substep != event.place.substep;
  const bool endsPhase = endsSubstep || events[index + 1].place.phase != event.place.phase;
  switch (stride) {
    case Stride::Frame: return false;
    case Stride::Substep: return endsSubstep && event.place.substep > 0;
    case Stride::Phase: return endsPhase;
    case Stride::Iteration:
      return endsPhase || events[index + 1].place.iteration != event.place.iteration;
    case Stride::Impulse:
      return event.stage() == "impulse" || event.stage() == "warm_start" ||
             event.stage() == "projection";
    case Stride::Event: break;
  }
  return true;
}

/// The next stop from `index` in a direction of ±1: −1 or `events.size()` if there is none.
template <class Detail>
int nextStop(const std::vector<Event<Detail>>& events, int index, Stride stride, int direction) {
  index += direction;
  while (index >= 0 && index < std::ssize(events) && !stopsAfter(events, index, stride)) {
    index += direction;
  }
  return index;
}

/// The `occurrence`th event of a stage, counted from 1, or the last if there are fewer. `none` if
/// the stage does not occur.
template <class Detail>
int findStage(const std::vector<Event<Detail>>& events, std::string_view stage, int occurrence) {
  int found = none;
  for (int i = 0; i < std::ssize(events) && occurrence > 0; ++i) {
    if (events[i].stage() != stage) continue;
    found = i;
    --occurrence;
  }
  return found;
}

/// The inverse of `findStage`.
template <class Detail>
int occurrenceOf(const std::vector<Event<Detail>>& events, int index) {
  int count = 0;
  for (int i = 0; i <= index; ++i)
    count += events[i].detail.index() == events[index].detail.index();
  return count;
}

}  // namespace impulse
