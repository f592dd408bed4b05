#include "lab/experiment/experiment.h"

#include <QCryptographicHash>

#include "formats/scene/key_table.h"
#include "formats/scene/quantity_names.h"
#include "formats/text/words.h"
#include "lab/experiment/code_places.h"
#include "lab/experiment/inputs.h"
#include "lab/workspace/setup_reader.h"
#include "playback/progress_scope.h"

namespace impulse {
namespace {

using Break = Breakpoint::Kind;
constexpr Named<Break> breakNames[] = {{"contact_begins", Break::ContactBegins},
                                       {"contact_ends", Break::ContactEnds},
                                       {"contact_loses_id", Break::ContactLosesId},
                                       {"clamp", Break::Clamp},
                                       {"impulse", Break::Impulse},
                                       {"rope_taut", Break::RopeTaut},
                                       {"rope_slack", Break::RopeSlack},
                                       {"crossing", Break::Crossing},
                                       {"line", Break::Line}};

Node text(std::string_view words) {
  return Node::ofText(std::string(words));
}

Node listOf(const auto& values, const auto& convert) {
  Node list = Node::ofList({});
  for (const auto& value : values) list.items.push_back(convert(value));
  return list;
}

std::span<const Node> itemsOf(const Node& map, std::string_view key) {
  const Node* list = map.find(key);
  return list != nullptr ? std::span(list->asList()) : std::span<const Node>{};
}

// A lesson's chart block as it was written, and then what the user can change about it.
Node chartNode(const ChartSpec& chart) {
  Node node = chart.scan ? chart.written : Node::emptyMap();
  node.put("plot", listOf(chart.quantities, text));
  node.put("by", text(chart.by));
  if (chart.labels.size() == chart.quantities.size())
    node.put("legend", listOf(chart.labels, text));
  for (const auto& [key, value] :
       {std::pair{"title", chart.title}, {"axis", chart.yLabel}, {"against", chart.against}}) {
    if (!value.empty()) node.put(key, text(value));
  }
  if (chart.logarithmic) node.put("log", Node::ofFlag(true));
  if (chart.exact) node.put("exact", Node::ofFlag(true));
  if (!chart.logarithmicOf.empty()) node.put("log_of", listOf(chart.logarithmicOf, text));
  if (chart.range) {
    node.put("range", Node::of(Vec2{chart.range->first, chart.range->second}));
  } else {
    node.remove("range");
  }
  return node;
}

Node breakpointNode(const Breakpoint& each) {
  Node node =
      Node::ofMap({{"when", text(nameOf(breakNames, each.kind))}, {"of", text(each.subject)}});
  if (each.kind == Break::Crossing) node.put("value", Node::of(each.value));
  if (each.kind == Break::Line) writeCodePlace(each, node);
  return node;
}

std::vector<Breakpoint> readBreakpoints(const Node& node) {
  node.allowOnly({"when", "of", "value", "lines", "region", "report"});
  Breakpoint read{node.required("when").asChoice(breakNames), node.required("of").asText()};
  if (read.kind == Break::Crossing) read.value = node.required("value").asNumber();
  return read.kind == Break::Line ? readCodePlace(node) : std::vector{read};
}

Node logNode(const AttachedLogs& logs) {
  Node node = Node::ofMap({{"name", text(logs.shown().name)}});
  for (const Override& each : keysOf(logs.reading)) node.put(each.key, each.value);
  node.put("lines", listOf(split(logs.shown().log->text, '\n'), text));
  return node;
}

AttachedLogs readLogNode(const Node& node, const World& world) {
  std::vector<std::string> lines;
  for (const Node& line : node.required("lines").asList()) lines.push_back(line.asText());
  const std::string& name = node.required("name").asText();
  AttachedLogs logs({{name, std::make_shared<Log>(readLog(
                                joined(lines, "\n"),
                                Origin(node.origin.say("the log " + inQuotes(name))), world))}});
  for (const Node& item : node.items) {
    if (item.key != "name" && item.key != "lines") logs.set({"log." + item.key, item});
  }
  logs.reading = logs.shown().reading;
  return logs;
}

void writeRun(const Experiment& experiment, Node& node) {
  if (experiment.length.steps) node.put("steps", Node::of(*experiment.length.steps));
  if (experiment.length.seconds) node.put("seconds", Node::of(*experiment.length.seconds));
  node.put("sandbox", Node::ofFlag(experiment.sandbox));
  node.put("inputs", inputsNode(experiment.inputs, readScene(experiment.document).world));
  node.put("last_frame", Node::of(experiment.lastFrame));
  node.put("forks", listOf(experiment.opening.forks,
                           [](const Override& change) { return mapOf({change}); }));
  node.put("breakpoints", listOf(experiment.debugger.breakpoints(), breakpointNode));
  node.put("followed", text(experiment.debugger.followed()));
  node.put("select", text(experiment.view.selection));
  if (!experiment.logs.empty()) node.put("log", logNode(experiment.logs));
}

void readRun(const Node& node, Experiment& experiment) {
  const World start = readScene(experiment.document).world;
  if (const Node* n = node.find("steps"))
    experiment.length.steps = n->asInteger(1, limits::chartSteps);
  if (const Node* n = node.find("seconds")) experiment.length.seconds = n->asPositive();
  if (const Node* n = node.find("inputs")) experiment.inputs = readInputs(*n, start);
  if (const Node* n = node.find("last_frame"))
    experiment.lastFrame = n->asInteger(0, limits::chartSteps);
  for (const Node& each : itemsOf(node, "breakpoints")) {
    for (const Breakpoint& read : readBreakpoints(each)) experiment.debugger.add(read);
  }
  if (const Node* n = node.find("followed")) experiment.debugger.follow(n->asText());
  if (const Node* n = node.find("select")) experiment.view.selection = n->asText();
  if (const Node* n = node.find("log")) experiment.logs = readLogNode(*n, start);
  if (!experiment.logs.empty())
    experiment.view.panels.insert(experiment.view.panels.begin(), Panel::Log);
}

// A digest of every position and velocity at the cursor.
std::string fingerprintOf(const World& world) {
  std::string numbers;
  for (const Body& body : world.bodies) {
    for (const double value :
         {body.pose.center.x, body.pose.center.y, body.pose.angle, body.velocity.linear.x,
          body.velocity.linear.y, body.velocity.angular})
      numbers += exactNumber(value) + " ";
  }
  return QCryptographicHash::hash(QByteArray::fromStdString(numbers), QCryptographicHash::Sha256)
      .toHex()
      .left(16)
      .toStdString();
}

CursorAddress addressOf(const auto& events, int index, int frame) {
  if (index < 0 || index >= std::ssize(events)) return {frame, "", 1, {}};
  return {frame, std::string(events[index].stage()), occurrenceOf(events, index), {}};
}

// A scene's page writes out the default of each of its controls. Those came from no file, and
// should not go into one.
Node withoutFilledInDefaults(Node scene) {
  const auto strip = [](Node& map, const SceneKeys& keys) {
    std::erase_if(map.items, [&](const Node& value) {
      const SceneKey* key = findKey(keys, value.key);
      return value.origin.source == nullptr && key != nullptr && value.sameValue(key->usual());
    });
  };
  if (Node* settings = scene.find("settings")) {
    strip(*settings, usualKeys<Settings>());
    if (settings->items.empty()) scene.remove("settings");
  }
  if (Node* joints = scene.find("joints")) {
    for (Node& joint : joints->items)
      strip(joint, usualKeys(joint.required("type").asChoice(jointTypes)));
  }
  return scene;
}

// As near as the run now allows.
void returnTo(const CursorAddress& address, Activity& activity) {
  try {
    activity.goTo(address);
  } catch (const Canceled&) {
    throw;
  } catch (const InputError&) {
    activity.scrubTo(address.frame);
  }
}

}  // namespace

Experiment experimentOf(const Workspace& workspace) {
  Experiment experiment;
  experiment.title = workspace.title;
  experiment.view = workspace.view;
  experiment.charts = workspace.charts;
  experiment.sandbox = workspace.sandbox;
  experiment.debugger = workspace.debugger;
  if (const PolygonActivity* polygon = workspace.polygon()) {
    experiment.document = polygon->document();
    experiment.cursor = addressOf(polygon->study().events, polygon->position() - 1, 0);
    return experiment;
  }
  const SceneActivity& scene = *workspace.scene();
  const Cursor cursor = scene.timeline().cursor();
  experiment.subject = Setup::Subject::Scene;
  experiment.document = scene.startDocument();
  experiment.length = scene.length();
  experiment.logs = scene.logs();
  for (const SceneActivity::Fork& fork : scene.forks())
    experiment.opening.forks.push_back(fork.change);
  experiment.inputs = scene.inputs();
  experiment.lastFrame = scene.lastPosition();
  experiment.cursor.frame = cursor.frame;
  if (cursor.insideFrame())
    experiment.cursor = addressOf(scene.timeline().events(), cursor.event, cursor.frame);
  experiment.fingerprint = fingerprintOf(scene.timeline().world());
  return experiment;
}

Workspace replay(const Experiment& experiment) {
  // The run itself, and for each fork a run and a replay for its charts.
  const auto forkRuns = static_cast<double>(experiment.opening.forks.size());
  ProgressScope progress(1 + 2 * forkRuns);
  Setup start = experiment;
  start.opening = {};
  Workspace workspace(start);
  workspace.sandbox = experiment.sandbox;
  workspace.sceneFile.clear();
  if (SceneActivity* scene = workspace.scene()) {
    workspace.prepare();  // So that this one replay also samples what the charts show.
    progress.next();
    scene->replay(experiment.inputs, experiment.lastFrame);
  }
  // Again, as they may be about a body that an input has launched.
  workspace.charts = experiment.charts;
  if (!experiment.view.selection.empty()) workspace.view.selection = experiment.view.selection;
  workspace.debugger = experiment.debugger;
  progress.next(forkRuns);
  perform(experiment.opening, workspace.activity());
  progress.next(forkRuns);
  returnTo(experiment.cursor, workspace.activity());
  // A chart that cannot be drawn, or a breakpoint that cannot be read, is a mistake in the file.
  for (const ChartSpec& chart : workspace.charts) workspace.activity().figure(chart);
  for (const Breakpoint& each : workspace.debugger.breakpoints()) {
    if (each.kind == Break::Crossing)
      probeNamed(workspace.scene()->timeline().history().lookupWorld(), each.subject,
                 experiment.document.origin.at(0));
  }
  workspace.prepare();
  return workspace;
}

Workspace editorOf(const Workspace& workspace) {
  if (workspace.fromLesson || workspace.scene() == nullptr) return sandboxOf(workspace);
  const Experiment now = experimentOf(workspace);
  Experiment start{setupOfSandbox(withoutFilledInDefaults(now.document)), true};
  start.title = now.title;
  start.charts = now.charts;
  start.logs = now.logs;
  start.opening.forks = now.opening.forks;
  start.debugger = now.debugger;
  start.view.overlays = now.view.overlays;
  start.view.camera = now.view.camera;
  if (now.view.frame) start.view.frame = now.view.frame;
  return replay(start);
}

Node experimentNode(const Experiment& experiment) {
  const bool ofScene = experiment.subject == Setup::Subject::Scene;
  Node node = Node::ofMap({{"format", Node::of(experimentFormat)},
                           {"kind", text("experiment")},
                           {"title", text(experiment.title)},
                           {ofScene ? "scene" : "polygon", experiment.document}});
  if (ofScene) writeRun(experiment, node);
  node.put("charts", listOf(experiment.charts, chartNode));
  node.put("show", listOf(experiment.view.overlays,
                          [](Overlay overlay) { return text(nameOf(overlayNames, overlay)); }));
  for (const auto& [key, box] :
       {std::pair{"view", experiment.view.frame}, {"camera", experiment.view.camera}}) {
    if (box) node.put(key, Node::ofList({Node::of(box->lower), Node::of(box->upper)}));
  }
  node.put("follow", Node::ofFlag(experiment.view.follow));
  node.put("speed", Node::of(experiment.view.speed));
  if (experiment.view.stride)
    node.put("step_by", text(nameOf(strideNames, *experiment.view.stride)));
  const CursorAddress& cursor = experiment.cursor;
  node.put("cursor", Node::ofMap({{"frame", Node::of(cursor.frame)},
                                  {"stage", text(cursor.stage)},
                                  {"number", Node::of(cursor.occurrence)}}));
  node.put("fingerprint", text(experiment.fingerprint));
  return node;
}

Experiment readExperiment(const Node& document) {
  document.checkFormat("experiment", experimentFormat);
  document.allowOnly({"format",   "kind",    "title",       "scene",      "polygon", "steps",
                      "seconds",  "sandbox", "inputs",      "last_frame", "forks",   "breakpoints",
                      "followed", "select",  "log",         "charts",     "show",    "view",
                      "step_by",  "cursor",  "fingerprint", "camera",     "follow",  "speed"});
  if (const Node& kind = document.required("kind"); kind.asText() != "experiment")
    kind.fail(unknownName("kind", kind.text, {"experiment"}));
  const Node* polygon = document.find("polygon");
  const Node* sandbox = document.find("sandbox");
  const bool edits = polygon == nullptr && sandbox != nullptr && sandbox->asFlag();
  Experiment experiment{polygon != nullptr ? setupOfPolygon(*polygon)
                        : edits            ? setupOfSandbox(document.required("scene"))
                                           : setupOfScene(document.required("scene")),
                        edits};
  if (polygon == nullptr) readRun(document, experiment);
  experiment.title = document.required("title").asText();
  experiment.opening = readCue(document);
  experiment.view.overlays = experiment.opening.overlays;
  experiment.charts.clear();
  for (const Node& chart : itemsOf(document, "charts"))
    experiment.charts.push_back(readChart(chart));
  settleCharts(experiment);
  if (const Node* n = document.find("view")) experiment.view.frame = n->asBox();
  if (const Node* n = document.find("camera")) experiment.view.camera = n->asBox();
  if (const Node* n = document.find("follow")) experiment.view.follow = n->asFlag();
  if (const Node* n = document.find("speed")) experiment.view.speed = n->asNumber(0.01, 4);
  if (const Node* n = document.find("step_by")) experiment.view.stride = n->asChoice(strideNames);
  experiment.cursor = readAddress(document.required("cursor"), limits::chartSteps);
  if (const Node* n = document.find("fingerprint")) experiment.fingerprint = n->asText();
  return experiment;
}

}  // namespace impulse
