#pragma once

#include "ui/canvas/sketch.h"
#include "ui/models/sandbox.h"

namespace impulse {

/// Turns the mouse on a sandbox's canvas into edits, and draws what they are about to do.
class EditTool {
 public:
  explicit EditTool(Sandbox& sandbox) : sandbox_(sandbox) {}

  Sandbox& sandbox() { return sandbox_; }
  /// `pixel` is the size of one, in meters. False if the press is left to the canvas.
  bool press(Vec2 point, double pixel, bool shift);
  /// With or without a button. False if there is no drag of its own.
  bool move(Vec2 point);
  void release();
  /// Ends a polygon, or makes the tool's usual shape at `center`.
  void finish(Vec2 center);
  /// Drops what is half drawn. False if nothing was.
  bool cancel();
  void draw(Sketch& sketch) const;

 private:
  enum class Drag { None, Shape, Move, Turn, Anchor, Band };

  bool pressToSelect(Vec2 point, bool shift);
  void addJoint();
  void addShape(Vec2 from, Vec2 to);
  void chooseInBand();
  Vec2 anchorPoint(Vec2 point) const;
  Vec2 turnHandle(double pixel) const;

  Sandbox& sandbox_;
  Drag drag_ = Drag::None;
  double pixel_ = 0.01;
  Vec2 from_, pointer_, pivot_;
  std::vector<Vec2> clicks_;  ///< Of a polygon or a joint, so far.
  std::string joint_;
  int end_ = 0;
};

}  // namespace impulse
