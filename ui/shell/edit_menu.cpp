#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>
#include <QPlainTextEdit>

#include "course/lesson/scene_page.h"
#include "formats/document/json_writer.h"
#include "ui/canvas/canvas.h"
#include "ui/sandbox/tools.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
#include "ui/shell/sandbox_commands.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

void addUndoEntries(QMenu& menu, MainWindow& window, SandboxCommands& commands) {
  QUndoStack& history = window.sandbox().history();
  QAction* undo = commands.undo = add(menu, "&Undo", QKeySequence::Undo, [&] { history.undo(); });
  QAction* redo = commands.redo = add(menu, "Red&o", {}, [&] { history.redo(); });
  redo->setShortcuts({{"Ctrl+Shift+Z"}, {"Ctrl+Y"}});
  const auto follow = [&, undo, redo] {
    const bool edits = window.showsSandbox();
    undo->setEnabled(edits && history.canUndo());
    redo->setEnabled(edits && history.canRedo());
    undo->setText("&Undo " + (edits ? history.undoText() : ""));
    redo->setText("Red&o " + (edits ? history.redoText() : ""));
  };
  QObject::connect(&window.course(), &Course::moved, &menu, follow);
  QObject::connect(&history, &QUndoStack::indexChanged, &menu, follow);
  follow();
}

// As the text of a scene, so that it also goes into another window, or into a file.
void copyChosen(const Sandbox& sandbox) {
  QGuiApplication::clipboard()->setText(
      toQt(readableJson(excerptOf(sandbox.scene(), sandbox.chosen()))));
}

void addClipboardEntries(QMenu& menu, MainWindow& window, SandboxCommands& commands) {
  Sandbox& sandbox = window.sandbox();
  commands.cut = add(menu, "Cu&t", QKeySequence::Cut, [&] {
    copyChosen(sandbox);
    sandbox.removeChosen();
  });
  commands.copy = add(menu, "&Copy", QKeySequence::Copy, [&] {
    // A view that cannot be typed in does not claim the key.
    auto* text = qobject_cast<QPlainTextEdit*>(window.focusWidget());
    text != nullptr && text->textCursor().hasSelection() ? text->copy() : copyChosen(sandbox);
  });
  QAction* paste = add(menu, "&Paste", QKeySequence::Paste,
                       [&] { openData(window, QGuiApplication::clipboard()->mimeData()); });
  QObject::connect(&menu, &QMenu::aboutToShow, paste, [&, paste] {
    const bool edits = window.showsSandbox();
    paste->setText(edits ? "&Paste" : "&Paste points, a scene or a log…");
  });
  commands.duplicate = add(menu, "Dup&licate", {"Ctrl+U"}, [&] { sandbox.duplicateChosen(); });
  commands.remove = add(menu, "&Delete", {}, [&] { sandbox.removeChosen(); });
  commands.remove->setShortcuts({{"Del"}, {"Backspace"}});
  for (QAction* action : {commands.cut, commands.copy, commands.duplicate, commands.remove})
    enableWhen(action, window, [&] { return sandbox.active() && !sandbox.chosen().empty(); });
  commands.chooseAll =
      add(menu, "Choose &all", QKeySequence::SelectAll, [&] { sandbox.chooseAll(); });
  enableWhen(commands.chooseAll, window,
             [&] { return sandbox.active() && !sandbox.world().bodies.empty(); });
}

