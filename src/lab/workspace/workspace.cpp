#include "lab/workspace/workspace.h"

#include "formats/scene/scene_edits.h"

namespace impulse {

namespace {

using AnyActivity = std::variant<PolygonActivity, SceneActivity>;

AnyActivity activityOf(const Setup& setup) {
  if (setup.subject == Setup::Subject::Polygon) return PolygonActivity(setup.document);
  return SceneActivity(setup.document, setup.length, setup.logs);
}

// The first joint or the last body of a small scene; in a large one, none stands out.
std::string firstSelection(const World& world) {
  constexpr std::size_t few = 8;
  if (world.bodies.empty() || world.bodies.size() > few) return "world";
  return world.joints.empty() ? world.bodies.back().id : world.joints.front().id;
}

// What is read at every frame of the run, and not only at the cursor.
std::vector<Probe> probesToSample(const Workspace& workspace, const World& lookup) {
  std::vector<Probe> probes;
  const auto add = [&](const std::string& name) {
    if (const std::optional<Probe> probe = findProbe(lookup, name)) probes.push_back(*probe);
  };
  for (const ChartSpec& chart : workspace.charts) {
    if (!chart.scan && chart.by == "time") std::ranges::for_each(chart.quantities, add);
  }
  for (const Breakpoint& each : workspace.debugger.breakpoints()) {
    if (each.kind == Breakpoint::Kind::Crossing) add(each.subject);
  }
  for (const Body& body :
       std::span(lookup.bodies).first(std::min(lookup.bodies.size(), mostBodiesWithPast))) {
    if (body.type == BodyType::Static) continue;
    for (const char* name : {".mark_x", ".mark_y"}) {
      if (workspace.view.shows(Overlay::Trail)) add(body.id + name);
    }
    for (const char* name : {".cx", ".cy", ".angle"}) {
      if (workspace.view.shows(Overlay::Strobe)) add(body.id + name);
    }
  }
  return probes;
}

// Over a floor, so that it has something to do.
Node sceneOfPolygon(const PolygonStudy& study) {
  if (!study.valid()) throw InputError("These points make no polygon to put in the sandbox.");
  const Aabb box = study.pair ? united(study.box, boundingBox(study.pair->b())) : study.box;
  const double size = std::ceil(length(box.size()));
  Node scene = editable(Node::emptyMap());
  const Vec2 floor{std::round(box.center().x), std::floor(box.lower.y) - size / 2 - 0.5};
  addBodyTo(scene, "floor", floor, Node::ofMap({{"box", Node::of(Vec2{4 * size, 1})}}));
  scene.find("bodies")->items.back().put("type", Node::ofText("static"));
  const bool isOutline = study.input.outline;
  const char* key = isOutline ? "outline" : "polygon";
  const Hull corners = isOutline ? study.hull : convexHull(study.points, study.input.slop);
  addBodyTo(
      scene, key, {},
      Node::ofMap({{key, nodeOf(corners.vertices)}, {"density", Node::of(study.input.density)}}));
  if (!study.pair) return scene;
  const Shape& b = study.pair->b();
  if (b.kind == ShapeKind::Circle) {
    addBodyTo(scene, "circle", b.center, Node::ofMap({{"circle", Node::of(b.radius)}}));
  } else {
    addBodyTo(scene, "polygon", {}, Node::ofMap({{"polygon", nodeOf(b.vertices)}}));
  }
  return scene;
}

Workspace openSandbox(const Setup& setup) {
  Workspace workspace(setup);
  workspace.sandbox = true;
  workspace.sceneFile.clear();
  workspace.prepare();
  return workspace;
}

}  // namespace

Workspace::Workspace(const Setup& setup)
    : title(setup.title),
      fromLesson(setup.origin.source != nullptr),
      hasSubject(setup.hasSubject()),
      playsAtOnce(setup.opening.play),
      sceneFile(setup.document.origin.source ? *setup.document.origin.source : ""),
      given(setup.given),
      view{setup.view},
      charts(setup.charts),
      activity_(activityOf(setup)) {
  perform(setup.opening, activity());
  const SceneActivity* run = scene();
  if (view.selection.empty() && run != nullptr) view.selection = firstSelection(run->scene().world);
  if (!view.stride) view.stride = run != nullptr ? Stride::Frame : Stride::Event;
}

void Workspace::unlock(const Cue& cue) {
  view.locked = false;
  view.overlays.insert(cue.overlays.begin(), cue.overlays.end());
}

void Workspace::reveal(const Cue& cue) {
  unlock(cue);
  perform(cue, activity());
}

const Activity& Workspace::activity() const {
  return *std::visit([](const Activity& each) { return &each; }, activity_);
}

Activity& Workspace::activity() {
  return *std::visit([](Activity& each) { return &each; }, activity_);
}

void Workspace::dropCharted(const std::function<bool(const std::string&)>& unwanted) {
  for (ChartSpec& spec : charts) {
    if (!spec.followsRun()) continue;
    for (const std::string& name : spec.quantities) {
      if (unwanted(name)) scene()->timeline().forget(name);
    }
    if (std::erase_if(spec.quantities, unwanted) > 0) spec.labels.clear();
  }
  std::erase_if(charts, [](const ChartSpec& spec) { return spec.quantities.empty(); });
}

// A run that starts again, or goes another way, has lost its bomb.
void Workspace::forgetLost(const SceneActivity& run) {
  const World& lookup = run.timeline().history().lookupWorld();
  const auto lost = [&](const std::string& name) { return !findProbe(lookup, name); };
  if (run.logs().empty()) std::erase_if(charts, std::mem_fn(&ChartSpec::ofLog));
  dropCharted(lost);
  for (ChartSpec& spec : charts) {
    if (lost(spec.against)) spec.against.clear();
  }
  if (!findOwner(lookup, view.selection)) view.selection = "world";
  debugger.keepTo(lookup);
}

void Workspace::prepare() {
  const SceneActivity* run = scene();
  if (run == nullptr) return;
  forgetLost(*run);
  const Timeline& timeline = run->timeline();
  const World& lookup = timeline.history().lookupWorld();
  timeline.watch(probesToSample(*this, lookup));
  for (const ChartSpec& chart : charts) {
    // These keep what they simulate; the others read only the cursor's frame.
    if (!view.locked && (chart.scan || chart.by == "time")) run->figure(chart);
  }
  std::set<std::string> read = quoted;
  read.insert(view.selection + ".total");
  for (const std::string& name : read) {
    if (const std::optional<Probe> probe = findProbe(lookup, name);
        probe && (probe->needsLedger() || probe->needsBefore()))
      timeline.read(*probe);
  }
}

Workspace emptySandbox() {
  return openSandbox(setupOfSandbox(Node::emptyMap()));
}

Workspace sandboxOf(const Workspace& workspace) {
  const SceneActivity* scene = workspace.scene();
  Setup setup = setupOfSandbox(scene != nullptr ? scene->startDocument()
                                                : sceneOfPolygon(workspace.polygon()->study()));
  if (!workspace.fromLesson) setup.title = workspace.title;
  if (scene != nullptr && workspace.view.frame) setup.view.frame = workspace.view.frame;
  return openSandbox(setup);
}

}  // namespace impulse
