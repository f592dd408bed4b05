// The learner's folder, and the engine that is in it.

#include <QDesktopServices>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>

#include "course/exercise/engine_folder.h"
#include "course/lesson/document.h"
#include "tests/support/checks.h"
#include "tests/support/learner.h"
#include "tests/support/program.h"
#include "ui/charts/chart_view.h"

using namespace impulse;

namespace {

void openEnginePage(Learner& user) {
  const Course& course = user.window().course();
  const std::vector<Page>& pages = course.lessons()[course.indexOf("25")].pages;
  user.openLesson("25",
                  1 + static_cast<int>(std::ranges::find(pages, true, &Page::offersYourEngine) -
                                       pages.begin()));
  user.window().session().player.setPlaying(false);
}

void pickFromRunMenu(Learner& user, const QString& entry) {
  for (QAction* action : user.window().findChildren<QAction*>()) {
    if (action->text().remove('&').startsWith(entry)) action->trigger();
  }
}

bool awaitEngine(Learner& user) {
  settle();
  return QTest::qWaitFor([&] { return !user.window().workshop().engine.running(); },
                         Learner::patience);
}

// How far their engine's bodies are from ours, at the end of the run.
double lastDifference(Learner& user) {
  user.window().session().player.scrubTo(user.session().model.activity().lastPosition());
  return user.value("log.position_difference");
}

}  // namespace

class YourEngineTest : public QObject {
  Q_OBJECT

 public slots:
  void noteUrl(const QUrl& url) { opened_ = url; }

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void codeIsSavedAsItIsTypedAndOnLeaving() {
    const Folder folder;
    {
      Learner user(folder);
      user.openExercise("centroid");
      user.write("// one");
      QTRY_COMPARE(contentsOf(folder.path("engine/centroid.js")), "// one");
      QVERIFY(QFileInfo::exists(folder.path("engine/index.html")));
      user.keys(" two");
      user.click("nextPage");
      QCOMPARE(contentsOf(folder.path("engine/centroid.js")), "// one two");
      user.openExercise("area");
      user.write("// three");
    }
    QCOMPARE(contentsOf(folder.path("engine/area.js")), "// three");
  }

  void anOutsideEditReloadsAndCanBeUndone() {
    const Folder folder;
    Learner user(folder);
    user.openExercise("centroid");
    user.write("// mine");
    QTRY_COMPARE(contentsOf(folder.path("engine/centroid.js")), "// mine");
    folder.write("engine/centroid.js", "// theirs\r\n");
    QTRY_COMPARE(user.code(), "// theirs\n");
    QTest::qWait(600);
    QCOMPARE(contentsOf(folder.path("engine/centroid.js")), "// theirs\r\n");
    user.press(Qt::Key_Z, Qt::ControlModifier);
    QCOMPARE(user.code(), "// mine");
  }

  void anOutsideEditThatMeetsTypingLosesNeither() {
    const Folder folder;
    startEngineFolder(folder.path("engine").toStdString(), false);
    Learner user(folder);
    user.openExercise("centroid");
    user.editor().replace("// mine");
    folder.write("engine/centroid.js", "// theirs");
    QTRY_VERIFY(user.shows("notice"));
    VERIFY_SAYS(user.text("noticeText"), "centroid.outside-1.js");
    QCOMPARE(user.code(), "// mine");
    QCOMPARE(contentsOf(folder.path("engine/centroid.js")), "// mine");
    QCOMPARE(contentsOf(folder.path("engine/centroid.outside-1.js")), "// theirs");
  }

  void aPassDoesNotOutliveAnEditMadeWhileTheProgramWasClosed() {
    const Folder folder;
    startEngineFolder(folder.path("engine").toStdString(), true);
    {
      Learner user(folder);
      user.openExercise("area");
      QCOMPARE(user.run(), "✓ It passes");
    }
    folder.write("engine/area.js", "function area() { return 0; }");
    Learner user(folder);
    VERIFY_SAYS(user.text("engineTally"), "0 of ");
    VERIFY_SAYS(user.find("part_area").accessibleDescription(), "changed since it passed");
  }

  void aFailedSaveSaysSoAndKeepsTheText() {
    const Folder folder;
    folder.write("engine", "a file where the folder should be");
    Learner user(folder);
    user.openExercise("centroid");
    user.write("// mine");
    QTRY_VERIFY(user.shows("notice"));
    VERIFY_SAYS(user.text("noticeText"), "not saved");
    QCOMPARE(user.text("fileState"), "Not saved");
    user.openExercise("area");
    user.inPopup([&] { QVERIFY(!user.window().close()); },
                 [](QWidget& question) {
                   qobject_cast<QMessageBox*>(&question)->button(QMessageBox::Cancel)->click();
                 });
    QFile::remove(folder.path("engine"));
    QTRY_COMPARE(contentsOf(folder.path("engine/centroid.js")), "// mine");
  }

