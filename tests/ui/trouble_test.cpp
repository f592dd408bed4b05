#include <QLabel>
#include <QPainter>
#include <QTest>
#include <csignal>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/export/picture_file.h"

#ifdef Q_OS_UNIX
#include <sys/resource.h>
#endif

using namespace impulse;

class TroubleTest : public QObject {
  Q_OBJECT

 private slots:
  void degeneratePointsExplainThemselvesAndRecoverInOneDrag() {
    user_.openLesson("05", 1);
    user_.grab({1, 3});
    user_.dragTo({0, 0});
    VERIFY_SAYS(user_.caption(), "There is no hull");
    user_.dragTo({2, 0.25});
    VERIFY_SAYS(user_.caption(), "There is no hull");
    user_.dragTo({2, 2.25});
    VERIFY_NEAR(user_.value("polygon.area"), 4, 0.05);
    user_.release();
  }

  void aBrokenFileIsNamedAndThePageStays() {
    const Folder folder;
    user_.openLesson("05", 1);
    open(folder.write("scene.json", "{\n\"bodys\": []\n}"));
    VERIFY_SAYS(user_.text("noticeText"),
                "scene.json:2: unknown key \"bodys\"; did you mean \"bodies\"?");
    open(folder.write("lesson.md", "---\ntitle: Mine\n---\n# One\n```polygon\npoints: 3\n```\n"));
    VERIFY_SAYS(user_.text("noticeText"), "lesson.md:6: \"points\" must be a list");
    QCOMPARE(user_.text("pageTitle"), "Where does it balance?");
  }

  void aFailedExportSaysWhyAndLeavesTheFileWhole() {
#ifndef Q_OS_UNIX
    QSKIP("This system has no limit on the size of a file.");
#else
    const Folder folder;
    const QString path = folder.write("chart.svg", "the old chart");
    user_.openLesson("21", 2);
    // As on a full disk, a write fails part of the way through.
    rlimit usual{};
    getrlimit(RLIMIT_FSIZE, &usual);
    const rlimit small{4096, usual.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &small);
    user_.answerFileDialog(path, [&] { user_.pickExport("SVG"); });
    setrlimit(RLIMIT_FSIZE, &usual);
    VERIFY_SAYS(user_.text("noticeText"),
                "The export failed. " + path + ": cannot write it: File too large");
    QCOMPARE(contentsOf(path), "the old chart");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"chart.svg"});
#endif
  }

  void aBlowUpPausesNamesTheBodyAndRewinds() {
    const Folder folder;
    open(
        folder.write("wild.json", contentsOf(sourcePath("resources/scenes/chain.json"))
                                      .replace("\"frequency\": 0", "\"beta\": 1e9, \"gamma\": 0")));
    user_.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(!user_.session().player.playing(), 60'000);
    VERIFY_SAYS(user_.text("noticeText"), "unstable");
    user_.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(!user_.session().player.playing(), 60'000);
    VERIFY_SAYS(user_.caption(), QString("blew up in frame %1: the body \"upper\"")
                                     .arg(user_.timeline().cursor().frame + 1));
    user_.press(Qt::Key_J, Qt::ShiftModifier, 3);
    user_.press(Qt::Key_Home);
    QCOMPARE(user_.value("upper.x"), 0.8);
    QVERIFY(!user_.caption().contains("blew up"));
  }

  // Nothing can be written under a plain file, even by root.
  void aHomeThatCannotBeWrittenIsSaidOnceAndTheLessonGoesOn() {
    const Folder folder;
    {
      Driver user({(folder.write("file", "") + "/progress.json").toStdString()});
      user.openLesson("05", 1);
      QTRY_VERIFY(user.shows("noticeText"));
      VERIFY_SAYS(user.text("noticeText"), "Your progress will not be kept");
      user.press(Qt::Key_PageDown);
      QVERIFY(!user.shows("noticeText"));
      QCOMPARE(user.window().course().progress().pages.size(), 2U);
    }
    user_.activate();
  }

  void usersTextStaysText() {
    const Folder folder;
    const QByteArray id = "=<b>a</b>&$x$";
    open(folder.write("odd.json", contentsOf(sourcePath("resources/scenes/chain.json"))
                                      .replace("\"top\"", '"' + id + '"')
                                      .replace("A weight on three rods", id)));
    user_.press(Qt::Key_F, {}, 5);
    QCOMPARE(user_.find<QLabel>("pageTitle").textFormat(), Qt::PlainText);
    VERIFY_SAYS(user_.caption(), id);
    user_.answerFileDialog(folder.path("a.svg"), [&] { user_.pickExport("SVG"); });
    const QStringList texts = svgTexts(contentsOf(folder.path("a.svg")));
    QVERIFY(texts.contains(id) && texts.contains(id + ".error"));
    user_.answerFileDialog(folder.path("a.csv"), [&] { user_.pickExport("CSV"); });
    QCOMPARE(Table(contentsOf(folder.path("a.csv"))).header().value(2), "'" + id + ".error");
  }

  void noCharacterMakesAnSvgIllFormed() {
    QString odd = "a\uFFFE\uFFFF";
    for (char16_t c = 1; c < ' '; ++c) odd += QChar(c);
    odd += QChar(0xD800);
    const std::string svg = svgBytes({{400, 100}, odd.toStdString(), [&](QPainter& painter) {
                                        painter.drawText(0, 50, odd + "z");
                                      }});
    const QString text = svgTexts(QByteArray::fromStdString(svg)).join("");
    QVERIFY(text.contains('a') && text.contains('z'));
  }

 private:
  void open(const QString& path) {
    user_.answerFileDialog(path, [&] { user_.press(Qt::Key_O, Qt::ControlModifier); });
    settle();
  }

  Driver user_;
};

QTEST_MAIN(TroubleTest)
#include "trouble_test.moc"
