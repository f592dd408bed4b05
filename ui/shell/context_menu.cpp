#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

#include "ui/canvas/canvas.h"
#include "ui/sandbox/object_list.h"
#include "ui/sandbox/sandbox_pane.h"
#include "ui/shell/main_window.h"
#include "ui/shell/menu_entries.h"
#include "ui/shell/notice_bar.h"
#include "ui/shell/opening.h"
#include "ui/shell/pane_layout.h"
#include "ui/shell/sandbox_commands.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

void addChartsOf(QMenu& parent, Session& session, const std::string& id) {
  QMenu& menu = *parent.addMenu("C&hart");
  ViewState view = session.model.view();
  view.selection = id.empty() ? "world" : id;
  addQuantities(menu, session, view);
  menu.setEnabled(!menu.isEmpty());
}

void stepThroughImpulses(MainWindow& window, const std::string& id) {
  window.session().debugger.stepThrough(id, [&window, id](bool done) {
    if (done)
      window.notices().inform("Right and Left now go to the impulses of “" + toQt(id) +
                              "”, until you press W.");
  });
}

void editProperties(MainWindow& window, const std::string& id) {
  openInSandbox(window, [&window, id] {
    Sandbox& sandbox = window.sandbox();
    if (!sandbox.chosen().contains(id))
      sandbox.choose(itemOf(sandbox.scene(), id) != nullptr ? Ids{id} : Ids{});
    if (!window.panes().shows(Pane::Text)) window.panes().toggle(Pane::Text);
    window.findChild<SandboxPane*>()->focusProperties();
  });
}

void showContextMenu(MainWindow& window, const SandboxCommands& commands, const std::string& id,
                     Vec2 point, QPoint onScreen) {
  Session& session = window.session();
  Sandbox& sandbox = window.sandbox();
  const bool isItem = sandbox.active() && itemOf(sandbox.scene(), id) != nullptr;
  if (sandbox.active() && !sandbox.chosen().contains(id)) sandbox.choose(isItem ? Ids{id} : Ids{});
  if (!isItem && !id.empty()) session.selection.select(id);
  QMenu& menu = *new QMenu(&window);
  menu.setObjectName("contextMenu");
  menu.setAttribute(Qt::WA_DeleteOnClose);
  QObject::connect(&window.course(), &Course::leaving, &menu, &QWidget::close);
  addChartsOf(menu, session, id);
  add(menu,
      !sandbox.active() ? "&Edit in the sandbox"
      : isItem          ? "&Edit properties"
                        : "&Edit the scene's settings",
      {}, [&window, id] { editProperties(window, id); });
  if (!id.empty())
    add(menu, "Step through its &impulses", {}, [&window, id] { stepThroughImpulses(window, id); });
  if (commands.study->isEnabled()) menu.addAction(commands.study);
  menu.addSeparator();
  if (isItem) {
    menu.addActions({commands.cut, commands.copy, commands.duplicate, commands.remove});
  } else if (sandbox.active()) {
    const auto clipboard = [] { return QGuiApplication::clipboard()->mimeData(); };
    add(menu, "&Paste here", {}, [&window, point, clipboard] {
      openData(window, clipboard(), point);
    })->setEnabled(clipboard() != nullptr && clipboard()->hasText());
    menu.addAction(commands.chooseAll);
  }
  menu.popup(onScreen);
}

}  // namespace

void addContextMenus(MainWindow& window, const SandboxCommands& commands) {
  QObject::connect(&window.canvas(), &Canvas::menuWanted, &window,
                   [&window, commands](const std::string& id, Vec2 point, QPoint onScreen) {
                     showContextMenu(window, commands, id, point, onScreen);
                   });
  QObject::connect(&window.findChild<SandboxPane*>()->objects(), &ObjectList::menuWanted, &window,
                   [&window, commands](const std::string& id, QPoint onScreen) {
                     showContextMenu(window, commands, id, window.canvas().pointedAt(), onScreen);
                   });
}

}  // namespace impulse