  void anotherFolderIsRemembered() {
    const Folder folder;
    QDir().mkpath(folder.path("other"));
    folder.write("other/centroid.js", "// over there");
    {
      Learner user(folder);
      user.openExercise("centroid");
      user.write("// here");
      user.inPopup(
          [&] { user.find<QPushButton>("codeFolder").menu()->actions().back()->trigger(); },
          [&](QWidget& dialog) {
            // As if pasted. Typed key by key, Qt's own dialog keeps the first "/" selected.
            auto* name = dialog.findChild<QLineEdit*>("fileNameEdit");
            name->setText(folder.path("other"));
            QTest::keyClick(name, Qt::Key_Return);
          });
      QCOMPARE(QString::fromStdString(user.window().workshop().files.folder()),
               folder.path("other"));
      QCOMPARE(user.code(), "// over there");
    }
    QCOMPARE(contentsOf(folder.path("engine/centroid.js")), "// here");
    Learner user(folder);
    QCOMPARE(user.text("folderOfEngine"), folder.path("other"));
    user.openExercise("centroid");
    QCOMPARE(user.code(), "// over there");
  }

  void aCopiedLessonsExerciseHasAFileOfItsOwn() {
    const Folder folder;
    const QString copy = folder.path("05-centroid");
    QCOMPARE(runProgram({"lessons", "copy", "05", copy}).exitCode, 0);
    Learner user(folder);
    user.openExercise("centroid");
    const int page = user.window().course().pageIndex();
    user.write("// built in");
    user.window().course().open(loadFile(copy.toStdString()), page);
    settle();
    VERIFY_SAYS(user.code(), "function centroid");
    const std::string solution = user.window().course().exercise()->solution;
    user.editor().replace(solution);
    QCOMPARE(user.run(), "✓ It passes");
    QCOMPARE(contentsOf(folder.path("engine/centroid.js")), "// built in");
    QCOMPARE(contentsOf(folder.path("engine/lessons/05-centroid/centroid.js")).toStdString(),
             solution);
    user.press(Qt::Key_H, Qt::ControlModifier);
    VERIFY_SAYS(user.text("engineTally"), "0 of ");
  }

  void theirEngineIsAGhostOnThePagesChartsAndFollowsTheScene() {
    const Folder folder;
    startEngineFolder(folder.path("engine").toStdString(), true);
    Learner user(folder);
    openEnginePage(user);
    const auto logs = [&]() -> const AttachedLogs& { return user.session().model.scene()->logs(); };
    QVERIFY(logs().empty());
    QTest::mouseClick(&user.find("runEngine"), Qt::LeftButton);
    QVERIFY(awaitEngine(user));
    VERIFY_SAYS(user.text("engineStatus"), "The ghost is your engine");
    QVERIFY(user.session().player.playing());
    VERIFY_NEAR(lastDifference(user), 0, 1e-6);
    QVERIFY(logs().ghost(user.timeline()).has_value());
    QCOMPARE(user.charts().size(), 2);
    for (const ChartView* chart : user.charts()) QCOMPARE(chart->shown().series.size(), 2);

    const std::string before = logs().shown().log->text;
    user.slide("iterations", 0);
    QVERIFY(awaitEngine(user));
    QVERIFY(logs().shown().log->text != before);
    VERIFY_NEAR(lastDifference(user), 0, 1e-6);

    folder.write("engine/step.js", "function step() { throw new Error('<b>oops'); }");
    QTest::mouseClick(&user.find("runEngine"), Qt::LeftButton);
    QVERIFY(awaitEngine(user));
    VERIFY_SAYS(user.text("engineStatus"), "<b>oops");
    QVERIFY(logs().empty());
    QCOMPARE(user.charts().size(), 2);
  }

  void theMenuRunsTheirEngineOnAnyScene() {
    const Folder folder;
    startEngineFolder(folder.path("engine").toStdString(), true);
    Learner user(folder);
    user.openScene("resources/ladder/rope.json");
    pickFromRunMenu(user, "Run my engine");
    QVERIFY(awaitEngine(user));
    VERIFY_SAYS(user.text("noticeText"), "The ghost is your engine");
    VERIFY_NEAR(lastDifference(user), 0, 1e-6);
  }

  void theirEngineClimbsTheLadderAsFarAsItIsRight() {
    const Folder folder;
    Learner user(folder);
    openEnginePage(user);
    const auto climb = [&](const char* button) {
      QTest::mouseClick(&user.find(button), Qt::LeftButton);
      settle();
      return QTest::qWaitFor([&] { return !user.find("cancelLadder").isEnabled(); },
                             Learner::patience)
                 ? user.text("climbSummary")
                 : "(still climbing)";
    };
    VERIFY_SAYS(climb("climbLadder"), "0 passed, 0 failed");
    QVERIFY(!user.shows("engineCommand"));
    startEngineFolder(folder.path("engine").toStdString(), true);
    VERIFY_SAYS(climb("runLadder"), QString("%1 passed, 0 failed").arg(ladder().size()));
    folder.write("engine/step.js", "function step() {}");
    VERIFY_SAYS(climb("runLadder"), QString("0 passed, %1 failed").arg(ladder().size()));
  }

  void takingItAwayShowsAWholeFolder() {
    const Folder folder;
    QDesktopServices::setUrlHandler("file", this, "noteUrl");
    Learner user(folder);
    openEnginePage(user);
    QTest::mouseClick(&user.find("takeEngine"), Qt::LeftButton);
    QDesktopServices::unsetUrlHandler("file");
    QCOMPARE(opened_.toLocalFile(), folder.path("engine"));
    QVERIFY(QFileInfo::exists(folder.path("engine/main.js")));
  }

 private:
  QUrl opened_;
};

QTEST_MAIN(YourEngineTest)
#include "your_engine_test.moc"
