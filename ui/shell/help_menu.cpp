#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

#include "ui/lesson/glossary_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"

namespace impulse {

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

}  // namespace impulse
