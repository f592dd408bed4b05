#include "ui/models/selection.h"

namespace impulse {

void Selection::select(const std::string& id, WorkspaceModel::Then then) {
  const auto choose = [id](Workspace& workspace) {
    workspace.view.selection = id;
    workspace.view.captionsSelection = true;
    workspace.view.ray.reset();
  };
  if (id != "ledger" && !then) return model_.adjust(choose);
  model_.change("Replaying the run for its ledger…", WorkspaceModel::Change::View, choose,
                std::move(then));
}

void Selection::dropQuery() {
  model_.adjust([](Workspace& workspace) { workspace.view.ray.reset(); });
}

void Selection::query(Vec2 from, Vec2 to) {
  model_.adjust([=](Workspace& workspace) { workspace.view.ray = {from, to}; });
}

void Selection::lightRole(const std::string& role) {
  if (std::exchange(litRole_, role) != role) emit litRoleChanged();
}

void Selection::toggleOverlay(Overlay overlay) {
  model_.change("Replaying the run…", WorkspaceModel::Change::View,
                [overlay](Workspace& workspace) {
                  if (workspace.view.overlays.erase(overlay) == 0)
                    workspace.view.overlays.insert(overlay);
                });
}

void Selection::toggleFollow() {
  model_.adjust([](Workspace& workspace) { workspace.view.follow = !workspace.view.follow; });
}

void Selection::setCamera(const std::optional<Aabb>& camera) {
  if (camera != model_.view().camera)
    model_.adjust([camera](Workspace& workspace) { workspace.view.camera = camera; });
}

void Selection::setRewards(const std::set<Overlay>& overlays) {
  if (overlays == model_.view().rewards) return;
  model_.change("Replaying the run…", WorkspaceModel::Change::View,
                [overlays](Workspace& workspace) { workspace.view.rewards = overlays; });
}

}  // namespace impulse
