// A "Write it" page: its editor, its runs and its pictures.

#include <QLabel>
#include <QScrollBar>

#include "course/exercise/interpreter.h"
#include "tests/support/checks.h"
#include "tests/support/learner.h"
#include "ui/canvas/canvas.h"
#include "ui/lesson/prose_view.h"
#include "ui/panels/side_panel.h"

using namespace impulse;

namespace {

constexpr auto meanOfCorners =
    "function centroid(vertices) {\nlet x = 0, y = 0;\nfor (const v of vertices) {\n"
    "x += v.x;\ny += v.y;\n}\nreturn {x: x / vertices.length, y: y / vertices.length};\n}\n";

// By the shoelace formula, which is not how the lesson does it.
constexpr auto shoelace =
    "function centroid(p) {\nlet a = 0, x = 0, y = 0;\np.forEach((u, i) => {\n"
    "const v = p[(i + 1) % p.length];\nconst c = cross(sub(u, p[0]), sub(v, p[0]));\n"
    "a += 3 * c;\nx += c * (u.x + v.x - 2 * p[0].x);\ny += c * (u.y + v.y - 2 * p[0].y);\n});\n"
    "return {x: p[0].x + x / a, y: p[0].y + y / a};\n}\n";

Vec2 meanOf(const std::vector<Vec2>& points) {
  Vec2 sum;
  for (const Vec2 point : points) sum += point;
  return sum / static_cast<double>(points.size());
}

}  // namespace

class WritingTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void aWrongCentroidIsAnsweredFixedAndPassedAfterARestart() {
    const Folder folder;
    {
      Learner user(folder);
      VERIFY_SAYS(user.text("engineTally"), "0 of ");
      user.openExercise("centroid");
      QCOMPARE(user.run(), "Not written yet");
      user.write(meanOfCorners);
      VERIFY_SAYS(user.run(), "differs");
      VERIFY_SAYS(user.find<ProseView>("mistakeReply").plainText(), "mean of the corners");
      VERIFY_SAYS(user.find<QPlainTextEdit>("givenValues").toPlainText(), "vertices = [{x: ");
      const Canvas& canvas = user.window().canvas();
      const Attempt& shown = *canvas.attempt();
      VERIFY_NEAR(shown.theirs.dots.at(0).at, meanOf(shown.setting.lines.at(0).points), 1e-9);
      for (const Vec2 vertex : shown.setting.lines.at(0).points)
        QVERIFY(QRectF(canvas.rect()).contains(canvas.camera().toScreen(vertex)));

      user.write(shoelace);
      QTRY_VERIFY(user.shows("staleVerdict"));
      QCOMPARE(user.run(), "✓ It passes");
      QVERIFY(!user.shows("mistakeReply") && !user.shows("staleVerdict"));
    }
    Learner user(folder);
    VERIFY_SAYS(user.text("engineTally"), "1 of ");
    QCOMPARE(user.find<QAbstractButton>("part_centroid").text(), "✓ centroid");
    user.openExercise("centroid");
    QCOMPARE(user.text("exerciseHeading"), "EXERCISE · PASSED ✓");
    VERIFY_SAYS(user.code(), "a += 3 * c;");
    const Course& course = user.window().course();
    QVERIFY(course.progress().isDone(*course.lesson(), *course.page()));

