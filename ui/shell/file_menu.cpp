#include <QMenuBar>

#include "course/homework/tasks.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/authoring.h"
#include "ui/shell/course_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"
#include "ui/shell/opening.h"
#include "ui/shell/verifying.h"

namespace impulse {
namespace {

void addOpeningAndSaving(QMenu& menu, MainWindow& window) {
  add(menu, "&New sandbox", QKeySequence::New, [&] { openEmptySandbox(window); });
  add(menu, "&Open…", QKeySequence::Open, [&] { chooseAndOpenFile(window); });
  add(menu, "Open a course's &folder…", {}, [&] { chooseAndOpenCourseFolder(window); });
  makeRecentMenu(window, *menu.addMenu("Open &recent"));
  const WorkspaceModel& model = window.session().model;
  QAction* edit =
      add(menu, "Edit this page in the sand&box", {"Ctrl+B"}, [&] { openInSandbox(window); });
  enableWhen(edit, window, [&] { return !model.workspace().sandbox; });
  QObject::connect(&window.canvas(), &Canvas::editWanted, edit, &QAction::trigger);
  enableWhen(add(menu, "Co&mpare with a log…", {"Ctrl+L"}, [&] { chooseAndCompareLog(window); }),
             window, [&] { return hasUnlockedScene(model); });
  add(menu, "&Verify your engine…", {"Ctrl+Shift+L"}, [&] { showVerifyDialog(window); });
  menu.addSeparator();
  QAction* save = add(menu, "&Save", QKeySequence::Save, [&] { window.documentFile().save(); });
  save->setObjectName("save");
  QAction* saveAs =
      add(menu, "Save &as…", {"Ctrl+Shift+S"}, [&] { window.documentFile().saveAs(); });
  for (QAction* action : {save, saveAs})
    enableWhen(action, window, [&] { return !model.view().locked; });
}

void addAuthoring(QMenu& menu, MainWindow& window) {
  add(menu, "Ne&w lesson…", {}, [&] { chooseAndStartLesson(window); });
  enableOnPages(add(menu, "Copy this &lesson to edit…", {}, [&] { chooseAndCopyLesson(window); }),
                window, [&course = window.course()] {
                  return !course.atDocument() && !course.lesson()->files.empty();
                });
  enableWhen(add(menu, "Make this scene a &page…", {}, [&] { chooseAndAddPage(window); }), window,
             [&] { return !window.session().model.view().locked; });
  enableOnPages(add(menu, "Chec&k this lesson", {"Ctrl+K"}, [&] { checkShownLesson(window); }),
                window, [&] { return window.course().inLesson(); });
}

void addHandIn(QMenu& menu, MainWindow& window) {
  QAction* action = add(menu, "Han&d in…", {}, [&] { chooseAndHandIn(window); });
  action->setEnabled(false);
  const Course& course = window.course();
  QObject::connect(&course, &Course::curriculumChanged, action, [action, &course] {
    action->setEnabled(course.curriculum() != nullptr && !tasksOf(*course.curriculum()).empty());
  });
}

}  // namespace

void addFileMenu(MainWindow& window, QMenu& exportMenu) {
  QMenu& menu = *window.menuBar()->addMenu("&File");
  addOpeningAndSaving(menu, window);
  addHandIn(menu, window);
  menu.addSeparator();
  addAuthoring(menu, window);
  menu.addSeparator();
  addExportEntries(menu, window, exportMenu);
  menu.addSeparator();
  add(menu, "&Quit", {"Ctrl+Q"}, [&] { window.close(); });
}

}  // namespace impulse
