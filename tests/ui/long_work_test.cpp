// What takes long: it shows its progress, can be stopped, and holds up nothing else.

#include <QProgressDialog>
#include <QPushButton>
#include <QTest>

#include "course/lesson/scene_page.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"

using namespace impulse;

namespace {

// Clicks Cancel once a progress dialog is up. QTimers are held back meanwhile.
class Canceler : public QObject {
 public:
  Canceler() { startTimer(10); }
  bool clicked = false;

 private:
  void timerEvent(QTimerEvent* /*event*/) override {
    auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
    if (dialog == nullptr || std::exchange(clicked, true)) return;
    QTest::mouseClick(dialog->findChild<QPushButton*>(), Qt::LeftButton);
  }
};

}  // namespace

class LongWorkTest : public QObject {
  Q_OBJECT

 private slots:
  void aCanceledSeekLeavesTheCursorAndTheRunAsTheyWere() {
    Driver user;
    user.openScene("resources/scenes/pyramid.json");
    user.press(Qt::Key_F, {}, 3);
    World expected = user.timeline().world();
    const Canceler canceler;
    user.window().session().debug(
        [](SceneActivity& scene, Debugger& /*debugger*/) { scene.seek({limits::steps}); });
    QVERIFY(canceler.clicked);
    QCOMPARE(user.timeline().cursor().frame, 3);
    QVERIFY(!user.shows("noticeText"));
    user.activate();
    user.press(Qt::Key_F, {}, 2);
    run(expected, 2);
    QVERIFY(bitsOf(user.timeline().world()) == bitsOf(expected));
  }

  // No machine takes a million steps a second of this.
  void aSceneTooHeavyForRealTimeSaysSoAndStillPauses() {
    Driver user;
    user.openScene("resources/scenes/pyramid.json", {parseOverride("hertz=1000000")});
    user.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(user.text("breadcrumb").contains("slowed to"), 60'000);
    user.press(Qt::Key_Space);
    QVERIFY(!user.session().playing());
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
