#include "ui/shell/appearance.h"

#include <QApplication>
#include <QScreen>
#include <QWidget>

#include "ui/theme/theme.h"

namespace impulse {
namespace {

// Type that takes about the same share of any projector's picture.
double lectureScale(std::optional<int> screenHeight) {
  const QWidget* window = QApplication::activeWindow();
  const QScreen* screen = window != nullptr ? window->screen() : QGuiApplication::primaryScreen();
  return std::clamp(screenHeight.value_or(screen->size().height()) / 720.0, 1.2, 3.0);
}

}  // namespace

Appearance::Appearance(Course& course, std::string theme, bool followsSystem)
    : course_(course), given_(std::move(theme)) {
  if (followsSystem) system_.follow();
  apply();
  connect(&system_, &SystemTheme::changed, this, &Appearance::apply);
  connect(&course, &Course::progressChanged, this, &Appearance::apply);
  connect(&course, &Course::lecturingChanged, this, &Appearance::apply);
}

void Appearance::chooseTheme(const std::string& name) {
  given_.clear();
  course_.changeProgress([&](Progress& progress) { progress.theme = name; });
}

void Appearance::resizeText(int direction) {
  course_.changeProgress([&](Progress& progress) {
    const double tenths = std::round(10 * progress.textScale) + direction;
    progress.textScale = direction == 0 ? 1 : std::clamp(tenths / 10, 0.8, 2.0);
  });
}

void Appearance::apply() {
  const bool dark = theme() == "dark" || (theme() != "light" && system_.isDark());
  const Theme& wanted = dark ? Theme::dark() : Theme::light();
  const double scale =
      course_.progress().textScale * (course_.lecturing() ? lectureScale(screenHeight_) : 1);
  if (&wanted == &Theme::current() && scale == magnification() && !qApp->styleSheet().isEmpty())
    return;
  wanted.apply(scale);
  emit changed();
}

}  // namespace impulse
