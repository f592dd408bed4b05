#include "lab/source/recipe_lines.h"

#include "engine/solver/events.h"

namespace impulse {

std::optional<SourceExcerpt> recipeLine(const SourceRegion& recipe, std::string_view phaseName) {
  constexpr std::pair<std::string_view, std::string_view> stages[] = {
      {phase::broad, "broadPhase"},
      {phase::narrow, "narrowPhase"},
      {phase::wake, "wakeIslands"},
      {phase::color, "gather"},
      {phase::forces, "applyForces"},
      {phase::prepare, "prepare"},
      {phase::warmStart, "warmStart"},
      {phase::solve, "sweep"},
      {phase::predict, "predict"},
      {phase::project, "projectAll"},
      {phase::derive, "deriveVelocities"},
      {phase::relax, "relax"},
      {phase::relax, "relaxContacts"},
      {phase::store, "storeImpulses"},
      {phase::correct, "correctPositions"},
      {phase::integrate, "integrate"},
      {phase::takeBack, "bounce"},
      {phase::bounce, "bounce"},
      {phase::trim, "bounce"},
      {phase::sleep, "sleepIslands"}};
  for (const auto& [name, stage] : stages) {
    if (name != phaseName) continue;
    const std::string call = " " + std::string(stage) + "(step";
    for (int line = recipe.firstLine; const std::string& text : recipe.lines) {
      if (text.find(call) != std::string::npos) return SourceExcerpt{&recipe, line, line};
      ++line;
    }
  }
  return std::nullopt;
}

}  // namespace impulse
