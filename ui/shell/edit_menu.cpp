#include "ui/canvas/canvas.h"
#include "ui/sandbox/sandbox_pane.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"

namespace impulse {
namespace {

void addSandboxEntries(QMenu& menu, MainWindow& window) {
  Sandbox& sandbox = window.sandbox();
  QUndoStack& history = sandbox.history();
  QAction* undo = add(menu, "&Undo", QKeySequence::Undo, [&] { history.undo(); });
  QAction* redo = add(menu, "Red&o", {}, [&] { history.redo(); });
  redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
  add(menu, "Du&plicate", {"Ctrl+U"}, [&] { sandbox.duplicateChosen(); });
  add(menu, "&Delete", {}, [&] { sandbox.removeChosen(); })->setShortcuts({{"Del"}, {"Backspace"}});
  add(menu, "Choose &all", QKeySequence::SelectAll, [&] { sandbox.chooseAll(); });
  QMenu& tools = *menu.addMenu("&Tool");
  for (int i = 0; i < std::ssize(sandboxTools()); ++i)
    add(tools, sandboxTools()[i].name, toolShortcut(i),
        [&sandbox, i] { sandbox.setTool(static_cast<Sandbox::Tool>(i)); });
  const auto follow = [&, undo, redo, actions = menu.actions()] {
    for (QAction* action : actions) action->setEnabled(sandbox.active());
    undo->setEnabled(sandbox.active() && history.canUndo());
    redo->setEnabled(sandbox.active() && history.canRedo());
    undo->setText("&Undo " + history.undoText());
    redo->setText("Red&o " + history.redoText());
  };
  QObject::connect(&window.session().model, &WorkspaceModel::opened, &menu, follow);
  QObject::connect(&history, &QUndoStack::indexChanged, &menu, follow);
  menu.addSeparator();
}

}  // namespace

void addEditMenu(MainWindow& window) {
  QMenu& menu = addPageMenu(window, "&Edit");
  addSandboxEntries(menu, window);
  add(menu, "&Choose the next handle", {"N"}, [&] { window.canvas().chooseNextGrip(); });
  for (const auto& [name, direction] :
       {std::pair{"Left", Vec2{-1, 0}}, {"Right", {1, 0}}, {"Up", {0, 1}}, {"Down", {0, -1}}}) {
    add(menu, "Nudge it " + QString(name).toLower(), QString("Shift+") + name,
        [&window, way = direction] { window.canvas().nudge(way); });
  }
  menu.addSeparator();
  add(menu, "Throw a &bomb", {"B"},
      [&] { window.session().editor.launchBomb(window.canvas().home()); });
  add(menu, "&Reset the page", {"Ctrl+R"}, [&] { window.course().resetPage(); });
}

}  // namespace impulse
