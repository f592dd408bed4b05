#pragma once

#include "lab/activity/scene_activity.h"
#include "lab/explain/explanation.h"
#include "lab/workspace/query.h"

namespace impulse {

Explanation explainScene(const SceneActivity& scene, const ViewState& view);
/// The event under the cursor, of which there must be one.
Explanation explainEvent(const Timeline& timeline, const RowSymbols& untaught = {});

// The parts of it. Each of these gives no title for an event that is not its own.
Explanation explainCollision(const Timeline& timeline);
Explanation explainRowBuilding(const World& world, const StepEvent& event,
                               const RowSymbols& untaught);
Explanation explainRowSolving(const World& world, const StepEvent& event,
                              const RowSymbols& untaught);
Explanation explainProjection(const World& world, const StepEvent& event);

/// Between frames: the query, or else the selected body, joint or contact.
Explanation explainSelection(const SceneActivity& scene, const ViewState& view);

}  // namespace impulse
