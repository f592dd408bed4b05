#pragma once

class QMenu;

namespace impulse {

class MainWindow;

/// Builds the menu bar, and with it every key that the window answers to.
void addMenus(MainWindow& window, QMenu& exportMenu, QMenu& overlayMenu);

void addFileMenu(MainWindow& window, QMenu& exportMenu);
/// The File menu's entries for handouts, figures and animations.
void addExportEntries(QMenu& fileMenu, MainWindow& window, QMenu& exportMenu);
void addEditMenu(MainWindow& window);
void addViewMenu(MainWindow& window, QMenu& overlayMenu);
void addRunMenu(MainWindow& window);
void addDebugMenu(MainWindow& window);
void addWindowMenu(MainWindow& window);
void addHelpMenu(MainWindow& window);

}  // namespace impulse
