#pragma once

// Where a figure comes from.

#include "lab/workspace/workspace.h"

namespace impulse {

Figure figureOf(const Workspace& workspace, const std::vector<ChartSpec>& specs);

/// The keys that were set over a scene's file before its run began.
Overrides changesOf(const Workspace& workspace);

/// The solver's settings and those keys, in words.
std::string settingsCaption(const Settings& settings, const Overrides& changes);
/// The same for the workspace's scene; empty for a polygon.
std::string settingsCaption(const Workspace& workspace);

}  // namespace impulse
