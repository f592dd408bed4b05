// The blocks that stand among a page's text, and its charts.

#include "course/lesson/directives.h"

#include <algorithm>

#include "formats/text/numbers.h"

namespace impulse {
namespace {

constexpr Named<Measure::Of> reductions[] = {{"last", Measure::Of::Last},
                                             {"max", Measure::Of::Max},
                                             {"min", Measure::Of::Min},
                                             {"period", Measure::Of::Period},
                                             {"first_peak", Measure::Of::FirstPeak}};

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

Prose proseIn(const Node& node) {
  return readProse(node.asText(), node.origin);
}

// How a run becomes one number.
void readReduction(const Node& node, Measure& measure) {
  if (const Node* n = node.find("of")) measure.of = n->asChoice(reductions);
  if (const Node* n = node.find("from")) measure.from = n->asInteger(0, limits::lessonSteps);
  if (const Node* n = node.find("steps")) measure.steps = n->asInteger(0, limits::lessonSteps);
  if (const Node* n = node.find("number")) measure.number = n->asInteger(1, limits::steps);
}

Dial readDial(const Node& node) {
  Dial dial{{}, scaleOf(node), node.origin};
  for (const Node& key : node.required("key").asOneOrMany()) dial.keys.push_back(key.asText());
  if (dial.keys.empty()) node.fail(R"("key" names nothing)");
  return dial;
}

// A measure's keys may share a map with `otherKeys`.
Measure readMeasure(const Node& node, std::vector<std::string_view> otherKeys = {}) {
  otherKeys.insert(otherKeys.end(), {"quantity", "of", "from", "steps", "number", "set", "over"});
  node.allowOnly(otherKeys);
  Measure measure;
  measure.quantity = node.required("quantity").asText();
  measure.origin = node.required("quantity").origin;
  readReduction(node, measure);
  if (const Node* n = node.find("set")) measure.set = overridesOf(*n);
  if (const Node* n = node.find("over")) measure.over = std::make_shared<Measure>(readMeasure(*n));
  return measure;
}

Target readTarget(const Node& node) {
  Target target;
  if (const Node* n = node.find("is")) {
    const Node* within = node.find("within");
    const double margin = within != nullptr ? within->asNumber(0) : 1e-9;
    return {n->asNumber() - margin, n->asNumber() + margin};
  }
  if (const Node* n = node.find("at_least")) target.lower = n->asNumber();
  if (const Node* n = node.find("at_most")) target.upper = n->asNumber();
  if (target.lower == -infinity && target.upper == infinity)
    node.fail(R"(give "is", "at_least" or "at_most")");
  return target;
}

std::pair<double, double> readRange(const Node& node, bool logarithmic) {
  const double from =
      node.required("from").asNumber(logarithmic ? limits::smallest : -limits::magnitude);
  const double to = node.required("to").asNumber();
  if (to <= from) node.required("to").fail(R"("to" must be more than "from")");
  return {from, to};
}

Sweep readSweep(const Node& node) {
  node.allowOnly({"key", "label", "unit", "from", "to", "count", "log", "whole", "scale", "runs"});
  Sweep sweep;
  sweep.dial = readDial(node);
  sweep.axis = {node.required("label").asText(), textOr(node, "unit"), flagOr(node, "log"),
                flagOr(node, "whole")};
  std::tie(sweep.from, sweep.to) = readRange(node, sweep.axis.logarithmic);
  if (const Node* n = node.find("count")) sweep.count = n->asInteger(2, limits::sweepPoints);
  const Node* runs = node.find("runs");
  if (runs == nullptr || runs->asList().empty()) {
    sweep.runs.push_back({"", sweep.dial, {}});
    return sweep;
  }
  if (runs->items.size() > limits::sweepRuns)
    runs->fail("a sweep takes at most " + std::to_string(limits::sweepRuns) + " runs");
  for (const Node& run : runs->items) {
    run.allowOnly({"label", "key", "scale", "set"});
    sweep.runs.push_back({run.required("label").asText(),
                          run.find("key") != nullptr ? readDial(run) : sweep.dial,
                          readCue(run).set});
  }
  return sweep;
}

Prediction::Answer readAnswer(const Node& node) {
  node.allowOnly({"text", "reply", "correct", "is", "within", "at_least", "at_most"});
  return {proseIn(node.required("text")), proseIn(node.required("reply")), readTarget(node),
          flagOr(node, "correct")};
}

Challenge::Goal readGoal(const Node& node) {
  Measure measure =
      readMeasure(node, {"label", "unit", "scale", "is", "within", "at_least", "at_most"});
  return {node.required("label").asText(), textOr(node, "unit"), scaleOf(node), std::move(measure),
          readTarget(node)};
}

}  // namespace

Slider readSlider(const Node& node) {
  node.allowOnly({"key", "label", "unit", "from", "to", "step", "scale", "log"});
  Slider slider;
  slider.dial = readDial(node);
  slider.label = node.required("label").asText();
  slider.unit = textOr(node, "unit");

  slider.logarithmic = flagOr(node, "log");
  std::tie(slider.from, slider.to) = readRange(node, slider.logarithmic);
  slider.step = node.required("step").asNumber(
      std::max((slider.to - slider.from) / 1e6, limits::smallest), slider.to - slider.from);

  return slider;
}

Choice readChoice(const Node& node) {
  node.allowOnly({"key", "label", "options"});
  Choice choice{node.required("key").asText(), node.required("label").asText(), {}, node.origin};
  if (const Node* options = node.find("options")) {
    for (const Node& option : options->asMap()) choice.options.emplace_back(option.key, option);
  }
  return choice;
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
  if (const Node* n = node.find("sweep")) chart.sweep = readSweep(*n);
  if (chart.sweep) chart.sweep->measure.origin = node.origin;
  if (const Node* n = node.find("measure")) {
    if (!chart.sweep) n->fail(R"("measure" goes with a "sweep")");
    n->allowOnly({"of", "from", "steps", "number"});
    readReduction(*n, chart.sweep->measure);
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

void settleCharts(Page& page) {
  const bool scene = page.subject == Page::Subject::Scene;
  for (ChartSpec& chart : page.charts) {
    chart.ofLog = std::ranges::any_of(
        chart.quantities, [&](const std::string& name) { return page.logs.owns(name); });
    if (chart.by.empty()) chart.by = scene ? "time" : "step";
    if (scene && chart.by != "time" && chart.by != "iteration" && chart.by != "event")
      throw InputError(chart.origin, R"(a scene is charted "by" time, iteration or event)");
  }
}

Prediction readPrediction(const Node& node) {
  node.allowOnly({"question", "answers", "measure", "reveal"});
  Prediction prediction{proseIn(node.required("question")),
                        {},
                        readMeasure(node.required("measure")),
                        {},
                        node.origin};
  const Node& answers = node.required("answers");
  for (const Node& answer : answers.asList()) prediction.answers.push_back(readAnswer(answer));
  const auto correct =
      std::count_if(prediction.answers.begin(), prediction.answers.end(),
                    [](const Prediction::Answer& answer) { return answer.correct; });
  if (correct != 1 || answers.items.size() < 2)
    answers.fail(R"(give two or more answers, one with "correct: true")");
  if (const Node* reveal = node.find("reveal")) {
    reveal->allowOnly({"set", "at", "show", "play", "forks"});
    prediction.reveal = readCue(*reveal);
  }
  return prediction;
}

Challenge readChallenge(const Node& node) {
  node.allowOnly({"task", "goals", "hints", "success", "solution", "wrong", "show"});
  Challenge challenge;
  challenge.task = proseIn(node.required("task"));
  challenge.success = proseIn(node.required("success"));
  for (const Node& goal : node.required("goals").asList())
    challenge.goals.push_back(readGoal(goal));
  if (challenge.goals.empty()) node.fail("a challenge needs a goal");
  if (const Node* hints = node.find("hints")) {
    for (const Node& hint : hints->asOneOrMany()) challenge.hints.push_back(proseIn(hint));
  }
  challenge.solution = overridesOf(node.required("solution"));
  if (const Node* n = node.find("wrong")) challenge.wrong = overridesOf(*n);
  challenge.reveal = readCue(node);
  challenge.origin = node.origin;
  return challenge;
}

void readFacts(const Node& node, Page& page) {
  for (const Node& fact : node.asOneOrMany()) {
    if (const Node* given = fact.find("given")) {
      fact.allowOnly({"given"});
      for (const Node& number : given->asOneOrMany()) page.givens.push_back(number.asNumber());
      continue;
    }
    Measure measure = readMeasure(fact, {"says", "scale"});
    const Node& says = fact.required("says");
    if (!parseNumber(says.asText())) says.fail(R"("says" must be a number as the text has it)");
    page.facts.push_back({says.text, scaleOf(fact), std::move(measure)});
  }
}

}  // namespace impulse
