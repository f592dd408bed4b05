#include "formats/scene/descriptions.h"
#include "formats/scene/quantity_names.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "lab/activity/scene_figures.h"
#include "ui/app/commands.h"
#include "ui/charts/figure_source.h"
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

Range rangeOf(const std::string& text) {
  const std::vector<std::string_view> ends = split(text, ',');
  const std::optional<double> from = parseNumber(trimmed(ends.front()));
  const std::optional<double> to = parseNumber(trimmed(ends.back()));
  if (ends.size() != 2 || !from || !to || *from >= *to)
    throw InputError("--range must be FROM,TO with the lower first, not " + inQuotes(text));
  return {*from, *to};
}

ChartSpec specOf(const Arguments& arguments, const World& world) {
  if (arguments.has("exact") && (!arguments.has("step") || arguments.has("sweep")))
    throw InputError("--exact goes with --step, and not with --sweep");
  if (arguments.has("against") && (arguments.has("step") || arguments.has("range")))
    throw InputError("--against goes with --steps, and not with --range");
  ChartSpec spec;
  spec.origin = Origin("--probe");
  spec.quantities = arguments.has("probe") ? arguments.all("probe") : defaultChartQuantities(world);
  for (const std::string& name : spec.quantities) probeNamed(world, name, spec.origin);
  spec.logarithmic = arguments.has("log");
  for (const std::string& name : arguments.all("log-of"))
    spec.logarithmicOf.insert(probeNamed(world, name, Origin("--log-of")).name);
  if (arguments.has("against"))
    spec.against = probeNamed(world, arguments.text("against"), Origin("--against")).name;
  if (arguments.has("range")) spec.range = rangeOf(arguments.text("range"));
  spec.exact = arguments.has("exact");
  return spec;
}

ExportOptions optionsOf(const Arguments& arguments, const Scene& scene) {
  return {arguments.has("title") ? arguments.text("title") : scene.name,
          arguments.size({320, 200}),
          arguments.has("dpi") ? std::optional(arguments.integer("dpi", 48, 1200)) : std::nullopt,
          settingsCaption(scene.world.settings, arguments.overrides()),
          arguments.wantsDark(),
          arguments.has("semicolons") ? CsvStyle::SemicolonsAndDecimalCommas : CsvStyle::Commas};
}

}  // namespace

int chartCommand(const Arguments& arguments) {
  const bool byIteration = arguments.has("step");
  if (byIteration == arguments.has("steps")) {
    throw InputError(
        "give either --steps N, to chart over time, or --step N, to chart one step by iteration");
  }
  const int frame = arguments.integer(byIteration ? "step" : "steps", 1, limits::chartSteps);
  const std::string out = arguments.text("out");
  checkExportPath(out);
  const std::vector<std::optional<Override>> runs = runsOf(arguments);
  const Node document = sceneDocument(arguments);
  const Scene scene = readAndReport(document);
  const ExportOptions options = optionsOf(arguments, scene);
  const ChartSpec spec = specOf(arguments, scene.world);
  if (static_cast<double>(runs.size() * spec.quantities.size()) * (byIteration ? 1 : frame) >
      limits::chartSamples) {
    throw InputError("steps times probes times runs is over the limit of " +
                     std::to_string(limits::chartSamples));
  }

  Theme::light().apply();  // For the same fonts as in the window.
  Figure figure;
  for (const std::optional<Override>& change : runs) {
    Node variant = document;
    if (change) applyToScene(variant, *change);
    const std::string label = change ? spelled(*change) : "";
    Timeline timeline(readScene(variant).world);
    timeline.seek({frame});
    if (const auto& instability = timeline.history().instability())
      warnOf(*instability, timeline.world().settings, label);
    if (const auto& divergence = timeline.history().divergence()) {
      throw InputError(document.origin.at(0),
                       describe(*divergence) + (change ? ", with " + label : ""));
    }
    (byIteration ? addIterationSeries : addTimeSeries)(figure, timeline, spec, change);
  }
  exportFigure(figure, out, options);
  return 0;
}

}  // namespace impulse
