#pragma once

#include <QList>

class QAction;

namespace impulse {

class MainWindow;

/// The menus' commands that the sandbox's toolbar and context menu offer too.
struct SandboxCommands {
  QAction *save, *undo, *redo, *cut, *copy, *duplicate, *remove, *chooseAll, *study;
  QList<QAction*> tools;
};

/// It is on show only with a sandbox.
void addSandboxToolbar(MainWindow& window, const SandboxCommands& commands);
/// On the canvas of any scene, and on the sandbox's list of objects.
void addContextMenus(MainWindow& window, const SandboxCommands& commands);

}  // namespace impulse
