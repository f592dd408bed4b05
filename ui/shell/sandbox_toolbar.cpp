#include <QComboBox>
#include <QToolBar>

#include "ui/sandbox/tools.h"
#include "ui/shell/main_window.h"
#include "ui/shell/sandbox_commands.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Its tooltip is its menu entry and its key, so that of Undo says what it would take back.
void addButton(QToolBar& bar, QAction* action, const QString& icon, const QString& name,
               const QString& hint = {}) {
  action->setIcon(themedIcon(icon));
  action->setIconVisibleInMenu(false);
  bar.addAction(action);
  bar.widgetForAction(action)->setObjectName(name);
  const auto describe = [action, hint] {
    const QString keys = action->shortcut().toString(QKeySequence::NativeText);
    const QString title = action->iconText().trimmed() + (keys.isEmpty() ? "" : " (" + keys + ")");
    action->setToolTip(
        hint.isEmpty() ? title : "<b>" + title.toHtmlEscaped() + "</b><br>" + hint.toHtmlEscaped());
  };
  QObject::connect(action, &QAction::changed, &bar, describe);
  describe();
}

struct ToolbarChoice {
  QString name, tip;
  std::vector<std::pair<QString, double>> options;
  double usual;
  std::function<void(double)> apply;
};

// It is remembered.
QAction* addChoice(QToolBar& bar, QSettings& preferences, const ToolbarChoice& choice) {
  auto* list = new QComboBox;
  list->setObjectName(choice.name);
  list->setAccessibleName(choice.tip);
  list->setToolTip(choice.tip);
  for (const auto& [label, value] : choice.options) list->addItem(label, value);
  const QString key = "sandbox/" + choice.name;
  const int kept = list->findText(preferences.value(key).toString());
  list->setCurrentIndex(kept >= 0 ? kept : list->findData(choice.usual));
  choice.apply(list->currentData().toDouble());
  QObject::connect(list, &QComboBox::activated, list,
                   [list, key, &preferences, apply = choice.apply] {
                     preferences.setValue(key, list->currentText());
                     apply(list->currentData().toDouble());
                   });
  return bar.addWidget(list);
}

void addChoices(QToolBar& bar, Sandbox& sandbox, QSettings& preferences) {
  addChoice(bar, preferences,
            {"snap",
             "Snap to the grid",
             {{"no grid", 0},
              {"grid 0.05 m", 0.05},
              {"grid 0.1 m", 0.1},
              {"grid 0.25 m", 0.25},
              {"grid 0.5 m", 0.5},
              {"grid 1 m", 1}},
             sandbox.grid(),
             [&sandbox](double grid) { sandbox.setGrid(grid); }});
  addChoice(bar, preferences,
            {"angles",
             "The unit of angles in the fields",
             {{"radians", 0}, {"degrees", 1}},
             0,
             [&sandbox](double degrees) { sandbox.setInDegrees(degrees != 0); }});
  QAction* links = addChoice(
      bar, preferences,
      {"links",
       "The length of a chain's links",
       {{"links 0.1 m", 0.1}, {"links 0.25 m", 0.25}, {"links 0.5 m", 0.5}, {"links 1 m", 1}},
       sandbox.linkLength(),
       [&sandbox](double length) { sandbox.setLinkLength(length); }});
  QObject::connect(&sandbox, &Sandbox::changed, links, [links, &sandbox] {
    links->setVisible(sandbox.tool() == Sandbox::Tool::Chain);
  });
}

}  // namespace

void addSandboxToolbar(MainWindow& window, const SandboxCommands& commands) {
  QToolBar& bar = *window.addToolBar("Sandbox");
  bar.setObjectName("sandboxToolbar");
  bar.setMovable(false);
  bar.setContextMenuPolicy(Qt::PreventContextMenu);
  bar.toggleViewAction()->setVisible(false);
  addButton(bar, commands.save, "save", "saveWork");
  addButton(bar, commands.undo, "undo", "undo");
  addButton(bar, commands.redo, "redo", "redo");
  for (int i = 0; i < commands.tools.size(); ++i) {
    if (i == 0 || i == static_cast<int>(Sandbox::Tool::FirstJoint)) bar.addSeparator();
    const ToolInfo& tool = sandboxTools()[i];
    addButton(bar, commands.tools[i], tool.name.toLower(), tool.name.toLower() + "Tool", tool.hint);
  }
  bar.addSeparator();
  addButton(bar, commands.duplicate, "duplicate", "duplicate");
  addButton(bar, commands.remove, "delete", "delete");
  addButton(bar, commands.study, "study", "study",
            "Opens the chosen polygon in the hull, centroid and inertia steppers.");
  bar.addSeparator();
  addChoices(bar, window.sandbox(), window.preferences());
  const auto follow = [&bar, &window] {
    bar.setIconSize({magnified(20), magnified(20)});
    bar.setVisible(window.showsSandbox());
  };
  QObject::connect(&window.course(), &Course::moved, &bar, follow);
  QObject::connect(&window.appearance(), &Appearance::changed, &bar, follow);
  follow();
}

}  // namespace impulse
