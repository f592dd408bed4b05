// A course in the window, from the instructor's folder to the table of points.

#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QSlider>
#include <QTest>

#include "course/exercise/interpreter.h"
#include "tests/support/checks.h"
#include "tests/support/courses.h"
#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "ui/lesson/prose_view.h"

using namespace impulse;

namespace {

constexpr auto example = "docs/example-course";

bool pack(const Folder& folder, const QString& course, const QString& name) {
  return runProgram({"course", "pack", course, "--out", name, "--for-students"}, {folder.path()})
             .exitCode == 0;
}

void openByDialog(Driver& user, const QString& path) {
  user.answerFileDialog(path, [&] { user.press(Qt::Key_O, Qt::ControlModifier); });
}

void drop(Driver& user, const QString& path) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent event({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(user.window().windowHandle(), &enter);
  QApplication::sendEvent(user.window().windowHandle(), &event);
  settle();
}

void nudge(Driver& user, const QString& slider, int notches) {
  for (int i = 0; i < notches; ++i) QTest::keyClick(&user.find(slider), Qt::Key_Right);
}

void answer(Driver& user, const QString& typed) {
  user.type("numberAnswer", typed);
  user.click("submitAnswer");
}

QString standings(Driver& user) {
  settle();
  QStringList all;
  for (int i = 1; user.shows(QString("standing%1").arg(i)); ++i)
    all << user.text(QString("standing%1").arg(i));
  return all.join("; ");
}

void followFirstLink(Driver& user) {
  for (ProseView* view : user.find("page").findChildren<ProseView*>()) {
    if (view->document().prose().links.empty()) continue;
    view->setFocus(Qt::TabFocusReason);
    return user.press(Qt::Key_Return);
  }
}

// Returns what the dialog said of the tasks.
QString handIn(Driver& user, const QString& name, const QString& path) {
  QString tally;
  user.answerFileDialog(path, [&] {
    user.inPopup([&] { user.click("handIn"); },
                 [&](QWidget& dialog) {
                   tally = user.text("handInTally");
                   retype(dialog.findChild<QLineEdit*>("studentName"), name);
                   QTest::keyClick(&dialog, Qt::Key_Return);
                 });
  });
  return tally;
}

// The cells from the status to the total.
QString pointsFor(const Folder& folder, const QString& file) {
  const Outcome outcome = runProgram({"course", "grade", "course", file}, {folder.path()});
  return outcome.out.section('\n', 1, 1).section(',', 3, 8);
}

}  // namespace

class HomeworkTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase() { setInterpreterProgram(IMPULSE_PROGRAM); }
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void aCourseIsPackedDoneHandedInAndGraded() {
    const Folder folder;
    copyCourse(example, folder, "course");
    QVERIFY(pack(folder, "course", "week1.ilcourse"));
    {
      Learner student(folder);
      drop(student, folder.path("week1.ilcourse"));
      QCOMPARE(student.text("courseTitle"), "Week 1: Falling");
      QVERIFY(std::ranges::any_of(student.window().findChildren<QAction*>(), [](QAction* each) {
        return each->text().startsWith("The whole &course") && each->isEnabled();
      }));
      QCOMPARE(standings(student), "not answered; not answered; not solved; not written");
      student.click("drop");
      student.click("answer1");
      student.click("answer2");
      QVERIFY(student.session().model.view().locked);
      student.click("commitAnswer");
      QVERIFY(!student.session().model.view().locked && !student.shows("reply2"));
      student.click("answer3");
      student.press(Qt::Key_R, Qt::ControlModifier);
      QVERIFY(!student.shows("commitAnswer"));

      student.click("nextPage");
      answer(student, "5 kg");
      VERIFY_SAYS(student.text("numberVerdict"), "does not convert to m");
      answer(student, "508,3 cm");
      VERIFY_SAYS(student.text("numberVerdict"), "hand-in as 5.083\u00a0m");

      student.click("nextPage");
      QVERIFY(!student.shows("solution"));
      nudge(student, "ball.velocity.x", 4);
      nudge(student, "ball.velocity.y", 6);
      QCOMPARE(student.text("challengeHeading"), "CHALLENGE · SOLVED ✓");
      nudge(student, "ball.velocity.y", 1);  // Playing on loses nothing.
    }
    Learner student(folder);
    QCOMPARE(student.find<QAbstractButton>("start").text(), "Continue Week 1: Falling ›");
    student.click("start");
    QCOMPARE(student.text("pageTitle"), "Hit the mark");
    VERIFY_NEAR(student.value("ball.x"), 4, 1e-9);
    QVERIFY(student.shows("success"));

    student.click("nextPage");
    QVERIFY(!student.shows("showSolution"));
    student.write(
        "function fallStep(b, g, h) { if (b.invMass) b.velocity = add(b.velocity, scale(g, h)); "
        "b.position = add(b.position, scale(b.velocity, h)); b.angle += h * b.omega; }");
    student.run();
    QVERIFY(student.model().marking()->passed());
    student.click("nextPage");
    QCOMPARE(standings(student), "answered; answered; solved; passed");
    QCOMPARE(handIn(student, "Student 7", folder.path("7.ilwork")), "Every task is done.");
    VERIFY_SAYS(student.text("noticeText"), "7.ilwork");
    QCOMPARE(pointsFor(folder, "7.ilwork"), "graded,1,2,2,5,10");
    QVERIFY(QFile::exists(folder.path("engine/courses/falling-week-1/throw/fallStep.js")));

    replaceIn(folder, "course/throw/lesson.md", "fallStep(body, gravity, h)",
              "fallStep(body, gravity, 2 * h)");
    QVERIFY(pack(folder, "course", "corrected.ilcourse"));
    drop(student, folder.path("corrected.ilcourse"));
    VERIFY_SAYS(standings(student), "solved; to do again: it no longer passes");
  }

