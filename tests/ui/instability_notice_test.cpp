#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/shell/opening.h"

using namespace impulse;

namespace {

constexpr auto beam = "tests/data/answers/scenes/weld-beam-5-boxes.json";

}  // namespace

class InstabilityNoticeTest : public QObject {
  Q_OBJECT

 private slots:
  void pausesOnceNamesTheJointAndForksTheCures() {
    Driver user;
    user.openScene(beam, {parseOverride("correction=baumgarte", "the test")});
    user.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(!user.session().player.playing(), 120'000);
    const Instability found = user.timeline().history().instability().value();
    VERIFY_SAYS(user.text("noticeText"), "unstable");
    VERIFY_SAYS(user.text("noticeText"), QString::fromStdString(found.culprit));

    for (const char* cure : {"iterations=100", "solver=soft_step", "correction=split_impulses"}) {
      user.click(cure);
      QVERIFY(!user.shows(cure));
    }
    QCOMPARE(user.session().model.scene()->forks().size(), 3);
    for (const SceneActivity::Fork& fork : user.session().model.scene()->forks())
      QVERIFY(!fork.run.timeline().history().instability());

    user.press(Qt::Key_Escape);
    user.press(Qt::Key_Home);
    user.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(user.timeline().cursor().frame > found.frame + 20, 120'000);
    QVERIFY(user.session().player.playing() && !user.shows("noticeText"));
  }

  void leavesALessonAlone() {
    const Folder folder;
    folder.write("beam.json", contentsOf(sourcePath(beam)));
    folder.write("lesson.md", R"(---
format: 1
title: A beam
summary: It blows up.
---

# Watch

Press play.

```scene
{file: beam.json, set: {correction: baumgarte}}
```
)");
    Driver user;
    openFile(user.window(), folder.path());
    user.press(Qt::Key_Space);
    const History& history = user.timeline().history();
    QTRY_VERIFY_WITH_TIMEOUT(
        history.instability() && history.lastFrame() > history.instability()->frame + 20, 120'000);
    QVERIFY(user.session().player.playing() && !user.shows("noticeText"));
  }

  void showsEveryEventOfACorrectionABounceAndASeam() {
    std::set<std::string> seen;
    for (const auto& [scene, solver, frame] :
         {std::tuple{"weld-cantilever", "sequential_impulses", 3},
          {"cradle-gains-energy", "soft_step", 21},
          {"crate-on-tiles-soft", "soft_step", 28}}) {
      Driver user;
      user.openScene(
          QString("tests/data/answers/scenes/%1.json").arg(scene),
          {parseOverride(std::string("solver=") + solver, "the test"),
           parseOverride("iterations=1", "the test"), parseOverride("substeps=1", "the test")});
      user.press(Qt::Key_Right, {}, frame - 1);
      do {
        user.press(Qt::Key_F11);
        const StepEvent* event = user.timeline().event();
        if (event == nullptr) break;
        if (!seen.insert(std::string(event->place.phase) + " " + std::string(event->stage()))
                 .second)
          continue;
        QVERIFY(!user.caption().isEmpty());
        user.checkLegible();
      } while (!QTest::currentTestFailed());
    }
    for (const char* wanted : {"prepare split", "correct impulse", "integrate correction",
                               "take_back impulse", "narrow_phase seam"})
      QVERIFY2(seen.contains(wanted), wanted);
  }
};

QTEST_MAIN(InstabilityNoticeTest)
#include "instability_notice_test.moc"
