#pragma once

#include <QMenu>
#include <functional>

namespace impulse {

class Course;
class MainWindow;
struct Session;

QAction* add(QMenu& menu, const QString& text, const QKeySequence& keys,
             const std::function<void()>& act);
/// A checkable action that follows the session, and is only for scenes.
void addSwitch(QMenu& menu, Session& session, const QString& text, const QString& key,
               const std::function<bool()>& isOn, const std::function<void()>& toggle);
/// A menu of the bar that is off on the home screen.
QMenu& addPageMenu(MainWindow& window, const QString& title);

/// Keeps a command off on the home screen, and wherever it could not act. `canAct` is asked after
/// every change of the workspace, so it must be quick.
void enableOnPages(QAction* action, MainWindow& window, const std::function<bool()>& canAct);
/// The same for a command about the scene or polygon, which is also off on a page of text alone.
void enableWhen(QAction* action, MainWindow& window, const std::function<bool()>& canAct);
void keepToSubjects(QAction* action, MainWindow& window);
/// The home screen has no page for it to act on.
void keepToPages(QAction* action, Course& course);
void keepToExercises(QAction* action, Course& course);

}  // namespace impulse
