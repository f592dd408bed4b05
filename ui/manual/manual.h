#pragma once

#include <QStringList>
#include <QUrl>
#include <vector>

namespace impulse {

/// A heading of the manual, and the text down to the next one.
struct ManualSection {
  QUrl address;  ///< Such as qrc:/manual/docs/window.md#lectures.
  QString page, heading, text;
  int level = 1;  ///< Of its heading. A page starts with its only 1.
};

/// The files of docs/, which are in the program, in the order in which the README lists them.
const std::vector<ManualSection>& manualSections();

/// Those that hold every word, the likeliest first.
std::vector<const ManualSection*> searchManual(const QString& words);

/// Of a link as the pages write them, such as "window.md#lectures".
QUrl manualAddress(const QString& link);
/// Empty if the manual has no such file.
QString manualFile(const QUrl& address);
/// What a link puts after the # for a heading, by GitHub's rule.
QString anchorOf(const QString& heading);

}  // namespace impulse
