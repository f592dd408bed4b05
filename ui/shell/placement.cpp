#include "ui/shell/placement.h"

#include <QGuiApplication>
#include <QScreen>
#include <QSettings>
#include <QWidget>

namespace impulse {
namespace {

constexpr auto geometryKey = "window/geometry";
constexpr auto screenKey = "window/screen";
constexpr auto maximizedKey = "window/maximized";

void placeAsUsual(QWidget& window) {
  constexpr QSize least(1280, 720);
  const QSize room = window.screen()->availableSize();
  window.resize((room * 0.85).expandedTo(least).boundedTo(room).boundedTo({1760, 1040}));
  // On a small screen, only the window manager knows what its frame leaves.
  if (room.width() < least.width() + 40 || room.height() < least.height() + 60)
    window.setWindowState(Qt::WindowMaximized);
}

}  // namespace

void savePlacement(const QWidget& window, bool maximized, QSettings& settings) {
  const QRect normal = window.normalGeometry();
  settings.setValue(geometryKey, normal.isValid() ? normal : window.geometry());
  settings.setValue(screenKey, window.screen()->name());
  settings.setValue(maximizedKey, maximized);
}

bool restorePlacement(QWidget& window, const QSettings& settings) {
  QRect place = settings.value(geometryKey).toRect();
  for (const QScreen* screen : QGuiApplication::screens()) {
    const QRect room = screen->availableGeometry();
    if (!place.isValid() || screen->name() != settings.value(screenKey).toString() ||
        !room.intersects(place))
      continue;
    // The screen may be smaller than it was.
    place.setSize(place.size().expandedTo({640, 480}).boundedTo(room.size()));
    place.moveTo(std::clamp(place.x(), room.x(), room.x() + room.width() - place.width()),
                 std::clamp(place.y(), room.y(), room.y() + room.height() - place.height()));
    window.setGeometry(place);
    if (settings.value(maximizedKey).toString() == "true")
      window.setWindowState(Qt::WindowMaximized);
    return true;
  }
  placeAsUsual(window);
  return !settings.contains(geometryKey);
}

}  // namespace impulse
