#include "course/experiment/experiment.h"

#include <QCryptographicHash>

#include "course/experiment/code_places.h"
#include "course/experiment/inputs.h"
#include "course/lesson/directives.h"
#include "course/lesson/scene_page.h"
#include "formats/text/words.h"
#include "lab/activity/polygon_activity.h"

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
  Node node = chart.sweep ? chart.written : Node::emptyMap();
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
  if (chart.range) node.put("range", Node::of(Vec2{chart.range->first, chart.range->second}));
  return node;
}

Node breakpointNode(const Breakpoint& each) {
  Node node =
      Node::ofMap({{"when", text(nameOf(breakNames, each.kind))}, {"of", text(each.subject)}});
  if (each.kind == Break::Crossing) node.put("value", Node::of(each.value));
  if (each.kind == Break::Line) writeCodePlace(each, node);
  return node;
}

Breakpoint readBreakpoint(const Node& node) {
  node.allowOnly({"when", "of", "value", "lines", "region", "report"});
  Breakpoint read{node.required("when").asChoice(breakNames), node.required("of").asText()};
  if (read.kind == Break::Crossing) read.value = node.required("value").asNumber();
  return read.kind == Break::Line ? readCodePlace(node) : read;
}

Node logNode(const LogBench& logs) {
  Node node = Node::ofMap({{"name", text(logs.shown().name)}});
  for (const Override& each : keysOf(logs.reading)) node.put(each.key, each.value);
  node.put("lines", listOf(split(logs.shown().log->text, '\n'), text));
  return node;
}

LogBench readLogNode(const Node& node, const World& world) {
  std::vector<std::string> lines;
  for (const Node& line : node.required("lines").asList()) lines.push_back(line.asText());
  const std::string& name = node.required("name").asText();
  LogBench logs({{name, std::make_shared<Log>(readLog(
                            joined(lines, "\n"),
                            Origin(node.origin.say("the log " + inQuotes(name))), world))}});
  for (const Node& item : node.items) {
    if (item.key != "name" && item.key != "lines") logs.set({"log." + item.key, item});
  }
  logs.reading = logs.shown().reading;
  return logs;
}

void writeRun(const Page& page, const Recording& recording, Node& node) {
  if (page.length.steps) node.put("steps", Node::of(*page.length.steps));
  if (page.length.seconds) node.put("seconds", Node::of(*page.length.seconds));
  node.put("sandbox", Node::ofFlag(page.sandbox));
  node.put("inputs", inputsNode(recording.deeds, readScene(page.document).world));
  node.put("last_frame", Node::of(recording.lastFrame));
  node.put("forks",
           listOf(page.opening.forks, [](const Override& change) { return nodeOf({change}); }));
  node.put("breakpoints", listOf(recording.breakpoints, breakpointNode));
  node.put("followed", text(recording.followed));
  node.put("select", text(page.view.selection));
  if (!page.logs.empty()) node.put("log", logNode(page.logs));
}

void readRun(const Node& node, Page& page, Recording& recording) {
  const World start = readScene(page.document).world;
  if (const Node* n = node.find("steps")) page.length.steps = n->asInteger(1, limits::chartSteps);
  if (const Node* n = node.find("seconds")) page.length.seconds = n->asPositive();
  if (const Node* n = node.find("inputs")) recording.deeds = readInputs(*n, start);
  if (const Node* n = node.find("last_frame"))
    recording.lastFrame = n->asInteger(0, limits::chartSteps);
  for (const Node& each : itemsOf(node, "breakpoints"))
    recording.breakpoints.push_back(readBreakpoint(each));
  if (const Node* n = node.find("followed")) recording.followed = n->asText();
  if (const Node* n = node.find("select")) page.view.selection = n->asText();
  if (const Node* n = node.find("log")) page.logs = readLogNode(*n, start);
  if (!page.logs.empty()) page.view.panels.insert(page.view.panels.begin(), Panel::Log);
}

