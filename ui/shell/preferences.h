#pragma once

#include <QSettings>
#include <QTemporaryDir>
#include <optional>

namespace impulse {

/// What the window remembers of how it was used, such as its layout and the last export. None of it
/// is the user's work, so a value that is missing or damaged gives the default.
class Preferences {
 public:
  /// With an empty path they last only as long as this does.
  explicit Preferences(const QString& path)
      : settings_(path.isEmpty() ? scratch_.emplace().filePath("window.ini") : path,
                  QSettings::IniFormat) {
    settings_.allKeys();  // Qt reads a section only when it is asked for.
    if (settings_.status() == QSettings::FormatError) settings_.clear();
  }

  QSettings& settings() { return settings_; }

 private:
  std::optional<QTemporaryDir> scratch_;
  QSettings settings_;
};

}  // namespace impulse
