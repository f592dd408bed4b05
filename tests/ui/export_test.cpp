#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QMenuBar>
#include <QProcess>
#include <QPushButton>
#include <QTest>
#include <QTimer>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "ui/canvas/canvas.h"

using namespace impulse;

namespace {

using Fields = std::vector<std::pair<const char*, QString>>;

// With no text, the control is clicked.
void fillIn(QWidget& dialog, const Fields& fields) {
  for (const auto& [name, text] : fields) {
    auto* control = dialog.findChild<QWidget*>(name);
    QVERIFY2(control != nullptr, name);
    if (qobject_cast<QComboBox*>(control) != nullptr) {
      QTest::keyClick(control, Qt::Key_Home);
      for (int i = 0; i < qobject_cast<QComboBox*>(control)->findText(text); ++i)
        QTest::keyClick(control, Qt::Key_Down);
    } else if (text.isEmpty()) {
      QTest::mouseClick(control, Qt::LeftButton, {}, {8, control->height() / 2});
    } else {
      retype(control, text);
    }
  }
}

QString textOf(const QWidget& dialog, const char* name) {
  return dialog.findChild<QWidget*>(name)->property("text").toString();
}

QString outputOf(const QString& program, const QStringList& words) {
  QProcess process;
  process.start(program, words);
  process.waitForFinished();
  return process.readAllStandardOutput();
}

double numberAfter(const QString& text, const QString& pattern) {
  return QRegularExpression(pattern + "([\\d.]+)").match(text).captured(1).toDouble();
}

QSizeF pointsOfPdf(const QString& path) {
  const QString info = outputOf("pdfinfo", {path});
  return {numberAfter(info, "Page size: +"), numberAfter(info, "Page size: +[\\d.]+ x ")};
}

// Where Poppler finds each word, in points.
QMultiMap<QString, QRectF> wordsOfPdf(const QString& path) {
  static const QRegularExpression word(
      R"re(<word xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<)re");
  QMultiMap<QString, QRectF> words;
  for (const QRegularExpressionMatch& each :
       word.globalMatch(outputOf("pdftotext", {"-bbox", path, "-"}))) {
    const auto at = [&](int i) { return each.captured(i).toDouble(); };
    words.insert(each.captured(5), {QPointF(at(1), at(2)), QPointF(at(3), at(4))});
  }
  return words;
}

Outcome chartOfRope(const QString& out, const QStringList& words) {
  return runProgram(QStringList{"chart", sourcePath("resources/scenes/rope.json"), "--steps", "120",
                                "--out", out} +
                    words);
}

}  // namespace

class ExportTest : public QObject {
  Q_OBJECT

 private slots:
  void init() {
    user_.window().preferences().remove("export");
    openRope();
  }

  void aPaperColumnIsLegible() {
    const Folder folder;
    QCOMPARE(chartOfRope(folder.path("a.pdf"), {"--size", "85x60mm"}).err, "");
    const QSizeF page = pointsOfPdf(folder.path("a.pdf"));
    QCOMPARE(page.toSize(), (QSizeF(85, 60) * 72 / 25.4).toSize());
    const QMultiMap<QString, QRectF> words = wordsOfPdf(folder.path("a.pdf"));
    QCOMPARE(words.count("time"), 1);
    for (const QRectF& box : words) {
      QVERIFY(box.height() >= 7 && QRectF({}, page).contains(box));
      const auto overlaps = [&](const QRectF& other) {
        return other.intersects(box.adjusted(0, 1, 0, -1));
      };
      QCOMPARE(std::ranges::count_if(words, overlaps), 1);
    }
    // From under its heading to the numbers of the x axis.
    const double lowerPlot = words.value("1.0").top() - words.value("accumulated").bottom();
    QVERIFY2(lowerPlot * 25.4 / 72 > 16, qPrintable(QString::number(lowerPlot)));

    chartOfRope(folder.path("b.pdf"), {"--size", "7x5in", "--font-size", "14", "--separate-x"});
    QCOMPARE(pointsOfPdf(folder.path("b.pdf")), QSizeF(504, 360));
    const QList<QRectF> times = wordsOfPdf(folder.path("b.pdf")).values("time");
    QCOMPARE(times.size(), 2);
    VERIFY_NEAR(times[0].width() / words.value("time").width(), 14.0 / 7, 0.01);
  }

