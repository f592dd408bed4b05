#pragma once

#include "ui/models/chart_set.h"
#include "ui/models/debug_model.h"
#include "ui/models/editor.h"
#include "ui/models/selection.h"

namespace impulse {

/// One workspace on show, and the parts that change it. Only code that puts a window together takes
/// the whole; a panel is handed the parts that it uses.
struct Session {
  /// Returns the workspace that was on show.
  Workspace open(Workspace workspace) {
    const bool plays = std::exchange(workspace.playsAtOnce, false);
    Workspace left = model.replace(std::move(workspace));
    player.setPlaying(plays);
    return left;
  }

  Worker worker;
  WorkspaceModel model{worker};
  Player player{model};
  Selection selection{model};
  ChartSet charts{model};
  DebugModel debugger{model, player};
  Editor editor{model, player};
};

}  // namespace impulse
