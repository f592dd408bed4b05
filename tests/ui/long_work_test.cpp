// What takes long: it shows its progress, can be stopped, and holds up nothing else.

#include <QProgressBar>
#include <QPushButton>
#include <QSignalSpy>
#include <QSlider>
#include <QTest>

#include "formats/document/json_writer.h"
#include "lab/experiment/experiment.h"
#include "playback/progress_scope.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/shell/opening.h"

using namespace impulse;

namespace {

// Its window shows the progress of any work that is not done at once.
struct User : Driver {
  void stopWaiting() { window().keepResponsive(0); }
  bool busy() { return window().session().worker.busy(); }

  void finish() {
    QTRY_VERIFY_WITH_TIMEOUT(!busy() && !shows("progress"), 120'000);
    QTRY_VERIFY(QApplication::activeWindow() == &window());
  }

  void cancel() {
    QTRY_VERIFY_WITH_TIMEOUT(shows("progress"), 120'000);
    QTest::mouseClick(find("progress").findChild<QPushButton*>(), Qt::LeftButton);
    QVERIFY(!busy());
    finish();
    QVERIFY(!shows("noticeText"));
  }

  // All that would be saved, with a digest of the world at the cursor.
  std::string state() {
    return compactJson(experimentNode(experimentOf(session().model.workspace())));
  }
};

QString writeExperiment(const Folder& folder, const char* scene, int lastFrame) {
  Experiment experiment{setupOfScene(loadSceneDocument(sourcePath(scene).toStdString()))};
  experiment.lastFrame = experiment.cursor.frame = lastFrame;
  return folder.write("long.ilab", compactJson(experimentNode(experiment)).c_str());
}

constexpr auto pyramid = "resources/scenes/pyramid.json";

// Each move of its slider takes a while.
void openSlowPage(User& user, const Folder& folder) {
  folder.write("s.json", contentsOf(sourcePath(pyramid)));
  openFile(user.window(), folder.write("lesson.md", R"(---
format: 1
title: Slow
---
# Page
```scene
file: s.json
steps: 600
set: {iterations: 1, sleeping: false}
```
```slider
{key: iterations, label: iterations, from: 1, to: 1000, step: 1}
```
)"));
  settle();
}

}  // namespace

class LongWorkTest : public QObject {
  Q_OBJECT

 private slots:
  void aCanceledSeekLeavesTheCursorAndTheRunAsTheyWere() {
    User user;
    user.openScene(pyramid);
    user.press(Qt::Key_F, {}, 3);
    World expected = user.timeline().world();
    const std::string before = user.state();
    user.stopWaiting();
    user.window().session().player.seek({limits::steps});
    user.cancel();
    QCOMPARE(user.state(), before);
    user.press(Qt::Key_F, {}, 2);
    run(expected, 2);
    QVERIFY(bitsOf(user.timeline().world()) == bitsOf(expected));
  }

  void aCanceledSettingPutsItsControlBack() {
    const Folder folder;
    User user;
    openSlowPage(user, folder);
    const std::string before = user.state();
    user.stopWaiting();
    user.slide("iterations", 1);
    user.cancel();
    QCOMPARE(user.state(), before);
    QCOMPARE(user.find<QSlider>("iterations").value(), 0);
  }

  void aDragOutlastsTheSlowRunsThatItCauses() {
    const Folder folder;
    User user;
    openSlowPage(user, folder);
    user.stopWaiting();
    auto& slider = user.find<QSlider>("iterations");
    const QSignalSpy runs(&user.session().model, &WorkspaceModel::edited);
    const auto at = [&](int x) { return QPoint(x, slider.height() / 2); };
    QTest::mousePress(&slider, Qt::LeftButton, {}, at(30));
    QVERIFY(user.busy());
    settle();
    QVERIFY(!user.shows("progress"));
    for (int x = 29; x >= 0; --x) QTest::mouseMove(&slider, at(x));
    QTest::mouseRelease(&slider, Qt::LeftButton, {}, at(0));
    user.finish();
    QCOMPARE(user.session().model.activity().setting("iterations").value().number, 1);
    QVERIFY(runs.size() < 5);
  }

  void aLongExperimentShowsProgressOverALiveWindowAndCanBeCanceled() {
    const Folder folder;
    User user;
    user.openLesson("18", 2);
    user.window().session().player.setPlaying(false);
    const std::string before = user.state();
    user.stopWaiting();
    openFile(user.window(), writeExperiment(folder, pyramid, limits::chartSteps));
    QTRY_VERIFY(user.shows("progress"));
    QTRY_VERIFY_WITH_TIMEOUT(user.find("progress").findChild<QProgressBar*>()->value() > 0,
                             120'000);
    // It still lays itself out and paints, but takes no keys.
    const int width = user.window().canvas().width();
    user.window().resize(1500, 800);
    QTRY_VERIFY(user.window().canvas().width() > width);
    user.checkLegible();
    user.press(Qt::Key_F);
    user.cancel();
    QCOMPARE(user.state(), before);
    QVERIFY(user.window().course().document() == nullptr &&
            user.window().course().pageIndex() == 1);
    QVERIFY(user.window().course().progress().recent.empty());
  }

  void workOnTheWorkerEndsInTheSameBitsAndInOrder() {
    const Folder folder;
    const QString path = writeExperiment(folder, "resources/scenes/chain.json", 3000);
    const auto work = [&](User& user) {
      openFile(user.window(), path);
      user.finish();
      Session& session = user.window().session();
      session.editor.addForks({parseOverride("iterations=2")});
      session.player.scrubTo(1234);
      session.selection.select("ledger");
      session.charts.toggle("world.energy");
      session.player.step(Stride::Event, 1);
      user.finish();
      return user.state();
    };
    std::string expected;
    {
      User user;
      expected = work(user);
    }
    User user;
    user.stopWaiting();
    QCOMPARE(work(user), expected);
    QVERIFY(user.timeline().cursor() == (Cursor{1235, 0}) &&
            user.session().charts.shows("world.energy"));
  }

  void aWindowCanGoWhileItsWorkerRuns() {
    auto user = std::make_unique<User>();
    user->openScene(pyramid);
    user->stopWaiting();
    bool called = false;
    user->window().session().player.seek({limits::steps}, [&](bool /*done*/) { called = true; });
    QVERIFY(user->busy());
    user.reset();
    settle();
    QVERIFY(!called);
  }

  void aStepForwardNeverWaitsForTheWorker() {
    User user;
    user.openScene(pyramid);
    user.stopWaiting();
    const QSignalSpy waits(&user.window().session().worker, &Worker::busyChanged);
    user.press(Qt::Key_F, {}, 3);
    user.press(Qt::Key_S, {}, 3);
    user.press(Qt::Key_S, Qt::ShiftModifier);
    QVERIFY(waits.empty() && user.timeline().cursor().frame == 4);
  }

  void paintingSimulatesNothing() {
    User user;
    user.openScene("tests/data/answers/scenes/rope-drop.json");
    Session& session = user.window().session();
    user.press(Qt::Key_5, Qt::ControlModifier);
    session.player.seek({200});
    session.player.scrubTo(90);
    const QImage plain = user.window().canvas().grab().toImage();
    for (const Overlay overlay : {Overlay::Trail, Overlay::Strobe})
      session.selection.toggleOverlay(overlay);
    session.player.scrubTo(60);
    session.player.scrubTo(90);
    int steps = 0;
    ProgressScope::listener = [&](double /*share*/) { ++steps; };
    user.window().grab();
    const QImage withPast = user.window().canvas().grab().toImage();
    ProgressScope::listener = nullptr;
    QCOMPARE(steps, 0);
    QVERIFY(withPast != plain);
  }

  // No machine takes a million steps a second of this.
  void aSceneTooHeavyForRealTimeSaysSoAndStillPauses() {
    Driver user;
    user.openScene("resources/scenes/pyramid.json", {parseOverride("hertz=1000000")});
    user.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(user.text("breadcrumb").contains("slowed to"), 60'000);
    user.press(Qt::Key_Space);
    QVERIFY(!user.session().player.playing());
    QVERIFY(!user.text("breadcrumb").contains("slowed to"));
  }

  void aPageThatDidNotWaitForItsFormulasEndsUpTheSame() {
    const auto pane = [](Driver& user) { return user.find("pageScroll").grab().toImage(); };
    QImage expected;
    {
      Driver patient;
      patient.openLesson("20", 3);
      expected = pane(patient);
    }
    Driver user;
    user.window().typesetter().setHurried(true);
    user.openLesson("20", 3);
    QTRY_VERIFY_WITH_TIMEOUT(pane(user) == expected, 60'000);
  }
};

QTEST_MAIN(LongWorkTest)
#include "long_work_test.moc"
