#pragma once

#include "ui/models/player.h"

namespace impulse {

/// A scene's breakpoints, and the ways to run to them. Each change pauses.
class DebugModel {
 public:
  DebugModel(WorkspaceModel& model, Player& player) : model_(model), player_(player) {}

  const Debugger& state() const { return model_.workspace().debugger; }

  void toggle(const Breakpoint& breakpoint);
  /// Follows the constraint under the cursor or the selected one, or stops following.
  void toggleFollowed();
  /// Follows a body, a joint or a contact, and goes to its next impulse.
  void stepThrough(const std::string& id, WorkspaceModel::Then then);
  void runToBreak(int direction);
  /// Over a group of the frame's outline, or out of it.
  void stepGroup(bool out);

 private:
  void apply(WorkspaceModel::Edit edit, WorkspaceModel::Then then = {});

  WorkspaceModel& model_;
  Player& player_;
};

}  // namespace impulse
