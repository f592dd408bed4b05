#pragma once

#include <QDirIterator>

#include "tests/support/folder.h"

namespace impulse {

/// Copies a course of the source tree into a test's folder, and returns where it is.
inline QString copyCourse(const QString& source, const Folder& folder, const QString& name) {
  const QDir from(sourcePath(source));
  for (QDirIterator files(from.path(), QDir::Files, QDirIterator::Subdirectories);
       files.hasNext();) {
    const QString file = files.next();
    const QString copy = name + '/' + from.relativeFilePath(file);
    QDir().mkpath(QFileInfo(folder.path(copy)).path());
    folder.write(copy, contentsOf(file));
  }
  return folder.path(name);
}

/// Ends the test program if the file does not have the text.
inline void replaceIn(const Folder& folder, const QString& name, const QByteArray& text,
                      const QByteArray& with) {
  QByteArray contents = contentsOf(folder.path(name));
  if (!contents.contains(text)) qFatal("%s lacks %s", qPrintable(name), text.constData());
  folder.write(name, contents.replace(text, with));
}

}  // namespace impulse
