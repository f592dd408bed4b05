#pragma once

#include <QString>

#include "course/lesson/document.h"

class QMenu;
class QMimeData;

namespace impulse {

class MainWindow;

// Each reports a failure in the window's notice bar, and leaves what is open as it was.

/// A course, a lesson, a scene, an experiment, points, or a log for the open scene: whichever it
/// is. `then` is called once a course, a lesson, a scene or an experiment is on show.
void openFile(MainWindow& window, const QString& path, const std::function<void()>& then = {});
/// Calls `loadFile` on the worker.
void loadInBackground(MainWindow& window, const QString& path,
                      const std::function<void(LessonOrDocument)>& done);
void openEmptySandbox(MainWindow& window);
/// Whether `openFile` would take it for points or a log.
bool isTableFile(const QString& path);
void chooseAndOpenFile(MainWindow& window);
void chooseAndCompareLog(MainWindow& window);
/// From the clipboard, or from a drop: a file; or text, as a scene, a log or points. In a sandbox,
/// a scene's bodies are added around `at`, or else under the pointer.
void openData(MainWindow& window, const QMimeData* data, std::optional<Vec2> at = {});
/// `then` is called once the open page is in the sandbox, which it may be already.
void openInSandbox(MainWindow& window, const std::function<void()>& then = {});
/// Lists the recent files whenever it is shown.
void makeRecentMenu(MainWindow& window, QMenu& menu);

}  // namespace impulse
