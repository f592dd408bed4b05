#include "ui/canvas/canvas.h"
#include "ui/charts/chart_menu.h"
#include "ui/charts/charts_panel.h"
#include "ui/panels/side_panel.h"
#include "ui/shell/clicker.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"

namespace impulse {
namespace {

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
QAction* addChartMenu(QMenu& parent, Session& session) {
  QMenu& menu = *parent.addMenu("Chart a &quantity of the selection");
  QObject::connect(&menu, &QMenu::aboutToShow, &menu, [&] {
    menu.clear();
    if (hasUnlockedScene(session.model)) addQuantities(menu, session, session.model.view());
  });
  return menu.menuAction();
}

void addPanelEntries(QMenu& menu, MainWindow& window) {
  Session& session = window.session();
  const WorkspaceModel& model = session.model;
  int key = 0;
  for (const auto& [name, which] : {std::pair{"Inspector", Panel::Inspector},
                                    {"Code", Panel::Code},
                                    {"Events", Panel::Events},
                                    {"Breakpoints", Panel::Breaks},
                                    {"System of equations", Panel::System},
                                    {"Runs side by side", Panel::Runs}}) {
    const Panel panel = which;
    enableWhen(add(menu, name, QString("Ctrl+%1").arg(++key),
                   [&window, panel] { window.sidePanel().bringUp(panel); }),
               window, [&model, panel] {
                 return isForScenes(panel) ? hasUnlockedScene(model) : !model.view().locked;
               });
  }
  enableWhen(add(menu, "&Your code", {"Ctrl+7"}, [&] { window.focusCode(); }), window,
             [&] { return window.course().exercise() != nullptr && !model.view().locked; });
  keepToSubjects(
      add(menu, "Wor&ked table of the polygon…", {"K"}, [&] { window.showWorkedTable(); }), window);
  QAction* ledger = add(menu, "Energy &ledger", {"L"}, [&] {
    session.selection.select("ledger", [&](bool done) {
      if (!done) return;
      if (model.scene()->timeline().cursor().insideFrame()) session.player.step(Stride::Frame, 1);
      window.sidePanel().bringUp(Panel::Inspector);
    });
  });
  enableWhen(ledger, window, [&] { return hasUnlockedScene(model); });
}

void addChartEntries(QMenu& menu, MainWindow& window) {
  Session& session = window.session();
  const auto hasScene = [&] { return hasUnlockedScene(session.model); };
  enableWhen(add(menu, "Chart &any quantity…", {"A"},
                 [&] { askToChart(session.model, session.charts, &window); }),
             window, hasScene);
  enableWhen(add(menu, "Charts over &time or by iteration", {"T"},
                 [&] { window.charts().toggleByIteration(); }),
             window, [&] {
               return hasUnlockedScene(session.model) &&
                      std::ranges::any_of(session.charts.specs(), &ChartSpec::followsRun);
             });
  enableWhen(addChartMenu(menu, session), window, hasScene);
}

}  // namespace

void addViewMenu(MainWindow& window, QMenu& overlayMenu) {
  Session& session = window.session();
  QMenu& menu = addPageMenu(window, "&View");
  for (const auto& [name, key, way] :
       {std::tuple{"&Next page", "PgDown", 1}, {"&Previous page", "PgUp", -1}}) {
    const int direction = way;
    enableOnPages(
        add(menu, name, {key}, [&window, direction] { window.clicker().press(direction); }), window,
        [&course = window.course(), direction] {
          return course.lecturing() || course.neighbor(direction);
        });
  }
  menu.addSeparator();
  QAction* fit = add(menu, "&Fit", {"0"}, [&] { window.canvas().fit(); });
  QAction* zoomIn = add(menu, "Zoom &in", {}, [&] { window.canvas().zoom(1.25); });
  zoomIn->setShortcuts({{"+"}, {"="}});
  QAction* zoomOut = add(menu, "Zoom &out", {"-"}, [&] { window.canvas().zoom(0.8); });
  for (QAction* action : {fit, zoomIn, zoomOut}) keepToSubjects(action, window);
  addSwitch(
      menu, session, "Close in on each &event", "Z", [&] { return session.model.view().follow; },
      [&] { session.selection.toggleFollow(); });
  fillOverlayMenu(overlayMenu, session);
  enableWhen(menu.addMenu(&overlayMenu), window, [&] { return session.model.scene() != nullptr; });
  menu.addSeparator();
  addPanelEntries(menu, window);
  menu.addSeparator();
  addChartEntries(menu, window);
}

}  // namespace impulse
