#pragma once

#include <QString>
#include <functional>
#include <string>

#include "course/curriculum/curriculum.h"

namespace impulse {

class MainWindow;

// Each reports a failure in the window's notice bar.

/// Reads a course on the worker, and shows its map. `then` is called once that is on show.
void openCourse(MainWindow& window, const QString& path, const std::function<void()>& then = {},
                const std::function<void(const InputError&)>& failed = {});
void chooseAndOpenCourseFolder(MainWindow& window);
/// One that the home screen lists. If it is no longer there, this asks where it has gone.
void openKnownCourse(MainWindow& window, const std::string& id, bool resumes);
/// Asks for the student's name and a file, and saves their work on the open course.
void chooseAndHandIn(MainWindow& window);
/// Asks first. Of the open course while its map is on show, and otherwise of all that is no course.
void askAndResetProgress(MainWindow& window);

}  // namespace impulse
