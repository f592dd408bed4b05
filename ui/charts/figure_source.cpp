#include "ui/charts/figure_source.h"

#include "formats/scene/descriptions.h"
#include "formats/scene/wording.h"
#include "formats/text/words.h"

namespace impulse {

Figure figureOf(const Workspace& workspace, const std::vector<ChartSpec>& specs) {
  Figure all;
  for (const ChartSpec& spec : specs) {
    for (Chart& chart : workspace.activity().figure(spec)) all.push_back(std::move(chart));
  }
  return all;
}

Overrides changesOf(const Workspace& workspace) {
  Overrides changes = workspace.given;
  for (const Override& change : workspace.scene()->startingChanges()) changes.push_back(change);
  return changes;
}

std::string settingsCaption(const Settings& settings, const Overrides& changes) {
  const std::string solver = describe(settings);
  std::vector<std::string> parts{solver};
  for (auto change = changes.begin(); change != changes.end(); ++change) {
    const bool replaced =
        std::ranges::find(change + 1, changes.end(), change->key, &Override::key) != changes.end();
    const bool said =
        (", " + solver + ",").find(", " + inWords(*change) + ",") != std::string::npos;
    if (!replaced && !said) parts.push_back(inWords(*change));
  }
  return joined(parts, "; ");
}

std::string settingsCaption(const Workspace& workspace) {
  const SceneActivity* scene = workspace.scene();
  if (scene == nullptr) return {};
  return settingsCaption(scene->scene().world.settings, changesOf(workspace)) +
         (scene->wasInterferedWith() ? "; changed by hand in mid-run" : "");
}

}  // namespace impulse
