#include "course/exercise/work_file.h"

#include <QDir>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

class WorkFileTest : public QObject {
  Q_OBJECT

 private slots:
  void nothingIsWrittenBeforeTheFirstEdit() {
    const Folder folder;
    WorkFile file(folder.path("a/b/f.js").toStdString(), "starter");
    file.sync();
    QCOMPARE(file.text(), "starter");
    QVERIFY(!QFileInfo::exists(folder.path("a")));
    file.edit("größe");
    QVERIFY(file.isUnsaved() && file.sync().saved && !file.isUnsaved());
    QCOMPARE(contentsOf(folder.path("a/b/f.js")), "größe");
  }

  void aFileThatIsOnlyReadKeepsItsBytes() {
    const Folder folder;
    const QByteArray bytes = "\xef\xbb\xbfone\r\ntwo\r\n";
    WorkFile file(folder.write("f.js", bytes).toStdString(), "starter");
    file.sync();
    QCOMPARE(file.text(), "one\ntwo\n");
    QCOMPARE(contentsOf(folder.path("f.js")), bytes);
  }

  void aPollWaitsForAnOutsideSaveToHoldStill() {
    const Folder folder;
    WorkFile file(folder.write("f.js", "old").toStdString(), "starter");
    folder.write("f.js", "");
    QVERIFY(!file.poll().reloaded);
    folder.write("f.js", "new");
    QVERIFY(!file.poll().reloaded);
    QVERIFY(file.poll().reloaded);
    QCOMPARE(file.text(), "new");
  }

  void aFileThatCannotBeReadIsNotOverwritten() {
    const Folder folder;
    const QByteArray bytes((1 << 20) + 1, 'x');
    WorkFile file(folder.write("f.js", bytes).toStdString(), "starter");
    VERIFY_SAYS(QString::fromStdString(file.trouble()), "f.js: larger than the limit");
    file.edit("typed");
    QVERIFY(!file.sync().saved && file.isUnsaved());
    QVERIFY(contentsOf(folder.path("f.js")) == bytes);
    folder.write("f.js", "mended");
    QVERIFY(file.sync().saved && file.trouble().empty());
    QCOMPARE(contentsOf(folder.path("f.js")), "typed");
    QCOMPARE(contentsOf(folder.path("f.outside-1.js")), "mended");
  }

  void textThatCouldNotBeReadBackIsNotWritten() {
    const Folder folder;
    WorkFile file(folder.write("f.js", "good").toStdString(), "starter");
    for (const std::string& text : {std::string("a\0b", 3), std::string((1 << 20) + 1, 'x')}) {
      file.edit(text);
      QVERIFY(!file.sync().saved && !file.trouble().empty() && file.text() == text);
      QCOMPARE(contentsOf(folder.path("f.js")), "good");
    }
  }

  void unsavedTextGoesAlongToAnotherFolder() {
    const Folder folder;
    folder.write("blocked", "a file, not a folder");
    WorkFile file(folder.path("blocked/f.js").toStdString(), "starter");
    file.edit("typed");
    QVERIFY(!file.sync().saved);
    file.moveTo(folder.write("f.js", "earlier work").toStdString());
    QVERIFY(file.sync().saved);
    QCOMPARE(contentsOf(folder.path("f.js")), "typed");
    QCOMPARE(contentsOf(folder.path("f.outside-1.js")), "earlier work");
    file.moveTo(folder.write("g.js", "other work").toStdString());
    QVERIFY(file.sync().reloaded);
    QCOMPARE(file.text(), "other work");
  }

  // However typing and outside saves interleave, a sync leaves the latest of each in some file.
  void neitherSideIsEverLost() {
    const Folder folder;
    Dice dice(13);
    WorkFile file(folder.path("f.js").toStdString(), "starter");
    std::optional<QByteArray> typed, outside;
    int clashes = 0;
    for (int i = 0; i < 300; ++i) {
      const int kind = dice.below(3);
      if (kind == 0) file.edit(typed.emplace("typed " + QByteArray::number(i)).toStdString());
      if (kind == 1) folder.write("f.js", outside.emplace("outside " + QByteArray::number(i)));
      if (kind != 2) continue;
      const WorkFile::Outcome outcome = file.sync();
      QCOMPARE(contentsOf(folder.path("f.js")).toStdString(), file.text());
      if (typed || outside) QCOMPARE(contentsOf(folder.path("f.js")), typed ? *typed : *outside);
      if (typed && outside) {
        QCOMPARE(contentsOf(QString::fromStdString(outcome.setAside)), *outside);
        ++clashes;
      }
      typed = outside = std::nullopt;
    }
    QVERIFY(clashes > 10);
    QCOMPARE(QDir(folder.path()).entryList({"*.outside-*"}).size(), clashes);
  }
};

QTEST_GUILESS_MAIN(WorkFileTest)
#include "work_file_test.moc"
