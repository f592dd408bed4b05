#pragma once

#include "ui/models/course.h"
#include "ui/theme/system_theme.h"

namespace impulse {

/// Applies the theme and the text size that the user chose, the system prefers and a lecture needs.
class Appearance : public QObject {
  Q_OBJECT

 public:
  /// `theme`, unless it is empty, holds until the user chooses another, and is not saved.
  Appearance(Course& course, std::string theme, bool followsSystem);

  SystemTheme& system() { return system_; }
  /// "system", "light" or "dark".
  const std::string& theme() const { return given_.empty() ? course_.progress().theme : given_; }
  void chooseTheme(const std::string& name);
  /// One size up or down, or for 0 back to the usual.
  void resizeText(int direction);
  /// For a picture of a lecture that is yet to begin, in the place of the real screen's height.
  void assumeScreenHeight(int pixels) { screenHeight_ = pixels; }

 signals:
  void changed();

 private:
  void apply();

  Course& course_;
  std::string given_;
  SystemTheme system_;
  std::optional<int> screenHeight_;
};

}  // namespace impulse
