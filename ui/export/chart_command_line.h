#pragma once

#include "lab/workspace/workspace.h"
#include "ui/export/figure_export.h"

namespace impulse {

/// The `impulselab chart` line, for a POSIX shell, that saves the same figure as `out`. Throws
/// `InputError` if there is none.
std::string chartCommandLine(const Workspace& workspace, const std::vector<ChartSpec>& specs,
                             const ExportOptions& options, const std::string& out);

}  // namespace impulse
