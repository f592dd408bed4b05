#include "playback/impulse_plane.h"

#include "playback/row_impulse.h"

namespace impulse {

std::pair<std::vector<Vec2>, std::size_t> ImpulsePlane::path() const {
  std::vector<Vec2> path(1);
  std::size_t done = 1;
  for (int i = 0; i < std::ssize(timeline.events()); ++i) {
    const StepEvent& event = timeline.events()[i];
    const std::optional<RowImpulse> solved = sweptImpulseIn(event);
    const auto* warm = event.as<WarmStarted>();
    const bool counts = warm != nullptr || solved;
    if (!counts || event.place.substep != timeline.system().substep) continue;
    const int entry = timeline.system().find(event.place);
    const double impulse = solved ? solved->impulse : warm->row.accumulated;
    path.push_back(path.back() + Vec2{entry == first ? impulse : 0, entry == second ? impulse : 0});
    if (i <= timeline.cursor().event) done = path.size();
  }
  return {path, done};
}

// n · λ + free = 0, where n is the entry's row of K + Γ.
std::pair<Vec2, Vec2> ImpulsePlane::satisfying(int entry, Vec2 from) const {
  const RowSystem& rows = timeline.system();
  const RowSystem::Entry& own = rows.entries[entry];
  const Vec2 n{rows.at(entry, first) + (entry == first ? own.row.gamma : 0),
               rows.at(entry, second) + (entry == second ? own.row.gamma : 0)};
  return {from - (dot(n, from) + own.free) / dot(n, n) * n, turnLeft(n) / length(n)};
}

}  // namespace impulse
