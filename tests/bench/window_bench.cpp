// How quickly the real window answers keys and the mouse. Each time runs from the input event to
// the end of the repaint that it causes. docs/speed.md has the figures.

#include <benchmark/benchmark.h>

#include <QApplication>
#include <QProcess>
#include <ctime>

#include "course/lesson/lesson_reader.h"
#include "course/lesson/scene_page.h"
#include "tests/bench/heap.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/lesson/lesson_pane.h"

using namespace impulse;

namespace {

// Milliseconds, each with where it was taken.
class Times {
 public:
  void take(const std::string& where, const std::function<void()>& action) {
    QElapsedTimer clock;
    clock.start();
    action();
    all_.emplace_back(1e-6 * static_cast<double>(clock.nsecsElapsed()), where);
  }

  void print(const char* what, double limit) {
    if (all_.empty()) return;
    std::ranges::sort(all_);
    const auto over =
        std::ranges::count_if(all_, [&](const auto& each) { return each.first > limit; });
    std::printf("%-8s %5zu times: median %.1f, 99%% %.1f, worst %.1f ms; %td over %g ms\n", what,
                all_.size(), all_[all_.size() / 2].first, all_[all_.size() * 99 / 100].first,
                all_.back().first, over, limit);
    std::set<std::string> named;
    for (auto i = std::ssize(all_) - 1; i >= 0 && all_[i].first > limit && named.size() < 25; --i) {
      if (named.insert(all_[i].second).second)
        std::printf("  %7.1f  %s\n", all_[i].first, all_[i].second.c_str());
    }
  }

 private:
  std::vector<std::pair<double, std::string>> all_;
};

struct User : Driver {
  User() { window().keepResponsive(); }
};

void wait(int milliseconds) {
  QEventLoop loop;
  QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
  loop.exec();
}

constexpr auto launchFlag = "--launch";

// As the program does for `impulselab 1`. Says so when the page is painted.
int launched() {
  User user;
  user.openLesson("1");
  std::puts("painted");
  std::fflush(stdout);
  return 0;
}

void launch(benchmark::State& state) {
  while (state.KeepRunning()) {
    QProcess child;
    child.start(QApplication::applicationFilePath(), {launchFlag});
    if (!child.waitForReadyRead()) state.SkipWithError("the window did not open");
    state.PauseTiming();
    child.waitForFinished();
    state.ResumeTiming();
  }
}

void workPage(Driver& user, const std::string& where, Times& steps, Times& drags) {
  Session& session = user.window().session();
  if (session.model.view().locked) user.window().lessonPane().answer(0);
  session.player.setPlaying(false);
  user.window().canvas().setFocus();
  wait(50);
  for (const Qt::Key key : {Qt::Key_Right, Qt::Key_Left}) {
    for (int i = 0; i < 6; ++i) steps.take(where, [&] { user.press(key); });
  }
  const std::vector<Grip> grips = Dragger(session.model, session.player, session.editor).grips();
  if (grips.empty()) return;
  const Vec2 from = grips.back().position;
  const double pixel = 1 / user.window().canvas().camera().pixelsPerMeter();
  user.grab(from);
  for (int i = 1; i <= 6; ++i)
    drags.take(where, [&] { user.dragTo(from + i * pixel * Vec2{5, 3}); });
  user.release();
}

struct LessonTimes {
  Times turns, steps, drags;
};

// In a new window, which has typeset none of the lesson's formulas.
void lesson(benchmark::State& state, LessonTimes* times) {
  User user;
  Course& course = user.window().course();
  course.goTo(static_cast<int>(state.range()) - 1, 0);
  const auto name = [&](int page) {
    return course.lesson()->id + ", page " + std::to_string(page + 1);
  };
  while (state.KeepRunning()) {
    for (int page = 0; page < std::ssize(course.lesson()->pages); ++page) {
      if (page > 0) times->turns.take(name(page), [&] { user.press(Qt::Key_PageDown); });
      wait(page == 0 ? 700 : 300);  // A glance at the page.
      workPage(user, name(page), times->steps, times->drags);
    }
  }
}

// Boxes and discs that keep falling about in a turning drum.
void openDrum(Driver& user, int bodies) {
  const QTemporaryDir folder;
  QFile file(folder.filePath("drum.json"));
  if (!file.open(QIODevice::WriteOnly)) qFatal("cannot write the scene");
  const double side = std::sqrt(bodies / 2000.0);
  file.write(QString(R"({"settings": {"solver": "soft_step"}, "bodies": [
    {"type": "kinematic", "angular_velocity": 0.4, "shapes": [
      {"box": [1, %1], "offset": [%2, 0]}, {"box": [1, %1], "offset": [-%2, 0]},
      {"box": [%1, 1], "offset": [0, %2]}, {"box": [%1, 1], "offset": [0, -%2]}]},
    {"id": "box", "position": [-%3, -%3], "copies": %4, "columns": %5, "spacing": [0.4, 0.4],
     "shapes": [{"box": [0.25, 0.25]}]},
    {"id": "disc", "position": [-%3, 0.2], "copies": %4, "columns": %5, "spacing": [0.4, 0.4],
     "shapes": [{"circle": 0.14}]}]})")
                 .arg(20 * side + 1)
                 .arg(10 * side)
                 .arg(9 * side)
                 .arg(bodies / 2)
                 .arg(static_cast<int>(46 * side))
                 .toUtf8());
  file.close();
  user.window().course().open(lessonOfScene(file.fileName().toStdString(), {}));
  settle();
}

