#pragma once

#include <QMenu>
#include <functional>

namespace impulse {

class MainWindow;
class WorkspaceModel;
struct Session;
struct ViewState;

QAction* add(QMenu& menu, const QString& text, const QKeySequence& keys,
             const std::function<void()>& act);
/// A checkable action that follows the session, and is only for scenes.
void addSwitch(QMenu& menu, Session& session, const QString& text, const QString& key,
               const std::function<bool()>& isOn, const std::function<void()>& toggle);
/// A switch for each quantity of the view's selection, which charts it. It needs a scene.
void addQuantities(QMenu& menu, Session& session, const ViewState& view);
/// A menu of the bar that is off on the home screen.
QMenu& addPageMenu(MainWindow& window, const QString& title);

/// Whether a scene is on show, and waits for no prediction.
bool hasUnlockedScene(const WorkspaceModel& model);
/// Keeps a command off on the home screen, and wherever it could not act. `canAct` is asked after
/// every change of the workspace, so it must be quick.
void enableOnPages(QAction* action, MainWindow& window, const std::function<bool()>& canAct);
/// The same for a command about the scene or polygon, which is also off on a page of text alone.
void enableWhen(QAction* action, MainWindow& window, const std::function<bool()>& canAct);
/// Those two, for a command that needs nothing more.
void keepToPages(QAction* action, MainWindow& window);
void keepToSubjects(QAction* action, MainWindow& window);

}  // namespace impulse
