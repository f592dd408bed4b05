#include "ui/shell/menus.h"

#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

#include "lab/explain/explain_step.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_menu.h"
#include "ui/charts/charts_panel.h"
#include "ui/home/home_screen.h"
#include "ui/lesson/glossary_dialog.h"
#include "ui/lesson/lesson_pane.h"
#include "ui/panels/side_panel.h"
#include "ui/sandbox/sandbox_pane.h"
#include "ui/shell/file_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

QMenu& addPageMenu(MainWindow& window, const QString& title) {
  QMenu& menu = *window.menuBar()->addMenu(title);
  keepToPages(menu.menuAction(), window.course());
  return menu;
}

void keepToExercises(QAction* action, Course& course) {
  QObject::connect(&course, &Course::moved, action,
                   [action, &course] { action->setEnabled(course.exercise() != nullptr); });
}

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

// A checkable action that follows the session, and is only for scenes.
void addSwitch(QMenu& menu, Session& session, const QString& text, const QString& key,
               const std::function<bool()>& isOn, const std::function<void()>& toggle) {
  QAction* action = add(menu, text, key, toggle);
  action->setCheckable(true);
  QObject::connect(&session.model, &WorkspaceModel::changed, action, [action, isOn, &session] {
    action->setChecked(isOn());
    action->setEnabled(session.model.scene() != nullptr);
  });
}

void fillOverlayMenu(QMenu& menu, Session& session) {
  const std::pair<const char*, Overlay> overlays[] = {
      {"Contact points", Overlay::Contacts}, {"Normals", Overlay::ContactNormals},
      {"Impulses", Overlay::Impulses},       {"Velocities", Overlay::Velocities},
      {"Centers of mass", Overlay::Centers}, {"Bounding boxes", Overlay::Boxes},
      {"The tree", Overlay::Tree},           {"Islands and sleep", Overlay::Islands}};
  int key = 0;
  for (const auto& [name, which] : overlays) {
    addSwitch(
        menu, session, name, QString::number(++key),
        [&session, overlay = which] { return session.model.view().shows(overlay); },
        [&session, overlay = which] { session.selection.toggleOverlay(overlay); });
  }
}

// The keyboard's way to the rows of the inspector.
void addChartMenu(QMenu& parent, Session& session) {
  QMenu& menu = *parent.addMenu("Chart a &quantity of the selection");
  QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&] {
    menu.clear();
    if (session.model.scene() == nullptr || session.model.view().locked) return;
    for (const Reading& reading :
         explainSelection(*session.model.scene(), session.model.view()).readings) {
      QAction* action = add(menu, toQt(reading.label), {},
                            [&session, name = reading.quantity] { session.charts.toggle(name); });
      action->setCheckable(true);
      action->setChecked(session.charts.shows(reading.quantity));
    }
  });
}

void addViewMenu(MainWindow& window, QMenu& overlayMenu) {
  Session& session = window.session();
  QMenu& menu = addPageMenu(window, "&View");
  add(menu, "&Next page", {"PgDown"},
      [&] { window.isBlackedOut() ? window.toggleCurtain() : window.lessonPane().advance(); });
  add(menu, "&Previous page", {"PgUp"}, [&] { window.course().turn(-1); });
  menu.addSeparator();
  add(menu, "&Fit", {"0"}, [&] { window.canvas().fit(); });
  add(menu, "Zoom &in", {}, [&] { window.canvas().zoom(1.25); })->setShortcuts({{"+"}, {"="}});
  add(menu, "Zoom &out", {"-"}, [&] { window.canvas().zoom(0.8); });
  addSwitch(
      menu, session, "Close in on each &event", "Z", [&] { return session.model.view().follow; },
      [&] { session.selection.toggleFollow(); });
  fillOverlayMenu(overlayMenu, session);
  menu.addMenu(&overlayMenu);
  menu.addSeparator();
  int key = 0;
  for (const auto& [name, which] : {std::pair{"Inspector", Panel::Inspector},
                                    {"Code", Panel::Code},
                                    {"Events", Panel::Events},
                                    {"Breakpoints", Panel::Breaks},
                                    {"System of equations", Panel::System},
                                    {"Runs side by side", Panel::Runs}})
    add(menu, name, QString("Ctrl+%1").arg(++key),
        [&window, panel = which] { window.sidePanel().bringUp(panel); });
  keepToExercises(add(menu, "&Your code", {"Ctrl+7"}, [&] { window.focusCode(); }),
                  window.course());
  add(menu, "Wor&ked table of the polygon…", {"K"}, [&] { window.showWorkedTable(); });
  add(menu, "Energy &ledger", {"L"}, [&] {
    if (session.model.scene() == nullptr) return;
    session.selection.select("ledger", [&](bool done) {
      if (!done) return;
      if (session.model.scene()->timeline().cursor().insideFrame())
        session.player.step(Stride::Frame, 1);
      window.sidePanel().bringUp(Panel::Inspector);
    });
  });
  menu.addSeparator();
  add(menu, "Chart &any quantity…", {"A"},
      [&] { askToChart(session.model, session.charts, &window); });
  add(menu, "Charts over &time or by iteration", {"T"},
      [&] { window.charts().toggleByIteration(); });
  addChartMenu(menu, session);
}

