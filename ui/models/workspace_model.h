#pragma once

#include "lab/workspace/workspace.h"
#include "ui/models/worker.h"

namespace impulse {

/// The workspace on show. Widgets read it from here and hear when it changes, so they all follow
/// one cursor. Only the other parts of a `Session` change it.
class WorkspaceModel : public QObject {
  Q_OBJECT

 public:
  /// Which signal goes with `changed`: none, `problemSolved`, `chartsChanged`, or that and
  /// `edited`.
  enum class Change { View, Search, Charts, Setting };
  using Edit = std::function<void(Workspace&)>;
  using Then = std::function<void(bool done)>;

  explicit WorkspaceModel(Worker& worker);

  const Workspace& workspace() const { return workspace_; }
  const Activity& activity() const { return workspace_.activity(); }
  /// One of these two is null.
  const SceneActivity* scene() const { return workspace_.scene(); }
  const PolygonActivity* polygon() const { return workspace_.polygon(); }
  const ViewState& view() const { return workspace_.view; }
  bool busy() const { return worker_.busy(); }

  /// Returns the one that was on show. Changes that were meant for that one are dropped.
  Workspace replace(Workspace next);
  /// The worker edits and prepares a copy, which then takes the workspace's place. After an
  /// `InputError` or a cancel, everything is as it was. `edit` must own all that it uses.
  void change(const QString& label, Change kind, Edit edit, Then then = {});
  /// In place, for what simulates at most one step.
  void adjust(Edit edit, Change kind = Change::View);
  /// After the work that is under way, unless another workspace is on show by then.
  void whenIdle(const std::function<void()>& action);
  /// Stops all work, so that an `adjust` is made at once.
  void cancel() {
    while (busy()) worker_.cancel();
  }

 signals:
  /// The workspace is about to be replaced.
  void closing();
  /// Another workspace, or this one unlocked: what is on show has changed.
  void opened();
  /// The cursor, or anything that is drawn.
  void changed();
  /// A setting or a point: what a challenge measures.
  void edited();
  void chartsChanged();
  void problem(const QString& message) const;
  /// The last problem no longer holds.
  void problemSolved();

 private:
  void announce(Change kind);

  Worker& worker_;
  Workspace workspace_{setupOfScene(Node::emptyMap())};
  int generation_ = 0;  ///< Counts the workspaces.
};

}  // namespace impulse
