#include <QMenuBar>

#include "ui/home/home_screen.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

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

}  // namespace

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

}  // namespace impulse