// A digest of every position and velocity at the cursor.
std::string fingerprintOf(const Activity& activity) {
  const auto* scene = dynamic_cast<const SceneActivity*>(&activity);
  if (scene == nullptr) return {};
  std::string numbers;
  for (const Body& body : scene->timeline().world().bodies) {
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

}  // namespace

Page recorded(Page page, const Activity& activity) {
  Recording recording = page.recording.value_or(Recording{});
  const auto spotOf = [](const auto& events, int index, int frame) {
    return index < 0 || index >= std::ssize(events)
               ? Spot{frame, "", 1, {}}
               : Spot{frame, std::string(events[index].stage()), occurrenceOf(events, index), {}};
  };
  page.opening = {};
  if (const auto* scene = dynamic_cast<const SceneActivity*>(&activity)) {
    const Cursor cursor = scene->timeline().cursor();
    page.document = scene->startDocument();
    page.logs = scene->logs();
    for (const SceneActivity::Fork& fork : scene->forks())
      page.opening.forks.push_back(fork.change);
    recording.deeds = scene->deeds();
    recording.lastFrame = scene->lastPosition();
    recording.cursor = cursor.insideFrame()
                           ? spotOf(scene->timeline().events(), cursor.event, cursor.frame)
                           : Spot{cursor.frame, "", 1, {}};
  } else {
    const auto& polygon = dynamic_cast<const PolygonActivity&>(activity);
    page.document = polygon.document();
    recording.cursor = spotOf(polygon.study().events, polygon.position() - 1, 0);
  }
  recording.fingerprint = fingerprintOf(activity);
  page.recording = std::move(recording);
  return page;
}

Node experimentNode(const Page& page) {
  const Recording recording = page.recording.value_or(Recording{});
  const bool ofScene = page.subject == Page::Subject::Scene;
  Node node = Node::ofMap({{"format", Node::of(experimentFormat)},
                           {"kind", text("experiment")},
                           {"title", text(page.title)},
                           {ofScene ? "scene" : "polygon", page.document}});
  if (ofScene) writeRun(page, recording, node);
  node.put("charts", listOf(page.charts, chartNode));
  node.put("show", listOf(page.view.overlays,
                          [](Overlay overlay) { return text(nameOf(overlayNames, overlay)); }));
  if (const std::optional<Aabb>& frame = page.view.frame)
    node.put("view", Node::ofList({Node::of(frame->lower), Node::of(frame->upper)}));
  if (page.view.stride) node.put("step_by", text(nameOf(strideNames, *page.view.stride)));
  const Spot& cursor = recording.cursor;
  node.put("cursor", Node::ofMap({{"frame", Node::of(cursor.frame)},
                                  {"stage", text(cursor.stage)},
                                  {"number", Node::of(cursor.occurrence)}}));
  node.put("fingerprint", text(recording.fingerprint));
  return node;
}

Page readExperiment(const Node& document) {
  document.checkFormat("experiment", experimentFormat);
  document.allowOnly({"format",   "kind",    "title",      "scene",      "polygon", "steps",
                      "seconds",  "sandbox", "inputs",     "last_frame", "forks",   "breakpoints",
                      "followed", "select",  "log",        "charts",     "show",    "view",
                      "step_by",  "cursor",  "fingerprint"});
  const Node* polygon = document.find("polygon");
  const Node* sandbox = document.find("sandbox");
  Page page = polygon != nullptr ? pageOfPolygon(*polygon)
              : sandbox != nullptr && sandbox->asFlag()
                  ? pageOfSandbox(document.required("scene"))
                  : pageOfScene(document.required("scene"), false);
  Recording recording;
  if (polygon == nullptr) readRun(document, page, recording);
  page.title = document.required("title").asText();
  page.opening = readCue(document);
  page.view.overlays = page.opening.overlays;
  page.charts.clear();
  for (const Node& chart : itemsOf(document, "charts")) page.charts.push_back(readChart(chart));
  settleCharts(page);
  if (const Node* n = document.find("view")) page.view.frame = n->asBox();
  if (const Node* n = document.find("step_by")) page.view.stride = n->asChoice(strideNames);
  recording.cursor = readSpot(document.required("cursor"), limits::chartSteps);
  if (const Node* n = document.find("fingerprint")) recording.fingerprint = n->asText();
  page.recording = std::move(recording);
  // Now, so that a file which cannot be shown fails to load.
  const std::unique_ptr<Activity> activity = openPage(page);
  for (const ChartSpec& chart : page.charts) activity->figure(chart);
  return page;
}

}  // namespace impulse
