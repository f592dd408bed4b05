#include "playback/built_row.h"

#include "engine/constraints/joint_rows.h"
#include "engine/world/step.h"

namespace impulse {
namespace {

// No body moves between a step's start and its first rows, so the engine can build this one again.
StepTrace buildAtStart(const World& before, int joint) {
  const Joint& rod = before.joints[joint];
  detail::JointRow<double> row;
  detail::PlacedJoint<double> placed =
      detail::placeJoint(rod, bodyAt(before, rod.bodyA), bodyAt(before, rod.bodyB));
  placed.rows = {&row, 1};
  StepTrace events;
  detail::Recorder recorder(events);
  detail::buildJoint(placed, detail::StepConstants<double>{before.settings}, recorder);
  return events;
}

// A projection's row is built where the rows before it have left the bodies, so that takes the
// step.
StepTrace buildInStep(World world, int joint) {
  StepTrace events;
  step(world, events);
  std::erase_if(events, [&](const StepEvent& event) {
    return event.place.joint != joint || event.place.substep != 1;
  });
  return events;
}

}  // namespace

std::optional<BuiltRow> builtRow(const World& before, const World& after, int joint) {
  const Joint& rod = before.joints[joint];
  const auto isAwakeIn = [&](const World& world) {
    return bodyAt(world, rod.bodyA).isAwake() || bodyAt(world, rod.bodyB).isAwake();
  };
  if (!isAwakeIn(before) && !isAwakeIn(after)) return std::nullopt;

  const StepTrace events =
      before.settings.kind().projects ? buildInStep(before, joint) : buildAtStart(before, joint);
  BuiltRow built;
  for (const StepEvent& event : events) {
    if (const auto* found = event.as<SoftnessFound>()) built.softness = *found;
    if (const auto* found = event.as<EffectiveMassFound>()) built.mass = *found;
    if (const auto* found = event.as<BiasFound>())
      return BuiltRow{built.softness, built.mass, *found};
  }
  return std::nullopt;
}

}  // namespace impulse
