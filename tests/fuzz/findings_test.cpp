#include <QDir>
#include <QTest>

#include "tests/fuzz/readers.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;

class FindingsTest : public QObject {
  Q_OBJECT

 private slots:
  // Each once crashed or hung the reader that its name starts with.
  void whatTheFuzzersFoundIsReadOrRefused_data() {
    QTest::addColumn<QString>("path");
    for (const QFileInfo& file : QDir(sourcePath("tests/data/findings")).entryInfoList(QDir::Files))
      QTest::newRow(qPrintable(file.fileName())) << file.filePath();
  }
  void whatTheFuzzersFoundIsReadOrRefused() {
    QFETCH(QString, path);
    const QString refusal = feed(QFileInfo(path).fileName().section('-', 0, 0), path);
    QVERIFY2(refusal.isEmpty() || refusal == "Canceled." || refusal.contains("input.md"),
             qPrintable(refusal));
  }

  void theFuzzersReachPastTheReaders() {
    const auto refusal = [](const char* reader, const QString& file) {
      return feed(reader, sourcePath("tests/data/" + file));
    };
    QCOMPARE(refusal("points", "answers/points/wkt.txt"), "");
    QCOMPARE(refusal("scene", "formats/scene-1.json"), "");
    QCOMPARE(refusal("experiment", "formats/experiment-1.ilab"), "");
    QCOMPARE(refusal("log", "answers/trajectories/rope-drop.csv"), "");
    QCOMPARE(refusal("lesson", "formats/lesson-1/lesson.md"), "");
    QCOMPARE(refusal("course", "formats/course-1/course.yaml"), "");
    QCOMPARE(refusal("pack", "formats/course-1.ilcourse"), "");
    QCOMPARE(refusal("handin", "formats/hand-in-1.ilwork"), "");
    QCOMPARE(refusal("site", "formats/site-1.json"), "");
    VERIFY_SAYS(refusal("scene", "answers/scenes/bad-key.json"), "unknown key");
  }

 private:
  static QString feed(const QString& reader, const QString& path) {
    return QString::fromStdString(feedReader(reader.toStdString(), contentsOf(path).toStdString()));
  }
};

QTEST_GUILESS_MAIN(FindingsTest)
#include "findings_test.moc"