  // A body that falls from rest, y = −5 t², passes −1.25 m at 0.5 s and −5 m at 1 s.
  void aYRangeCutsTheLineWhereItLeaves() {
    const Folder folder;
    const QString scene = folder.write(
        "fall.json",
        R"({"settings": {"hertz": 600}, "bodies": [{"id": "a", "shapes": [{"circle": 1}]}]})");
    runProgram({"chart", scene, "--steps", "1200", "--probe", "a.y", "--label", "height",
                "--y-range", "-5,-1.25", "--no-caption", "--out", folder.path("a.svg")});
    const QString svg = contentsOf(folder.path("a.svg"));
    const QStringList texts = svgTexts(svg.toUtf8());
    QVERIFY(texts.contains("height") && !texts.contains("a.y") && !texts.join("").contains("Hz"));
    QPolygonF line;
    QRectF plot;
    for (const auto& match :
         QRegularExpression(R"re(<polyline [^>]*points="(.*?) ?")re").globalMatch(svg)) {
      QPolygonF points;
      for (const QString& point : match.captured(1).split(' '))
        points << QPointF(point.section(',', 0, 0).toDouble(), point.section(',', 1).toDouble());
      const QRectF box = points.boundingRect();
      if (points.size() > 2) line = points;
      if (points.size() == 2 && box.width() > plot.width())
        plot.setCoords(box.left(), plot.top(), box.right(), plot.bottom());
      if (points.size() == 2 && box.height() > plot.height())
        plot.setCoords(plot.left(), box.top(), plot.right(), box.bottom());
    }
    QVERIFY(!line.isEmpty());
    const auto seconds = [&](QPointF point) {
      return 2 * (point.x() - plot.left()) / plot.width();
    };
    VERIFY_NEAR(seconds(line.front()), 0.5, 1.0 / 600);
    VERIFY_NEAR(seconds(line.back()), 1, 1.0 / 600);
    VERIFY_NEAR(line.front().y(), plot.top(), 0.01);
    VERIFY_NEAR(line.back().y(), plot.bottom(), 0.01);
  }

  void badOptionsAreRefused_data() {
    QTest::addColumn<QStringList>("words");
    QTest::addColumn<QString>("message");
    const auto row = [](const QString& line, const char* message) {
      QTest::newRow(message) << line.split(' ') << QString(message);
    };
    row("--size 8x6cm", "in pixels, mm or in");
    row("--size 85mmx2in", "such as 800x600 or 85x60mm");
    row("--size 8x6mm", "from 42.3x31.7mm to");
    row("--size 800.5x600", "whole pixels");
    row("--label a --probe bob.x", "names the --probe before it");
    row("--probe bob.x --label a --label b", "more than one --label");
    row("--y-range 2,1", "--y-range must be FROM,TO with the lower first");
    row("--y-range 0,1 --y-range 0,1 --y-range auto", "3 y ranges for 2 charts");
    row("--log --y-range 0,1", "must lie above 0");
    row("--charts 3", "there is no chart 3");
    row("--font-size 0", "must be from 4");
    row("--size 85x60mm --font-size 40", "leaves no room");
    row("--caption a --no-caption", "either --caption or --no-caption");
    row("--run-label a", "too many");
    row("--probe bob.x --new-chart", "between two probes");
  }
  void badOptionsAreRefused() {
    QFETCH(QStringList, words);
    QFETCH(QString, message);
    const Folder folder;
    const Outcome outcome = chartOfRope(folder.write("a.svg", "old"), words);
    QCOMPARE(outcome.exitCode, 2);
    VERIFY_SAYS(outcome.err, message);
    QCOMPARE(contentsOf(folder.path("a.svg")), "old");
  }

