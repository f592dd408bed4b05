#include "playback/built_row.h"

#include "engine/constraints/joint_rows.h"

namespace impulse {

// No body moves between a step's start and its first rows, so the engine can build this one again.
std::optional<BuiltRow> builtRow(const World& before, const World& after, int joint) {
  const Joint& rod = before.joints[joint];
  const auto isAwakeIn = [&](const World& world) {
    return bodyAt(world, rod.bodyA).isAwake() || bodyAt(world, rod.bodyB).isAwake();
  };
  if (!isAwakeIn(before) && !isAwakeIn(after)) return std::nullopt;

  detail::JointRow<double> row;
  detail::PlacedJoint<double> placed =
      detail::placeJoint(rod, bodyAt(before, rod.bodyA), bodyAt(before, rod.bodyB));
  placed.rows = {&row, 1};
  StepTrace events;
  detail::Recorder recorder(events);
  detail::buildJoint(placed, detail::StepConstants<double>{before.settings}, recorder);
  if (!row.on) return std::nullopt;

  BuiltRow built;
  for (const StepEvent& event : events) {
    if (const auto* found = event.as<SoftnessFound>()) built.softness = *found;
    if (const auto* found = event.as<EffectiveMassFound>()) built.mass = *found;
    if (const auto* found = event.as<BiasFound>()) built.bias = *found;
  }
  return built;
}

}  // namespace impulse
