#include "ui/charts/chart_menu.h"

#include <QCompleter>
#include <QInputDialog>
#include <QLineEdit>
#include <QMenu>

#include "formats/scene/quantity_names.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Empty if the user cancels. An unknown name is asked about again, with the nearest known one.
std::string askForQuantity(const SceneActivity& scene, QWidget* parent, const QString& title) {
  const World& world = scene.timeline().history().lookupWorld();
  QStringList names;
  for (const std::string& name : probeNamesLike(world, "")) names << toQt(name);
  QInputDialog dialog(parent);
  dialog.setWindowTitle(title);
  dialog.setLabelText("A quantity, such as box.y, ground:box.force or ledger.friction:");
  dialog.setTextValue({});  // This is what makes its line edit.
  auto* completer = new QCompleter(names, &dialog);
  completer->setFilterMode(Qt::MatchContains);
  dialog.findChild<QLineEdit*>()->setCompleter(completer);
  while (dialog.exec() == QDialog::Accepted) {
    try {
      return probeNamed(world, dialog.textValue().trimmed().toStdString(), {}).name;
    } catch (const InputError& error) {
      dialog.setLabelText("<p>" + QString(error.what()).toHtmlEscaped());
    }
  }
  return {};
}

void addSwitch(QMenu& menu, const QString& text, bool on, const std::function<void()>& toggle) {
  QAction* action = menu.addAction(text, &menu, toggle);
  action->setCheckable(true);
  action->setChecked(on);
}

}  // namespace

void askToChart(const WorkspaceModel& model, ChartSet& charts, QWidget* parent) {
  if (model.scene() == nullptr || model.view().locked) return;
  const std::string name = askForQuantity(*model.scene(), parent, "Add to the charts");
  if (!name.empty() && !charts.shows(name)) charts.toggle(name);
}

void showChartMenu(const WorkspaceModel& model, ChartSet& charts, const ChartSpec& now,
                   const Chart& chart, QWidget* parent, const QPoint& at) {
  QMenu menu(parent);
  menu.addAction("Show all of it", &menu,
                 [&] { charts.edit([](ChartSpec& spec) { spec.range.reset(); }); })
      ->setEnabled(chart.range.has_value());
  if (model.scene() != nullptr && now.followsRun()) {
    std::set<std::string> names;
    for (const Series& series : chart.series) names.insert(series.data.name);

    addSwitch(menu, "Logarithmic axis", chart.y.logarithmic,
              [&charts, &now, names, was = chart.y.logarithmic] {
                charts.edit(
                    [=](ChartSpec& spec) {
                      spec.logarithmic = false;
                      std::erase_if(spec.logarithmicOf,
                                    [&](const std::string& name) { return names.contains(name); });
                      if (!was) spec.logarithmicOf.insert(names.begin(), names.end());
                    },
                    now);
              });
    if (now.by == "iteration") {
      addSwitch(menu, "Exact answer and residual", now.exact, [&charts, was = now.exact] {
        charts.edit([=](ChartSpec& spec) { spec.exact = !was; });
      });
    } else {
      addSwitch(menu, "Against another quantity…", !now.against.empty(),
                [&model, &charts, &now, parent, was = !now.against.empty()] {
                  const std::string name =
                      was ? "" : askForQuantity(*model.scene(), parent, "Put on the x axis");
                  charts.edit(
                      [=](ChartSpec& spec) {
                        spec.against = name;
                        spec.range.reset();
                      },
                      now);
                });
    }
    menu.addSeparator();
    for (const std::string& name : names) {
      if (charts.shows(name))
        menu.addAction("Remove " + toQt(name).replace("&", "&&"), &menu,
                       [&charts, name] { charts.toggle(name); });
    }
  }
  menu.exec(at);
}

}  // namespace impulse
