#include "course/lesson/scene_page.h"

#include "formats/scene/key_table.h"
#include "formats/scene/scene_edits.h"
#include "formats/text/files.h"
#include "lab/activity/polygon_activity.h"
#include "lab/activity/scene_figures.h"

namespace impulse {
namespace {

constexpr std::size_t mostJointsWithControls = 3;
constexpr std::size_t mostBodiesWithArrows = 8;

// Adds controls for the settings, or with an id for a joint. Each value is written into the
// document too, since the file may have left it to a default.
struct Controls {
  Page& page;
  const SceneKeys& keys;
  std::string id{};

  // A number's slider runs over the part of its range that is of use.
  void add(std::string_view name, const char* remark = "", double from = 0, double to = 1,
           double step = 1) const {
    const SceneKey& key = *findKey(keys, name);
    if (!key.applies) return;
    const std::string path = (id.empty() ? "" : id + ".") + std::string(name);
    const std::string label = (id.empty() ? "" : id + " ") + key.label() + remark;
    const Node value = sceneSetting(page.document, path).value_or(key.usual());
    applyToScene(page.document, {path, value});
    if (key.value.kind == Binding::Kind::Number) {
      Slider slider{{{path}, 1, {}}, label, std::string(key.unit), from, to, step};
      slider.to = std::max(to, value.number);
      slider.tip = key.tip();
      page.blocks.emplace_back(std::move(slider));
      return;
    }
    Choice choice{path, label, {}, {}, key.tip()};
    for (const std::string_view option : key.value.options)
      choice.options.emplace_back(option, Node::ofText(std::string(option)));
    page.blocks.emplace_back(std::move(choice));
  }
};

void addSettingControls(Page& page) {
  const Controls controls{page, usualKeys<Settings>()};
  controls.add("solver");
  controls.add("iterations", " (sequential_impulses)", 0, 50);
  controls.add("substeps", " (soft_step)", 1, 32);
  for (const char* name :
       {"warm_starting", "position_correction", "correction", "accumulate_impulses"})
    controls.add(name);
  controls.add("speculative", " contacts (always in soft_step)");
  for (const char* name : {"smooth_seams", "sleeping", "broad_phase"}) controls.add(name);
}

void addJointControls(Page& page, const Joint& joint, bool fewJoints) {
  const Controls controls{page, usualKeys(joint.type), joint.id};
  if (const double speed = std::abs(joint.motor.speed); speed != 0)
    controls.add("motor_speed", "", -2 * speed, 2 * speed, speed / 10);
  if (!fewJoints || !hasLength(joint.type)) return;
  controls.add("method");
  controls.add("frequency", " (0 is rigid)", 0, 30, 0.1);
  controls.add("damping_ratio", "", 0, 2, 0.01);
}

View viewOf(const Scene& scene) {
  View view;
  view.overlays = {Overlay::Contacts};
  if (scene.world.bodies.size() <= mostBodiesWithArrows)
    view.overlays.insert({Overlay::Velocities, Overlay::Force, Overlay::Centers});
  view.panels = {Panel::Inspector, Panel::Code};
  view.handles = {Handle::Bodies, Handle::Anchors};
  view.frame = scene.view;
  view.follow = true;
  view.keepsSelection = false;
  return view;
}

Page barePage(Node document) {
  Page page;
  page.subject = Page::Subject::Scene;
  page.document = std::move(document);
  const Scene scene = readScene(page.document);
  page.title = scene.name;
  page.view = viewOf(scene);
  ChartSpec& chart = page.charts.emplace_back();
  chart.quantities = defaultChartQuantities(scene.world);
  chart.by = "time";
  chart.exact = true;
  return page;
}

// Over a floor, so that it has something to do.
Node sceneOfPolygon(const PolygonStudy& study) {
  if (!study.valid()) throw InputError("These points make no polygon to put in the sandbox.");
  const double size = std::ceil(length(study.box.size()));
  Node scene = editable(Node::emptyMap());
  const Vec2 floor{std::round(study.box.center().x),
                   std::floor(study.box.lower.y) - size / 2 - 0.5};
  addBodyTo(scene, "floor", floor, Node::ofMap({{"box", Node::of(Vec2{4 * size, 1})}}));
  scene.find("bodies")->items.back().put("type", Node::ofText("static"));
  addBodyTo(scene, "polygon", {},
            Node::ofMap({{"polygon", nodeOf(convexHull(study.points, study.input.slop).vertices)},
                         {"density", Node::of(study.input.density)}}));
  return scene;
}

}  // namespace

Page pageOfScene(Node document, bool notes) {
  Page page = barePage(withIds(std::move(document)));
  const Scene scene = readScene(page.document);
  const World& world = scene.world;
  if (!scene.description.empty()) page.blocks.emplace_back(plainProse(scene.description));
  page.blocks.emplace_back(
      readProse("**Space** plays, **S** steps into a frame, and **B** throws a bomb. Click "
                "anything to inspect it.",
                {}));
  const std::size_t mostNotes = notes ? 5 : 0;
  for (std::size_t i = 0; i < std::min(scene.notes.size(), mostNotes); ++i)
    page.blocks.emplace_back(plainProse(scene.notes[i]));
  const std::size_t mostBlocks = page.blocks.size() + 3 * mostJointsWithControls;
  for (std::size_t i = 0; i < world.joints.size() && page.blocks.size() < mostBlocks; ++i)
    addJointControls(page, world.joints[i], world.joints.size() <= mostJointsWithControls);
  addSettingControls(page);
  return page;
}

Page pageOfSandbox(Node document) {
  Page page = barePage(editable(std::move(document)));
  page.sandbox = true;
  page.view.overlays = {Overlay::Contacts, Overlay::Centers, Overlay::Velocities};
  page.view.panels.clear();
  page.charts.clear();
  if (page.title.empty()) page.title = "Sandbox";
  if (!page.view.frame && readScene(page.document).world.bodies.empty())
    page.view.frame = {{-6, -1.5}, {6, 6.5}};
  return page;
}

Page pageOfPolygon(Node document) {
  Page page;
  page.document = std::move(document);
  const Node fallbacks = Node::ofMap({{"topic", Node::ofText("hull")}, {"density", Node::of(1)}});
  for (const Node& fallback : fallbacks.items) {
    if (page.document.find(fallback.key) == nullptr) page.document.put(fallback.key, fallback);
  }
  page.view.panels = {Panel::Inspector, Panel::Code};
  page.view.handles = {Handle::Points, Handle::Probe, Handle::FanPoint};
  page.opening.at = {0, "end", 1, {}};
  Choice topic{"topic", "step through", {}, {}};
  for (const auto& [label, name] : {std::pair{"the hull", "hull"},
                                    {"the normals", "normals"},
                                    {"the centroid", "centroid"},
                                    {"the inertia", "inertia"},
                                    {"the parallel axis", "axis"}})
    topic.options.emplace_back(label, Node::ofText(name));
  page.blocks.emplace_back(
      readProse("Choose an algorithm, and step with **←** and **→**. Drag any point.", {}));
  page.blocks.emplace_back(topic);
  page.blocks.emplace_back(Slider{{{"density"}, 1, {}},
                                  "density",
                                  "kg/m²",
                                  0.1,
                                  std::max(10.0, page.document.required("density").asPositive()),
                                  0.1});
  page.blocks.emplace_back(
      readProse("- The hull has [[polygon.vertices:0]] of the [[polygon.points:0]] points.\n"
                "- Area: [[polygon.area:4]] m²\n- Mass: [[polygon.mass:4]] kg\n- Centroid: "
                "([[polygon.cx:4]], [[polygon.cy:4]])\n"
                "- Inertia about it: [[polygon.inertia:4]] kg·m²\n\n"
                "The **worked table** has a row for each triangle, and checks your own results.",
                {}));
  return page;
}

Lesson lessonOfScene(const std::string& path, const Overrides& overrides) {
  return lessonOfScene(loadSceneDocument(path), path, overrides);
}

Lesson lessonOfScene(Node document, const std::string& path, const Overrides& overrides) {
  Page page = pageOfScene(changedScene(std::move(document), overrides));
  page.given = overrides;
  const std::string file = nameOfFile(path).substr(nameOfFile(path).rfind('/') + 1);
  if (page.title.empty()) page.title = file;
  return {.id = "", .title = file, .summary = "", .pages = {page}, .path = path, .files = {path}};
}

Lesson lessonOfPoints(const std::vector<Vec2>& points, double density, const std::string& title) {
  const std::vector<Vec2> shown =
      points.size() > limits::lessonPoints ? convexHull(points, defaultSlop).vertices : points;
  if (shown.size() > limits::lessonPoints)
    throw InputError("this hull has more than the " + std::to_string(limits::lessonPoints) +
                     " vertices that the window steps through; \"impulselab polygon\" takes it");
  Page page =
      pageOfPolygon(Node::ofMap({{"points", nodeOf(shown)}, {"density", Node::of(density)}}));
  page.title = title;
  return {.id = "", .title = title, .summary = "", .pages = {page}};
}

Lesson sandboxOf(const Page& page, const Activity& activity) {
  const auto* scene = dynamic_cast<const SceneActivity*>(&activity);
  Page sandbox = pageOfSandbox(
      scene != nullptr ? scene->startDocument()
                       : sceneOfPolygon(dynamic_cast<const PolygonActivity&>(activity).study()));
  if (!page.origin.source) sandbox.title = page.title;
  if (scene != nullptr && page.view.frame) sandbox.view.frame = page.view.frame;
  return {.id = "", .title = "Sandbox", .summary = "", .pages = {sandbox}, .isWork = true};
}

Lesson emptySandbox() {
  return {.id = "",
          .title = "Sandbox",
          .summary = "",
          .pages = {pageOfSandbox(Node::emptyMap())},
          .isWork = true};
}

}  // namespace impulse
