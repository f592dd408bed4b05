#include "ui/export/figure_export.h"
#include "ui/shell/export_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"

namespace impulse {
namespace {

void addChartExports(QMenu& menu, MainWindow& window) {
  add(menu, "With a &preview…", {"Ctrl+E"}, [&] { previewAndExportCharts(window); });
  menu.addSeparator();
  for (const QString& ending : figureEndings()) {
    add(menu, QString("As %1…").arg(ending.toUpper()), {},
        [&window, ending] { chooseAndExportCharts(window, ending); });
  }
  menu.addSeparator();
  add(menu, "Copy as an &image", {"Ctrl+Shift+C"}, [&] { copyChartImage(window); });
  add(menu, "Copy the &data", {"Ctrl+Shift+D"}, [&] { copyChartData(window); });
  add(menu, "Copy as &command", {}, [&] { copyChartCommand(window); });
  QList<QAction*> actions = menu.actions();
  actions << menu.menuAction();
  for (QAction* action : actions) {
    enableWhen(action, window, [&model = window.session().model] {
      return !model.workspace().charts.empty() && !model.view().locked;
    });
  }
}

void addHandoutExports(QMenu& menu, MainWindow& window) {
  Course& course = window.course();
  const auto alsoOnMap = [&](QAction* action, const std::function<bool()>& canActOnPage) {
    const auto follow = [&course, action, canActOnPage] {
      action->setEnabled(course.atMap() || (!course.atHome() && canActOnPage()));
    };
    QObject::connect(&course, &Course::moved, action, follow);
    follow();
  };
  alsoOnMap(menu.menuAction(), [] { return true; });
  keepToPages(add(menu, "This &lesson, with answers…", {"Ctrl+P"},
                  [&] { chooseAndExportHandout(window, Answers::AtTheEnd); }),
              window);
  keepToPages(add(menu, "This lesson, with&out answers…", {"Ctrl+Shift+P"},
                  [&] { chooseAndExportHandout(window, Answers::LeftOut); }),
              window);
  for (const auto& [text, which] :
       {std::pair{"The whole &course, with answers…", Answers::AtTheEnd},
        {"The &whole course, without answers…", Answers::LeftOut}}) {
    alsoOnMap(add(menu, text, {},
                  [&window, answers = which] { chooseAndExportCourseHandout(window, answers); }),
              [&course] {
                return course.inLesson() &&
                       (course.lesson()->isBuiltIn() || !course.lesson()->course.empty());
              });
  }
}

}  // namespace

void addExportEntries(QMenu& fileMenu, MainWindow& window, QMenu& exportMenu) {
  addHandoutExports(*fileMenu.addMenu("Export a &handout"), window);
  fileMenu.addMenu(&exportMenu);
  addChartExports(exportMenu, window);
  QMenu& canvas = *fileMenu.addMenu("Export the &canvas");
  keepToSubjects(canvas.menuAction(), window);
  for (const QString& ending : QStringList{"svg", "pdf", "png"}) {
    add(canvas, QString("As %1…").arg(ending.toUpper()), {},
        [&window, ending] { chooseAndExportCanvas(window, ending); });
  }
  QAction* animation = add(fileMenu, "Export an an&imation…", {"Ctrl+Shift+E"},
                           [&] { previewAndExportAnimation(window); });
  enableWhen(animation, window, [&model = window.session().model] {
    return !model.view().locked &&
           (model.scene() != nullptr || model.activity().lastPosition() > 0);
  });
  exportMenu.addSeparator();
  exportMenu.addAction(animation);
}

}  // namespace impulse
