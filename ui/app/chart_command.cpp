#include <iostream>

#include "formats/scene/descriptions.h"
#include "formats/scene/quantity_names.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "lab/activity/scene_activity.h"
#include "lab/activity/scene_figures.h"
#include "ui/app/commands.h"
#include "ui/charts/figure_source.h"
#include "ui/export/figure_export.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// What each run changes; nothing for the scene's own.
std::vector<std::optional<Override>> runsOf(const Arguments& arguments) {
  if (arguments.all("sweep").size() + (arguments.has("fork") ? 1 : 0) > 1)
    throw InputError("give --sweep once, or --fork");
  if (arguments.has("sweep")) {
    const Overrides scan = parseScan(arguments.text("sweep"), "--sweep");
    return {scan.begin(), scan.end()};
  }
  std::vector<std::optional<Override>> runs(1);
  for (const std::string& fork : arguments.all("fork"))
    runs.emplace_back(parseOverride(fork, "--fork"));
  if (runs.size() > limits::scanRuns)
    throw InputError("a chart takes at most " + std::to_string(limits::scanRuns) + " runs");
  return runs;
}

// An end that is left out is that of `open`, if there is one.
Range rangeOf(const std::string& flag, const std::string& text, std::optional<Range> open = {}) {
  if (open && text == "auto") return *open;
  const std::vector<std::string_view> ends = split(text, ',');
  std::optional<double> from = parseNumber(trimmed(ends.front()));
  std::optional<double> to = parseNumber(trimmed(ends.back()));
  if (open && trimmed(ends.front()).empty()) from = open->first;
  if (open && trimmed(ends.back()).empty()) to = open->second;
  if (ends.size() != 2 || !from || !to || *from >= *to)
    throw InputError(flag + " must be FROM,TO with the lower first, not " + inQuotes(text));
  return {*from, *to};
}

// The probes between one --new-chart and the next.
std::vector<std::vector<std::string>> probeGroups(const Arguments& arguments, const World& world) {
  const std::vector<std::string> probes = arguments.all("probe");
  std::vector<std::vector<std::string>> groups(1);
  std::size_t next = 0;
  for (const QString& flag : arguments.order()) {
    if (flag == "probe") groups.back().push_back(probes[next++]);
    if (flag == "new-chart") groups.emplace_back();
  }
  if (groups.size() == 1 && probes.empty()) return {defaultChartQuantities(world)};
  if (std::ranges::any_of(groups, [](const auto& group) { return group.empty(); }))
    throw InputError("--new-chart goes between two probes");
  return groups;
}

std::vector<ChartSpec> specsOf(const Arguments& arguments, const World& world) {
  if (arguments.has("exact") && (!arguments.has("step") || arguments.has("sweep")))
    throw InputError("--exact goes with --step, and not with --sweep");
  if (arguments.has("against") && (arguments.has("step") || arguments.has("range")))
    throw InputError("--against goes with --steps, and not with --range");
  ChartSpec spec;
  spec.origin = Origin("--probe");
  spec.logarithmic = arguments.has("log");
  for (const std::string& name : arguments.all("log-of"))
    spec.logarithmicOf.insert(probeNamed(world, name, Origin("--log-of")).name);
  if (arguments.has("against"))
    spec.against = probeNamed(world, arguments.text("against"), Origin("--against")).name;
  if (arguments.has("range")) spec.range = rangeOf("--range", arguments.text("range"));
  spec.exact = arguments.has("exact");
  std::vector<ChartSpec> specs;
  for (const std::vector<std::string>& names : probeGroups(arguments, world)) {
    for (const std::string& name : names) probeNamed(world, name, spec.origin);
    specs.emplace_back(spec).quantities = names;
  }
  return specs;
}

std::vector<int> chartNumbers(const std::string& text) {
  std::vector<int> indices;
  for (const std::string_view word : split(text, ',')) {
    const double number = parseNumber(trimmed(word)).value_or(0);
    if (number < 1 || number > limits::chartSamples || number != std::floor(number))
      throw InputError("--charts must be numbers from 1, such as 1,3, not " + inQuotes(text));
    const int index = static_cast<int>(number) - 1;
    if (std::ranges::count(indices, index) == 0) indices.push_back(index);
  }
  return indices;
}

std::map<std::string, std::string> runLabels(const Arguments& arguments,
                                             const std::vector<std::optional<Override>>& runs) {
  const std::vector<std::string> labels = arguments.all("run-label");
  std::map<std::string, std::string> names;
  std::size_t next = 0;
  for (const std::optional<Override>& change : runs) {
    if (change && next < labels.size()) names[spelled(*change)] = labels[next++];
  }
  if (next < labels.size())
    throw InputError("each --run-label names a fork or a value of a sweep, and there are too many");
  return names;
}

