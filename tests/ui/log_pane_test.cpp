#include <QClipboard>
#include <QLineEdit>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

void compareWith(Driver& user, const QString& scene, const QString& log) {
  user.openScene("tests/data/answers/scenes/" + scene + ".json");
  user.answerFileDialog(log, [&] { user.press(Qt::Key_L, Qt::ControlModifier); });
}

}  // namespace

class LogPaneTest : public QObject {
  Q_OBJECT

 private slots:
  void oneClickOpensTheStepInTheDebugger() {
    Driver user;
    compareWith(user, "corner-rope", sourcePath("tests/data/answers/logs/anchor-not-rotated.csv"));
    VERIFY_SAYS(user.text("logReport"), "Step 40 is the first to begin with the body turned");
    user.click("debugStep");
    QCOMPARE(user.timeline().cursor().frame, 40);
    QVERIFY(user.timeline().event() != nullptr && user.timeline().event()->place.joint == 0);
    QVERIFY(user.timeline().event()->stage() == "error" && !user.shows("logReport"));
    user.press(Qt::Key_Right);
    QVERIFY(user.timeline().event()->stage() == "direction");
  }

  void aRowsQuantityLeadsToItsStageAndItsChart() {
    const Folder folder;
    Driver user;
    compareWith(user, "corner-rope",
                folder.write("a.csv", "step,rope.effective_mass\n1,0.24000\n"));
    user.click("goToDeparture");
    VERIFY_NEAR(user.value("rope.effective_mass"), 1 / (1 / 0.24 + 0.04 / 0.53 / 0.0104), 1e-12);
    user.click("debugStep");
    QVERIFY(user.timeline().event() != nullptr);
    QVERIFY(user.timeline().event()->stage() == "effective_mass");
  }

  void twoCausesAreTriedAtOnce() {
    Driver user;
    compareWith(user, "corner-rope", sourcePath("tests/data/answers/logs/both-posts.csv"));
    VERIFY_SAYS(user.text("logReport"),
                "method: skip when slack and inertia about the first vertex");
    QVERIFY(!user.shows("logChanges"));
    user.click("tryCause");
    VERIFY_SAYS(user.text("logReport"), "The log agrees");
    QVERIFY(user.shows("logChanges"));
    VERIFY_SAYS(user.text("logChanges"), "inertia about the first vertex");
  }

  void aPageOpensBeforeItsLogIsCompared() {
    Driver user;
    user.window().keepResponsive(60'000);
    user.openLesson("24");
    // With no turn of the event loop, in which the answer could arrive.
    user.window().course().goTo(user.window().course().indexOf("24"), 5);
    QCOMPARE(user.text("logReport"), "Comparing the log…");
    QVERIFY(!user.session().model.busy());
    QTRY_VERIFY_WITH_TIMEOUT(user.text("logReport").contains("Cause: method:"), 60'000);
  }

  // After 60 steps the puck is at (2, 5 + 1 − 61/12).
  void aSavedLogIsReadAgainInTheSameWay() {
    const Folder folder;
    Driver user;
    compareWith(user, "one-throw",
                folder.write("a.log", "step,x,y\n0,-3.000000,1.000000\n60,7,7\n"));
    user.type("logOrigin", "3 and 4\r");
    VERIFY_SAYS(user.text("noticeText"), "is not two numbers");
    user.type("logOrigin", "3, 4\r");
    VERIFY_SAYS(user.text("logReport"), "First difference: step 60, puck.x");
    user.click("goToDeparture");

    folder.write("a.log", "step,y\n0,1\n60,oops\n");
    QTRY_VERIFY(user.shows("notice") && user.text("noticeText").contains("a.log:3"));
    VERIFY_SAYS(user.text("logReport"), "First difference: step 60, puck.x");

    folder.write("a.log", "{\"step\": 0, \"y\": 1}\n{\"step\": 60, \"y\": -3.0833333}\n");
    QTRY_VERIFY(user.text("logReport").contains("The log agrees"));
    QVERIFY(!user.shows("notice"));
    QCOMPARE(user.timeline().cursor().frame, 60);
    QCOMPARE(user.find<QLineEdit>("logOrigin").text(), "3, 4");
    QVERIFY(user.value("log.position_difference") < 1e-6);
  }

  void aConsolesTextMayBePasted() {
    Driver user;
    user.openScene("tests/data/answers/scenes/one-throw.json");
    QGuiApplication::clipboard()->setText("step,x\r\nmain.js:9 0,0\r\nmain.js:9 60,2.0000");
    user.press(Qt::Key_V, Qt::ControlModifier);
    VERIFY_SAYS(user.text("logReport"), "The log agrees");
  }

  void jsonLinesOpenAsALogBesideTheirScene() {
    const Folder folder;
    const QString log = folder.write("a.json",
                                     R"([{"step": 0, "bodies": [{"id": "puck", "x": 0}]},
                                         {"step": 60, "bodies": [{"id": "puck", "x": 2}]}])");
    Driver user;
    user.openScene("tests/data/answers/scenes/two-throws.json");
    user.answerFileDialog(log, [&] { user.press(Qt::Key_O, Qt::ControlModifier); });
    VERIFY_SAYS(user.text("logReport"), "The log agrees");
  }
};

QTEST_MAIN(LogPaneTest)
#include "log_pane_test.moc"
