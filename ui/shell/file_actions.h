#pragma once

#include <QString>

namespace impulse {

class MainWindow;

/// A title as a file's name, without an ending.
QString suggestedName(const std::string& title);
/// Empty if the user backs out. The ending of the file that is `offered` sets the kind.
QString askWhereToSave(MainWindow& window, const QString& heading, const QString& offered);
/// Into a new folder, and opens the copy.
void chooseAndCopyLesson(MainWindow& window);

}  // namespace impulse
