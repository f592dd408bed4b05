#include "lab/workspace/setup_reader.h"

namespace impulse {

namespace {

constexpr Named<Measure::Of> reductions[] = {{"last", Measure::Of::Last},
                                             {"max", Measure::Of::Max},
                                             {"min", Measure::Of::Min},
                                             {"period", Measure::Of::Period},
                                             {"first_peak", Measure::Of::FirstPeak}};

ParameterScan readScan(const Node& node) {
  node.allowOnly({"key", "label", "unit", "from", "to", "count", "log", "whole", "scale", "runs"});
  ParameterScan scan;
  scan.binding = readBinding(node);
  scan.axis = {node.required("label").asText(), textOr(node, "unit"), flagOr(node, "log"),
               flagOr(node, "whole")};
  std::tie(scan.from, scan.to) = readRange(node, scan.axis.logarithmic);
  if (const Node* n = node.find("count")) scan.count = n->asInteger(2, limits::scanPoints);
  const Node* runs = node.find("runs");
  if (runs == nullptr || runs->asList().empty()) {
    scan.runs.push_back({"", scan.binding, {}});
    return scan;
  }
  if (runs->items.size() > limits::scanRuns)
    runs->fail("a sweep takes at most " + std::to_string(limits::scanRuns) + " runs");
  for (const Node& run : runs->items) {
    run.allowOnly({"label", "key", "scale", "set"});
    scan.runs.push_back({run.required("label").asText(),
                         run.find("key") != nullptr ? readBinding(run) : scan.binding,
                         readCue(run).set});
  }
  return scan;
}

}  // namespace

std::string textOr(const Node& node, std::string_view key) {
  const Node* found = node.find(key);
  return found != nullptr ? found->asText() : "";
}

bool flagOr(const Node& node, std::string_view key) {
  const Node* found = node.find(key);
  return found != nullptr && found->asFlag();
}

double scaleOf(const Node& node) {
  const Node* found = node.find("scale");
  if (found != nullptr && found->asNumber() == 0) found->fail(R"("scale" cannot be 0)");
  return found != nullptr ? found->number : 1;
}

void readReduction(const Node& node, Measure& measure) {
  if (const Node* n = node.find("of")) measure.of = n->asChoice(reductions);
  if (const Node* n = node.find("from")) measure.from = n->asInteger(0, limits::lessonSteps);
  if (const Node* n = node.find("steps")) measure.steps = n->asInteger(0, limits::lessonSteps);
  if (const Node* n = node.find("number")) measure.number = n->asInteger(1, limits::steps);
}

ParameterBinding readBinding(const Node& node) {
  ParameterBinding binding{{}, scaleOf(node), node.origin};
  for (const Node& key : node.required("key").asOneOrMany()) binding.keys.push_back(key.asText());
  if (binding.keys.empty()) node.fail(R"("key" names nothing)");
  return binding;
}

std::pair<double, double> readRange(const Node& node, bool logarithmic) {
  const double from =
      node.required("from").asNumber(logarithmic ? limits::smallest : -limits::magnitude);
  const double to = node.required("to").asNumber();
  if (to <= from) node.required("to").fail(R"("to" must be more than "from")");
  return {from, to};
}

ChartSpec readChart(const Node& node) {
  node.allowOnly({"plot", "legend", "by", "sweep", "title", "axis", "log", "measure", "against",
                  "exact", "log_of", "range"});
  ChartSpec chart;
  chart.written = node;
  for (const Node& n : node.required("plot").asOneOrMany()) chart.quantities.push_back(n.asText());
  if (chart.quantities.empty()) node.fail(R"("plot" names no quantity)");
  if (const Node* legend = node.find("legend")) {
    for (const Node& n : legend->asOneOrMany()) chart.labels.push_back(n.asText());
    if (chart.labels.size() != chart.quantities.size())
      legend->fail(R"("legend" needs one entry for each of "plot")");
  }
  if (const Node* n = node.find("sweep")) chart.scan = readScan(*n);
  if (chart.scan) chart.scan->measure.origin = node.origin;
  if (const Node* n = node.find("measure")) {
    if (!chart.scan) n->fail(R"("measure" goes with a "sweep")");
    n->allowOnly({"of", "from", "steps", "number"});
    readReduction(*n, chart.scan->measure);
  }
  if (const Node* list = node.find("log_of")) {
    for (const Node& n : list->asOneOrMany()) chart.logarithmicOf.insert(n.asText());
  }
  if (const Node* n = node.find("range")) {
    chart.range = {n->asPoint().x, n->asPoint().y};
    if (n->asPoint().x >= n->asPoint().y) n->fail(R"("range" needs two numbers, the lower first)");
  }
  chart.against = textOr(node, "against");
  chart.exact = flagOr(node, "exact");
  chart.by = textOr(node, "by");
  chart.title = textOr(node, "title");
  chart.yLabel = textOr(node, "axis");
  chart.logarithmic = flagOr(node, "log");
  chart.origin = node.required("plot").origin;
  return chart;
}

void settleCharts(Setup& setup) {
  const bool scene = setup.subject == Setup::Subject::Scene;
  for (ChartSpec& chart : setup.charts) {
    chart.ofLog = std::ranges::any_of(
        chart.quantities, [&](const std::string& name) { return setup.logs.isNamedIn(name); });
    chart.ofPolygon = !scene;
    if (chart.by.empty()) chart.by = scene ? "time" : "step";
    if (scene && chart.by != "time" && chart.by != "iteration" && chart.by != "event" &&
        chart.by != "phase")
      throw InputError(chart.origin, R"(a scene is charted "by" time, iteration, event or phase)");
  }
}

CursorAddress readAddress(const Node& node, int mostFrames) {
  CursorAddress address;
  address.origin = node.origin;
  if (node.kind != Node::Kind::Map) {
    if (node.asText() != "start") address.stage = node.text;
    return address;
  }
  node.allowOnly({"frame", "stage", "number"});
  if (const Node* n = node.find("frame")) address.frame = n->asInteger(0, mostFrames);
  if (const Node* n = node.find("stage")) address.stage = n->asText();
  if (const Node* n = node.find("number")) address.occurrence = n->asInteger(1, limits::steps);
  return address;
}

Cue readCue(const Node& node) {
  Cue cue;
  if (const Node* n = node.find("set")) cue.set = overridesOf(*n);
  if (const Node* n = node.find("at")) cue.at = readAddress(*n, limits::lessonSteps);
  if (const Node* n = node.find("play")) cue.play = n->asFlag();
  if (const Node* list = node.find("show")) {
    for (const Node& n : list->asOneOrMany()) cue.overlays.insert(n.asChoice(overlayNames));
  }
  if (const Node* list = node.find("forks")) {
    for (const Node& n : list->asOneOrMany()) {
      for (Override& change : overridesOf(n)) cue.forks.push_back(std::move(change));
    }
  }
  return cue;
}

}  // namespace impulse