void chartFour(Session& session, const std::string& body) {
  for (const std::string& name : std::vector(session.charts.specs().front().quantities))
    session.charts.toggle(name);
  for (const std::string& name :
       {std::string("world.energy"), body + ".y", body + ".vx", body + ".omega"})
    session.charts.toggle(name);
}

struct PaintCounter : QObject {
  int count = 0;
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    count += event->type() == QEvent::Paint ? 1 : 0;
    return false;
  }
};

void play(benchmark::State& state, Driver& user) {
  Session& session = user.window().session();
  PaintCounter paints;
  user.window().canvas().installEventFilter(&paints);
  const int from = session.model.activity().position();
  const std::clock_t start = std::clock();
  session.player.setPlaying(true);
  QElapsedTimer clock;
  clock.start();
  while (state.KeepRunning()) wait(6000);
  const double seconds = 1e-3 * static_cast<double>(clock.elapsed());
  state.counters = {{"frames/s", paints.count / seconds},
                    {"steps/s", (session.model.activity().position() - from) / seconds},
                    {"busy", static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / seconds},
                    {"charts", static_cast<double>(user.charts().size())}};
  state.SetLabel(user.text("breadcrumb").toStdString());
}

void crowd(benchmark::State& state) {
  User user;
  openDrum(user, static_cast<int>(state.range()));
  chartFour(user.window().session(), "box");
  play(state, user);
  // A key that is pressed at some moment of the play.
  QElapsedTimer clock;
  clock.start();
  wait(100);
  user.press(Qt::Key_Space);
  state.counters["key_ms"] = static_cast<double>(clock.elapsed() - 100);
}

void runFor(Session& session, int frames) {
  session.player.seek({frames});
  // So long a run is done by the worker.
  while (session.worker.busy()) wait(10);
  if (session.model.activity().position() != frames) qFatal("the run did not reach its end");
  settle();
}

