#include "ui/shell/menu_entries.h"

#include <QMenuBar>

#include "lab/explain/explain_step.h"
#include "ui/shell/main_window.h"
#include "ui/theme/theme.h"

namespace impulse {

QAction* add(QMenu& menu, const QString& text, const QKeySequence& keys,
             const std::function<void()>& act) {
  QAction* action = menu.addAction(text);
  action->setShortcut(keys);
  QObject::connect(action, &QAction::triggered, &menu, [act] { act(); });
  return action;
}

void addSwitch(QMenu& menu, Session& session, const QString& text, const QString& key,
               const std::function<bool()>& isOn, const std::function<void()>& toggle) {
  QAction* action = add(menu, text, key, toggle);
  action->setCheckable(true);
  QObject::connect(&session.model, &WorkspaceModel::changed, action, [action, isOn, &session] {
    action->setChecked(isOn());
    action->setEnabled(session.model.workspace().hasSubject && hasUnlockedScene(session.model));
  });
}

void addQuantities(QMenu& menu, Session& session, const ViewState& view) {
  for (const Reading& reading : explainSelection(*session.model.scene(), view).readings) {
    if (reading.quantity.empty()) continue;
    QAction* action = add(menu, toQt(reading.label).replace("&", "&&"), {},
                          [&session, name = reading.quantity] { session.charts.toggle(name); });
    action->setCheckable(true);
    action->setChecked(session.charts.shows(reading.quantity));
  }
}

QMenu& addPageMenu(MainWindow& window, const QString& title) {
  QMenu& menu = *window.menuBar()->addMenu(title);
  keepToPages(menu.menuAction(), window);
  return menu;
}

bool hasUnlockedScene(const WorkspaceModel& model) {
  return model.scene() != nullptr && !model.view().locked;
}

void enableOnPages(QAction* action, MainWindow& window, const std::function<bool()>& canAct) {
  const auto follow = [action, &window, canAct] {
    action->setEnabled(!window.course().atHome() && canAct());
  };
  QObject::connect(&window.course(), &Course::moved, action, follow);
  for (const auto signal :
       {&WorkspaceModel::opened, &WorkspaceModel::changed, &WorkspaceModel::chartsChanged})
    QObject::connect(&window.session().model, signal, action, follow);
  follow();
}

void enableWhen(QAction* action, MainWindow& window, const std::function<bool()>& canAct) {
  enableOnPages(action, window, [&model = window.session().model, canAct] {
    return model.workspace().hasSubject && canAct();
  });
}

void keepToPages(QAction* action, MainWindow& window) {
  enableOnPages(action, window, [] { return true; });
}

void keepToSubjects(QAction* action, MainWindow& window) {
  enableWhen(action, window, [] { return true; });
}

}  // namespace impulse
