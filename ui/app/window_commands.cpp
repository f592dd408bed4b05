// The real window: on the screen, or into a picture.

#include <QApplication>
#include <QFileInfo>
#include <QScreen>
#include <QStandardPaths>
#include <QTimer>

#include "formats/text/files.h"
#include "ui/app/commands.h"
#include "ui/charts/figure_export.h"
#include "ui/home/home_screen.h"
#include "ui/lesson/lesson_files.h"
#include "ui/lesson/lesson_pane.h"
#include "ui/shell/main_window.h"
#include "ui/shell/opening.h"
#include "ui/theme/theme.h"

namespace impulse {
namespace {

std::string themeOf(const Arguments& arguments) {
  if (!arguments.has("theme")) return {};
  return arguments.wantsDark() ? "dark" : "light";
}

int pageOf(const Arguments& arguments, const Lesson& lesson) {
  return arguments.has("page")
             ? arguments.integer("page", 1, static_cast<int>(lesson.pages.size())) - 1
             : 0;
}

// `name` is a path, or a built-in lesson's id or number.
void open(MainWindow& window, const std::string& name, const Arguments& arguments,
          const Overrides& overrides) {
  Course& course = window.course();
  if (namesPath(name)) {
    Lesson lesson = openLessonOrScene(name, window.typesetter(), overrides);
    const int shown = pageOf(arguments, lesson);
    course.open(std::move(lesson), shown);
    return;
  }
  if (!overrides.empty()) throw InputError("--set is for scenes, not lessons");
  const int index = course.indexOf(name);
  course.goTo(index, pageOf(arguments, course.lessons()[index]));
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
  MainWindow window({(data + "/progress.json").toStdString(), themeOf(arguments), true});
  window.typesetter().setHurried(true);
  if (!names.empty() && !asks) open(window, names.front(), arguments, arguments.overrides());
  if (!names.empty() && !asks && QFileInfo::exists(toQt(names.front())))
    window.course().noteRecent(QFileInfo(toQt(names.front())).absoluteFilePath().toStdString());
  QTimer::singleShot(0, &window, [&] {
    asks ? openFile(window, toQt(names.front())) : window.work().offerRecovery();
  });
  const QSize room = window.screen()->availableSize();
  // On a small screen, only the window manager knows what its frame leaves.
  const bool tight = room.width() < window.width() + 40 || room.height() < window.height() + 60;
  window.resize((room * 0.85).expandedTo(window.size()).boundedTo(room).boundedTo({1760, 1040}));
  if (tight) window.setWindowState(Qt::WindowMaximized);
  window.show();
  return QApplication::exec();
}

int snapshotCommand(const Arguments& arguments) {
  arguments.operands(0);
  if (arguments.has("lesson") && arguments.has("scene"))
    throw InputError("give either --lesson ID or --scene FILE");
  if (arguments.has("page") && !arguments.has("lesson")) throw InputError("--page needs --lesson");
  const std::string out = arguments.text("out");
  if (QFileInfo(toQt(out)).suffix().toLower() != "png")
    throw InputError(Origin(out), "a snapshot is a PNG; end the name in .png");
  const QSize size = arguments.size({800, 560}).value_or(QSize(1280, 720));
  MainWindow window({.theme = themeOf(arguments)});
  window.resize(size);
  window.show();
  if (arguments.has("scene")) {
    window.course().open(
        openLessonOrScene(arguments.text("scene"), window.typesetter(), arguments.overrides()));
  } else if (arguments.has("lesson")) {
    open(window, arguments.text("lesson"), arguments, {});
  } else {
    window.home().drawAllTiles();
  }
  Session& session = window.session();
  if (arguments.has("answer")) {
    const auto* prediction = session.page().find<Prediction>();
    if (prediction == nullptr) throw InputError("--answer needs a page with a prediction");
    window.lessonPane().answer(
        arguments.integer("answer", 1, static_cast<int>(prediction->answers.size())) - 1);
  }
  if (arguments.has("lesson") && arguments.has("set")) {
    openPage(session.page())
        ->set(arguments.overrides());  // Throws where the session would only warn.
    session.set(arguments.overrides());
  }
  if (arguments.has("frames")) session.setPlaying(false);
  session.holdStill();
  for (const auto& [flag, stride] :
       {std::pair{"frames", Stride::Frame}, std::pair{"stages", Stride::Event}}) {
    const int count = arguments.has(flag) ? arguments.integer(flag, 0, limits::lessonSteps) : 0;
    if (count > 0) session.step(stride, count);
  }
  // Each round lets one more level of nested layouts settle.
  for (int round = 0; round < 5; ++round) QApplication::processEvents();
  saveFile(out, pngBytes(window.grab().toImage()));
  return 0;
}

}  // namespace impulse
