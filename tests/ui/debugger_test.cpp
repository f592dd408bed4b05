#include <QApplication>
#include <QClipboard>
#include <QProcess>
#include <QTest>
#include <QTreeView>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_view.h"
#include "ui/panels/inspector.h"
#include "ui/theme/theme.h"

using namespace impulse;

namespace {

constexpr auto tallBox = "tests/data/answers/scenes/tall-box.json";

}  // namespace

class DebuggerTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void theLectureOnClampingTheTotal() {
    user_.openScene(tallBox);
    user_.click("runsTab");
    user_.choose("forkIdeas", "impulses not accumulated");
    user_.click("inspectorTab");
    user_.press(Qt::Key_F);
    for (const char* quantity : {"ground:box.impulse_1", "ground:box.impulse_2"}) chart(quantity);
    user_.click("byIteration");
    user_.press(Qt::Key_Home);

    // Past the two warm starts. There is no friction, so its rows are passed over.
    user_.press(Qt::Key_J, {}, 2);
    const QStringList expected{"0.625 0.625 0.5", "0.469 0.469 0.5", "−0.117 0 0.5"};
    std::vector<double> impulses;
    for (const QString& numbers : expected) {
      user_.press(Qt::Key_J);
      QCOMPARE(impulseForkAndExact(), numbers);
      impulses.push_back(inspected().math.at(2).numbers.at(0));
    }
    user_.press(Qt::Key_J, Qt::ShiftModifier, 3);
    user_.press(Qt::Key_J, {}, 3);
    QCOMPARE(impulseForkAndExact(), expected.back());
    int exactLines = 0;
    for (const Series& series : user_.charts().at(2)->shown().series) {
      if (!series.exact) continue;
      VERIFY_NEAR(series.data.values.at(0), 0.5, 1e-9);
      ++exactLines;
    }
    QCOMPARE(exactLines, 2);
    QVERIFY(user_.charts().at(3)->shown().y.logarithmic);

    const Folder folder;
    for (const QString ending : {"SVG", "CSV"})
      user_.answerFileDialog(folder.path("window"), [&] { user_.pickExport(ending); });
    const Table table(contentsOf(folder.path("window.csv")));
    QCOMPARE(table.column("ground:box.impulse_1").at(1), impulses[0]);
    QCOMPARE(table.column("ground:box.impulse_2").at(1), impulses[1]);
    QCOMPARE(table.column("ground:box.impulse_1").at(2), impulses[0] + impulses[2]);
    QCOMPARE(table.column("ground:box.impulse_1 [accumulate_impulses=false]").at(2), 0.625);
    QVERIFY(svgTexts(contentsOf(folder.path("window.svg"))).contains("exact"));

