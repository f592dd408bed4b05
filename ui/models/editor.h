#pragma once

#include "ui/models/player.h"

namespace impulse {

/// Changes what is studied: its settings, points and bodies, and the runs beside it.
class Editor {
 public:
  Editor(WorkspaceModel& model, Player& player) : model_(model), player_(player) {}

  void set(const Overrides& changes, WorkspaceModel::Then then = {});
  /// Does what a click at `x` on that chart means.
  void pick(const ChartSpec& spec, double x);
  /// Unlocks the workspace, with the cue of its prediction.
  void reveal(const Cue& cue);
  /// Of a polygon.
  void movePoint(int index, Vec2 point);

  // Of a scene.
  void edit(const Command& command);
  /// Into a part of the world, and plays.
  void launchBomb(const Aabb& target);
  void addForks(const Overrides& changes, WorkspaceModel::Then then = {});
  void removeFork(int index);
  /// Puts a log beside the run, and charts how they differ.
  void attachLog(const AttachedLogs& logs, WorkspaceModel::Then then = {});
  /// Puts a newer version in the place of the log on show. The cursor, and how it is read, stay.
  void renewLog(std::shared_ptr<const Log> log, WorkspaceModel::Then then = {});
  /// Puts a log of `scene` beside the run, or takes it away, unless the scene has changed since. If
  /// `charts` are given, they are shown, with the log's line beside each of ours.
  void setLogBeside(const Node& scene, const AttachedLogs& logs,
                    const std::optional<std::vector<ChartSpec>>& charts,
                    WorkspaceModel::Then then = {});
  /// Starts again from another scene, at once. Throws `InputError`, and then changes nothing.
  void replaceScene(Node document);

 private:
  WorkspaceModel& model_;
  Player& player_;
  int bombs_ = 0;
  std::weak_ptr<Overrides> waiting_;  ///< For the worker to be free.
};

}  // namespace impulse
