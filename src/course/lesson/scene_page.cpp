#include "course/lesson/scene_page.h"

#include "formats/scene/scene_edits.h"
#include "formats/text/files.h"
#include "lab/activity/polygon_activity.h"
#include "lab/activity/scene_figures.h"

namespace impulse {
namespace {

constexpr std::size_t mostJointsWithControls = 3;
constexpr std::size_t mostBodiesWithArrows = 8;

// Adds controls to a page. Each value is written into the document too, since the file may have
// left it to a default.
struct Controls {
  Page& page;

  void add(const std::string& key, Block control, const Node& value) const {
    applyToScene(page.document, {key, value});
    page.blocks.emplace_back(std::move(control));
  }
  void toggle(const char* key, const char* label, bool value) const {
    add(key, Choice{key, label, {}, {}}, Node::ofFlag(value));
  }
  void slider(const std::string& key, const std::string& label, const char* unit, double from,
              double to, double step, double value) const {
    add(key, Slider{{{key}, 1, {}}, label, unit, from, std::max(to, value), step}, Node::of(value));
  }
  template <class Value, std::size_t N>
  void choice(const std::string& key, const std::string& label, const Named<Value> (&options)[N],
              Value value) const {
    Choice list{key, label, {}, {}};
    for (const auto& [name, each] : options)
      list.options.emplace_back(name, Node::ofText(std::string(name)));
    add(key, list, Node::ofText(std::string(nameOf(options, value))));
  }
};

void addSettingControls(const Controls& add, const Settings& settings) {
  add.choice("solver", "solver", solvers, settings.solver);
  add.slider("iterations", "iterations (sequential_impulses)", "", 0, 50, 1, settings.iterations);
  add.slider("substeps", "substeps (soft_step)", "", 1, 32, 1, settings.substeps);
  add.toggle("warm_starting", "warm starting", settings.warmStarting);
  add.toggle("position_correction", "position correction", settings.positionCorrection);
  add.choice("correction", "corrected by", corrections, settings.correction);
  add.toggle("accumulate_impulses", "accumulate impulses", settings.accumulateImpulses);
  add.toggle("speculative", "speculative contacts (always in soft_step)", settings.speculative);
  add.toggle("smooth_seams", "smooth seams", settings.smoothSeams);
  add.toggle("sleeping", "sleeping", settings.sleeping);
  add.choice("broad_phase", "broad phase", broadPhases, settings.broadPhase);
}

void addJointControls(const Controls& add, const Joint& joint, bool fewJoints) {
  const std::string& id = joint.id;
  if (const double speed = joint.motor.speed; speed != 0) {
    add.slider(id + ".motor_speed", id + " motor speed",
               joint.type == JointType::Revolute ? "rad/s" : "m/s", -2 * std::abs(speed),
               2 * std::abs(speed), std::abs(speed) / 10, speed);
  }
  if (!fewJoints || !hasLength(joint.type)) return;
  if (joint.type == JointType::MaxDistance)
    add.choice(id + ".method", id + " method", ropeMethods, joint.method);
  add.slider(id + ".frequency", id + " frequency (0 is rigid)", "Hz", 0, 30, 0.1,
             joint.spring.frequency);
  add.slider(id + ".damping_ratio", id + " damping ratio", "", 0, 2, 0.01,
             joint.spring.dampingRatio);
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
    addJointControls({page}, world.joints[i], world.joints.size() <= mostJointsWithControls);
  addSettingControls({page}, world.settings);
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
