#include <QDialog>
#include <QDir>
#include <QListWidget>
#include <QProcess>
#include <QSlider>
#include <QTest>

#include "course/lesson/lesson_writer.h"
#include "formats/text/files.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "ui/canvas/canvas.h"
#include "ui/lesson/lesson_pane.h"
#include "ui/shell/authoring.h"

using namespace impulse;

namespace {

// The first block of that language in the manual's page on lessons.
QByteArray example(const QByteArray& opening, const QByteArray& fence) {
  const QByteArray page = contentsOf(sourcePath("docs/lessons.md"));
  const qsizetype start = page.indexOf(fence + opening + "\n") + fence.size() + opening.size() + 1;
  return page.mid(start, page.indexOf("\n" + fence + "\n", start) - start + 1);
}

// As many editors do, by putting a new file in its place.
void edit(const QString& path, const char* from, const char* to) {
  saveFile(path.toStdString(), contentsOf(path).replace(from, to).toStdString());
}

QString pdfText(const QString& path) {
  QProcess reader;
  reader.start("pdftotext", {"-layout", path, "-"});
  reader.waitForFinished();
  return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
}

}  // namespace

class AuthoringTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void theManualsLessonLoadsFromANewFolderAndFollowsEachSave() {
    const Folder folder;
    const QString scene = folder.write("drop.json", example("json", "```"));
    const QString text = folder.write("lesson.md", example("markdown", "````"));
    QCOMPARE(runProgram({"lessons", "check", folder.path()}).exitCode, 0);
    user_.answerFileDialog(text, [&] { user_.press(Qt::Key_O, Qt::ControlModifier); });
    QCOMPARE(user_.text("pageTitle"), "Let go");

