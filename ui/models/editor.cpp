#include "ui/models/editor.h"

#include "lab/activity/scene_values.h"
#include "playback/bomb.h"

namespace impulse {

namespace {

using Change = WorkspaceModel::Change;
constexpr auto runningAgain = "Running the scene again…";

ChartSpec chartOfDifferences(const AttachedLogs& logs) {
  const std::vector<LogColumn>& columns = logs.shown().log->columns;
  ChartSpec chart;
  chart.by = "time";
  chart.ofLog = chart.logarithmic = true;
  const auto add = [&](const char* name, const char* label, const auto& suits) {
    if (std::ranges::none_of(
            columns, [&](const LogColumn& column) { return suits(*column.probe.quantity); }))
      return;
    chart.quantities.emplace_back(name);
    chart.labels.emplace_back(label);
  };
  add("log.position_difference", "largest",
      [](const Quantity& each) { return isPosition(each, 'x') || isPosition(each, 'y'); });
  add("log.angle_difference", "largest", [](const Quantity& each) { return each.unit == "rad"; });
  if (chart.quantities.empty()) chart.quantities = {"log.difference." + columns.front().probe.name};
  return chart;
}

// What the log lacks stays on a chart of ours alone.
std::vector<ChartSpec> chartsWithLog(std::vector<ChartSpec> charts, const AttachedLogs& logs) {
  std::erase_if(charts, std::mem_fn(&ChartSpec::ofLog));
  if (logs.empty()) return charts;
  const auto logged = [&](const std::string& name) {
    return std::ranges::any_of(logs.shown().log->columns,
                               [&](const LogColumn& column) { return column.probe.name == name; });
  };
  std::vector<ChartSpec> all;
  for (ChartSpec& ours : charts) {
    ChartSpec both = ours;
    both.quantities.clear();
    both.labels.clear();
    both.ofLog = true;
    for (std::size_t i = 0; i < ours.quantities.size(); ++i) {
      const std::string& name = ours.quantities[i];
      const std::string& label = i < ours.labels.size() ? ours.labels[i] : name;
      if (!ours.followsRun() || ours.by != "time" || !ours.against.empty() || !logged(name))
        continue;
      both.quantities.insert(both.quantities.end(), {name, "log." + name});
      both.labels.insert(both.labels.end(), {label, label + ", yours"});
      if (ours.logarithmicOf.contains(name)) both.logarithmicOf.insert("log." + name);
    }
    if (!both.quantities.empty()) {
      all.push_back(both);
      std::erase_if(ours.quantities, logged);
      ours.labels.clear();
    }
    if (!ours.quantities.empty()) all.push_back(ours);
  }
  if (std::ranges::none_of(all, &ChartSpec::ofLog)) all.push_back(chartOfDifferences(logs));
  return all;
}

}  // namespace

void Editor::set(const Overrides& changes, WorkspaceModel::Then then) {
  // Of a drag that is faster than the runs which it causes, only the latest value waits.
  if (model_.busy() && !then) {
    std::shared_ptr<Overrides> latest = waiting_.lock();
    if (latest && std::ranges::equal(*latest, changes, {}, &Override::key, &Override::key)) {
      *latest = changes;
      return;
    }
    waiting_ = latest = std::make_shared<Overrides>(changes);
    return model_.whenIdle([this, latest] {
      if (waiting_.lock() == latest) waiting_.reset();
      set(*latest);
    });
  }
  model_.change(
      runningAgain, Change::Setting,
      [changes](Workspace& workspace) { workspace.activity().set(changes); }, std::move(then));
}

void Editor::pick(const ChartSpec& spec, double x) {
  player_.setPlaying(false);
  model_.change(runningAgain, spec.scan ? Change::Setting : Change::View,
                [spec, x](Workspace& workspace) { workspace.activity().pick(spec, x); });
}

void Editor::reveal(const Cue& cue) {
  if (!model_.view().locked) return;
  model_.change(
      runningAgain, Change::Setting, [cue](Workspace& workspace) { workspace.reveal(cue); },
      [this, cue](bool done) {
        // The answer has been given, and stands.
        if (!done) model_.adjust([cue](Workspace& workspace) { workspace.unlock(cue); });
        emit model_.opened();
        player_.setPlaying(cue.play && done);
      });
}

void Editor::movePoint(int index, Vec2 point) {
  model_.change(runningAgain, Change::Setting,
                [=](Workspace& workspace) { workspace.polygon()->movePoint(index, point); });
}

void Editor::edit(const Command& command) {
  const auto give = [command](Workspace& workspace) { workspace.scene()->edit(command); };
  const SceneActivity& scene = *model_.scene();
  // At the head of a run there is no past to replay, and a held body has no future yet.
  if (std::holds_alternative<Pull>(command) && isHeld(scene.timeline().world()) &&
      scene.timeline().cursor() == Cursor{scene.lastPosition()})
    return model_.adjust(give);
  model_.change(runningAgain, Change::Charts, give);
}

void Editor::launchBomb(const Aabb& target) {
  if (model_.scene() == nullptr || !model_.view().canDrag(Handle::Bodies)) return;
  model_.change(
      runningAgain, Change::Charts,
      [target, number = ++bombs_](Workspace& workspace) {
        SceneActivity& scene = *workspace.scene();
        if (scene.atEnd()) scene.scrubTo(0);
        scene.edit(bombFor(scene.scene().world, target, number));
      },
      [this](bool done) { player_.setPlaying(done); });
}

void Editor::addForks(const Overrides& changes, WorkspaceModel::Then then) {
  player_.setPlaying(false);
  model_.change(
      "Running the forks…", Change::Search,
      [changes](Workspace& workspace) { workspace.scene()->addForks(changes); }, std::move(then));
}

void Editor::removeFork(int index) {
  player_.setPlaying(false);
  model_.adjust([index](Workspace& workspace) { workspace.scene()->removeFork(index); },
                Change::Search);
}

void Editor::attachLog(const AttachedLogs& logs, WorkspaceModel::Then then) {
  player_.setPlaying(false);
  model_.change(
      "Running the scene as far as the log goes…", Change::Setting,
      [logs](Workspace& workspace) {
        workspace.charts = {chartOfDifferences(logs)};
        workspace.view.panels.insert(workspace.view.panels.begin(), Panel::Log);
        workspace.scene()->setLogs(logs);
      },
      std::move(then));
}

void Editor::renewLog(std::shared_ptr<const Log> log, WorkspaceModel::Then then) {
  model_.change(
      "Running the scene as far as the log goes…", Change::Setting,
      [log = std::move(log)](Workspace& workspace) {
        AttachedLogs::Entry entry = workspace.scene()->logs().shown();
        entry.log = log;
        const AttachedLogs logs({entry});
        workspace.scene()->setLogs(logs);
        // It may have other columns now.
        std::erase_if(workspace.charts, [&](const ChartSpec& chart) {
          return std::ranges::any_of(chart.quantities, [&](const std::string& name) {
            return logs.isNamedIn(name) && !isKnown(name, workspace.scene()->timeline(), logs);
          });
        });
        if (workspace.charts.empty()) workspace.charts = {chartOfDifferences(logs)};
      },
      std::move(then));
}

void Editor::setLogBeside(const Node& scene, const AttachedLogs& logs,
                          const std::optional<std::vector<ChartSpec>>& charts,
                          WorkspaceModel::Then then) {
  model_.change(
      "Running the scene as far as the log goes…", Change::Setting,
      [scene, logs, charts](Workspace& workspace) {
        if (!scene.sameValue(workspace.scene()->startDocument())) return;
        if (charts) workspace.charts = chartsWithLog(*charts, logs);
        if (std::ranges::count(workspace.view.panels, Panel::Log) == 0)
          workspace.view.panels.push_back(Panel::Log);
        workspace.scene()->setLogs(logs);
      },
      std::move(then));
}

// The scene changes in place, so that an undo stack can rely on it. Only its run can be canceled.
void Editor::replaceScene(Node document) {
  model_.cancel();
  player_.setPlaying(false);  // First, while the charts still name things that exist.
  model_.adjust(
      [&](Workspace& workspace) {
        workspace.scene()->replaceScene(std::move(document));
        workspace.prepare();
      },
      Change::Setting);
  if (model_.scene()->logs().empty() && model_.scene()->length().isOpenEnded()) return;
  model_.change(runningAgain, Change::Charts, [](Workspace& workspace) {
    workspace.scene()->complete();
    workspace.scene()->scrubTo(0);  // The forks catch up.
  });
}

}  // namespace impulse
