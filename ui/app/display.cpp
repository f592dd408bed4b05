#include "ui/app/display.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QRawFont>
#include <QStandardPaths>
#include <array>
#include <clocale>
#include <cstdlib>
#include <iostream>

#include "formats/text/input_error.h"

namespace impulse {
namespace {

constexpr auto withoutDisplay =
    "Run it from a desktop session, or over ssh -X. The subcommands need no display, and "
    "\"impulselab snapshot\" draws the window into a PNG; see impulselab --help.";

bool displayIsNamed() {
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
  return !(qEnvironmentVariableIsEmpty("DISPLAY") &&
           qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") &&
           qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"));
#else
  return true;
#endif
}

void exitInsteadOfAbort(QtMsgType type, const QMessageLogContext& /*context*/,
                        const QString& message) {
  if (type == QtWarningMsg) std::cerr << "impulselab: " << message.toStdString() << '\n';
  if (type != QtFatalMsg) return;
  std::cerr << "impulselab: cannot open the window: the display did not answer. " << withoutDisplay
            << '\n';
  std::_Exit(2);
}

// Drawing offscreen, these say nothing that the user could act on.
void dropOffscreenNoise(QtMsgType /*type*/, const QMessageLogContext& /*context*/,
                        const QString& message) {
  if (message.contains("XDG_RUNTIME_DIR") || message.startsWith("This plugin does not support") ||
      message.contains("locale"))
    return;
  std::cerr << message.toStdString() << '\n';
}

template <class Application = QApplication>
std::unique_ptr<QCoreApplication> makeApplication(char* programName) {
  // Qt keeps references to both, and must not take our flags, such as --title, for its own.
  static int count = 1;
  static std::array<char*, 2> words{programName, nullptr};
  auto application = std::make_unique<Application>(count, words.data());
  // Qt has just adopted the user's locale, in which the JSON parser may read 0.5 as 0.
  std::setlocale(LC_NUMERIC, "C");
  return application;
}

// A copy that is unpacked from an archive brings its fonts along. With no font at all, every
// picture would be drawn without its text.
void loadFonts() {
  const QDir carried(QCoreApplication::applicationDirPath() + "/../share/impulselab/fonts");
  for (const QFileInfo& file : carried.entryInfoList(QDir::Files))
    QFontDatabase::addApplicationFont(file.filePath());
  // Qt names some families even when it has no font, but it cannot make up their tables.
  if (QRawFont::fromFont(QFont()).fontTable("cmap").isEmpty())
    throw InputError("there is no font to draw text with; install one, such as Inter or DejaVu");
}

}  // namespace

std::unique_ptr<QCoreApplication> startQt(Display display, char* programName) {
  if (display == Display::None) return nullptr;
  if (display == Display::Console) {
    qInstallMessageHandler(dropOffscreenNoise);
    return makeApplication<QCoreApplication>(programName);
  }
  if (display == Display::Offscreen) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    for (const char* name : {"QT_QPA_PLATFORMTHEME", "QT_SCALE_FACTOR", "QT_SCREEN_SCALE_FACTORS"})
      qunsetenv(name);
#ifdef Q_OS_WIN
    // There the offscreen platform does not ask the system for its fonts.
    if (!qEnvironmentVariableIsSet("QT_QPA_FONTDIR"))
      qputenv("QT_QPA_FONTDIR",
              QStandardPaths::writableLocation(QStandardPaths::FontsLocation).toLocal8Bit());
#endif
    qInstallMessageHandler(dropOffscreenNoise);
    auto application = makeApplication(programName);
    loadFonts();
    return application;
  }
  if (!displayIsNamed())
    throw InputError(std::string("cannot open the window: there is no display. ") + withoutDisplay);
  qInstallMessageHandler(exitInsteadOfAbort);
  auto application = makeApplication(programName);
  qInstallMessageHandler(nullptr);
  loadFonts();
  return application;
}

}  // namespace impulse
