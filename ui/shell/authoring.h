#pragma once

namespace impulse {

class MainWindow;

// What a lesson's author does in the window. Each reports a failure in the notice bar.

/// Into a new folder, and opens it.
void chooseAndStartLesson(MainWindow& window);
/// Into a new folder, and opens the copy at the same page.
void chooseAndCopyLesson(MainWindow& window);
/// Adds what is on the canvas to a lesson, or starts one with it, and opens that page.
void chooseAndAddPage(MainWindow& window);
/// Checks the files of the lesson on show, as `lessons check` does, and lists its problems.
void checkShownLesson(MainWindow& window);

}  // namespace impulse
