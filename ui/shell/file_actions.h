#pragma once

#include <QStringList>

namespace impulse {

class MainWindow;

/// A title as a file's name, without an ending.
QString suggestedName(const std::string& title);
/// Where a file dialog starts: beside the open file, or else beside the last one.
QString startFolder(MainWindow& window);
/// Empty if the user backs out. `offered` is a path, or a name in the `startFolder`. Its ending is
/// the first choice among the `endings`, and one that is typed wins over any.
QString askWhereToSave(MainWindow& window, const QString& heading, const QString& offered,
                       const QStringList& endings = {});
/// The same for a folder to make or a file to add to, so it asks nothing about overwriting.
QString askForPlace(MainWindow& window, const QString& heading, const QString& offered);

}  // namespace impulse
