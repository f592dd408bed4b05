#include "lab/explain/explain_step.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_menu.h"
#include "ui/charts/charts_panel.h"
#include "ui/lesson/lesson_pane.h"
#include "ui/panels/side_panel.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"
#include "ui/theme/theme.h"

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

}  // namespace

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

}  // namespace impulse
