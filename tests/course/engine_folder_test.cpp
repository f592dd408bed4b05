// `exercises start`. tests/javascript runs what it writes.

#include <QDir>
#include <QTest>

#include "course/exercise/syllabus.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

class EngineFolderTest : public QObject {
  Q_OBJECT

 private slots:
  void itWritesStartersOrSolutions() {
    const Folder folder;
    QCOMPARE(runProgram({"exercises", "start", folder.path("new/bare")}).exitCode, 0);
    QCOMPARE(runProgram({"exercises", "start", folder.path("done"), "--solved"}).exitCode, 0);
    QVERIFY(!builtInSyllabus().empty());
    for (const Assignment& each : builtInSyllabus()) {
      const QString name = QString::fromStdString(each.exercise().fileName());
      QVERIFY2(!QFile::exists(":/kit/" + name) && name != "files.js" && name != "scenes.js",
               qPrintable(name));
      QCOMPARE(contentsOf(folder.path("new/bare/" + name)).toStdString(), each.exercise().starter);
      QCOMPARE(contentsOf(folder.path("done/" + name)).toStdString(), each.exercise().solution);
    }
  }

  void itOverwritesNothing() {
    const Folder folder;
    folder.write("step.js", "");
    folder.write("index.html", "mine");
    QVERIFY(QFile::link(folder.path("elsewhere"), folder.path("main.js")));
    const Outcome outcome = runProgram({"exercises", "start", folder.path(), "--solved"});
    QCOMPARE(outcome.exitCode, 0);
    VERIFY_SAYS(outcome.err, "kept 3 files");
    QCOMPARE(contentsOf(folder.path("step.js")), "");
    QCOMPARE(contentsOf(folder.path("index.html")), "mine");
    QVERIFY(!QFile::exists(folder.path("elsewhere")));
    QVERIFY(QFile::exists(folder.path("scenes/ladder/fall.json")));
  }

  void itRefusesWhatIsNoFolder() {
    const Folder folder;
    const auto refusal = [&](const QStringList& words) {
      const Outcome outcome =
          runProgram(QStringList{"exercises"} + words, {.folder = folder.path()});
      return outcome.exitCode == 2 ? outcome.err : "(accepted)";
    };
    VERIFY_SAYS(refusal({"start", folder.write("file", "text")}), "cannot make this folder");
    VERIFY_SAYS(refusal({"start", ""}), "no name");
    VERIFY_SAYS(refusal({"start"}), "which folder");
    VERIFY_SAYS(refusal({"start", "a", "b"}), "b");
    VERIFY_SAYS(refusal({"list", "--solved"}), "--solved is for");
    QCOMPARE(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
             QStringList{"file"});
  }
};

QTEST_MAIN(EngineFolderTest)
#include "engine_folder_test.moc"
