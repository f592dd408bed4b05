#include <QAbstractItemView>
#include <QApplication>
#include <QCompleter>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/charts/chart_style.h"
#include "ui/charts/chart_view.h"

using namespace impulse;

class ChartingTest : public QObject {
  Q_OBJECT

 private slots:
  void init() {
    user_.openScene("resources/scenes/rope.json");
    user_.window().session().player.step(Stride::Frame, 120);
    settle();
  }

  void zoomPanAndHover() {
    const QPoint at = chart().positionOf(1, 0);
    QWheelEvent wheel(at, chart().mapToGlobal(at), {}, {0, 600}, {}, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(chart().viewport(), &wheel);
    const Range zoomed = chart().shown().range.value();
    QVERIFY(zoomed.first > 0.5 && zoomed.second < 1.5);
    QCOMPARE(user_.charts().at(1)->shown().range, zoomed);

    QTest::mousePress(window(), Qt::MiddleButton, {}, inWindow(1));
    QTest::mouseMove(window(), inWindow(1.1));
    QTest::mouseRelease(window(), Qt::MiddleButton, {}, inWindow(1));
    VERIFY_NEAR(chart().shown().range.value().first, zoomed.first - 0.1, 0.01);
    QTest::mouseMove(window(), inWindow(0.9));
    QCOMPARE(chart().readout().at(0), "time 0.900 s");
    VERIFY_SAYS(chart().readout().at(1), "rope.error: ");
    QTest::mouseDClick(chart().viewport(), Qt::LeftButton);
    QVERIFY(!chart().shown().range);
  }

  void theMenuSwitchesOneAxisToLogAndPlotsOneQuantityAgainstAnother() {
    pickFromChartMenu("Logarithmic");
    QVERIFY(chart().shown().y.logarithmic && !user_.charts().at(1)->shown().y.logarithmic);
    user_.answerQuantityDialog("bob.x", [&] { pickFromChartMenu("Against"); });
    QCOMPARE(chart().shown().x.title(), "bob.x (m)");
    QCOMPARE(chart().shown().series.at(0).x().back(), user_.value("bob.x"));
    pickFromChartMenu("Remove rope.error");
    QCOMPARE(user_.charts().size(), 1);
  }

  void anExpressionIsChartedInItsOwnUnit() {
    user_.answerQuantityDialog("rope.error*1000", [&] { user_.press(Qt::Key_A); });
    const Chart& added = user_.charts().at(2)->shown();
    QCOMPARE(added.y.title(), "constraint error (mm)");
    QCOMPARE(added.series.at(0).data.values.back(), 1000 * user_.value("rope.error"));
    QCOMPARE(added.shadedLabel, chart().shown().shadedLabel);
  }

  void aWrongExpressionIsAskedAboutAgainAndItsLastNameCompleted() {
    user_.inPopup([&] { user_.press(Qt::Key_A); },
                  [&](QWidget& dialog) {
                    auto* field = dialog.findChild<QLineEdit*>();
                    QTest::keyClicks(field, "2*bob.ome");
                    QCOMPARE(field->completer()->currentCompletion(), "2*bob.omega");
                    field->completer()->popup()->hide();
                    QTimer::singleShot(0, &dialog, [&dialog] {
                      const QString asked = dialog.findChild<QLabel*>()->text();
                      QTest::keyClick(&dialog, Qt::Key_Escape);
                      VERIFY_SAYS(asked, "at character 3: unknown quantity");
                    });
                    QTest::keyClick(field, Qt::Key_Return);
                  });
    QCOMPARE(user_.charts().size(), 2);
  }

  void forksKeepTheColorsAndAreNamedInWords() {
    user_.answerQuantityDialog("bob.x", [&] { user_.press(Qt::Key_A); });
    const std::vector<QPen> before = pensOf(chart().shown(), Theme::light());
    user_.click("runsTab");
    for (const char* idea : {"240 Hz", "1, 3 and 30 iterations"}) user_.choose("forkIdeas", idea);
    const std::vector<QPen> pens = pensOf(chart().shown(), Theme::light());
    QCOMPARE(pens.size(), 10);
    QSet<QList<qreal>> dashes;
    for (std::size_t i = 0; i < pens.size(); ++i) {
      QCOMPARE(pens[i].color(), before.at(i % 2).color());
      QCOMPARE(pens[i].style() == Qt::SolidLine, i < 2);
      dashes << pens[i].dashPattern();
    }
    QCOMPARE(dashes.size(), 5);
    QStringList legend;
    for (const LegendEntry& entry : legendOf(chart().shown(), pens, Theme::light()))
      legend << entry.text;
    QCOMPARE(legend.mid(0, 5).join('|'), "rope.error|bob.x|240 Hz|1 iteration|3 iterations");

    // At 1 s, the fast fork has taken 240 steps.
    QTest::mouseClick(window(), Qt::LeftButton, {}, inWindow(1));
    const SceneActivity& fork = user_.session().model.scene()->forks().at(0).run;
    QCOMPARE(fork.position(), 4 * user_.timeline().cursor().frame);
    const QString read = chart().readout().value(4).replace("−", "-");
    VERIFY_SAYS(read, "bob.x, 240 Hz: ");
    VERIFY_NEAR(read.section(' ', -2, -2).toDouble(), fork.value("bob.x"), 1e-3);
  }

  void cursorsKeepUpWithEveryFrameAndRedrawNothing() {
    user_.press(Qt::Key_Home);
    const int drawn = chart().timesDrawn();
    const QImage atStart = chart().grab().toImage();
    user_.press(Qt::Key_Right, {}, 3);
    QVERIFY(chart().grab().toImage() != atStart);
    int behind = 0;
    const QObject listener;
    connect(&user_.session().model, &WorkspaceModel::changed, &listener, [&] {
      for (const ChartView* view : user_.charts())
        behind += view->shown().cursor != user_.timeline().moment().time() ? 1 : 0;
      if (user_.session().player.playing() && user_.timeline().cursor().frame >= 15)
        user_.window().session().player.setPlaying(false);
    });
    user_.press(Qt::Key_Space);
    QTRY_VERIFY_WITH_TIMEOUT(!user_.session().player.playing(), 60'000);
    QCOMPARE(behind, 0);
    QCOMPARE(chart().timesDrawn(), drawn);
  }

  void aStepLaysNothingOutAroundTheTimeline() {
    struct Counter : QObject {
      int layouts = 0;
      bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        layouts += event->type() == QEvent::LayoutRequest ? 1 : 0;
        return false;
      }
    } counter;
    QTest::qSleep(50);  // Opening a scene refills the combo boxes, which Qt resizes 20 ms later.
    settle();
    user_.find("transport").installEventFilter(&counter);
    chart().parentWidget()->installEventFilter(&counter);
    user_.press(Qt::Key_Right, {}, 2);
    VERIFY_SAYS(user_.text("breadcrumb"), "frame 122");
    QCOMPARE(counter.layouts, 0);
  }

  void sleepIsShadedAndSharedAxesSayWhatTheyHold() {
    user_.openScene("resources/scenes/single-box.json", {parseOverride("sleeping=true")});
    user_.window().session().player.step(Stride::Frame, 200);
    user_.answerQuantityDialog("box.y", [&] { user_.press(Qt::Key_A); });
    QCOMPARE(chart().shown().y.title(), "distance (m)");
    QCOMPARE(chart().shown().shadedLabel, "asleep");
    QCOMPARE(chart().shown().shaded.at(0).second, 200 / 60.0);
  }

 private:
  ChartView& chart() { return *user_.charts().at(0); }
  QWindow* window() { return user_.window().windowHandle(); }
  QPoint inWindow(double x) {
    return chart().mapTo(&user_.window(),
                         QPoint(chart().positionOf(x, 0).x(), chart().height() / 2));
  }

  void pickFromChartMenu(const QString& entry) {
    QContextMenuEvent request(QContextMenuEvent::Mouse, {50, 50},
                              chart().mapToGlobal(QPoint(50, 50)));
    user_.inPopup([&] { QApplication::sendEvent(chart().viewport(), &request); },
                  [&](QWidget& menu) { clickEntry(dynamic_cast<QMenu&>(menu), entry); });
  }

  Driver user_;
};

QTEST_MAIN(ChartingTest)
#include "charting_test.moc"