void longCharts(benchmark::State& state) {
  User user;
  user.openScene("resources/scenes/multi-pendulum.json");
  chartFour(user.window().session(), user.timeline().world().bodies.back().id);
  runFor(user.window().session(), 100'000);
  play(state, user);
}

void idle(benchmark::State& state) {
  User user;
  user.openLesson("21");
  user.window().session().player.setPlaying(false);
  wait(3000);
  const std::clock_t start = std::clock();
  while (state.KeepRunning()) wait(3000);
  state.counters["cpu_ms"] = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

// Of each lesson, the scene with the most bodies, run on for ten minutes.
void seeks(benchmark::State& state) {
  Times times;
  User user;
  Session& session = user.window().session();
  while (state.KeepRunning()) {
    for (const Lesson& lesson : user.window().course().builtIn()) {
      std::optional<Page> largest;
      std::size_t most = 0;
      for (const Page& page : lesson.pages) {
        if (page.subject != Setup::Subject::Scene) continue;
        if (const std::size_t count = readScene(page.document).world.bodies.size(); count > most) {
          most = count;
          largest = page;
        }
      }
      if (!largest) continue;
      user.window().course().open(Document{sandboxOf(Workspace(*largest))});
      runFor(session, static_cast<int>(600 * user.timeline().world().settings.hertz));
      for (int i = 1; i < 20; ++i)
        times.take(lesson.id, [&] { user.slide("scrubber", (i * 7 % 20) / 20.0); });
    }
  }
  times.print("seek", 100);
}

void hour(benchmark::State& state) {
  User user;
  user.openScene("resources/scenes/pyramid.json", {parseOverride("solver=soft_step")});
  const double before = megabytesInUse();
  double most = 0;
  for (int minute = 1; state.KeepRunning(); ++minute) {
    runFor(user.window().session(), 3600 * minute);
    most = std::max(most, megabytesInUse() - before);
  }
  state.counters = {{"most_MB", most}, {"frames", user.timeline().history().lastFrame()}};
}

// The heap that one more change keeps, once the first few have filled the caches, beside what the
// budget counts for it.
void countKept(benchmark::State& state, const std::function<void(int)>& change,
               const std::function<std::size_t()>& counted) {
  int done = 0;
  while (done < 3) change(done++);
  const double before = megabytesInUse();
  const std::size_t countedBefore = counted();
  while (state.KeepRunning()) change(done++);
  state.counters = {
      {"heap_kB", 1000 * (megabytesInUse() - before) / (done - 3)},
      {"counted_kB", static_cast<double>(counted() - countedBefore) / 1000 / (done - 3)}};
}

// In a sandbox of 5,000 bodies, of one of them or of all.
void nudges(benchmark::State& state, bool all) {
  User user;
  openDrum(user, 5000);
  user.window().course().open(Document{sandboxOf(user.session().model.workspace())});
  Sandbox& sandbox = user.window().sandbox();
  all ? sandbox.chooseAll() : sandbox.choose({"box"});
  countKept(
      state, [&](int /*done*/) { sandbox.moveChosen({0.25, 0}); },
      [&] { return sandbox.historyBytes(); });
}

// Of a key in a run of 5,000 bodies. All are in one frame, so that the run itself adds nothing.
void slides(benchmark::State& state, const std::string& key) {
  User user;
  openDrum(user, 5000);
  Session& session = user.window().session();
  runFor(session, 10);
  countKept(
      state, [&](int done) { session.editor.set({{key, Node::of(done + 2)}}); },
      [&] { return user.timeline().history().bytes(); });
}

}  // namespace

int main(int count, char** values) {
  using benchmark::RegisterBenchmark;
  const QApplication application(count, values);
  if (QApplication::arguments().contains(launchFlag)) return launched();
  RegisterBenchmark("launch", launch)->Iterations(10);
  LessonTimes times;
  RegisterBenchmark("lesson", lesson, &times)
      ->DenseRange(1, std::ssize(lessonFolders(std::string(builtInLessons))))
      ->Iterations(1);
  RegisterBenchmark("crowd", crowd)->Arg(2000)->Arg(20'000)->Iterations(1);
  RegisterBenchmark("long_charts", longCharts)->Iterations(1);
  RegisterBenchmark("idle", idle)->Iterations(1);
  RegisterBenchmark("seeks", seeks)->Iterations(1);
  RegisterBenchmark("hour", hour)->Iterations(60);
  RegisterBenchmark("kept/nudge_one", nudges, false)->Iterations(20);
  RegisterBenchmark("kept/nudge_all", nudges, true)->Iterations(20);
  RegisterBenchmark("kept/iterations", slides, "iterations")->Iterations(20);
  RegisterBenchmark("kept/density_of_half", slides, "box.density")->Iterations(20);
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  benchmark::Initialize(&count, values);
  benchmark::RunSpecifiedBenchmarks();
  times.turns.print("turn", 100);
  times.steps.print("step", 16);
  times.drags.print("drag", 16);
  return 0;
}
