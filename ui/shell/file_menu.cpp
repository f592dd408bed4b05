#include "ui/shell/file_menu.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

#include "ui/charts/charts_panel.h"
#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/opening.h"
#include "ui/shell/verifying.h"

namespace impulse {
namespace {

void addOpeningAndSaving(QMenu& menu, MainWindow& window) {
  add(menu, "&New sandbox", QKeySequence::New, [&] { openEmptySandbox(window); });
  add(menu, "&Open…", QKeySequence::Open, [&] { chooseAndOpenFile(window); });
  makeRecentMenu(window, *menu.addMenu("Open &recent"));
  add(menu, "&Paste points…", QKeySequence::Paste,
      [&] { openData(window, QGuiApplication::clipboard()->mimeData()); });
  const auto addForPages = [&](const char* text, const QKeySequence& keys,
                               const std::function<void()>& act) {
    keepToPages(add(menu, text, keys, act), window.course());
  };
  addForPages("Open this page in the sand&box", {"Ctrl+B"}, [&] { openInSandbox(window); });
  addForPages("Co&mpare with a log…", {"Ctrl+L"}, [&] { chooseAndCompareLog(window); });
  add(menu, "&Verify your engine…", {"Ctrl+Shift+L"}, [&] { showVerifyDialog(window); });
  menu.addSeparator();
  addForPages("&Save", QKeySequence::Save, [&] { window.documentFile().save(); });
  addForPages("Save the scene &as…", {}, [&] { window.documentFile().saveAs(false); });
  addForPages("Save as an e&xperiment…", {"Ctrl+Shift+S"},
              [&] { window.documentFile().saveAs(true); });
}

}  // namespace

void addFileMenu(MainWindow& window, QMenu& exportMenu) {
  QMenu& menu = *window.menuBar()->addMenu("&File");
  addOpeningAndSaving(menu, window);
  QAction* copy = add(menu, "Copy this &lesson to edit…", {}, [&] { chooseAndCopyLesson(window); });
  menu.addSeparator();
  QAction* handout = add(menu, "Export the lesson as a &handout…", {"Ctrl+P"},
                         [&] { chooseAndExportHandout(window); });
  menu.addMenu(&exportMenu);
  QMenu& canvas = *menu.addMenu("Export the &canvas");
  for (QAction* action : {copy, handout, exportMenu.menuAction(), canvas.menuAction()})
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
  menu.addSeparator();
  add(menu, "&Quit", {"Ctrl+Q"}, [&] { window.close(); });
}

}  // namespace impulse
