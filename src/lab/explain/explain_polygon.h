#pragma once

#include <optional>

#include "lab/activity/polygon_activity.h"
#include "lab/explain/explanation.h"
#include "lab/workspace/view.h"

namespace impulse {

Explanation explainPolygon(const PolygonActivity& polygon, const ViewState& view);

/// Of a study that has two shapes.
Explanation explainPair(const StudyMoment& moment, const ViewState& view);

/// Nothing unless the event under the cursor is one of the hull's.
std::optional<Explanation> explainHullEvent(const StudyMoment& moment);
/// Nothing unless it is about the pieces of an outline.
std::optional<Explanation> explainPieceEvent(const StudyMoment& moment);

}  // namespace impulse
