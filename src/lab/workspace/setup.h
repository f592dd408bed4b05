#pragma once

#include "lab/activity/scene_activity.h"
#include "lab/workspace/view.h"

namespace impulse {

/// Changes to make to a workspace: when it opens, or when a prediction is answered.
struct Cue {
  Overrides set;
  std::optional<CursorAddress> at;
  std::set<Overlay> overlays;
  bool play = false;
  Overrides forks;
};

/// What a workspace starts from.
struct Setup {
  /// `None` is a page of text alone. Its activity is an empty scene, which is never shown.
  enum class Subject { Polygon, Scene, None };

  std::string title;
  Origin origin;  ///< In a lesson, if it is from one.
  Subject subject = Subject::Polygon;
  Node document;     ///< The polygon's or the scene's.
  Overrides given;   ///< What was set over the scene's file.
  RunLength length;  ///< Of a scene's run.
  View view;
  Cue opening;
  AttachedLogs logs;
  std::vector<ChartSpec> charts;

  bool hasSubject() const { return subject != Subject::None; }
};

// These throw `InputError`.

/// The usual view and charts, for something that no lesson was written about.
Setup setupOfScene(Node document);
Setup setupOfSandbox(Node document);
Setup setupOfPolygon(Node document);

/// Its activity as it opens.
std::unique_ptr<Activity> openActivity(const Setup& setup);
void perform(const Cue& cue, Activity& activity);

}  // namespace impulse