  void thePreviewsOptionsReachTheFileAndTheCommandAndAreRemembered() {
    const Folder folder;
    const QString title = "<b>&%1";
    user_.window().session().editor.addForks({parseOverride("warm_starting=false")});
    user_.answerFileDialog(folder.path("window"), [&] {
      inPreview(Qt::ControlModifier, {{"preset", "Paper column"},
                                      {"height", "50"},
                                      {"fontSize", "8"},
                                      {"title", title},
                                      {"caption", "Fig. 2"},
                                      {"chart1", ""},
                                      {"yFrom2", "-3"},
                                      {"name2", "pull"},
                                      {"runName1", "cold"},
                                      {"dark", ""},
                                      {"save", ""}});
    });
    const QByteArray svg = contentsOf(folder.path("window.svg"));
    VERIFY_SAYS(svg, R"(<svg width="85mm" height="50mm")");
    VERIFY_SAYS(svg, "<title>&lt;b&gt;&amp;%1</title>");
    const QStringList texts = svgTexts(svg);
    for (const QString& text : QStringList{title, "Fig. 2", "pull", "cold", "−3"})
      QVERIFY2(texts.contains(text), qPrintable(text));
    QVERIFY(!texts.contains("constraint error (m)"));

    user_.pickExport("Copy as command");
    QCOMPARE(runCopiedCommand(folder).err, "");
    QCOMPARE(contentsOf(folder.path("chart.svg")), svg);

    // The name's ending wins over the entry's, and the folder is the last one.
    user_.answerFileDialog("again.png", [&] { user_.pickExport("SVG"); });
    const QImage png(folder.path("again.png"));
    QCOMPARE(png.size(), (QSizeF(85, 50) * 300 / 25.4).toSize());
    QVERIFY(png.pixelColor(0, 0).lightness() < 60);

    user_.openScene("resources/scenes/chain.json");
    inPreview(Qt::ControlModifier, {}, [](QWidget& dialog) {
      QCOMPARE(textOf(dialog, "height"), "50");
      QCOMPARE(textOf(dialog, "title"), "A weight on three rods");
      QCOMPARE(textOf(dialog, "yFrom2"), "");
    });
    openRope();
    inPreview(Qt::ControlModifier, {{"unit", "inches"}}, [&](QWidget& dialog) {
      QCOMPARE(textOf(dialog, "width"), "3.35");
      QCOMPARE(textOf(dialog, "title"), title);
      QCOMPARE(textOf(dialog, "yFrom2"), "-3");
      QCOMPARE(textOf(dialog, "name2"), "pull");
    });
  }

  void aRangeOfRowsIsSavedWithDecimalCommas() {
    const Folder folder;
    user_.answerFileDialog(folder.path("window"), [&] {
      inPreview(Qt::ControlModifier, {{"from", "0.5"},
                                      {"to", "1"},
                                      {"format", "CSV"},
                                      {"semicolons", ""},
                                      {"copyCommand", ""},
                                      {"save", ""}});
    });
    const QByteArray csv = contentsOf(folder.path("window.csv"));
    const QList<QByteArray> lines = csv.trimmed().split('\n');
    QCOMPARE(lines.size(), 32);
    QVERIFY(lines[1].startsWith("30;0,5;-0,") && lines.back().startsWith("60;1;"));
    runCopiedCommand(folder);
    QCOMPARE(contentsOf(folder.path("chart.csv")), csv);
  }

  void thePreviewSaysWhatIsWrong() {
    for (const auto& [fields, message] :
         {std::pair{Fields{{"width", "9"}}, "The size needs a width and a height"},
          {{{"yFrom1", "x"}}, "must be a number"},
          {{{"chart1", ""}, {"chart2", ""}}, "Choose at least one chart"}}) {
      inPreview(Qt::ControlModifier, fields, [cause = message](QWidget& dialog) {
        VERIFY_SAYS(textOf(dialog, "status"), cause);
        QVERIFY(!dialog.findChild<QWidget*>("save")->isEnabled());
      });
    }
  }

  void damagedPreferencesGiveTheDefaults() {
    const Folder folder;
    user_.answerFileDialog(folder.path("a.svg"), [&] { user_.pickExport("SVG"); });
    for (const char* key : {"size", "fontSize", "dpi", "figures", "folder", "sharedX"})
      user_.window().preferences().setValue(QString("export/") + key, "-1e99");
    user_.answerFileDialog(folder.path("b.svg"), [&] { user_.pickExport("SVG"); });
    QVERIFY(svgTexts(contentsOf(folder.path("a.svg")))
                .contains("sequential impulses, 60 Hz, 10 iterations"));
    QCOMPARE(contentsOf(folder.path("b.svg")), contentsOf(folder.path("a.svg")));
  }

  void aRunThatWasDraggedHasNoCommand() {
    user_.window().session().editor.edit(PlaceBody{1, {}});
    user_.pickExport("Copy as command");
    VERIFY_SAYS(user_.text("noticeText"), "which a command cannot repeat");
  }

