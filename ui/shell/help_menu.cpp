#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>

#include "ui/lesson/glossary_dialog.h"
#include "ui/manual/manual_dialog.h"
#include "ui/shell/context_help.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"

namespace impulse {

void addHelpMenu(MainWindow& window) {
  QMenu& menu = *window.menuBar()->addMenu("&Help");
  auto* help = new ContextHelp(window);
  add(menu, "&Manual", {"F1"}, [&window, help] { help->showFor(window); });
  add(menu, "Mouse and &keys", {},
      [&window] { ManualDialog::of(window).showLink("window.md#mouse-and-keys"); });
  add(menu, "&Glossary", {"F2"}, [&] { window.glossaryDialog().showTerm(none); });
  add(menu, "Table of &symbols", {"F3"}, [&] { window.glossaryDialog().showSymbols(); });
  menu.addSeparator();
  add(menu, "&About Impulse Lab", {}, [&] {
    QMessageBox::about(
        &window, "About Impulse Lab",
        "Impulse Lab " + QCoreApplication::applicationVersion() +
            "\nWatch a 2D physics engine think.\n\nFree software under the GNU GPL, version 3. "
            "Built with Qt; formulas by MathJax, under the Apache License 2.0.");
  });
}

}  // namespace impulse
