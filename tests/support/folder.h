#pragma once

#include <QStringList>
#include <QTemporaryDir>
#include <functional>

namespace impulse {

/// The message of the `InputError` that the action throws, or "(accepted)".
QString refusalOf(const std::function<void()>& action);

/// A path in the source tree.
QString sourcePath(const QString& relative);
/// Empty if there is no such file.
QByteArray contentsOf(const QString& path);

/// The text elements of an SVG; none if it is not well-formed.
QStringList svgTexts(const QByteArray& svg);

/// A temporary folder for a test's files.
class Folder {
 public:
  QString path(const QString& name = {}) const { return dir_.filePath(name); }
  /// Returns the file's path.
  QString write(const QString& name, const QByteArray& bytes) const;

 private:
  QTemporaryDir dir_;
};

/// CSV that holds numbers under a header with no quoted cells.
class Table {
 public:
  explicit Table(const QString& csv);

  const QStringList& header() const { return header_; }
  int rowCount() const { return static_cast<int>(rows_.size()); }
  /// NaN for a cell that is missing or no number.
  std::vector<double> column(const QString& name) const;

 private:
  QStringList header_;
  QList<QStringList> rows_;
};

}  // namespace impulse