    edit(text, "# Let go", "# Let it go");
    QTRY_COMPARE(user_.text("pageTitle"), "Let it go");
    edit(scene, "[0, 5]", "[0, 4]");
    QTRY_COMPARE(user_.value("ball.y"), 4.0);
    for (const auto& [good, bad, message] :
         {std::tuple{"ball.speed:2", "ball.sped:2", "lesson.md:30: unknown quantity"},
          {"$g h$", "$\\gh$", "lesson.md:27: this formula does not typeset"},
          {"title:", "titel:", "lesson.md:3: unknown key"},
          {"```chart", "```charts", "lesson.md:17: unknown block"}}) {
      edit(text, good, bad);
      QTRY_VERIFY(user_.shows("notice"));
      VERIFY_SAYS(user_.text("noticeText"), message);
      QCOMPARE(user_.text("pageTitle"), "Let it go");
      edit(text, bad, good);
      QTRY_VERIFY(!user_.shows("notice"));
    }
  }

  void reloadingGoesOnAfterTheFolderWasAway_data() {
    QTest::addColumn<QString>("opened");
    QTest::newRow("lesson") << "lesson.md";
    QTest::newRow("scene") << "drop.json";
  }

  void reloadingGoesOnAfterTheFolderWasAway() {
    QFETCH(QString, opened);
    const Folder folder;
    QDir root(folder.path());
    const auto create = [&] {
      root.mkpath("all/mine");
      folder.write("all/mine/lesson.md", example("markdown", "````"));
      return folder.write("all/mine/drop.json", example("json", "```"));
    };
    const QString scene = create();
    user_.answerFileDialog(folder.path("all/mine/" + opened),
                           [&] { user_.press(Qt::Key_O, Qt::ControlModifier); });
    if (user_.session().model.view().locked) user_.click("answer1");
    user_.press(Qt::Key_Home);
    user_.press(Qt::Key_F, {}, 3);
    QVERIFY(root.rename("all", "away"));
    QTRY_VERIFY(user_.shows("notice"));
    QVERIFY(root.rename("away", "all"));
    QTRY_VERIFY(!user_.shows("notice"));
    QCOMPARE(user_.timeline().cursor().frame, 3);  // Nothing changed, so the run is kept.

    QVERIFY(QDir(folder.path("all")).removeRecursively());
    QTRY_VERIFY(user_.shows("notice"));
    create();
    QTRY_VERIFY(!user_.shows("notice"));
    edit(scene, "[0, 5]", "[0, 4]");
    QTRY_COMPARE(user_.session().model.scene()->scene().world.bodies.back().pose.center.y, 4.0);
  }

  void aLogThatComesLateIsReadAndThenFollowed() {
    const Folder folder;
    folder.write("drop.json", example("json", "```"));
    const QString text = folder.write("lesson.md", example("markdown", "````"));
    user_.answerFileDialog(text, [&] { user_.press(Qt::Key_O, Qt::ControlModifier); });
    edit(text, "file: drop.json", "file: drop.json, log: mine.csv");
    QTRY_VERIFY(user_.shows("notice"));
    const QString log = folder.write("mine.csv", "step,ball.y\n0,7\n1,7\n");
    QTRY_VERIFY(!user_.shows("notice"));
    QCOMPARE(user_.value("log.ball.y"), 7.0);
    QVERIFY(QFile::remove(log));
    QTRY_VERIFY(user_.shows("notice"));
    folder.write("mine.csv", "step,ball.y\n0,8\n1,8\n");
    QTRY_COMPARE(user_.value("log.ball.y"), 8.0);
  }

  void aFormulaThatCannotBeDrawnStopsOnlyTheCheckAndTheHandout() {
    const Folder folder;
    folder.write("drop.json", example("json", "```"));
    const QString text = folder.write(
        "lesson.md", example("markdown", "````").replace("$g h$", R"($\ref{a}$ $50% b$)"));
    const QString cause = "lesson.md:27: this formula does not typeset: a formula cannot refer";
    user_.answerFileDialog(text, [&] { user_.press(Qt::Key_O, Qt::ControlModifier); });
    QCOMPARE(user_.text("pageTitle"), "Let go");
    QTRY_VERIFY(user_.shows("notice"));
    VERIFY_SAYS(user_.text("noticeText"), cause);
    QCOMPARE(runProgram({"lessons", "check", folder.path()}).exitCode, 1);
    QCOMPARE(runProgram({"lessons", "handout", text, "--out", folder.path("a.pdf")}).exitCode, 2);
    QCOMPARE(runProgram({"snapshot", "--lesson", text, "--out", folder.path("a.png")}).exitCode, 0);

    edit(text, "# Let go", "# Let it go");
    edit(text, R"(\ref{a})", "a");
    QTRY_COMPARE(user_.text("pageTitle"), "Let it go");
    QTRY_VERIFY(user_.shows("notice") && user_.text("noticeText").contains("hides the rest"));
  }

  void aCopyOpensAtTheSamePageAndKeepsItAcrossEdits() {
    const Folder folder;
    user_.openLesson("18", 3);
    user_.answerFileDialog(folder.path("mine"), [&] { chooseAndCopyLesson(user_.window()); });
    QCOMPARE(user_.window().course().lesson()->id, "mine");
    QCOMPARE(user_.text("noticeBadge"), "i");
    QVERIFY(user_.window().course().progress().recent.at(0).ends_with("mine/lesson.md"));
    edit(folder.path("mine/lesson.md"), "# Say what is wrong",
         "# New\n```polygon\npoints: [[0, 0], [1, 0], [0, 1]]\n```\n# Say what is wrong");
    QTRY_COMPARE(user_.window().course().pageIndex(), 3);
    QCOMPARE(user_.text("pageTitle"), "Only one direction matters");
    const Outcome again = runProgram({"lessons", "copy", "18", folder.path("mine")});
    QCOMPARE(again.exitCode, 2);
    VERIFY_SAYS(again.err, "this folder is not empty");
    VERIFY_SAYS(contentsOf(folder.path("mine/lesson.md")), "# New");
  }

  void progressFollowsARetitleWhileNoLostPageIsOpen() {
    Session session;
    Course course(session);
    Lesson lesson = course.builtIn().front();
    course.open(lesson, static_cast<int>(lesson.pages.size()) - 1);
    course.recordTyped("42");
    lesson.pages.front().formerTitles = {lesson.pages.back().title};
    lesson.pages.erase(lesson.pages.begin() + 1, lesson.pages.end());
    int pageHeardOf = none;
    connect(&course, &Course::progressChanged, this, [&] { pageHeardOf = course.pageIndex(); });
    course.open(lesson, 0);
    QCOMPARE(pageHeardOf, 0);
    QCOMPARE(course.typed(), "42");
  }

  void aNewLessonOpensOnAPageOfTextAndIsChecked() {
    const Folder folder;
    user_.answerFileDialog(folder.path("week-one"), [&] { entry("Ne&w lesson…").trigger(); });
    QCOMPARE(user_.window().course().lesson()->title, "Week one");
    QCOMPARE(user_.text("pageTitle"), "The question");
    QVERIFY(!user_.window().canvas().isVisible());
    QCOMPARE(user_.window().lessonPane().width(), user_.window().width());
    for (const char* name :
         {"&Save", "&Play or pause", "Export an an&imation…", "Export the &canvas",
          "Make this scene a &page…", "Edit this page in the sand&box"})
      QVERIFY2(!entry(name).isEnabled(), name);
    const QPoint next = user_.find("nextPage").mapTo(&user_.window(), QPoint(40, 10));
    user_.activate();
    user_.press(Qt::Key_K, Qt::ControlModifier);
    QCOMPARE(user_.text("noticeText"), "The lesson passes its check.");
    user_.press(Qt::Key_PageDown);
    settle();
    QVERIFY(user_.window().canvas().isVisible());
    QCOMPARE(user_.window().childAt(next), &user_.find("nextPage"));
    user_.window().lessonPane().answer(1);
    settle();
    QCOMPARE(user_.find<QSlider>("gravity.y").value(), 0);

    const QString text = folder.path("week-one/lesson.md");
    edit(text, "which problem", "which 37 problems");
    edit(text, "is: 10,", "is: 11,");
    user_.press(Qt::Key_K, Qt::ControlModifier);
    const auto& list = user_.find<QListWidget>("lessonProblems");
    QCOMPARE(list.count(), 2);
    const QString printed = runProgram({"lessons", "check", text}).err;
    for (int i = 0; i < 2; ++i) VERIFY_SAYS(printed, list.item(i)->text());
    VERIFY_SAYS(list.item(0)->text(), "lesson.md:10: nothing checks the number 37");
    QTest::mouseClick(list.viewport(), Qt::LeftButton, {},
                      list.visualItemRect(list.item(0)).center());
    QCOMPARE(user_.text("pageTitle"), "The question");
    user_.find<QDialog>("lessonCheck").reject();
    user_.activate();

    const QString gif = folder.path("a.gif");
    VERIFY_SAYS(runProgram({"animate", "--lesson", text, "--page", "1", "--out", gif}).err,
                "lesson.md:7: this page is text alone");
    VERIFY_SAYS(runProgram({"lessons", "new", folder.path("week-one")}).err, "is not empty");
  }

  void aSceneOrAPolygonBecomesAPage() {
    const Folder folder;
    const QString text = folder.path("mine/lesson.md");
    const auto makePage = [&](const QString& path) {
      user_.answerFileDialog(path, [&] { entry("Make this scene a &page…").trigger(); });
    };
    const Course& course = user_.window().course();
    for (const QString& path : {folder.path("mine"), text}) {
      user_.openScene("resources/scenes/rope.json", {{"hertz", Node::of(120)}});
      const Workspace before = user_.session().model.workspace();
      makePage(path);
      QCOMPARE(course.pageIndex(), path == text ? 1 : 0);
      QCOMPARE(course.page()->title, before.title + (path == text ? " 2" : ""));
      QVERIFY(user_.timeline().history().start() == before.scene()->timeline().history().start());
      QCOMPARE(course.page()->charts.at(0).quantities, before.charts.at(0).quantities);
    }
    const QByteArray written = contentsOf(text);
    user_.openLesson("05");
    const double area = user_.value("polygon.area");
    makePage(text);
    QCOMPARE(course.pageIndex(), 2);
    QCOMPARE(user_.value("polygon.area"), area);
    QVERIFY(contentsOf(text).startsWith(written));
    QCOMPARE(QDir(folder.path("mine")).entryList(QDir::Files | QDir::Hidden).size(), 3);
    QCOMPARE(runProgram({"lessons", "check", text}).exitCode, 0);

    const std::string notes = folder.write("notes.md", "Not a lesson.").toStdString();
    VERIFY_SAYS(refusalOf([&] { addPageTo(notes, emptySandbox()); }),
                "notes.md:1: a lesson starts with");
    QCOMPARE(contentsOf(folder.path("notes.md")), "Not a lesson.");
  }

  void aHandoutMayLeaveOutItsAnswers() {
    const Folder folder;
    const QString lesson = sourcePath("tests/data/formats/lesson-1-markdown");
    const Outcome made =
        runProgram({"lessons", "handout", lesson, "--no-answers", "--out", folder.path("a.pdf")});
    VERIFY_SAYS(made.err, "lesson.md:55: on paper, “Press Space to play.” is left out");
    runProgram({"lessons", "handout", lesson, "--out", folder.path("b.pdf")});
    const QString without = pdfText(folder.path("a.pdf"));
    const QString with = pdfText(folder.path("b.pdf"));
    for (const char* part : {"Semi-implicit", "echo \"$HOME\"", "Sketch its path", "How fast",
                             "wiki/Impulse_(physics)"})
      QVERIFY2(without.count(part) == 1 && with.count(part) == 1, part);
    for (const char* part : {"Answers", "right", "mean speed", "grows evenly", "time (s)"})
      QVERIFY2(!without.contains(part) && with.contains(part), part);
    QVERIFY(!with.contains("Space") && !with.contains("Pull the ball"));
    VERIFY_SAYS(contentsOf(folder.path("a.pdf")), "/Subtype /Image");
  }

  void aCoursesHandoutHasAllItsAnswersLastAndLosesNoRow() {
    const Folder folder;
    QByteArray rows;
    for (int i = 0; i < 90; ++i) rows += "| row" + QByteArray::number(i) + "x | a |\n";
    for (const QByteArray name : {"first", "second"}) {
      QDir(folder.path()).mkpath("week/" + name);
      folder.write("week/" + name + "/lesson.md",
                   "---\nformat: 1\ntitle: The " + name + "\n---\n# Table\n| a | b |\n|-|-|\n" +
                       rows +
                       "\n```question\n{question: How far, is: 7.25, within: 0.1, unit: m}\n```\n");
    }
    const Outcome made =
        runProgram({"lessons", "handout", folder.path("week"), "--out", folder.path("a.pdf")});
    QCOMPARE(made.err, "");
    const QString text = pdfText(folder.path("a.pdf"));
    for (int i = 0; i < 90; ++i) QCOMPARE(text.count(QString("row%1x").arg(i)), 2);
    QVERIFY(text.lastIndexOf("How far") < text.indexOf("Answers: The first"));
    QVERIFY(text.indexOf("Answers: The first") < text.indexOf("7.25 m"));
    QCOMPARE(text.count("7.25 m"), 2);
    QCOMPARE(text.count("How far (1 point)"), 2);
    QVERIFY(!text.contains("says to drag"));
  }

  void textCopiedFromAPdfKeepsItsSigns() {
    const Folder folder;
    const QString title = "Down (−1.5, −2) 3×4";
    runProgram({"chart", sourcePath("resources/scenes/rope.json"), "--steps", "60", "--probe",
                "rope.error", "--title", title, "--out", folder.path("a.pdf")});
    VERIFY_SAYS(pdfText(folder.path("a.pdf")), title);
    VERIFY_SAYS(pdfText(folder.path("a.pdf")), "−0.4");
  }

  void aHandoutHasThePlainViewOfTheCode() {
    const Folder folder;
    QCOMPARE(runProgram({"lessons", "handout", "11", "--out", folder.path("a.pdf")}).exitCode, 0);
    const QString text = pdfText(folder.path("a.pdf"));
    VERIFY_SAYS(text, "Row& row");
    QVERIFY(!text.contains("trace(") && !text.contains("template <"));
  }

  void aHandoutHasAnExercisesTaskAndStarterButNotItsSolution() {
    const Folder folder;
    QCOMPARE(runProgram({"lessons", "handout", "05", "--out", folder.path("a.pdf")}).exitCode, 0);
    const QString text = pdfText(folder.path("a.pdf"));
    VERIFY_SAYS(text, "function centroid(vertices) {");
    VERIFY_SAYS(text, "finds the balance point");
    QCOMPARE(text.count("says to drag"), 1);
    QVERIFY(!text.contains("let moment"));
  }

  void aHandoutHasItsAnswersAtTheEnd() {
    const Folder folder;
    user_.openLesson("18");
    user_.answerFileDialog(folder.path("a.pdf"),
                           [&] { user_.press(Qt::Key_P, Qt::ControlModifier); });
    QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(folder.path("a.pdf")), 60'000);
    QCOMPARE(runProgram({"lessons", "handout", "18", "--out", folder.path("b.pdf")}).exitCode, 0);
    const QString text = pdfText(folder.path("a.pdf"));
    QCOMPARE(pdfText(folder.path("b.pdf")), text);
    qsizetype at = 0;
    for (const char* part :
         {"The distance joint", "time (s)", "applyImpulse", "How hard does the rod pull", "Answers",
          "29.9", "grandfather clock"}) {
      QVERIFY2(text.indexOf(part) >= at, part);
      at = text.indexOf(part);
    }
    QVERIFY(!contentsOf(folder.path("a.pdf")).contains("/Subtype /Image"));
    VERIFY_SAYS(runProgram({"lessons", "handout", "18", "--out", folder.path("b.png")}).err,
                "end the name in .pdf");
  }

 private:
  QAction& entry(const QString& text) {
    for (QAction* action : user_.window().findChildren<QAction*>()) {
      if (action->text() == text) return *action;
    }
    qFatal("no menu has the entry %s", qPrintable(text));
  }

  Driver user_;
};

QTEST_MAIN(AuthoringTest)
#include "authoring_test.moc"
