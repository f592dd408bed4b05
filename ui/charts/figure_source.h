#pragma once

// How a figure was made.

#include "lab/workspace/workspace.h"
#include "ui/charts/figure_export.h"

namespace impulse {

Figure figureOf(const Workspace& workspace, const std::vector<ChartSpec>& specs);

/// The solver's settings, and the keys that were set over the scene's file.
std::string settingsCaption(const Settings& settings, const Overrides& changes);
/// The same for the workspace's scene; empty for a polygon.
std::string settingsCaption(const Workspace& workspace);

/// The `impulselab chart` line, for a POSIX shell, that saves the same figure as `out`. Throws
/// `InputError` if there is none.
std::string chartCommandLine(const Workspace& workspace, const std::vector<ChartSpec>& specs,
                             const ExportOptions& options, const std::string& out);

}  // namespace impulse
