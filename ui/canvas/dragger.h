#pragma once

#include <optional>
#include <vector>

#include "lab/workspace/grips.h"
#include "ui/models/editor.h"

namespace impulse {

/// Turns a drag into changes to the workspace. While a scene plays, a dynamic body is pulled by a
/// mouse joint; otherwise a body is simply put where the pointer is.
class Dragger {
 public:
  Dragger(const WorkspaceModel& model, Player& player, Editor& editor)
      : model_(model), player_(player), editor_(editor) {}

  std::vector<Grip> grips() const { return gripsOf(model_.workspace(), player_.playing()); }

  bool active() const { return held_.has_value(); }
  void begin(const Grip& grip, Vec2 pointer);
  void moveTo(Vec2 pointer);
  void end();

 private:
  void pose(const Grip& grip, Vec2 moved);
  /// Sets an angle, in whole degrees.
  void turn(const std::string& key, const Grip& knob, Vec2 moved);

  const WorkspaceModel& model_;
  Player& player_;
  Editor& editor_;
  std::optional<Grip> held_;
  Vec2 pointerStart_;
  Vec2 centerStart_;  ///< Of the held body, at the cursor.
  Vec2 originStart_;  ///< Of the held body, in the scene.
  double angleStart_ = 0;
  bool pulling_ = false;
};

}  // namespace impulse