ExportOptions optionsOf(const Arguments& arguments, const Scene& scene) {
  if (arguments.has("caption") && arguments.has("no-caption"))
    throw InputError("give either --caption or --no-caption");
  ExportOptions options;
  options.title = arguments.has("title") ? arguments.text("title") : scene.name;
  if (!arguments.has("no-caption"))
    options.caption = arguments.has("caption")
                          ? arguments.text("caption")
                          : settingsCaption(scene.world.settings, arguments.overrides());
  options.size = arguments.size(figureSizes);
  if (arguments.has("font-size"))
    options.fontSize = arguments.number("font-size", figureFontSizes.first, figureFontSizes.second);
  if (arguments.has("dpi"))
    options.dpi = arguments.integer("dpi", qRound(figureDpis.first), qRound(figureDpis.second));
  options.dark = arguments.wantsDark();
  options.sharedX = !arguments.has("separate-x");
  if (arguments.has("semicolons")) options.csvStyle = CsvStyle::SemicolonsAndDecimalCommas;
  if (arguments.has("charts")) options.charts = chartNumbers(arguments.text("charts"));
  for (const std::string& range : arguments.all("y-range"))
    options.yRanges.push_back(rangeOf("--y-range", range, anyValue));
  options.names = probeLabels(arguments);
  return options;
}

World worldWith(Node document, const std::optional<Override>& change) {
  if (change) applyToScene(document, *change);
  return readScene(document).world;
}

// A fork covers the same time as the scene's own run, and each run of a sweep the same steps.
std::vector<int> lastFrames(const Arguments& arguments, const Node& document,
                            const std::vector<std::optional<Override>>& runs, int frame) {
  std::vector<int> frames(runs.size(), frame);
  if (!arguments.has("fork")) return frames;
  const Settings own = readScene(document).world.settings;
  for (std::size_t i = 1; i < runs.size(); ++i) {
    const Settings forked = worldWith(document, runs[i]).settings;
    checkForkRate(*runs[i], own, forked);
    frames[i] = frameAtSameTime(frame, own, forked);
  }
  return frames;
}

void checkSampleCount(const std::vector<ChartSpec>& specs, const std::vector<int>& frames,
                      bool byIteration) {
  double samples = 0;
  for (const int last : frames) {
    for (const ChartSpec& spec : specs)
      samples += static_cast<double>(spec.quantities.size()) * (byIteration ? 1 : last);
  }
  if (samples > limits::chartSamples) {
    throw InputError("steps times probes times runs is over the limit of " +
                     std::to_string(limits::chartSamples));
  }
}

}  // namespace

std::map<std::string, std::string> probeLabels(const Arguments& arguments) {
  const std::vector<std::string> probes = arguments.all("probe");
  const std::vector<std::string> labels = arguments.all("label");
  std::map<std::string, std::string> names;
  std::size_t probesSeen = 0;
  std::size_t labelsSeen = 0;
  for (const QString& flag : arguments.order()) {
    if (flag == "probe") ++probesSeen;
    if (flag != "label") continue;
    const std::string& label = labels[labelsSeen++];
    if (probesSeen == 0)
      throw InputError("--label names the --probe before it, and " + inQuotes(label) + " has none");
    const std::string& probe = probes[probesSeen - 1];
    if (label.empty()) throw InputError("the --label of " + inQuotes(probe) + " is empty");
    if (names.try_emplace(probe, label).first->second != label)
      throw InputError(inQuotes(probe) + " has more than one --label");
  }
  return names;
}

int chartCommand(const Arguments& arguments) {
  const bool byIteration = arguments.has("step");
  if (byIteration == arguments.has("steps")) {
    throw InputError(
        "give either --steps N, to chart over time, or --step N, to chart one step by iteration");
  }
  const int frame = arguments.integer(byIteration ? "step" : "steps", 1, limits::chartSteps);
  const std::string out = arguments.text("out");
  checkOutputPath(out, figureEndings());
  const std::vector<std::optional<Override>> runs = runsOf(arguments);
  const Node document = sceneDocument(arguments);
  const Scene scene = readAndReport(document);
  ExportOptions options = optionsOf(arguments, scene);
  options.runNames = runLabels(arguments, runs);
  const std::vector<ChartSpec> specs = specsOf(arguments, scene.world);

  const std::vector<int> frames = lastFrames(arguments, document, runs, frame);
  checkSampleCount(specs, frames, byIteration);

  Theme::light().apply();  // For the same fonts as in the window.
  std::vector<Figure> figures(specs.size());
  for (std::size_t run = 0; run < runs.size(); ++run) {
    const std::optional<Override>& change = runs[run];
    const std::string label = change ? spelled(*change) : "";
    Timeline timeline(worldWith(document, change));
    timeline.seek({frames[run]});
    if (const auto& instability = timeline.history().instability())
      warnOf(*instability, timeline.world().settings, label);
    if (const auto& divergence = timeline.history().divergence()) {
      throw InputError(document.origin.at(0),
                       describe(*divergence) + (change ? ", with " + label : ""));
    }
    for (std::size_t i = 0; i < specs.size(); ++i)
      (byIteration ? addIterationSeries : addTimeSeries)(figures[i], timeline, specs[i], change);
  }
  Figure figure;
  for (Figure& part : figures) std::ranges::move(part, std::back_inserter(figure));
  const std::string advice = exportFigure(figure, out, options);
  if (!advice.empty()) std::cerr << "impulselab: warning: " << advice << '\n';
  return 0;
}

}  // namespace impulse
