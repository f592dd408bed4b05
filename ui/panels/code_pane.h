#pragma once

#include "ui/models/debug_model.h"
#include "ui/panels/code_browser.h"

namespace impulse {

/// The source of the event under the cursor. An impulse has two: how it is solved, in the kernel,
/// and why, in the joint that built its row. A click in the gutter breaks there.
class CodePane : public CodeBrowser {
  Q_OBJECT

 public:
  CodePane(const WorkspaceModel& model, Player& player, DebugModel& debugger);

 private:
  void refresh();
  void markBreakpoints();
  void breakAt(int line);

  const WorkspaceModel& model_;
  Player& player_;
  DebugModel& debugger_;
  QToolButton* how_;
  QToolButton* why_;
};

}  // namespace impulse
