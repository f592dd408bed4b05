#pragma once

// Which moments an animation shows, apart from how they are drawn or saved.

#include "lab/workspace/workspace.h"

namespace impulse {

inline constexpr Range animationSpeeds{0.01, 100};

struct AnimationSpan {
  Stride by = Stride::Frame;
  /// Frames of a scene, or stages of a polygon; both are included.
  int first = 0, last = 0;
  /// At 1, frames pass in real time, and each finer stride takes a second.
  double speed = 1;
  /// By frame, frames are left out so that no picture is shown for less.
  double shortestSeconds = 0;
  int mostShots = 1;
};

/// One picture.
struct Shot {
  Cursor cursor;  ///< For a polygon, its frame is the position.
  double seconds;
  std::string place, title, caption;
  bool trouble;
};

struct Storyboard {
  Workspace workspace;  ///< Simulated to the last shot, with its cursor on the first.
  std::vector<Shot> shots;
};

/// As a reader has it who has answered the prediction with that cue.
Workspace revealed(Workspace workspace, const Cue& cue);

/// Of the workspace's page: its run, the step under its cursor, or its polygon's stages.
AnimationSpan usualSpan(const Workspace& workspace, Stride by);
/// Throws `InputError` for what can be refused without simulating. Returns the count of shots, if
/// that can be known so.
std::optional<int> checkSpan(const Workspace& workspace, const AnimationSpan& span);

/// Simulates, and reports its progress. A scene with no view of its own gets one that holds the
/// whole span. Throws `InputError`.
Storyboard storyboardOf(Workspace workspace, const AnimationSpan& span);
/// For a reader to step through, in order: the usual run in about `mostFrames` even strides, and
/// up to `mostSteps` of the page's own strides from the cursor, which stays where it is.
Storyboard tourOf(Workspace workspace, int mostFrames, int mostSteps);
/// Of the moment under the cursor alone.
Storyboard stillOf(Workspace workspace);

void moveTo(Workspace& workspace, const Shot& shot);

}  // namespace impulse