    user.press(Qt::Key_7, Qt::ControlModifier);
    user.keys("x");
    QTRY_COMPARE(user.text("exerciseHeading"), "EXERCISE · CHANGED SINCE IT PASSED");
    QVERIFY(!course.progress().isDone(*course.lesson(), *course.page()));
    user.press(Qt::Key_Z, Qt::ControlModifier);
    QTRY_COMPARE(user.text("exerciseHeading"), "EXERCISE · PASSED ✓");
  }

  void theGhostFollowsADragWithTheCodeAsItWasRun() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("centroid");
    user.write(meanOfCorners);
    user.run();
    user.click("toggleCase");
    user.write("throw 1;");
    const auto study = [&]() -> const PolygonStudy& {
      return user.session().model.polygon()->study();
    };
    const Vec2 corner = study().points.front();
    const Vec2 outward = corner - meanOf(study().points);
    user.grab(corner);
    for (int i = 1; i <= 8; ++i) user.dragTo(corner + 0.02 * i * outward);
    QVERIFY(length(study().points.front() - corner) > 0.1 * length(outward));
    const Vec2 mean = meanOf(convexHull(study().points, defaultSlop).vertices);
    const Canvas& canvas = user.window().canvas();
    QTRY_VERIFY_WITH_TIMEOUT(
        canvas.attempt() != nullptr && length(canvas.attempt()->theirs.dots.at(0).at - mean) < 1e-9,
        Learner::patience);
    VERIFY_NEAR(canvas.attempt()->ours.dots.at(0).at,
                (Vec2{user.value("polygon.cx"), user.value("polygon.cy")}), 1e-9);
    user.release();
    user.press(Qt::Key_R, Qt::ControlModifier);
    QVERIFY(canvas.attempt() == nullptr);
    QCOMPARE(user.text("verdict"), "Not run yet");
  }

  // The interpreter is a script that leaves a mark, so any start of it would show.
  void openingAndDraggingRunNothing() {
    const Folder folder;
    const QString spy = folder.write("spy", "#!/bin/sh\ntouch \"$0.started\"\n");
    QFile::setPermissions(spy, QFile::ReadOwner | QFile::ExeOwner);
    setInterpreterProgram(spy.toStdString());
    const auto restore = qScopeGuard([] { setInterpreterProgram(IMPULSE_PROGRAM); });
    Learner user(folder);
    user.openExercise("centroid");
    QVERIFY(!QFileInfo::exists(folder.path("engine")));
    user.write(shoelace);
    user.openExercise("step");
    user.openExercise("centroid");
    const Vec2 corner = user.session().model.polygon()->study().points.front();
    user.grab(corner);
    user.dragTo(corner + Vec2{0.2, 0.2});
    user.release();
    QTest::qWait(300);
    QVERIFY(!QFileInfo::exists(spy + ".started"));
    VERIFY_SAYS(user.run(), "stopped");
    QVERIFY(QFileInfo::exists(spy + ".started"));
  }

  void aLoopLeavesTheWindowLiveAndEndsInAMessage() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("centroid");
    user.write("function centroid(v) {\nfor (;;) {}\n}");
    user.press(Qt::Key_Return, Qt::ControlModifier);
    user.keys(" // typed meanwhile");
    QVERIFY(user.model().running() && !user.shows("progress"));
    VERIFY_SAYS(user.code(), "typed meanwhile");
    QTRY_VERIFY_WITH_TIMEOUT(!user.model().running(), Learner::patience);
    VERIFY_SAYS(user.text("verdict"), "stopped");
    VERIFY_SAYS(user.text("verdictWhy"), "a loop with no end");

    user.click("runCode");
    user.click("runCode");
    QCOMPARE(user.text("verdict"), "Not run yet");
    user.click("runCode");
    user.openExercise("area");
    QCOMPARE(user.run(), "Not written yet");
    user.openExercise("centroid");
    user.click("runCode");
    QVERIFY(user.model().running() && user.window().close());
  }

  void anErrorIsMarkedAtItsLineAndOutputStaysText() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("centroid");
    user.write(
        "function centroid(v) {\nconsole.log('<b>hi</b>', 2 + 2);\nthrow new Error('<i>no');\n}");
    VERIFY_SAYS(user.run(), "stopped");
    QCOMPARE(user.editor().errorLine(), 3);
    VERIFY_SAYS(user.text("verdictWhy"), "<i>no");
    QCOMPARE(user.find<QLabel>("verdictWhy").textFormat(), Qt::PlainText);
    QCOMPARE(user.find<QPlainTextEdit>("console").toPlainText(), "<b>hi</b> 4");
    user.keys(" ");
    QCOMPARE(user.editor().errorLine(), 0);

    user.write("function centroid(v) {\nfor (;;) console.log('x'.repeat(999));\n}");
    VERIFY_SAYS(user.run(), "stopped");
    QCOMPARE(user.window().size(), QSize(1280, 720));
  }

  void typingIndentsAndTriggersNoShortcut() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("step");
    const int page = user.window().course().pageIndex();
    user.window().session().player.scrubTo(0);
    const std::set<Overlay> overlays = user.session().model.view().overlays;
    const QString letters = "bfupijsnkltazwc 0123456789+-=.[]";
    user.write("if (a) {\n" + letters + "\nwhile (b) {\nc;\n}\n}");
    const QString typed = "if (a) {\n  " + letters + "\n  while (b) {\n    c;\n  }\n}";
    QCOMPARE(user.code(), typed);
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_End, Qt::Key_Right, Qt::Key_PageDown})
      user.press(key);
    QCOMPARE(user.window().course().pageIndex(), page);
    QVERIFY(!user.session().player.playing() && user.timeline().cursor() == Cursor{0});
    QVERIFY(user.session().model.view().overlays == overlays);

    user.press(Qt::Key_A, Qt::ControlModifier);
    user.press(Qt::Key_Tab);
    QCOMPARE(user.code(), "  " + QString(typed).replace("\n", "\n  "));
    user.press(Qt::Key_Backtab, Qt::ShiftModifier, 3);
    QCOMPARE(user.code(), "if (a) {\n" + letters + "\nwhile (b) {\nc;\n}\n}");
    user.press(Qt::Key_Z, Qt::ControlModifier, 4);
    QCOMPARE(user.code(), typed);

    user.press(Qt::Key_Escape);
    QVERIFY(user.find("runCode").hasFocus());
    user.press(Qt::Key_Tab);
    QVERIFY(user.find("startOver").hasFocus());
    user.press(Qt::Key_F);
    QCOMPARE(user.timeline().cursor().frame, 1);
  }

  void aLongLineIsWhollyInViewBesideTheCanvas() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("centroid");
    user.write(QString(76, 'm') + QString(60, '\n'));
    QVERIFY(user.editor().verticalScrollBar()->isVisible());
    QTextCursor cursor(user.editor().document());
    user.editor().setTextCursor(cursor);
    for (int column = 0; column <= 76; ++column) {
      cursor.setPosition(column);
      QVERIFY(user.editor().viewport()->rect().contains(user.editor().cursorRect(cursor).center()));
    }
    QVERIFY(user.editor().document()->defaultFont().pixelSize() >= 12);
    QVERIFY(user.window().canvas().width() >= 470 && user.window().canvas().height() >= 300);
  }

  void startingOverCanBeUndoneEvenAfterAnotherPage() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("centroid");
    const QString starter = user.code();
    user.write("mine");
    user.click("startOver");
    QCOMPARE(user.code(), starter);
    user.openExercise("area");
    user.openExercise("centroid");
    user.press(Qt::Key_7, Qt::ControlModifier);
    user.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(user.code(), "mine");
  }

  void theSolutionIsShownBesideTheirCodeAndIsNoPass() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("centroid");
    user.write("mine");
    user.click("showHelpers");
    QVERIFY(user.find<ScriptEditor>("ourCode").code().find("function cross(") != std::string::npos);
    QCOMPARE(user.text("exerciseHeading"), "EXERCISE");
    user.click("showSolution");
    const Course& course = user.window().course();
    QCOMPARE(user.find<ScriptEditor>("ourCode").code(), course.exercise()->solution);
    QCOMPARE(user.code(), "mine");
    QCOMPARE(user.text("exerciseHeading"), "EXERCISE · SOLUTION SHOWN");
    QCOMPARE(course.progress().solutionsShown(*course.lesson()), 1);
    QVERIFY(!course.progress().isDone(*course.lesson(), *course.page()));
    user.write(shoelace);
    user.run();
    VERIFY_SAYS(user.text("exerciseHeading"), "PASSED, WITH");
    QCOMPARE(course.progress().solutionsShown(*course.lesson()), 0);
  }

  void theCodePaneHasTheSolutionOfTheRegionInView() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("centroid");
    const Exercise& exercise = *user.window().course().exercise();
    user.window().sidePanel().showCode("query.ray");
    settle();
    QVERIFY(!user.shows("inJavaScript"));
    user.window().sidePanel().showCode(exercise.regions.at(0));
    settle();
    user.click("inJavaScript");
    QVERIFY(user.find<ScriptEditor>("script").code().ends_with(exercise.solution));
    QCOMPARE(user.text("codeFile"), "area.js, centroid.js");
    QCOMPARE(user.text("exerciseHeading"), "EXERCISE · SOLUTION SHOWN");
    user.click("yourCodeTab");
    QVERIFY(user.shows("yourCode") && !user.shows("script"));
    user.openExercise("area");
    user.press(Qt::Key_2, Qt::ControlModifier);
    QVERIFY(user.shows("code") && !user.shows("script"));
  }
};

QTEST_MAIN(WritingTest)
#include "writing_test.moc"
