#include <QClipboard>
#include <QGuiApplication>
#include <QMenuBar>

#include "ui/shell/file_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/menus.h"
#include "ui/shell/opening.h"
#include "ui/shell/verifying.h"

namespace impulse {
namespace {

void addOpeningAndSaving(QMenu& menu, MainWindow& window) {
  add(menu, "&New sandbox", QKeySequence::New, [&] { openEmptySandbox(window); });
  add(menu, "&Open…", QKeySequence::Open, [&] { chooseAndOpenFile(window); });
  makeRecentMenu(window, *menu.addMenu("Open &recent"));
  add(menu, "&Paste points…", QKeySequence::Paste,
      [&] { openData(window, QGuiApplication::clipboard()->mimeData()); });
  const auto addForPages = [&](const char* text, const QKeySequence& keys,
                               const std::function<void()>& act) {
    keepToPages(add(menu, text, keys, act), window.course());
  };
  addForPages("Open this page in the sand&box", {"Ctrl+B"}, [&] { openInSandbox(window); });
  addForPages("Co&mpare with a log…", {"Ctrl+L"}, [&] { chooseAndCompareLog(window); });
  add(menu, "&Verify your engine…", {"Ctrl+Shift+L"}, [&] { showVerifyDialog(window); });
  menu.addSeparator();
  addForPages("&Save", QKeySequence::Save, [&] { window.documentFile().save(); });
  addForPages("Save the scene &as…", {}, [&] { window.documentFile().saveAs(false); });
  addForPages("Save as an e&xperiment…", {"Ctrl+Shift+S"},
              [&] { window.documentFile().saveAs(true); });
}

}  // namespace

void addFileMenu(MainWindow& window, QMenu& exportMenu) {
  QMenu& menu = *window.menuBar()->addMenu("&File");
  addOpeningAndSaving(menu, window);
  enableWhen(add(menu, "Copy this &lesson to edit…", {}, [&] { chooseAndCopyLesson(window); }),
             window, [&course = window.course()] {
               return !course.atDocument() && !course.lesson()->files.empty();
             });
  menu.addSeparator();
  addExportEntries(menu, window, exportMenu);
  menu.addSeparator();
  add(menu, "&Quit", {"Ctrl+Q"}, [&] { window.close(); });
}

}  // namespace impulse
