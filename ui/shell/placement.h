#pragma once

class QSettings;
class QWidget;

namespace impulse {

/// Notes where a window is when it is neither maximized nor in full screen.
void savePlacement(const QWidget& window, bool maximized, QSettings& settings);

/// Puts a window where it was. If that screen is gone or the note is damaged, the window gets the
/// usual size and place, and the result is false.
bool restorePlacement(QWidget& window, const QSettings& settings);

}  // namespace impulse
