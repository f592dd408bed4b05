#pragma once

#include "lab/activity/polygon_activity.h"
#include "lab/workspace/debugger.h"
#include "lab/workspace/setup.h"

namespace impulse {

/// A scene or a polygon with all that the user has done to it: its run, forks and cursor, the view,
/// the charts and the breakpoints. It is a value, so long work can be done on a copy.
class Workspace {
 public:
  /// Throws `InputError`. Call `prepare` before showing it.
  explicit Workspace(const Setup& setup);

  const Activity& activity() const;
  Activity& activity();
  /// One of these two is null.
  const SceneActivity* scene() const { return std::get_if<SceneActivity>(&activity_); }
  SceneActivity* scene() { return std::get_if<SceneActivity>(&activity_); }
  const PolygonActivity* polygon() const { return std::get_if<PolygonActivity>(&activity_); }
  PolygonActivity* polygon() { return std::get_if<PolygonActivity>(&activity_); }

  /// Shows what a prediction hid. `reveal` also carries out the rest of the cue, and so simulates.
  void unlock(const Cue& cue);
  void reveal(const Cue& cue);

  /// After a change: forgets whatever is about something that is gone, and simulates all that the
  /// charts, overlays, selection and text will read.
  void prepare();
  /// Takes quantities off the charts that follow the run.
  void dropCharted(const std::function<bool(const std::string&)>& unwanted);

  std::string title;
  bool fromLesson;
  bool hasSubject;       ///< False for a page of text alone.
  bool sandbox = false;  ///< Whether its scene is there to be edited.
  bool playsAtOnce;
  std::string sceneFile;  ///< That the run starts from, or empty.
  Overrides given;        ///< What was set over that file.
  ViewState view;
  std::vector<ChartSpec> charts;
  Debugger debugger;
  std::set<std::string> quoted;  ///< The quantities that a page's text shows.

 private:
  void forgetLost(const SceneActivity& run);

  std::variant<PolygonActivity, SceneActivity> activity_;
};

/// Past this many bodies, none has a trail or a strobe.
inline constexpr std::size_t mostBodiesWithPast = 12;

// These are ready to show, and throw `InputError`.

Workspace emptySandbox();
/// Of any workspace as it stands; a polygon becomes a body over a floor.
Workspace sandboxOf(const Workspace& workspace);

}  // namespace impulse
