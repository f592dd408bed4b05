#include <QDialog>
#include <QPushButton>
#include <QTextEdit>
#include <QTreeWidget>

#include "lab/ladder/ladder.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

constexpr int patience = 120'000;

class Verifier : public Driver {
 public:
  void openDialog() {
    activate();
    press(Qt::Key_L, Qt::ControlModifier | Qt::ShiftModifier);
  }
  void push(const QString& name) {
    QTest::mouseClick(&find(name), Qt::LeftButton);
    settle();
  }
  /// The script has the scene as $1 and the steps as $2.
  void start(const QByteArray& script) {
    folder.write("my engine.sh", script);
    type("engineFolder", folder.path());
    type("engineCommand", R"(sh "my engine.sh")");
    QTest::keyClick(&find("engineCommand"), Qt::Key_Return);
  }
  bool isRunning() { return find("cancelLadder").isEnabled(); }
  QString status(int rung) { return find<QTreeWidget>("rungs").topLevelItem(rung)->text(1); }
  QString explanation() { return find<QTextEdit>("rungText").toPlainText(); }

  Folder folder;
};

constexpr auto ours = "'" IMPULSE_PROGRAM R"(' run "$1" --steps "$2")";

}  // namespace

class VerifyDialogTest : public QObject {
  Q_OBJECT

 private slots:
  void aFailureLeadsToItsLogAndItsLesson() {
    Verifier user;
    user.openDialog();
    user.start(QByteArray("case $1 in *fall*|*spin*|*rest*) ") + ours +
               " --set contact_slop=0;; *) exit 3;; esac");
    QTRY_VERIFY_WITH_TIMEOUT(!user.isRunning(), patience);
    QCOMPARE(user.status(1) + " " + user.status(2) + " " + user.status(3), "pass fail skipped");
    VERIFY_SAYS(user.text("climbSummary"), "2 passed, 1 failed");
    VERIFY_SAYS(user.text("rungHeading"), "“rest”: a contact");
    VERIFY_SAYS(user.explanation(), "First difference: step 3, sunk.y");
    VERIFY_SAYS(user.explanation(), "0.0383 m deep. The first 0.01 m is allowed");

    user.push("openRung");
    QVERIFY(!user.shows("verify"));
    QCOMPARE(user.timeline().cursor().frame, 3);
    // After step 1 both are this deep. With no slop, each step then removes 0.2 of the depth, while
    // ours coasts at 0.9 − 2/6 and 0.9 − 3/6.
    const double depth = 0.06 - (0.9 - 1.0 / 6) / 60;
    VERIFY_NEAR(user.value("log.difference.sunk.y"), 0.36 * depth - (1.8 - 5.0 / 6) / 60, 1e-6);

    user.openDialog();
    QCOMPARE(user.status(2), "fail");
    user.push("rungLesson");
    QCOMPARE(user.window().course().lesson()->id, rungNamed("rest").lessons.front());
  }

  void rowsFillInWhileTheWindowLivesAndCancelStops() {
    Verifier user;
    user.openLesson("01");
    user.openDialog();
    user.type("timeLimit", "600");
    user.start(QByteArray("case $1 in *fall*) ") + ours +
               ";; *) echo $$ >id; exec sleep 600;; esac");
    QTRY_VERIFY_WITH_TIMEOUT(contentsOf(user.folder.path("id")).endsWith('\n'), patience);
    QTRY_COMPARE(user.status(0) + " " + user.status(1), "pass running…");
    user.window().course().turn(1);
    QCOMPARE(user.window().course().pageIndex(), 1);

    user.push("cancelLadder");
    QCOMPARE(user.text("climbSummary"), "Canceled.");
    QCOMPARE(user.status(0) + user.status(1), "pass");
    QTRY_VERIFY_WITH_TIMEOUT(
        !QFile::exists("/proc/" + contentsOf(user.folder.path("id")).trimmed()), patience);

    // The window can close in the middle of a rung, too.
    user.push("runLadder");
    QVERIFY(user.isRunning());
  }

  void troubleIsShownAsText() {
    Verifier user;
    user.openDialog();
    user.push("runLadder");
    QTRY_VERIFY(user.text("climbSummary").contains("Give the command"));
    user.type("engineCommand", "<b>nothing</b> | cat");
    user.push("runLadder");
    QTRY_VERIFY(user.text("climbSummary").contains("\"<b>nothing</b>\": there is no such program"));

    user.start("echo '<i>oops</i>' >&2; exit 1");
    QTRY_VERIFY_WITH_TIMEOUT(!user.isRunning(), patience);
    VERIFY_SAYS(user.explanation(), "It exited with code 1.");
    VERIFY_SAYS(user.explanation(), "<i>oops</i>");
    QTest::keyClick(&user.find("rungs"), Qt::Key_End);
    user.push("openRung");
    QVERIFY(user.session().model.scene()->logs().empty());
    QCOMPARE(user.session().model.workspace().title, ladder().back().name);
  }

  void aChosenScriptGetsItsInterpreter() {
    Verifier user;
    const QString path =
        user.folder.write("my logger.js", contentsOf(sourcePath("docs/loggers/logger.js")));
    user.openDialog();
    user.answerFileDialog(path, [&] { user.push("chooseEngine"); });
    user.push("runLadder");
    QTRY_COMPARE_WITH_TIMEOUT(user.status(1), "skipped", patience);
    QCOMPARE(user.status(0), "pass");
  }
};

QTEST_MAIN(VerifyDialogTest)
#include "verify_dialog_test.moc"
