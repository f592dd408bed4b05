#include "lab/workspace/setup.h"

#include "formats/scene/scene_edits.h"
#include "lab/activity/polygon_activity.h"
#include "lab/activity/scene_figures.h"

namespace impulse {

namespace {

Setup usualSetup(Node document) {
  constexpr std::size_t mostBodiesWithArrows = 8;
  Setup setup;
  setup.subject = Setup::Subject::Scene;
  setup.document = std::move(document);
  const Scene scene = readScene(setup.document);
  setup.title = scene.name;
  View& view = setup.view;
  view.overlays = {Overlay::Contacts};
  if (scene.world.bodies.size() <= mostBodiesWithArrows)
    view.overlays.insert({Overlay::Velocities, Overlay::Force, Overlay::Centers});
  view.panels = {Panel::Inspector, Panel::Code};
  view.handles = {Handle::Bodies, Handle::Anchors};
  view.frame = scene.view;
  view.follow = true;
  view.keepsSelection = false;
  ChartSpec& chart = setup.charts.emplace_back();
  chart.quantities = defaultChartQuantities(scene.world);
  chart.by = "time";
  chart.exact = true;
  return setup;
}

}  // namespace

Setup setupOfScene(Node document) {
  return usualSetup(withIds(std::move(document)));
}

Setup setupOfSandbox(Node document) {
  Setup setup = usualSetup(editable(std::move(document)));
  setup.view.overlays = {Overlay::Contacts, Overlay::Centers, Overlay::Velocities};
  setup.view.panels.clear();
  setup.charts.clear();
  if (setup.title.empty()) setup.title = "Sandbox";
  if (!setup.view.frame && readScene(setup.document).world.bodies.empty())
    setup.view.frame = {{-6, -1.5}, {6, 6.5}};
  return setup;
}

Setup setupOfPolygon(Node document) {
  Setup setup;
  setup.document = std::move(document);
  const Node fallbacks = Node::ofMap({{"topic", Node::ofText("hull")}, {"density", Node::of(1)}});
  for (const Node& fallback : fallbacks.items) {
    if (setup.document.find(fallback.key) == nullptr) setup.document.put(fallback.key, fallback);
  }
  setup.view.panels = {Panel::Inspector, Panel::Code};
  setup.view.handles = {Handle::Points, Handle::Probe, Handle::FanPoint, Handle::Shapes,
                        Handle::Knobs};
  setup.opening.at = {0, "end", 1, {}};
  return setup;
}

std::unique_ptr<Activity> openActivity(const Setup& setup) {
  std::unique_ptr<Activity> activity;
  if (setup.subject != Setup::Subject::Polygon) {
    activity = std::make_unique<SceneActivity>(setup.document, setup.length, setup.logs);
  } else {
    activity = std::make_unique<PolygonActivity>(setup.document);
  }
  perform(setup.opening, *activity);
  return activity;
}

void perform(const Cue& cue, Activity& activity) {
  activity.set(cue.set);
  if (auto* scene = dynamic_cast<SceneActivity*>(&activity)) scene->addForks(cue.forks);
  if (cue.at) activity.goTo(*cue.at);
}

}  // namespace impulse
