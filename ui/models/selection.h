#pragma once

#include "ui/models/workspace_model.h"

namespace impulse {

/// What the user points out, and what the canvas adds to the picture for them.
class Selection : public QObject {
  Q_OBJECT

 public:
  explicit Selection(WorkspaceModel& model) : model_(model) {}

  /// A body, a joint, a contact, "world" or "ledger", for the inspector. It puts away the query.
  void select(const std::string& id, WorkspaceModel::Then then = {});
  /// Casts a ray, or asks what is at a point.
  void query(Vec2 from, Vec2 to);
  void dropQuery();
  /// The color role of the term under the pointer, or empty.
  const std::string& litRole() const { return litRole_; }
  void lightRole(const std::string& role);

  void toggleOverlay(Overlay overlay);
  void toggleFollow();
  void setCamera(const std::optional<Aabb>& camera);
  void setRewards(const std::set<Overlay>& overlays);

 signals:
  void litRoleChanged();

 private:
  WorkspaceModel& model_;
  std::string litRole_;
};

}  // namespace impulse
