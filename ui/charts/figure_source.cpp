#include "ui/charts/figure_source.h"

#include <QFileInfo>

#include "formats/scene/descriptions.h"
#include "formats/text/files.h"
#include "formats/text/numbers.h"
#include "formats/text/words.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

Overrides changesOf(const Workspace& workspace) {
  Overrides changes = workspace.given;
  for (const Override& change : workspace.scene()->startingChanges()) changes.push_back(change);
  return changes;
}

}  // namespace

Figure figureOf(const Workspace& workspace, const std::vector<ChartSpec>& specs) {
  Figure all;
  for (const ChartSpec& spec : specs) {
    for (Chart& chart : workspace.activity().figure(spec)) all.push_back(std::move(chart));
  }
  return all;
}

std::string settingsCaption(const Settings& settings, const Overrides& changes) {
  std::string text = describe(settings);
  for (const Override& change : changes) text += "; " + spelled(change);
  return text;
}

std::string settingsCaption(const Workspace& workspace) {
  const SceneActivity* scene = workspace.scene();
  if (scene == nullptr) return {};
  return settingsCaption(scene->scene().world.settings, changesOf(workspace)) +
         (scene->wasInterferedWith() ? "; changed by hand in mid-run" : "");
}

std::string chartCommandLine(const Workspace& workspace, const std::vector<ChartSpec>& specs,
                             const ExportOptions& options, const std::string& out) {
  const SceneActivity* scene = workspace.scene();
  if (scene == nullptr) throw InputError("The command line charts scenes, not polygons.");
  if (scene->wasInterferedWith())
    throw InputError(
        "This run was dragged or changed in mid-run, which a command cannot repeat. Reset the "
        "page, and change settings at frame 0.");
  const ChartSpec& first = specs.front();
  if (!std::ranges::all_of(specs, [&](const ChartSpec& spec) {
        return spec.followsRun() && spec.sharesXWith(first);
      }))
    throw InputError(
        "One command makes charts that are all over time, or all by iteration; these are not.");
  const bool byIteration = first.by == "iteration";
  const int frame = byIteration ? scene->position() : scene->lastPosition();
  if (frame == 0) throw InputError("There is nothing to chart before frame 1.");

  if (workspace.sceneFile.empty())
    throw InputError("A command needs the scene in a file. Save the scene, and open that.");
  const std::string& source = workspace.sceneFile;
  std::string line = "impulselab chart " +
                     shellWord(source == nameOfFile("-")
                                   ? "-"
                                   : QFileInfo(toQt(source)).absoluteFilePath().toStdString());
  const auto add = [&](const char* flag, const std::string& value) {
    line.append(" --").append(flag).append(" ").append(shellWord(value));
  };
  for (const Override& change : changesOf(workspace)) add("set", spelled(change));
  add(byIteration ? "step" : "steps", std::to_string(frame));
  for (const ChartSpec& spec : specs) {
    for (const std::string& name : spec.quantities) {
      add("probe", name);
      if (spec.logarithmic || spec.logarithmicOf.contains(name)) add("log-of", name);
    }
  }
  for (const SceneActivity::Fork& fork : scene->forks()) add("fork", spelled(fork.change));
  if (byIteration && first.exact) line += " --exact";
  if (!byIteration && !first.against.empty()) add("against", first.against);
  if (first.range)
    add("range", exactNumber(first.range->first) + "," + exactNumber(first.range->second));
  add("title", options.title);
  if (options.size)
    add("size",
        std::to_string(options.size->width()) + "x" + std::to_string(options.size->height()));
  if (options.dpi) add("dpi", std::to_string(*options.dpi));
  if (options.dark) add("theme", "dark");
  if (options.csvStyle != CsvStyle::Commas) line += " --semicolons";
  add("out", out);
  return line;
}

}  // namespace impulse