void addToolEntries(QMenu& parent, MainWindow& window, SandboxCommands& commands) {
  Sandbox& sandbox = window.sandbox();
  QMenu& menu = *parent.addMenu("Tool&s");
  enableWhen(menu.menuAction(), window, [&] { return sandbox.active(); });
  auto* group = new QActionGroup(&menu);
  for (int i = 0; i < std::ssize(sandboxTools()); ++i) {
    QAction* action = add(menu, sandboxTools()[i].name, toolShortcut(i), [&, i] {
      sandbox.setTool(static_cast<Sandbox::Tool>(i));
      window.canvas().setFocus();
    });
    action->setCheckable(true);
    commands.tools << group->addAction(action);
  }
  QObject::connect(&sandbox, &Sandbox::changed, group, [&, tools = commands.tools] {
    tools[static_cast<int>(sandbox.tool())]->setChecked(true);
  });
  commands.study = add(parent, "Step through its shape", {}, [&] {
    const Shape& shape = *sandbox.chosenPolygon();
    try {
      window.course().open(lessonOfPoints(shape.isPiece ? shape.outline : shape.vertices,
                                          shape.density > 0 ? shape.density : 1,
                                          *sandbox.chosen().begin(), shape.isPiece));
    } catch (const InputError& error) {
      window.notices().warn(error.what());
    }
  });
  enableWhen(commands.study, window,
             [&] { return sandbox.active() && sandbox.chosenPolygon() != nullptr; });
}

void offerHullOfDrawnOutlines(MainWindow& window) {
  QObject::connect(&window.sandbox(), &Sandbox::drewOutline, &window,
                   [&window](const std::string& id, const QString& message) {
                     window.notices().announce(
                         message, {{"Keep its pieces", "keepPieces", "The body keeps its dents",
                                    [&window] { window.notices().hide(); }},
                                   {"Use its hull", "useHull",
                                    "One convex shape, with the dents filled in", [&window, id] {
                                      if (window.sandbox().active()) window.sandbox().fillDents(id);
                                    }}});
                   });
}

void addHandleEntries(QMenu& menu, MainWindow& window) {
  Canvas& canvas = window.canvas();
  const Sandbox& sandbox = window.sandbox();
  enableWhen(add(menu, "Choose the &next handle", {"N"}, [&] { canvas.chooseNextGrip(); }), window,
             [&] { return canvas.hasGrips(); });
  for (const auto& [name, direction] :
       {std::pair{"Left", Vec2{-1, 0}}, {"Right", {1, 0}}, {"Up", {0, 1}}, {"Down", {0, -1}}}) {
    enableWhen(add(menu, "Nudge it " + QString(name).toLower(), QString("Shift+") + name,
                   [&canvas, way = direction] { canvas.nudge(way); }),
               window,
               [&] { return sandbox.active() ? !sandbox.chosen().empty() : canvas.hasGrips(); });
  }
}

void addBombEntry(QMenu& menu, MainWindow& window) {
  Session& session = window.session();
  QAction* bomb =
      add(menu, "Throw a &bomb", {}, [&] { session.editor.launchBomb(window.canvas().home()); });
  enableWhen(bomb, window, [&] {
    return session.model.scene() != nullptr && session.model.view().canDrag(Handle::Bodies);
  });
  // A clicker sends B to blank the screen.
  const auto setKeys = [bomb, &course = window.course()] {
    QList<QKeySequence> keys{QKeySequence("Shift+B")};
    if (!course.lecturing()) keys.prepend(QKeySequence("B"));
    bomb->setShortcuts(keys);
  };
  QObject::connect(&window.course(), &Course::lecturingChanged, bomb, setKeys);
  setKeys();
}

}  // namespace

// It is on at home too, where points can be pasted.
void addEditMenu(MainWindow& window) {
  QMenu& menu = *window.menuBar()->addMenu("&Edit");
  SandboxCommands commands{};
  commands.save = window.findChild<QAction*>("save");
  addUndoEntries(menu, window, commands);
  menu.addSeparator();
  addClipboardEntries(menu, window, commands);
  menu.addSeparator();
  addToolEntries(menu, window, commands);
  menu.addSeparator();
  addHandleEntries(menu, window);
  menu.addSeparator();
  addBombEntry(menu, window);
  keepToPages(add(menu, "&Reset the page", {"Ctrl+R"}, [&] { window.course().resetPage(); }),
              window);
  offerHullOfDrawnOutlines(window);
  addSandboxToolbar(window, commands);
  addContextMenus(window, commands);
}

}  // namespace impulse
