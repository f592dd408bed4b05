#include <QMenuBar>

#include "ui/home/home_screen.h"
#include "ui/panels/side_panel.h"
#include "ui/shell/clicker.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"
#include "ui/shell/pane_layout.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Only a menu that is open has ticks to be seen.
void tickWhen(QMenu& menu, QAction* action, const std::function<bool()>& isOn) {
  action->setCheckable(true);
  QObject::connect(&menu, &QMenu::aboutToShow, action, [=] { action->setChecked(isOn()); });
}

void addThemeMenu(QMenu& parent, Appearance& appearance) {
  QMenu& menu = *parent.addMenu("&Theme");
  for (const auto& [text, theme] :
       {std::pair{"As the &system", "system"}, {"&Light", "light"}, {"&Dark", "dark"}}) {
    QAction* action =
        add(menu, text, {}, [&appearance, name = theme] { appearance.chooseTheme(name); });
    tickWhen(menu, action, [&appearance, name = theme] { return appearance.theme() == name; });
  }
  menu.addSeparator();
  add(menu, "The &other one", {"Ctrl+D"},
      [&] { appearance.chooseTheme(&Theme::current() == &Theme::dark() ? "light" : "dark"); });
}

void addPaneEntries(QMenu& menu, MainWindow& window) {
  PaneLayout& panes = window.panes();
  QMenu& shown = *menu.addMenu("Sh&ow");
  QMenu& maximized = *menu.addMenu("Ma&ximize");
  int key = 6;
  for (const auto& [name, which] : {std::pair{"&Text", Pane::Text},
                                    {"&Picture", Pane::Picture},
                                    {"P&anels", Pane::Panels},
                                    {"&Charts", Pane::Charts}}) {
    const Pane pane = which;
    const QString keys = QString("F%1").arg(key++);
    QAction* toggle = add(shown, name, keys, [&panes, pane] { panes.toggle(pane); });
    QAction* maximize = add(maximized, name, "Shift+" + keys, [&panes, pane] {
      panes.maximize(panes.maximized() == pane ? std::nullopt : std::optional(pane));
    });
    tickWhen(shown, toggle, [&panes, pane] { return panes.shows(pane); });
    tickWhen(maximized, maximize, [&panes, pane] { return panes.maximized() == pane; });
    for (QAction* action : {toggle, maximize})
      enableOnPages(action, window, [&panes, pane] { return panes.offers(pane); });
  }
  QAction* split =
      add(menu, "&Code under the other panels", {"F4"}, [&] { window.sidePanel().toggleSplit(); });
  tickWhen(menu, split, [&] { return panes.shows(Pane::Panels) && window.sidePanel().isSplit(); });
  enableWhen(split, window,
             [&] { return panes.offers(Pane::Panels) && window.course().exercise() == nullptr; });
  keepToPages(add(menu, "&Reset the layout", {"Shift+F4"}, [&] { panes.reset(); }), window);
}

}  // namespace

void addWindowMenu(MainWindow& window) {
  QMenu& menu = *window.menuBar()->addMenu("&Window");
  Course& course = window.course();
  Appearance& appearance = window.appearance();
  const auto atHome = [&](void (HomeScreen::*focus)()) {
    return [&, focus] {
      if (!course.atHome() || course.atMap()) course.goHome();
      (window.home().*focus)();
    };
  };
  // A Mac hides the program on Cmd+H.
  add(menu, "&Home", {QSysInfo::productType() == "macos" ? "Ctrl+Shift+H" : "Ctrl+H"},
      atHome(&HomeScreen::focusStart));
  add(menu, "&Gallery", {"Ctrl+G"}, atHome(&HomeScreen::focusGallery));
  add(menu, "&Search", QKeySequence::Find, atHome(&HomeScreen::focusSearch));
  menu.addSeparator();
  addPaneEntries(menu, window);
  menu.addSeparator();
  add(menu, "&Lecture mode", {}, [&] {
    course.setLecturing(!course.lecturing());
  })->setShortcuts({{"F5"}, {"Shift+F5"}});
  QAction* curtain =
      add(menu, "&Black out the lecture", {}, [&] { window.clicker().toggleBlank(); });
  curtain->setShortcuts({{"B"}, {"."}});
  curtain->setAutoRepeat(false);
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

}  // namespace impulse