void changeSpeed(Player& player, bool faster) {
  double chosen = player.speed();
  for (const double speed : Player::speeds) {
    if (faster ? speed > player.speed() && chosen == player.speed() : speed < player.speed())
      chosen = speed;
  }
  player.setSpeed(chosen);
}

void addLearnerEntries(QMenu& menu, MainWindow& window) {
  Workshop& workshop = window.workshop();
  const WorkspaceModel& model = window.session().model;
  QAction* code = add(menu, "Run my &code", {}, [&] { workshop.exercise.run(); });
  code->setShortcuts({{"Ctrl+Return"}, {"Ctrl+Enter"}});
  keepToExercises(code, window.course());
  QAction* engine = add(menu, "Run &my engine on this scene", {}, [&] { workshop.engine.run(); });
  QObject::connect(&model, &WorkspaceModel::opened, engine, [engine, &model] {
    engine->setEnabled(model.scene() != nullptr && !model.view().locked);
  });
  add(menu, "Climb the &ladder with my engine…", {}, [&] { emit workshop.engine.ladderWanted(); });
}

void addRunMenu(MainWindow& window) {
  QMenu& menu = addPageMenu(window, "&Run");
  window.gestures().allowDuringDrag(menu);
  Player& player = window.session().player;
  add(menu, "&Play or pause", {"Space"}, [&] { player.setPlaying(!player.playing()); });
  add(menu, "Slower", {"["}, [&] { changeSpeed(player, false); });
  add(menu, "Faster", {"]"}, [&] { changeSpeed(player, true); });
  add(menu, "&Rewind", {"Home"}, [&] { player.scrubTo(0); });
  add(menu, "Go to the &end", {"End"},
      [&] { player.scrubTo(window.session().model.activity().lastPosition()); });
  menu.addSeparator();
  add(menu, "Step &forward", {"Right"}, [&] { player.stepOnce(1); });
  add(menu, "Step &back", {"Left"}, [&] { player.stepOnce(-1); });
  menu.addSeparator();
  const std::tuple<QString, QString, Stride> strides[] = {
      {"frame", "F", Stride::Frame},     {"substep", "U", Stride::Substep},
      {"phase", "P", Stride::Phase},     {"iteration", "I", Stride::Iteration},
      {"impulse", "J", Stride::Impulse}, {"stage", "S", Stride::Event}};
  for (const auto& [name, key, size] : strides) {
    add(menu, "Next " + name, key, [&player, stride = size] { player.step(stride, 1); });
    add(menu, "Previous " + name, "Shift+" + key,
        [&player, stride = size] { player.step(stride, -1); });
  }
  menu.addSeparator();
  addLearnerEntries(menu, window);
}

void addDebugMenu(MainWindow& window) {
  QMenu& menu = addPageMenu(window, "&Debug");
  window.gestures().allowDuringDrag(menu);
  Session& session = window.session();
  add(menu, "Step &into", {"F11"}, [&] { session.player.step(Stride::Event, 1); });
  add(menu, "Step &over", {"F10"}, [&] { session.debugger.stepGroup(false); });
  add(menu, "Step o&ut", {"Shift+F11"}, [&] { session.debugger.stepGroup(true); });
  addSwitch(
      menu, session, "&Follow this constraint", "W",
      [&] { return !session.debugger.state().followed().empty(); },
      [&] { session.debugger.toggleFollowed(); });
  menu.addSeparator();
  add(menu, "Run on to a &breakpoint", {"C"}, [&] { session.debugger.runToBreak(1); });
  add(menu, "Run bac&k to a breakpoint", {"Shift+C"}, [&] { session.debugger.runToBreak(-1); });
}

