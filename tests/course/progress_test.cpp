#include "course/lesson/progress.h"

#include <QTest>

#include "course/curriculum/curriculum.h"
#include "course/lesson/lesson_reader.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

QByteArray sample() {
  return contentsOf(sourcePath("tests/data/formats/progress-1.json"));
}

std::optional<std::string> see(ProgressFile& file, const std::string& page) {
  return file.update([&](Progress& progress) { progress.pages.try_emplace({"a", page}); });
}

QString textOf(const std::optional<std::string>& trouble) {
  return QString::fromStdString(trouble.value_or(""));
}

}  // namespace

class ProgressTest : public QObject {
  Q_OBJECT

 private slots:
  void format1OpensWholeAndSurvivesASave() {
    const Folder folder;
    const std::string path = folder.write("p.json", sample()).toStdString();
    ProgressFile file;
    QCOMPARE(textOf(file.open(path)), "");
    const Progress& progress = file.progress();
    QVERIFY(progress.theme == "dark" && progress.textScale == 1.2);
    const Progress::PageName last{"18-distance-joint", "The pull at the bottom"};
    QVERIFY(progress.last == last && progress.pages.at(last).answer == 1);
    QCOMPARE(progress.pagesDone(loadLesson(builtInLesson("18"))), 3);
    QCOMPARE(textOf(see(file, "“Größe” \\ \"1\"")), "");
    ProgressFile again;
    again.open(path);
    QVERIFY(again.progress() == progress && progress.pages.size() == 4);
  }

  void format2OpensWholeAndSurvivesASave() {
    const Folder folder;
    const std::string path =
        folder.write("p.json", contentsOf(sourcePath("tests/data/formats/progress-2.json")))
            .toStdString();
    ProgressFile file;
    QCOMPARE(textOf(file.open(path)), "");
    QCOMPARE(textOf(see(file, "one")), "");
    ProgressFile again;
    again.open(path);
    Progress progress = again.progress();
    QVERIFY(progress == file.progress());
    QVERIFY(progress.student == "Student 7" && progress.lastCourse == "sample-1");
    QCOMPARE(progress.courseWith("sample-1")->last->second, "Aim");
    const Progress::Record& aim = progress.pages.at({"course:sample-1/second", "Aim"});
    QCOMPARE(spelled(aim.inputs.at(0)), "ball.velocity.x=4");
    const Curriculum course =
        loadCurriculum(sourcePath("tests/data/formats/course-1").toStdString());
    QCOMPARE(progress.pagesDone(course.lessons[1]), 2);

    progress.forgetPages("sample");
    progress.forgetPages("");
    QCOMPARE(progress.pages.size(), 3);
    progress.forgetPages("sample-1");
    QVERIFY(progress.pages.empty());
  }

  void aShownSolutionSurvivesASaveAndIsNotDone() {
    const Folder folder;
    const std::string path =
        folder.write("p.json", contentsOf(sourcePath("tests/data/formats/progress-1-shown.json")))
            .toStdString();
    ProgressFile file;
    QCOMPARE(textOf(file.open(path)), "");
    QCOMPARE(textOf(see(file, "one")), "");
    ProgressFile again;
    again.open(path);
    const Lesson shown = loadLesson(builtInLesson("15")), solved = loadLesson(builtInLesson("18"));
    QCOMPARE(again.progress().solutionsShown(shown), 1);
    QCOMPARE(again.progress().pagesDone(shown), 0);
    QCOMPARE(again.progress().solutionsShown(solved), 0);
    QCOMPARE(again.progress().pagesDone(solved), 1);
  }

  void aPageWithAQuestionIsNotDoneByBeingSeen() {
    const Lesson lesson = loadLesson(builtInLesson("18"));
    Progress progress;
    for (const Page& page : lesson.pages) progress.pages.try_emplace({lesson.id, page.title});
    QCOMPARE(progress.pagesDone(lesson),
             std::ssize(lesson.pages) - 3);  // A prediction, a challenge and an exercise.
  }

  void anExercisesStandingAndTheFolderSurviveASave() {
    const Folder folder;
    const std::string path = folder.write("p.json", sample()).toStdString();
    ProgressFile file;
    file.open(path);
    QCOMPARE(textOf(see(file, "one")), "");
    QVERIFY(!contentsOf(folder.path("p.json")).contains("engine_folder"));
    file.update([](Progress& progress) {
      progress.engineFolder = "/Übung";
      progress.pages[{"a", "passed"}].work = {digestOf("abc"), false, true};
      progress.pages[{"a", "changed"}].work = {digestOf("abc"), true, false};
    });
    ProgressFile again;
    QCOMPARE(textOf(again.open(path)), "");
    QVERIFY(again.progress() == file.progress());
    QVERIFY(again.progress().workOn({"a", "passed"}).passes());
    QVERIFY(!again.progress().workOn({"a", "changed"}).passes());
    // The start of the SHA-256 of "abc".
    QCOMPARE(again.progress().workOn({"a", "passed"}).passed, "ba7816bf8f01cfea");
  }

  void damageIsSetAsideEachTime() {
    const Folder folder;
    const QList<QByteArray> damaged{sample().left(90), QByteArray(64, '\0'), "[]",
                                    sample().replace("1.2", "\"big\"")};
    for (int i = 0; i < damaged.size(); ++i) {
      ProgressFile file;
      VERIFY_SAYS(textOf(file.open(folder.write("p.json", damaged[i]).toStdString())),
                  "It is kept as");
      QCOMPARE(textOf(see(file, "one")), "");
      QCOMPARE(contentsOf(folder.path("p.json.damaged" + (i > 0 ? QString::number(i + 1) : ""))),
               damaged[i]);
    }
    QCOMPARE(contentsOf(folder.path("p.json.damaged")), damaged[0]);
  }

  void aNewerFileIsLeftAlone() {
    const Folder folder;
    const QByteArray newer = R"({"format": 3, "medals": 3})";
    ProgressFile file;
    VERIFY_SAYS(textOf(file.open(folder.write("p.json", newer).toStdString())), "newer");
    see(file, "one");
    QCOMPARE(file.progress().pages.size(), 1);
    QCOMPARE(contentsOf(folder.path("p.json")), newer);
  }

  void twoProgramsShareAFile() {
    const Folder folder;
    std::array<ProgressFile, 2> files;
    for (ProgressFile& file : files) file.open(folder.path("new/p.json").toStdString());
    see(files[0], "one");
    see(files[1], "two");
    see(files[0], "three");
    QCOMPARE(files[0].progress().pages.size(), 3);
  }

  void aPlaceThatCannotBeWrittenIsReportedOnce() {
    const Folder folder;
    ProgressFile file;
    file.open((folder.write("file", "") + "/p.json").toStdString());
    VERIFY_SAYS(textOf(see(file, "one")), "will not be kept");
    QCOMPARE(textOf(see(file, "two")), "");
    QCOMPARE(file.progress().pages.size(), 2);
  }
};

QTEST_GUILESS_MAIN(ProgressTest)
#include "progress_test.moc"
