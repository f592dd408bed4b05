// The real window: on the screen, or into a picture.

#include <QApplication>
#include <QFileInfo>
#include <QStandardPaths>
#include <QTimer>

#include "formats/text/files.h"
#include "ui/app/commands.h"
#include "ui/export/picture_file.h"
#include "ui/home/course_screen.h"
#include "ui/home/home_screen.h"
#include "ui/lesson/lesson_pane.h"
#include "ui/shell/course_actions.h"
#include "ui/shell/main_window.h"
#include "ui/shell/opening.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

std::string themeOf(const Arguments& arguments) {
  if (!arguments.has("theme")) return {};
  return arguments.wantsDark() ? "dark" : "light";
}

int pageOf(const Arguments& arguments, const Lesson* lesson) {
  const int count = lesson != nullptr ? static_cast<int>(lesson->pages.size()) : 1;
  return arguments.has("page") ? arguments.integer("page", 1, count) - 1 : 0;
}

void openBuiltIn(Course& course, const std::string& name, const Arguments& arguments) {
  const int index = course.indexOf(name);
  course.goTo(index, pageOf(arguments, &course.lessons()[index]));
}

void openLoaded(Course& course, LessonOrDocument loaded, const Arguments& arguments,
                const Course::Then& then = {}) {
  const int shown = pageOf(arguments, std::get_if<Lesson>(&loaded));
  course.open(std::move(loaded), shown, then);
}

void refusePageOfCourse(const Arguments& arguments) {
  if (arguments.has("page") || arguments.has("set"))
    throw InputError("--page and --set are for one lesson or scene, and this is a course");
}

// A built-in lesson, one from disk, or the map of a course.
void openForSnapshot(MainWindow& window, const std::string& name, const Arguments& arguments) {
  if (!namesPath(name)) return openBuiltIn(window.course(), name, arguments);
  if (!namesCourse(name)) return openLoaded(window.course(), loadFile(name), arguments);
  refusePageOfCourse(arguments);
  window.course().open(openCurriculum(name));
  window.courseScreen().drawAllTiles();
}

// The window need not wait for it. If it turns out to be bad, that still ends the program.
void openAtStart(MainWindow& window, const std::string& path, const Arguments& arguments,
                 std::optional<std::string>& refusal) {
  const auto refuse = [&refusal](const InputError& error) {
    if (dynamic_cast<const Canceled*>(&error) != nullptr) return;
    refusal = error.what();
    QCoreApplication::exit();
  };
  if (namesCourse(path)) {
    refusePageOfCourse(arguments);
    return openCourse(window, toQt(path), {}, refuse);
  }
  const QFileInfo file(toQt(path));
  window.session().worker.run(
      "Opening " + file.fileName() + "…", &window,
      [path, overrides = arguments.overrides(), companions = window.documentFile().companions()] {
        return loadFile(path, overrides, companions);
      },
      [&window, &arguments, file](LessonOrDocument loaded) {
        openLoaded(window.course(), std::move(loaded), arguments, [&window, file] {
          if (file.exists()) window.course().noteRecent(file.absoluteFilePath().toStdString());
        });
      },
      refuse);
}

// Each round of the event loop lets one more level of nested layouts settle.
void settleLayouts() {
  QTimer timer;
  QObject::connect(&timer, &QTimer::timeout, [rounds = 5]() mutable {
    if (--rounds == 0) QCoreApplication::exit();
  });
  timer.start(0);
  QApplication::exec();
}

}  // namespace

int windowCommand(const Arguments& arguments) {
  const std::vector<std::string> names = arguments.operands(1);
  // Points need a dialog, and so a window first.
  const bool asks = !names.empty() && isTableFile(toQt(names.front()));
  if ((names.empty() || asks) && (arguments.has("page") || arguments.has("set")))
    throw InputError("--page and --set need a lesson or a scene to open");
  if (arguments.has("history"))
    History::defaultBudget = std::size_t{1'000'000} * arguments.integer("history", 1, 100'000);
  const QString data = QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
  const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
  MainWindow window({(data + "/progress.json").toStdString(), themeOf(arguments), true,
                     (documents + "/Impulse Lab engine").toStdString()});
  window.keepResponsive();
  std::optional<std::string> refusal;
  if (!names.empty() && !asks && namesPath(names.front())) {
    openAtStart(window, names.front(), arguments, refusal);
  } else if (!names.empty() && !asks) {
    if (arguments.has("set")) throw InputError("--set is for scenes, not lessons");
    openBuiltIn(window.course(), names.front(), arguments);
  }
  if (refusal) throw InputError(*refusal);
  QTimer::singleShot(0, &window, [&] {
    window.session().worker.whenIdle([&] {
      if (!refusal)
        asks ? openFile(window, toQt(names.front())) : window.documentFile().offerRecovery();
    });
  });
  window.place();
  window.show();
  const int exitCode = QApplication::exec();
  if (refusal) throw InputError(*refusal);
  return exitCode;
}

int snapshotCommand(const Arguments& arguments) {
  arguments.operands(0);
  if (arguments.has("lesson") && arguments.has("scene"))
    throw InputError("give either --lesson ID or --scene FILE");
  if (arguments.has("page") && !arguments.has("lesson")) throw InputError("--page needs --lesson");
  const std::string out = arguments.text("out");
  if (QFileInfo(toQt(out)).suffix().toLower() != "png")
    throw InputError(Origin(out), "a snapshot is a PNG; end the name in .png");
  const QSize size = arguments.size({{800, 560}, limits::imageSide})
                         .value_or(PageSize{1280, 720})
                         .pixels()
                         .toSize();
  MainWindow window({.theme = themeOf(arguments)});
  window.resize(size);
  window.show();
  if (arguments.has("scene")) {
    window.course().open(loadFile(arguments.text("scene"), arguments.overrides()));
  } else if (arguments.has("lesson")) {
    openForSnapshot(window, arguments.text("lesson"), arguments);
  } else {
    window.home().drawAllTiles();
  }
  if (arguments.has("lecture")) {
    // The size that was asked for stands for the projector's.
    window.appearance().assumeScreenHeight(size.height());
    window.course().setLecturing(true);
    window.setWindowState(Qt::WindowNoState);
    window.resize(size);
  }
  Session& session = window.session();
  if (arguments.has("answer")) {
    const Page* page = window.course().atHome() ? nullptr : window.course().page();
    const auto* prediction = page != nullptr ? page->find<Prediction>() : nullptr;
    if (prediction == nullptr) throw InputError("--answer needs a page with a prediction");
    window.lessonPane().answer(
        arguments.integer("answer", 1, static_cast<int>(prediction->answers.size())) - 1);
  }
  if (arguments.has("lesson") && arguments.has("set")) {
    // This throws where the editor would only warn.
    Workspace(session.model.workspace()).activity().set(arguments.overrides());
    session.editor.set(arguments.overrides());
  }
  if (arguments.has("frames")) session.player.setPlaying(false);
  session.player.holdStill();
  for (const auto& [flag, stride] :
       {std::pair{"frames", Stride::Frame}, std::pair{"stages", Stride::Event}}) {
    const int count = arguments.has(flag) ? arguments.integer(flag, 0, limits::lessonSteps) : 0;
    if (count > 0) session.player.step(stride, count);
  }
  settleLayouts();
  saveFile(out, pngBytes(window.grab().toImage()));
  return 0;
}

}  // namespace impulse
