#pragma once

#include "formats/scene/shape_edits.h"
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
  bool move(Vec2 point, bool shift);
  /// The body or joint of the scene that a click there means, or empty.
  std::string itemAt(Vec2 point, double pixel) const;
  /// Whether a press there would turn, scale or reshape what is chosen.
  bool hasHandleAt(Vec2 point, double pixel) const;
  void release();
  /// Ends a polygon, or makes the tool's usual shape at `center`.
  void finish(Vec2 center);
  /// Drops what is half drawn. False if nothing was.
  bool cancel();
  void draw(Sketch& sketch) const;

 private:
  static constexpr double reachPixels = 9;

  enum class Drag { None, Shape, Move, Turn, Scale, Reshape, Anchor, Band };

  /// A handle beside what is chosen, for all of it.
  struct Knob {
    Drag drag;
    Vec2 corner, at;
  };

  bool pressToSelect(Vec2 point);
  bool pressHandle(Vec2 point);
  void connectClicks();
  void addShape(Vec2 from, Vec2 to);
  void reshape(Node& body);
  void chooseInBand();
  Vec2 anchorPoint(Vec2 point) const;
  std::vector<Knob> knobs(double pixel) const;
  /// Those that are large enough on the screen to be told apart.
  std::vector<ShapeHandle> shapeHandles(double pixel) const;
  std::optional<ShapeHandle> shapeHandleAt(Vec2 point, double pixel) const;
  /// How far the drag has turned, or scaled, what is chosen.
  double turnAngle() const;
  double scaleFactor() const;
  void drawHandles(Sketch& sketch) const;
  void drawDraft(Sketch& sketch) const;

  Sandbox& sandbox_;
  Drag drag_ = Drag::None;
  bool moved_ = false;  ///< Whether the press has become a drag.
  bool shift_ = false;
  double pixel_ = 0.01;
  Vec2 from_, pointer_, pivot_;
  std::vector<Vec2> clicks_;  ///< Of a polygon, a joint or a chain, so far.
  std::string held_;          ///< The body or joint that was pressed.
  int end_ = 0;
  std::optional<RefusedOutline> refused_;  ///< What the drag would make of it now.
  ShapeHandle handle_;
};

}  // namespace impulse