    user_.pickExport("Copy as command");
    QStringList words =
        QProcess::splitCommand(QGuiApplication::clipboard()->text().replace('\'', '"')).mid(1);
    for (const QString ending : {"csv", "svg"}) {
      words.back() = folder.path("command." + ending);
      QCOMPARE(runProgram(words).err, "");
      QCOMPARE(contentsOf(words.back()), contentsOf(folder.path("window." + ending)));
    }
  }

  void theTreeFollowsAndMovesTheCursor() {
    user_.openScene("resources/scenes/chain.json");
    user_.press(Qt::Key_F, {}, 5);
    user_.click("eventsTab");
    auto& tree = user_.find<QTreeView>("eventTree");
    const QModelIndex warm =
        tree.model()->match(tree.model()->index(0, 0), Qt::DisplayRole, "warm start").at(0);
    QTest::mouseClick(tree.viewport(), Qt::LeftButton, {}, tree.visualRect(warm).center());
    QCOMPARE(user_.text("breadcrumb"), "frame 5 › warm start › bottom");
    user_.click("stepOver");
    QCOMPARE(user_.text("breadcrumb"), "frame 5 › solve › 1 of 10 › top");
    user_.click("stepOut");
    QCOMPARE(user_.text("breadcrumb"), "frame 5 › solve › 1 of 10 › bottom");
    user_.click("stepInto");
    QCOMPARE(tree.currentIndex().data(), "distance: impulse");
    QCOMPARE(tree.currentIndex().parent().data(), "top");
    QCOMPARE(tree.currentIndex().parent().parent().data(), "iteration 2");

    user_.click("follow");
    user_.press(Qt::Key_Right);
    QCOMPARE(user_.text("breadcrumb"), "following top · frame 5 › solve › 3 of 10 › top");
    user_.press(Qt::Key_Right, {}, 8);
    QCOMPARE(user_.text("breadcrumb"), "following top · frame 6 › warm start › top");
    user_.press(Qt::Key_Left);
    QCOMPARE(user_.text("breadcrumb"), "following top · frame 5 › solve › 10 of 10 › top");
  }

  void theTreeReachesTheEndOfHalfAMillionEvents() {
    user_.openScene("resources/scenes/pyramid.json");
    user_.window().session().player.step(Stride::Frame, 200);
    user_.window().session().editor.set({parseOverride("iterations=1000")});
    user_.click("eventsTab");
    user_.press(Qt::Key_F);
    QVERIFY(user_.timeline().events().size() > 500'000);
    user_.press(Qt::Key_J, Qt::ShiftModifier);
    QCOMPARE(user_.find<QTreeView>("eventTree").currentIndex().parent().parent().data(),
             "iteration 1000");
  }

  void breakpointsStopPlayingAndAreFoundBackward() {
    user_.openScene("resources/scenes/single-box.json");
    user_.click("breaksTab");
    user_.click("addBreak");
    user_.choose("breakKind", "crosses");
    user_.type("breakSubject", "box.yy");
    user_.type("breakValue", "3");
    user_.click("addBreak");
    VERIFY_SAYS(user_.text("noticeText"), "did you mean");
    user_.type("breakSubject", "box.y");
    user_.click("addBreak");
    user_.click("play");
    QTRY_VERIFY_WITH_TIMEOUT(!user_.session().player.playing(), 60'000);
    QVERIFY(user_.timeline().cursor() == Cursor{27});
    user_.click("breakOn");
    VERIFY_SAYS(user_.caption(), "New contact");
    user_.press(Qt::Key_C, Qt::ShiftModifier);
    QVERIFY(user_.timeline().cursor() == Cursor{27});
    user_.click("breakBack");
    VERIFY_SAYS(user_.text("noticeText"), "There is no hit of a breakpoint");
    user_.click("remove1");
    QCOMPARE(user_.session().debugger.state().breakpoints().size(), 1);
  }

  void hoveringATermLightsItsArrow() {
    user_.openLesson("20", 4);
    auto& inspector = user_.find<Inspector>("inspector");
    QImage previous = user_.window().canvas().grab().toImage();
    QSet<QString> roles;
    for (const auto& [box, role] : inspector.terms()) {
      QTest::mouseMove(user_.window().windowHandle(),
                       inspector.mapTo(&user_.window(), box.center().toPoint()));
      if (roles.contains(role) || user_.session().selection.litRole() != role.toStdString())
        continue;
      roles << role;
      const QImage picture = user_.window().canvas().grab().toImage();
      QVERIFY(std::exchange(previous, picture) != picture);
    }
    QCOMPARE(roles, (QSet<QString>{"impulse", "mass", "velocity", "bias", "soft", "normal"}));
  }

  void aReadingIsChartedByAClickOnItsValueInSmallText() {
    user_.openScene(tallBox);
    user_.click("inspectorTab");
    user_.press(Qt::Key_Minus, Qt::ControlModifier, 2);
    const auto restore = qScopeGuard([&] { user_.press(Qt::Key_Plus, Qt::ControlModifier, 2); });
    QCOMPARE(magnification(), 0.8);
    auto& inspector = user_.find<Inspector>("inspector");
    const std::string quantity = inspector.shown().readings.at(0).quantity;
    QVERIFY(!user_.session().charts.shows(quantity));
    QTest::mouseClick(&inspector, Qt::LeftButton, {},
                      {inspector.width() - 20, magnified(inspector.rowOf(0).center().y())});
    settle();
    QVERIFY(user_.session().charts.shows(quantity));
  }

  void theSystemPanelFollowsTheCursor() {
    for (const char* path : {tallBox, "resources/scenes/car.json"}) {
      user_.openScene(path);
      user_.click("systemTab");
      user_.press(Qt::Key_F);
      user_.press(Qt::Key_J, Qt::ShiftModifier, 2);
      const QImage before = user_.find("system").grab().toImage();
      user_.press(Qt::Key_J, Qt::ShiftModifier, 3);
      QVERIFY(user_.find("system").grab().toImage() != before);
    }
  }

  void theWorldCountsOneBodyInTheSingular() {
    user_.openScene("resources/ladder/fall.json");
    Workspace workspace = user_.session().model.workspace();
    workspace.view.selection = "world";
    QCOMPARE(explain(workspace).caption, "1 body, 0 joints and 0 contacts.");
  }

  void theLedgerSumsToTheKineticEnergy() {
    user_.openScene("resources/scenes/teeter.json");
    user_.window().session().player.step(Stride::Frame, 130);
    user_.press(Qt::Key_L);
    QCOMPARE(inspected().title, "Energy ledger");
    VERIFY_NEAR(user_.value("ledger.total"), user_.value("world.kinetic_energy"), 1e-7);
    user_.checkLegible();
  }

 private:
  const Explanation& inspected() { return user_.find<Inspector>("inspector").shown(); }

  QString impulseForkAndExact() {
    return QString::fromStdString(Word(inspected().math.at(2).numbers.at(0)).text + " " +
                                  inspected().readings.at(1).value + " " +
                                  inspected().readings.at(2).value);
  }

  void chart(const QString& quantity) {
    user_.answerQuantityDialog(quantity, [&] { user_.click("addChart"); });
  }

  Driver user_;
};

QTEST_MAIN(DebuggerTest)
#include "debugger_test.moc"
