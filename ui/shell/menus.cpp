#include "ui/shell/menus.h"

namespace impulse {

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
