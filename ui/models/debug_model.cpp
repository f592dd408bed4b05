#include "ui/models/debug_model.h"

namespace impulse {

void DebugModel::apply(WorkspaceModel::Edit edit, WorkspaceModel::Then then) {
  if (model_.view().locked || model_.scene() == nullptr) return;
  player_.setPlaying(false);
  model_.change("Running the scene…", WorkspaceModel::Change::Search, std::move(edit),
                std::move(then));
}

void DebugModel::toggle(const Breakpoint& breakpoint) {
  apply([breakpoint](Workspace& workspace) { workspace.debugger.toggle(breakpoint); });
}

void DebugModel::toggleFollowed() {
  apply([](Workspace& workspace) {
    Debugger& debugger = workspace.debugger;
    if (!debugger.followed().empty()) return debugger.follow({});
    const World& world = workspace.scene()->timeline().world();
    const StepEvent* event = workspace.scene()->timeline().event();
    if (event != nullptr && event->place.hasConstraint())
      return debugger.follow(constraintId(world, event->place));
    const Owner::Kind kind = findOwner(world, workspace.view.selection).value_or(Owner{}).kind;
    if (kind == Owner::Kind::World || kind == Owner::Kind::Ledger)
      throw InputError("First step to a joint or a contact, or click one.");
    debugger.follow(workspace.view.selection);
  });
}

void DebugModel::stepThrough(const std::string& id, WorkspaceModel::Then then) {
  apply(
      [id](Workspace& workspace) {
        workspace.debugger.follow(id);
        workspace.debugger.stepFollowed(*workspace.scene(), 1);
      },
      std::move(then));
}

void DebugModel::runToBreak(int direction) {
  apply(
      [=](Workspace& workspace) { workspace.debugger.runToBreak(*workspace.scene(), direction); });
}

void DebugModel::stepGroup(bool out) {
  apply([=](Workspace& workspace) { workspace.scene()->stepGroup(out); });
}

}  // namespace impulse
