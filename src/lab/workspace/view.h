#pragma once

#include <map>
#include <set>

#include "engine/collision/events.h"
#include "engine/math/aabb.h"
#include "formats/document/node.h"
#include "lab/workspace/page_words.h"
#include "playback/stride.h"

namespace impulse {

/// Pictures that can be added to the canvas.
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
  Difference,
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
  Shadows,
  Closing,
};

enum class Panel { Inspector, Code, Events, Breaks, System, Runs, Log };

/// What can be dragged.
/// `Bodies` and `Anchors` interfere with a run; the last three change the scene that it starts
/// from.
enum class Handle {
  Points,
  Probe,
  FanPoint,
  Strip,
  Shapes,
  Knobs,
  Bodies,
  Anchors,
  Marks,
  Place,
  Turn
};

/// A labeled line across the canvas, at some x or some y.
struct Guide {
  bool vertical = false;
  double at = 0;
  std::string label;
};

/// How an activity is presented.
struct View {
  /// Whether a click on the background leaves the inspector as it is, so that panning does.
  bool keepsSelection = true;
  std::set<Overlay> overlays;
  std::vector<Panel> panels;  ///< The first is in front.
  std::string code;           ///< The source region shown while no event is under the cursor.
  std::set<Handle> handles;
  std::set<std::string> placed, turned;  ///< The bodies that have those handles.
  std::set<std::string> slid;            ///< Those of `placed` that move only along x.
  /// The least and greatest x of those of `slid` that have a slider too.
  std::map<std::string, std::pair<double, double>> slideEnds;
  std::vector<Guide> guides;
  std::string selection;      ///< What the inspector shows between frames.
  std::optional<Aabb> frame;  ///< The part of the world to show.
  bool follow = false;        ///< Whether the camera closes in on each event.
  double snap = 0.01;
  std::optional<Stride> stride;
  double speed = 1;
  std::optional<Aabb> camera;  ///< What the user last had in sight, in place of `frame`.
  std::optional<PageCaption> caption;
  /// Whether someone asked about the selection, so that it is worth a caption.
  bool captionsSelection = true;
  RowSymbols untaught;
};

/// A view in use, with what comes and goes.
struct ViewState : View {
  bool locked = false;           ///< Until a prediction is answered.
  std::set<Overlay> rewards{};   ///< Shown while a challenge is met.
  std::optional<Segment> ray{};  ///< Of the user's query; a point if it has no length.

  bool shows(Overlay overlay) const {
    return overlays.contains(overlay) || rewards.contains(overlay);
  }
  bool canDrag(Handle handle) const { return !locked && handles.contains(handle); }
};

inline constexpr Named<Overlay> overlayNames[] = {{"winding", Overlay::Winding},
                                                  {"normals", Overlay::Normals},
                                                  {"box", Overlay::Box},
                                                  {"centroid", Overlay::Centroid},
                                                  {"mean", Overlay::Mean},
                                                  {"heat", Overlay::Heat},
                                                  {"samples", Overlay::Samples},
                                                  {"pin", Overlay::Pin},
                                                  {"ring", Overlay::Ring},
                                                  {"coordinates", Overlay::Coordinates},
                                                  {"difference", Overlay::Difference},
                                                  {"velocity", Overlay::Velocities},
                                                  {"force", Overlay::Force},
                                                  {"trail", Overlay::Trail},
                                                  {"reach", Overlay::Reach},
                                                  {"angle", Overlay::Angle},
                                                  {"contacts", Overlay::Contacts},
                                                  {"contact_normals", Overlay::ContactNormals},
                                                  {"impulses", Overlay::Impulses},
                                                  {"centers", Overlay::Centers},
                                                  {"boxes", Overlay::Boxes},
                                                  {"tree", Overlay::Tree},
                                                  {"islands", Overlay::Islands},
                                                  {"strobe", Overlay::Strobe},
                                                  {"exact", Overlay::Exact},
                                                  {"transform", Overlay::Transform},
                                                  {"field", Overlay::Field},
                                                  {"pairs", Overlay::Pairs},
                                                  {"depth", Overlay::Depth},
                                                  {"ids", Overlay::FeatureIds},
                                                  {"cone", Overlay::Cone},
                                                  {"shadows", Overlay::Shadows},
                                                  {"closing", Overlay::Closing},
                                                  {"swept", Overlay::Swept}};
inline constexpr Named<Handle> handleNames[] = {
    {"points", Handle::Points}, {"probe", Handle::Probe},   {"fan_point", Handle::FanPoint},
    {"strip", Handle::Strip},   {"bodies", Handle::Bodies}, {"anchors", Handle::Anchors},
    {"marks", Handle::Marks},   {"shapes", Handle::Shapes}, {"knobs", Handle::Knobs}};
inline constexpr Named<Stride> strideNames[] = {
    {"frame", Stride::Frame},         {"substep", Stride::Substep}, {"phase", Stride::Phase},
    {"iteration", Stride::Iteration}, {"impulse", Stride::Impulse}, {"stage", Stride::Event}};

}  // namespace impulse
