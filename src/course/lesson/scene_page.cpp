#include "course/lesson/scene_page.h"

#include "formats/scene/key_table.h"
#include "formats/scene/scene_edits.h"
#include "formats/scene/wording.h"
#include "formats/text/files.h"

namespace impulse {
namespace {

constexpr std::size_t mostJointsWithControls = 3;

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
      choice.options.emplace_back(optionInWords(option), Node::ofText(std::string(option)));
    page.blocks.emplace_back(std::move(choice));
  }
};

void addSettingControls(Page& page) {
  const Controls controls{page, usualKeys<Settings>()};
  controls.add("solver");
  controls.add("iterations", " (sequential impulses)", 0, 50);
  controls.add("substeps", " (soft step, XPBD)", 1, 32);
  for (const char* name :
       {"warm_starting", "position_correction", "correction", "accumulate_impulses"})
    controls.add(name);
  controls.add("speculative", " (always with substeps)");
  for (const char* name : {"smooth_seams", "sleeping", "broad_phase"}) controls.add(name);
}

void addJointControls(Page& page, const Joint& joint, bool fewJoints) {
  const Controls controls{page, usualKeys(joint.type), joint.id};
  if (const double speed = std::abs(joint.motor.speed); speed != 0)
    controls.add("motor_speed", "", -2 * speed, 2 * speed, speed / 10);
  if (!fewJoints || !defaultSpring(joint.type).isSoft()) return;
  controls.add("method");
  controls.add("frequency", " (0 is rigid)", 0, 30, 0.1);
  controls.add("damping_ratio", "", 0, 2, 0.01);
}

Page pageOfScene(Setup setup, bool notes) {
  Page page{std::move(setup)};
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

Page pageOfPolygon(Setup setup) {
  Page page{std::move(setup)};
  const Node* outline = page.document.find("outline");
  const bool isOutline =
      (outline != nullptr && outline->asFlag()) || page.document.required("topic").text == "pieces";
  if (isOutline) page.document.put("outline", Node::ofFlag(true));
  Choice topic{"topic", "step through", {}, {}};
  for (const auto& [label, name] :
       {isOutline ? std::pair{"the convex pieces", "pieces"} : std::pair{"the hull", "hull"},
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
  page.blocks.emplace_back(readProse(
      std::string(
          isOutline
              ? "- Dents: [[outline.dents:0]]\n- Convex pieces: [[outline.pieces:0]]\n"
              : "- The hull has [[polygon.vertices:0]] of the [[polygon.points:0]] points.\n") +
          "- Area: [[polygon.area:4]] m²\n- Mass: [[polygon.mass:4]] kg\n- Centroid: "
          "([[polygon.cx:4]], [[polygon.cy:4]])\n"
          "- Inertia about it: [[polygon.inertia:4]] kg·m²\n\n"
          "The **worked table** has a row for each triangle, and checks your own results.",
      {}));
  return page;
}

}  // namespace

Page pageAbout(Setup setup, bool notes) {
  return setup.subject == Setup::Subject::Scene ? pageOfScene(std::move(setup), notes)
                                                : pageOfPolygon(std::move(setup));
}

Lesson lessonOfScene(const std::string& path, const Overrides& overrides) {
  return lessonOfScene(loadSceneDocument(path), path, overrides);
}

Lesson lessonOfScene(Node document, const std::string& path, const Overrides& overrides) {
  Page page = pageAbout(setupOfScene(changedScene(std::move(document), overrides)));
  page.given = overrides;
  const std::string file = nameOfFile(path).substr(nameOfFile(path).rfind('/') + 1);
  if (page.title.empty()) page.title = file;
  return {.id = "", .title = file, .summary = "", .pages = {page}, .path = path, .files = {path}};
}

Lesson lessonOfPoints(const std::vector<Vec2>& points, double density, const std::string& title,
                      bool outline) {
  const std::vector<Vec2> shown = points.size() > limits::lessonPoints && !outline
                                      ? convexHull(points, defaultSlop).vertices
                                      : points;
  if (shown.size() > limits::lessonPoints)
    throw InputError(std::string(outline ? "this outline" : "this hull") + " has more than the " +
                     std::to_string(limits::lessonPoints) +
                     " vertices that the window steps through; \"impulselab polygon\" takes it");
  Node document = Node::ofMap({{"points", nodeOf(shown)}, {"density", Node::of(density)}});
  if (outline) document.put("topic", Node::ofText("pieces"));
  Page page = pageAbout(setupOfPolygon(std::move(document)));
  page.title = title;
  return {.id = "", .title = title, .summary = "", .pages = {page}};
}

}  // namespace impulse
