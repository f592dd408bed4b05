#include "ui/charts/charts_panel.h"
#include "ui/shell/export_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"

namespace impulse {

void addExportEntries(QMenu& fileMenu, MainWindow& window, QMenu& exportMenu) {
  QAction* handout = add(fileMenu, "Export the lesson as a &handout…", {"Ctrl+P"},
                         [&] { chooseAndExportHandout(window); });
  fileMenu.addMenu(&exportMenu);
  QMenu& canvas = *fileMenu.addMenu("Export the &canvas");
  for (QAction* action : {handout, exportMenu.menuAction(), canvas.menuAction()})
    keepToPages(action, window.course());
  add(canvas, "As SVG…", {}, [&] { chooseAndExportCanvas(window, "svg"); });
  add(canvas, "As PNG…", {}, [&] { chooseAndExportCanvas(window, "png"); });
  add(canvas, "A range of steps as PNG frames…", {"Ctrl+Shift+E"},
      [&] { chooseAndExportFrames(window); });
  add(exportMenu, "With a &preview…", {"Ctrl+E"}, [&] { previewAndExportCharts(window); });
  exportMenu.addSeparator();
  for (const QString& ending : QStringList{"svg", "pdf", "png", "csv"}) {
    add(exportMenu, QString("As %1…").arg(ending.toUpper()), {},
        [&window, ending] { chooseAndExportCharts(window, ending); });
  }
  exportMenu.addSeparator();
  add(exportMenu, "Copy as an &image", {"Ctrl+Shift+C"}, [&] { copyChartImage(window); });
  add(exportMenu, "Copy the &data", {"Ctrl+Shift+D"}, [&] { copyChartData(window); });
  add(exportMenu, "Copy as &command", {}, [&] { copyChartCommand(window); });
  for (const auto signal : {&WorkspaceModel::opened, &WorkspaceModel::chartsChanged}) {
    QObject::connect(&window.session().model, signal, &exportMenu, [&] {
      for (QAction* action : exportMenu.actions()) action->setEnabled(!window.charts().isHidden());
    });
  }
}

}  // namespace impulse