void addThemeMenu(QMenu& parent, Appearance& appearance) {
  QMenu& menu = *parent.addMenu("&Theme");
  for (const auto& [text, theme] :
       {std::pair{"As the &system", "system"}, {"&Light", "light"}, {"&Dark", "dark"}}) {
    QAction* action =
        add(menu, text, {}, [&appearance, name = theme] { appearance.chooseTheme(name); });
    action->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, action, [action, &appearance, name = theme] {
      action->setChecked(appearance.theme() == name);
    });
  }
  menu.addSeparator();
  add(menu, "The &other one", {"Ctrl+D"},
      [&] { appearance.chooseTheme(&Theme::current() == &Theme::dark() ? "light" : "dark"); });
}

void addWindowMenu(MainWindow& window) {
  QMenu& menu = *window.menuBar()->addMenu("&Window");
  Course& course = window.course();
  Appearance& appearance = window.appearance();
  const auto atHome = [&](void (HomeScreen::*focus)()) {
    return [&, focus] {
      if (!course.atHome()) course.goHome();
      (window.home().*focus)();
    };
  };
  // A Mac hides the program on Cmd+H.
  add(menu, "&Home", {QSysInfo::productType() == "macos" ? "Ctrl+Shift+H" : "Ctrl+H"},
      atHome(&HomeScreen::focusStart));
  add(menu, "&Gallery", {"Ctrl+G"}, atHome(&HomeScreen::focusGallery));
  add(menu, "&Search", QKeySequence::Find, atHome(&HomeScreen::focusSearch));
  menu.addSeparator();
  add(menu, "&Lecture mode", {}, [&] {
    course.setLecturing(!course.lecturing());
  })->setShortcuts({{"F5"}, {"Shift+F5"}});
  QAction* curtain = add(menu, "&Black out the lecture", {"."}, [&] { window.toggleCurtain(); });
  curtain->setEnabled(false);
  QObject::connect(&course, &Course::lecturingChanged, curtain,
                   [curtain, &course] { curtain->setEnabled(course.lecturing()); });
  menu.addSeparator();
  add(menu, "L&arger text", {}, [&] {
    appearance.resizeText(1);
  })->setShortcuts({{"Ctrl++"}, {"Ctrl+="}});
  add(menu, "S&maller text", {"Ctrl+-"}, [&] { appearance.resizeText(-1); });
  add(menu, "&Usual text", {"Ctrl+0"}, [&] { appearance.resizeText(0); });
  addThemeMenu(menu, appearance);
}

void addHelpMenu(MainWindow& window) {
  QMenu& menu = *window.menuBar()->addMenu("&Help");
  add(menu, "&Glossary", {"F2"}, [&] { window.glossaryDialog().showTerm(none); });
  add(menu, "Table of &symbols", {"F3"}, [&] { window.glossaryDialog().showSymbols(); });
  add(menu, "&Mouse and keys", QKeySequence::HelpContents, [&] {
    QMessageBox::about(
        &window, "Mouse and keys",
        "Drag a point, a body or an anchor to move it. While a scene plays, a body is pulled "
        "instead. "
        "Hold Shift to take an anchor that sits on its body's center.\n\n"
        "Drag the background to pan, scroll to zoom, and double-click to fit. Click a chart to go "
        "there.\n\n"
        "Click a body, joint or contact to inspect it. Ctrl+drag casts a ray, and Ctrl+click asks "
        "what is at a point.\n\n"
        "Space plays and pauses; Left and Right step. The menus list every other key.");
  });
  add(menu, "&About Impulse Lab", {}, [&] {
    QMessageBox::about(
        &window, "About Impulse Lab",
        "Impulse Lab " + QCoreApplication::applicationVersion() +
            "\nWatch a 2D physics engine think.\n\nFree software under the GNU GPL, version 3. "
            "Built with Qt; formulas by MathJax, under the Apache License 2.0.");
  });
}

}  // namespace

void addMenus(MainWindow& window, QMenu& exportMenu, QMenu& overlayMenu) {
  addFileMenu(window, exportMenu);
  addEditMenu(window);
  addViewMenu(window, overlayMenu);
  addRunMenu(window);
  addDebugMenu(window);
  addWindowMenu(window);
  addHelpMenu(window);
}

}  // namespace impulse
