#pragma once

#include <optional>
#include <vector>

#include "ui/models/editor.h"

namespace impulse {

/// Something on the canvas that can be taken hold of.
struct Grip {
  Handle kind;
  Vec2 position;
  int index = 0;  ///< Of a point, a body or a joint.
  JointEnd end = JointEnd::A;

  /// Whether it changes the scene that a run starts from, rather than the run.
  bool editsScene() const {
    return kind == Handle::Marks || kind == Handle::Place || kind == Handle::Turn;
  }
};

/// Turns a drag into changes to the workspace. While a scene plays, a dynamic body is pulled by a
/// mouse joint; otherwise a body is simply put where the pointer is.
class Dragger {
 public:
  Dragger(const WorkspaceModel& model, Player& player, Editor& editor)
      : model_(model), player_(player), editor_(editor) {}

  std::vector<Grip> grips() const;
  /// Those of them that edit a scene.
  std::vector<Grip> posingGrips() const;
  /// A small grip within `radius` of the point, or else the body under it. Where an anchor sits on
  /// its body's center, the body wins unless `preferAnchors`.
  std::optional<Grip> gripAt(Vec2 point, double radius, bool preferAnchors) const;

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
