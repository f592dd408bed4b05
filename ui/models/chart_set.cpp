#include "ui/models/chart_set.h"

namespace impulse {

namespace {

// Each unit has a chart of its own, and more than this would be too narrow to read.
constexpr std::size_t mostCharts = 4;

void addToCharts(Workspace& workspace, const std::string& quantity) {
  std::vector<ChartSpec>& charts = workspace.charts;
  const auto last =
      std::find_if(charts.rbegin(), charts.rend(), std::mem_fn(&ChartSpec::followsRun));
  ChartSpec& spec = last != charts.rend() ? *last : charts.emplace_back();
  if (spec.by.empty()) spec.by = "time";
  spec.inWords = workspace.fromLesson;
  spec.quantities.push_back(quantity);
  const auto unitOf = [&](const std::string& name) {
    return workspace.activity().describe(name, {}).unit;
  };
  std::set<std::string> units;
  for (const std::string& name : spec.quantities) units.insert(unitOf(name));
  const std::string oldest = unitOf(spec.quantities.front());
  if (units.size() > mostCharts)
    workspace.dropCharted([&](const std::string& each) { return unitOf(each) == oldest; });
}

}  // namespace

bool ChartSet::shows(const std::string& quantity) const {
  return std::ranges::any_of(specs(), [&](const ChartSpec& spec) {
    return spec.followsRun() && std::ranges::count(spec.quantities, quantity) > 0;
  });
}

void ChartSet::apply(WorkspaceModel::Edit edit) {
  model_.change("Replaying the run to chart it…", WorkspaceModel::Change::Charts, std::move(edit));
}

void ChartSet::toggle(const std::string& quantity) {
  apply([quantity, adds = !shows(quantity)](Workspace& workspace) {
    if (adds) return addToCharts(workspace, quantity);
    workspace.dropCharted([&](const std::string& each) { return each == quantity; });
  });
}

void ChartSet::edit(const std::function<void(ChartSpec&)>& change,
                    const std::optional<ChartSpec>& like) {
  apply([change, like](Workspace& workspace) {
    for (ChartSpec& spec : workspace.charts) {
      if (!like || spec.sharesXWith(*like)) change(spec);
    }
  });
}

void ChartSet::showLogged(const std::string& quantity) {
  apply([quantity](Workspace& workspace) {
    std::erase_if(workspace.charts,
                  [](const ChartSpec& each) { return each.ofLog && !each.logarithmic; });
    ChartSpec& chart = workspace.charts.emplace_back();
    chart.quantities = {quantity, "log." + quantity};
    chart.labels = {"ours", "yours"};
    chart.title = quantity;
    chart.by = "time";
    chart.ofLog = true;
  });
}

}  // namespace impulse