  void theCanvasIsCroppedToWhatIsDrawn() {
    const Folder folder;
    user_.window().canvas().zoom(0.25);
    for (const char* name : {"canvas", "canvas.svg"}) {
      user_.answerFileDialog(folder.path(name), [&] {
        for (QMenu* menu : user_.window().menuBar()->findChildren<QMenu*>()) {
          if (!menu->title().contains("Export the &canvas")) continue;
          menu->popup({});
          clickEntry(*menu, "PDF");
        }
      });
    }
    const QSizeF page = pointsOfPdf(folder.path("canvas.pdf"));
    const QSizeF whole = QSizeF(user_.window().canvas().size()) * 72 / 96;
    QVERIFY(page.width() * page.height() < whole.width() * whole.height() / 2);
    QVERIFY(QRectF({}, page).contains(wordsOfPdf(folder.path("canvas.pdf")).value("bob")));
    QVERIFY(!contentsOf(folder.path("canvas.pdf")).contains("/Subtype /Image"));
    QVERIFY(svgTexts(contentsOf(folder.path("canvas.svg"))).contains("bob"));
  }

  void theWindowsAnimationIsTheCommands() {
    const Folder folder;
    user_.answerFileDialog(folder.path("window"), [&] {
      inPreview(Qt::ControlModifier | Qt::ShiftModifier, {{"by", "iteration"},
                                                          {"width", "400"},
                                                          {"height", "300"},
                                                          {"charted", ""},
                                                          {"save", ""}});
      QTRY_VERIFY_WITH_TIMEOUT(QFileInfo::exists(folder.path("window.gif")), 60'000);
    });
    QCOMPARE(user_.text("noticeText"), "Saved " + folder.path("window.gif"));
    QVERIFY(user_.timeline().cursor() == Cursor{120});
    runProgram({"animate", sourcePath("resources/scenes/rope.json"), "--step", "120", "--by",
                "iteration", "--size", "400x300", "--out", folder.path("command.gif")});
    QVERIFY(contentsOf(folder.path("command.gif")) == contentsOf(folder.path("window.gif")));
  }

  void aLongAnimationIsRefusedOrCanBeCanceled() {
    const Qt::KeyboardModifiers keys = Qt::ControlModifier | Qt::ShiftModifier;
    inPreview(keys, {{"lastFrame", "6000"}}, [](QWidget& dialog) {
      VERIFY_SAYS(textOf(dialog, "status"), "over the limit of 3000 pictures");
      QVERIFY(!dialog.findChild<QWidget*>("save")->isEnabled());
    });
    const Folder folder;
    QTimer canceler;
    connect(&canceler, &QTimer::timeout, [] {
      QWidget* progress = QApplication::activeModalWidget();
      if (progress != nullptr && progress->objectName() == "progress")
        QTest::mouseClick(progress->findChild<QPushButton*>(), Qt::LeftButton);
    });
    canceler.start(20);
    user_.answerFileDialog(folder.write("a.gif", "old"), [&] {
      inPreview(keys, {{"lastFrame", "1000"}, {"save", ""}});
      QTRY_VERIFY_WITH_TIMEOUT(
          user_.shows("noticeText") && user_.text("noticeText").startsWith("Canceled"), 60'000);
    });
    QCOMPARE(contentsOf(folder.path("a.gif")), "old");
    QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"a.gif"});
  }

  void aLockedPageExportsNoAnswer() {
    user_.openLesson("21", 4);
    int found = 0;
    for (const QAction* action : user_.window().findChildren<QAction*>()) {
      if (!action->shortcut().toString().contains(QRegularExpression("^Ctrl\\+(Shift\\+)?E$")))
        continue;
      QVERIFY2(!action->isEnabled(), qPrintable(action->text()));
      ++found;
    }
    QCOMPARE(found, 2);
  }

 private:
  void openRope() {
    user_.openScene("resources/scenes/rope.json");
    user_.window().session().player.step(Stride::Frame, 120);
    settle();
  }

  // With a check, the dialog is canceled afterwards.
  void inPreview(Qt::KeyboardModifiers modifiers, const Fields& fields,
                 const std::function<void(QWidget&)>& check = {}) {
    user_.inPopup([&] { user_.press(Qt::Key_E, modifiers); },
                  [&](QWidget& dialog) {
                    fillIn(dialog, fields);
                    if (check) check(dialog);
                    if (dialog.isVisible()) QTest::keyClick(&dialog, Qt::Key_Escape);
                  });
  }

  static Outcome runCopiedCommand(const Folder& folder) {
    return runProgram(
        QProcess::splitCommand(QGuiApplication::clipboard()->text().replace('\'', '"')).mid(1),
        {.folder = folder.path()});
  }

  Driver user_;
};

QTEST_MAIN(ExportTest)
#include "export_test.moc"