  void successThatIsOnlyClaimedScoresNothing() {
    const Folder folder;
    copyCourse(example, folder, "course");
    QVERIFY(pack(folder, "course", "week1.ilcourse"));
    folder.write("progress.json", R"({"format": 2, "pages": [
      {"lesson": "course:falling-week-1/throw", "page": "Hit the mark", "solved": true,
       "inputs": {"ball.position": [2, 3.1]}},
      {"lesson": "course:falling-week-1/throw", "page": "Write the step", "exercise": {"passed": "0"}}]})");
    Learner student(folder);
    openByDialog(student, folder.path("week1.ilcourse"));
    VERIFY_SAYS(handIn(student, "Student 8", folder.path("No. 8")), "4 of 4 tasks are not done");
    QVERIFY(QFile::rename(folder.path("No. 8.ilwork"), folder.path("8.ilwork")));
    QCOMPARE(pointsFor(folder, "8.ilwork"), "graded,0,0,0,0,0");
    replaceIn(folder, "8.ilwork", R"("inputs")", R"("solved": true, "inputs")");
    QCOMPARE(pointsFor(folder, "8.ilwork"), "damaged,,,,,");
  }

  void gradingLosesNobodyAndWarnsOfAWrongKey() {
    const Folder folder;
    copyCourse(example, folder, "course");
    QDir(folder.path()).mkdir("in");
    folder.write("in/7.txt",
                 R"({"format": 1, "course": "falling-week-1", "name": "Student 7", "pages": []})");
    folder.write("in/8.zip", "PK");
    const auto grade = [&](const char* name) {
      return runProgram({"course", "grade", folder.path("course"), folder.path(name), "--out",
                         folder.path("a.csv")});
    };
    const Outcome good = grade("in");
    VERIFY_SAYS(good.err, "8.zip\", which is no hand-in");
    QVERIFY2(!good.err.contains("warning"), qPrintable(good.err));
    QCOMPARE(grade("inn").exitCode, 2);
    VERIFY_SAYS(contentsOf(folder.path("a.csv")), "Student 7");

    replaceIn(folder, "course/drop/drop.json", "\"bodies\"",
              R"("settings": {"gravity": [0, -1]}, "bodies")");
    VERIFY_SAYS(grade("in").err, "warning: " + folder.path("course/drop/lesson.md"));
    const Outcome packed =
        runProgram({"course", "pack", folder.path("course"), "--out", folder.path("a.ilcourse")});
    VERIFY_SAYS(packed.err, "the engine gives");
  }

  void progressSurvivesAMoveARemovalAndACorrection() {
    const Folder folder;
    copyCourse(example, folder, "course");
    QVERIFY(pack(folder, "course", "week1.ilcourse"));
    {
      Learner student(folder);
      openByDialog(student, folder.path("week1.ilcourse"));
      student.click("task1");
      student.click("answer2");
      student.click("commitAnswer");
      student.click("nextPage");
      student.click("numberAnswer");
      student.type("numberAnswer", "5");
      student.press(Qt::Key_H, Qt::ControlModifier);
      VERIFY_SAYS(student.text("courseTally_falling-week-1"), "2 of ");
      VERIFY_SAYS(student.text("tally"), "0 of ");
    }
    QFile::rename(folder.path("week1.ilcourse"), folder.path("moved.ilcourse"));
    Learner student(folder);
    student.answerFileDialog(folder.path("moved.ilcourse"),
                             [&] { student.click("findCourse_falling-week-1"); });
    QCOMPARE(standings(student), "answered; answered; not solved; not written");
    student.click("leaveCourse");
    QVERIFY(!student.shows("findCourse_falling-week-1"));
    student.click("removeCourse_falling-week-1");
    QVERIFY(!student.shows("courseShelf"));

    replaceIn(folder, "course/course.yaml", "Week 1: Falling", "Week one");
    replaceIn(folder, "course/course.yaml", "01-time-steps, drop, throw", "throw, drop");
    replaceIn(folder, "course/drop/lesson.md", "answers:\n",
              "answers:\n  - {text: Not at all, is: 0, reply: No.}\n");
    QVERIFY(pack(folder, "course", "corrected.ilcourse"));
    drop(student, folder.path("corrected.ilcourse"));
    QCOMPARE(standings(student), "not solved; not written; answered; answered");
    student.click("task3");
    QVERIFY(student.find<QAbstractButton>("answer3").isChecked());
    student.click("nextPage");
    QCOMPARE(student.find<QLineEdit>("numberAnswer").text(), "5");

    replaceIn(folder, "course/drop/lesson.md", "unit: m\n", "unit: cm\n");
    QVERIFY(pack(folder, "course", "corrected.ilcourse"));
    drop(student, folder.path("corrected.ilcourse"));
    student.click("task4");
    VERIFY_SAYS(student.text("numberVerdict"), "hand-in as 500\u00a0cm");

    replaceIn(folder, "course/course.yaml", "falling-week-1", "another");
    QVERIFY(pack(folder, "course", "another.ilcourse"));
    drop(student, folder.path("another.ilcourse"));
    QCOMPARE(standings(student), "not solved; not written; not answered; not answered");
  }

  void anInstructorsFolderRepliesLinksAndReloads() {
    const Folder folder;
    Learner instructor(folder);
    drop(instructor, copyCourse(example, folder, "course"));
    instructor.click("throw");
    followFirstLink(instructor);
    QCOMPARE(instructor.text("pageTitle"), "Let go");
    followFirstLink(instructor);
    QVERIFY(instructor.window().course().inCurriculum());
    QCOMPARE(instructor.window().course().lesson()->id, "01-time-steps");
    instructor.click("homeButton");
    instructor.click("task2");
    answer(instructor, "5");
    VERIFY_SAYS(instructor.text("numberVerdict"), "It is not 5");
    VERIFY_SAYS(instructor.find<ProseView>("numberReply").plainText(), "overshoot");
    instructor.click("showAnswer");
    VERIFY_SAYS(instructor.text("numberVerdict"), "5.08333");
    answer(instructor, "61/12");
    VERIFY_SAYS(instructor.text("numberVerdict"), "is right");

    replaceIn(folder, "course/course.yaml", "01-time-steps, ", "");
    QTRY_COMPARE(instructor.window().course().curriculum()->lessons.size(), 2);
    QCOMPARE(instructor.text("pageTitle"), "How far");
    replaceIn(folder, "course/course.yaml", "drop, ", "");
    QTRY_VERIFY(instructor.shows("courseTitle") && !instructor.shows("drop"));
  }

  void theManualsExampleIsTheOneThatIsChecked() {
    const Outcome outcome = runProgram({"lessons", "check", sourcePath(example)});
    QCOMPARE(outcome.err, "");
    QCOMPARE(outcome.out.count("\tok\n"), 3);
    const QString manual = contentsOf(sourcePath("docs/teaching.md"));
    VERIFY_SAYS(manual, contentsOf(sourcePath(example) + "/course.yaml"));
    const QString lesson = contentsOf(sourcePath(example) + "/drop/lesson.md");
    VERIFY_SAYS(manual, lesson.mid(lesson.indexOf("```question")));
  }
};

QTEST_MAIN(HomeworkTest)
#include "homework_test.moc"
