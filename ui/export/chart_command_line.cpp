#include "ui/export/chart_command_line.h"

#include <QFileInfo>

#include "formats/text/files.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "ui/charts/figure_source.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

struct CommandLine {
  void add(const char* flag) { text.append(" --").append(flag); }
  void add(const char* flag, const std::string& value) {
    add(flag);
    text.append(" ").append(shellWord(value));
  }

  std::string text;
};

std::string rangeWord(Range range) {
  const auto end = [](double value) { return std::isfinite(value) ? exactNumber(value) : ""; };
  if (!std::isfinite(range.first) && !std::isfinite(range.second)) return "auto";
  return end(range.first) + "," + end(range.second);
}

void checkRepeatable(const Workspace& workspace, const std::vector<ChartSpec>& specs) {
  const SceneActivity* scene = workspace.scene();
  if (scene == nullptr) throw InputError("The command line charts scenes, not polygons.");
  if (scene->wasInterferedWith())
    throw InputError(
        "This run was dragged or changed in mid-run, which a command cannot repeat. Reset the "
        "page, and change settings at frame 0.");
  if (!std::ranges::all_of(specs, [&](const ChartSpec& spec) {
        return spec.followsRun() && spec.sharesXWith(specs.front());
      }))
    throw InputError(
        "One command makes charts that are all over time, or all by iteration; these are not.");
  if (workspace.sceneFile.empty())
    throw InputError(
        "A command needs the scene in a file. Save it under a name that ends in .json.");
}

void addProbes(CommandLine& line, const std::vector<ChartSpec>& specs, const Figure& figure,
               const ExportOptions& options) {
  // Left to itself, the command puts all that have one unit on one chart.
  std::set<std::string> units;
  for (const Chart& chart : figure) units.insert(chart.y.unit);
  std::map<std::string, std::string> labels = options.names;
  for (const ChartSpec& spec : specs) {
    if (&spec != &specs.front() && units.size() < figure.size()) line.add("new-chart");
    for (std::size_t i = 0; i < spec.quantities.size(); ++i) {
      const std::string& name = spec.quantities[i];
      line.add("probe", name);
      if (i < spec.labels.size()) labels.try_emplace(name, spec.labels[i]);
      if (labels.contains(name)) line.add("label", labels[name]);
      if (spec.logarithmic || spec.logarithmicOf.contains(name)) line.add("log-of", name);
    }
  }
  // The residual comes with --exact, and needs a probe only to be named.
  const std::string residual = "world.residual";
  const auto probes = [&](const ChartSpec& spec) {
    return std::ranges::count(spec.quantities, residual) > 0;
  };
  if (labels.contains(residual) && std::ranges::none_of(specs, probes)) {
    line.add("probe", residual);
    line.add("label", labels[residual]);
  }
}

void addOptions(CommandLine& line, const ExportOptions& options, const std::string& usualCaption) {
  std::vector<std::string> numbers;
  numbers.reserve(options.charts.size());
  for (const int chart : options.charts) numbers.push_back(std::to_string(chart + 1));
  if (!numbers.empty()) line.add("charts", joined(numbers, ","));
  for (const Range& range : options.yRanges) line.add("y-range", rangeWord(range));
  if (!options.sharedX) line.add("separate-x");
  line.add("title", options.title);
  if (options.caption.empty()) {
    line.add("no-caption");
  } else if (options.caption != usualCaption) {
    line.add("caption", options.caption);
  }
  if (options.size) line.add("size", options.size->text());
  if (options.fontSize) line.add("font-size", exactNumber(*options.fontSize));
  if (options.dpi) line.add("dpi", std::to_string(*options.dpi));
  if (options.dark) line.add("theme", "dark");
  if (options.csvStyle != CsvStyle::Commas) line.add("semicolons");
}

}  // namespace

std::string chartCommandLine(const Workspace& workspace, const std::vector<ChartSpec>& specs,
                             const ExportOptions& options, const std::string& out) {
  checkRepeatable(workspace, specs);
  const SceneActivity& scene = *workspace.scene();
  const ChartSpec& first = specs.front();
  const bool byIteration = first.by == "iteration";
  const int frame = byIteration ? scene.position() : scene.lastPosition();
  if (frame == 0) throw InputError("There is nothing to chart before frame 1.");

  const std::string& source = workspace.sceneFile;
  CommandLine line{"impulselab chart " +
                   shellWord(source == nameOfFile("-")
                                 ? "-"
                                 : QFileInfo(toQt(source)).absoluteFilePath().toStdString())};
  for (const Override& change : changesOf(workspace)) line.add("set", spelled(change));
  line.add(byIteration ? "step" : "steps", std::to_string(frame));
  const Figure figure = figureOf(workspace, specs);
  addProbes(line, specs, figure, options);
  for (const SceneActivity::Fork& fork : scene.forks()) line.add("fork", spelled(fork.change));
  for (const LegendName& run : runsIn(figure)) {
    if (options.runNames.empty()) break;
    const auto name = options.runNames.find(run.key);
    line.add("run-label", name != options.runNames.end() ? name->second : run.label);
  }
  if (byIteration && first.exact) line.add("exact");
  if (!byIteration && !first.against.empty()) line.add("against", first.against);
  if (first.range) line.add("range", rangeWord(*first.range));
  addOptions(line, options, settingsCaption(workspace));
  line.add("out", out);
  return line.text;
}

}  // namespace impulse
