#pragma once

// What can be taken hold of on the canvas. The window and the check of a lesson ask the same code.

#include "lab/workspace/workspace.h"

namespace impulse {

/// How near a small grip the pointer has to be.
inline constexpr double gripPixels = 11;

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
  bool isBody() const { return kind == Handle::Bodies || kind == Handle::Place; }
  bool operator==(const Grip&) const = default;
};

std::vector<Grip> gripsOf(const Workspace& workspace, bool playing);
/// Those of a scene's grips that edit it.
std::vector<Grip> posingGripsOf(const Workspace& workspace);

/// A small grip within `radius` of the point, or else the body under it. Where an anchor sits on
/// its body's center, the body wins unless `preferAnchors`.
std::optional<Grip> gripAt(const Workspace& workspace, bool playing, Vec2 point, double radius,
                           bool preferAnchors);

/// Those that a lesson means by a name, such as "crate", "crate.angle", "v2" or "points". The empty
/// name means any.
std::vector<Grip> gripsNamed(const Workspace& workspace, bool playing, const std::string& name);

}  // namespace impulse
