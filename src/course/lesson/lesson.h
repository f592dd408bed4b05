#pragma once

// A lesson as data. docs/lessons.md describes the file that it is read from.

#include <set>
#include <variant>

#include "course/lesson/prose.h"
#include "engine/math/aabb.h"
#include "lab/activity/scene_activity.h"

namespace impulse {

inline constexpr int lessonFormat = 1;

/// Pictures that a page can add to the canvas.
enum class Overlay {
  // Of polygons.
  Winding,
  Normals,
  Box,
  Centroid,
  Mean,
  Heat,
  Samples,
  Pin,
  Ring,
  Coordinates,
  // Of scenes.
  Velocities,
  Force,
  Trail,
  Reach,
  Angle,
  Contacts,
  ContactNormals,
  Impulses,
  Centers,
  Boxes,
  Tree,
  Islands,
  Strobe,
  Exact,
  Transform,
  Field,
  Pairs,
  Depth,
  FeatureIds,
  Cone,
  Swept,
};

enum class Panel { Inspector, Code, Events, Breaks, System, Runs, Log };

/// What can be dragged.
/// `Bodies` and `Anchors` interfere with a run; the last three change the scene that it starts
/// from.
enum class Handle { Points, Probe, FanPoint, Bodies, Anchors, Marks, Place, Turn };

/// A labeled line across the canvas, at some x or some y.
struct Guide {
  bool vertical = false;
  double at = 0;
  std::string label;
};

/// How a page presents its activity.
struct View {
  /// Whether a click on the background leaves the inspector as it is, so that panning does.
  bool keepsSelection = true;
  std::set<Overlay> overlays;
  std::vector<Panel> panels;  ///< The first is in front.
  std::string code;           ///< The source region shown while no event is under the cursor.
  std::set<Handle> handles;
  std::set<std::string> placed, turned;  ///< The bodies that have those handles.
  std::vector<Guide> guides;
  std::string selection;      ///< What the inspector shows between frames.
  std::optional<Aabb> frame;  ///< The part of the world to show.
  bool follow = false;        ///< Whether the camera closes in on each event.
  double snap = 0.01;
  std::optional<Stride> stride;
  double speed = 1;
};

/// Changes to make to a page: when it opens, or when its prediction is answered.
struct Cue {
  Overrides set;
  std::optional<Spot> at;
  std::set<Overlay> overlays;
  bool play = false;
  Overrides forks;
};

/// A range that a number should be in.
struct Target {
  double lower = -infinity;
  double upper = infinity;

  /// A value that is on a bound but for rounding counts.
  bool holds(double value) const {
    const double rounding = 1e-12 * std::abs(value);
    return value + rounding >= lower && value - rounding <= upper;
  }
};

struct Slider {
  Dial dial;
  std::string label, unit;
  double from = 0, to = 1, step = 0.01;  ///< Shown values.
  bool logarithmic = false;
  std::string tip{};
};

struct Choice {
  std::string key, label;
  std::vector<std::pair<std::string, Node>> options;  ///< Empty for an on/off switch.
  Origin origin;
  std::string tip{};
};

struct Prediction {
  struct Answer {
    Prose text, reply;
    Target claim;  ///< Where the measure would be if this were right.
    bool correct = false;
  };

  Prose question;
  std::vector<Answer> answers;
  Measure measure;
  Cue reveal;
  Origin origin;
};

struct Challenge {
  struct Goal {
    std::string label, unit;
    double scale = 1;  ///< The target is in shown values, as a slider's range is.
    Measure measure;
    Target target;
  };

  Prose task, success;
  std::vector<Goal> goals;
  std::vector<Prose> hints;
  Overrides solution;
  Overrides wrong;  ///< A plausible attempt that must fail.
  Cue reveal;       ///< Only its overlays, shown while the challenge is met.
  Origin origin;
};

/// A number that the text quotes, and how to get it from the engine.
struct Fact {
  std::string says;
  double scale = 1;
  Measure measure;
};

struct Recap {
  Prose text;
};

using Block = std::variant<Prose, Slider, Choice, Prediction, Challenge, Recap>;

/// What was done on a page and where its cursor stood, to take it up again.
struct Recording {
  std::vector<Deed> deeds;
  int lastFrame = 0;
  Spot cursor;  ///< By its stage, which means the same to an engine with other events.
  std::vector<Breakpoint> breakpoints;
  std::string followed;
  std::string fingerprint;  ///< Of the world at the cursor.
};

struct Page {
  enum class Subject { Polygon, Scene };

  std::string title;
  Origin origin;
  Subject subject = Subject::Polygon;
  Node document;     ///< The polygon's or the scene's.
  Overrides given;   ///< What was set over the scene's file.
  RunLength length;  ///< Of a scene's run.
  View view;
  Cue opening;
  LogBench logs;
  std::optional<Recording> recording;
  bool sandbox = false;  ///< Whether its scene is there to be edited.
  std::vector<Block> blocks;
  std::vector<ChartSpec> charts;
  std::vector<Fact> facts;
  std::vector<double> givens;  ///< Numbers in the text that do not come from the engine.

  template <class Kind>
  const Kind* find() const {
    for (const Block& block : blocks) {
      if (const Kind* found = std::get_if<Kind>(&block)) return found;
    }
    return nullptr;
  }
};

struct Lesson {
  std::string id;  ///< The name of its folder; empty for a scene opened by itself.
  std::string title;
  std::string summary;
  std::vector<Page> pages;
  std::string part{};                ///< The heading that it is listed under.
  int cover = 0;                     ///< The page that its thumbnail shows.
  std::string path{};                ///< That it was read from.
  std::vector<std::string> files{};  ///< All that were read.

  bool isWork = false;  ///< A sandbox or an experiment, which the user may want to save.

  /// The number that its id starts with, or 0.
  int number() const;
};

/// The page's activity as the page opens. Throws `InputError`.
std::unique_ptr<Activity> openPage(const Page& page);

/// Makes a cue's changes to the activity.
void perform(const Cue& cue, Activity& activity);

/// Every piece of prose on a page, with those of its questions, replies and hints.
std::vector<const Prose*> proseOf(const Page& page);

std::vector<const Insert*> formulasOf(const Page& page);

/// A goal's shown value.
double progressOf(const Challenge::Goal& goal, const Activity& activity);
bool isMet(const Challenge& challenge, const Activity& activity);

}  // namespace impulse
