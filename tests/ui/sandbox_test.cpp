#include <QApplication>
#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScopeGuard>
#include <QTableWidget>
#include <QTest>
#include <numbers>

#include "course/lesson/scene_page.h"
#include "formats/document/json_reader.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_view.h"
#include "ui/shell/opening.h"

using namespace impulse;

namespace {

void drag(Driver& user, Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) {
  user.grab(from, modifiers);
  user.dragTo(to);
  user.release();
}

void clickAt(Driver& user, std::initializer_list<Vec2> points) {
  for (const Vec2 point : points) drag(user, point, point);
}

void enter(Driver& user, const QString& key, const QString& text) {
  user.find("property." + key).setFocus();
  user.type("property." + key, text);
  user.press(Qt::Key_Return);
}

const World& start(Driver& user) {
  return user.window().sandbox().world();
}

void answerBox(Driver& user, QMessageBox::StandardButton button,
               const std::function<void()>& opener) {
  user.inPopup(opener, [&](QWidget& box) {
    QTest::mouseClick(qobject_cast<QMessageBox*>(&box)->button(button), Qt::LeftButton);
  });
}

void drawABox(Driver& user) {
  user.press(Qt::Key_N, Qt::ControlModifier);
  user.click("boxTool");
  clickAt(user, {{1, 2}});
}

Sandbox& openCrowd(Driver& user, int count) {
  const Workspace crowd(
      setupOfSandbox(readJson(R"({"bodies": [{"id": "disc", "shapes": [{"circle": 0.4}],
    "spacing": [1, 1], "columns": 50, "copies": )" +
                                  std::to_string(count) + "}]}",
                              {})));
  user.window().course().open(Document{sandboxOf(crowd)});
  settle();
  user.window().canvas().setFocus();
  return user.window().sandbox();
}

void dropOn(Driver& user, const QString& path) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(path)});
  QDragEnterEvent enter({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent drop({600, 300}, Qt::CopyAction, &data, Qt::LeftButton, {});
  for (QEvent* event : std::initializer_list<QEvent*>{&enter, &drop})
    QApplication::sendEvent(user.window().windowHandle(), event);
  settle();
}

}  // namespace

class SandboxTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void buildRunSaveReopenAndUndoToEmpty() {
    Driver user;
    const Folder folder;
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.click("groundTool");
    drag(user, {-5, -0.5}, {5, 0});
    user.click("boxTool");
    drag(user, {-3, 3}, {-1, 3.5});
    enter(user, "density", "2,5");
    user.click("circleTool");
    drag(user, {2, 4}, {2.5, 4});
    user.click("polygonTool");
    clickAt(user, {{3, 1}, {4.5, 1}, {4, 2}, {3.11, 1.11}});
    user.click("ropeTool");
    clickAt(user, {{1, 5.5}, {2, 4}});
    user.click("hingeTool");
    clickAt(user, {{-4, 5}, {-2.75, 3.25}});
    enter(user, "motor_speed", "1");
    QCOMPARE(start(user).bodies.size(), 6);
    VERIFY_NEAR(user.value("box.mass"), 2.5, 1e-12);
    VERIFY_NEAR(user.value("polygon.mass"), 0.75, 1e-12);
    VERIFY_NEAR(user.value("rope.length"), std::hypot(1, 1.5), 1e-12);

    user.press(Qt::Key_F, {}, 120);
    VERIFY_NEAR(user.value("hinge.angle"), 2.0, 0.05);
    const std::vector<std::uint64_t> bits = bitsOf(user.timeline().world());
    user.answerFileDialog(folder.path("mine.json"),
                          [&] { user.press(Qt::Key_S, Qt::ControlModifier); });
    QVERIFY(!user.window().documentFile().isUnsaved());
    VERIFY_SAYS(contentsOf(folder.path("mine.json")),
                R"({"id": "ball", "position": [2, 4], "shapes": [{"circle": 0.5}]})");
    const QString copy = folder.write("copy.json", contentsOf(folder.path("mine.json")));
    user.answerFileDialog(copy, [&] { user.press(Qt::Key_O, Qt::ControlModifier); });
    user.press(Qt::Key_F, {}, 120);
    QVERIFY(!user.window().sandbox().active() && bitsOf(user.timeline().world()) == bits);

    user.click("wayBack");
    QVERIFY(bitsOf(user.timeline().world()) == bits);
    user.press(Qt::Key_Z, Qt::ControlModifier, 8);
    QVERIFY(start(user).bodies.empty() && !user.window().sandbox().history().canUndo());
    user.press(Qt::Key_Y, Qt::ControlModifier, 8);
    user.press(Qt::Key_F, {}, 120);
    QVERIFY(bitsOf(user.timeline().world()) == bits && !user.window().documentFile().isUnsaved());
  }

  void theWorkedTableShowsLargeNumbersWhole() {
    Driver user;
    user.window().course().open(lessonOfPoints({{0, 0}, {490, 0}, {0, 390}}, 1, "Pixels"));
    settle();
    user.click("workedTable");
    const auto& table = user.find<QTableWidget>("workedRows");
    QCOMPARE(table.item(0, 10)->text(), "3.82359×10⁹");  // b³·h / 12
    for (int column = 0; column < table.columnCount(); ++column)
      QVERIFY(table.columnWidth(column) >
              table.fontMetrics().horizontalAdvance(table.item(0, column)->text()));
  }

  void moveTurnDuplicateRenameAndDelete() {
    Driver user;
    drawABox(user);
    user.click("rodTool");
    clickAt(user, {{1, 5}, {1.25, 2.25}});
    user.press(Qt::Key_Escape);
    drag(user, {0.7, 1.7}, {-0.32, 2.21});
    VERIFY_NEAR(start(user).bodies[0].pose.center, (Vec2{0, 2.5}), 1e-12);
    const double out = 0.7 * 28 / user.window().canvas().camera().pixelsPerMeter();
    drag(user, Vec2{0.5 + out, 3 + out}, {-1, 3.5});
    VERIFY_NEAR(user.value("box.angle"), std::numbers::pi / 2, 1e-12);
    VERIFY_NEAR(spanOf(start(user), start(user).joints[0]).pB, (Vec2{-0.25, 2.75}), 1e-9);

    enter(user, "id", "pin");
    VERIFY_SAYS(user.text("noticeText"), "is used twice");
    enter(user, "box", "1, wide");
    VERIFY_SAYS(user.text("noticeText"), "\"wide\" is not a number");
    enter(user, "id", "<b>lid");
    QCOMPARE(start(user).bodies[start(user).joints[0].bodyB].id, "<b>lid");
    drag(user, {-2, 1}, {2, 6}, Qt::ShiftModifier);
    user.press(Qt::Key_U, Qt::ControlModifier);
    QVERIFY(start(user).bodies.size() == 4 && start(user).joints.size() == 2);
    user.press(Qt::Key_Delete);
    clickAt(user, {{0.2, 2.2}});
    user.press(Qt::Key_Delete);
    QVERIFY(start(user).bodies.empty() && start(user).joints.empty());
  }

  void chartsAndForksFollowRenamesAndUndo() {
    Driver user;
    drawABox(user);
    user.answerQuantityDialog("box.y", [&] { user.press(Qt::Key_A); });
    user.press(Qt::Key_6, Qt::ControlModifier);
    user.type("forkSetting", "box.density=3");
    user.click("fork");
    enter(user, "id", "crate");
    QVERIFY(user.session().charts.shows("crate.y") &&
            user.session().model.scene()->forks().size() == 1);
    user.press(Qt::Key_Delete);
    QVERIFY(user.charts().empty());
    user.press(Qt::Key_Z, Qt::ControlModifier, 2);
    QVERIFY(user.session().charts.shows("box.y") &&
            user.session().model.scene()->forks().at(0).change.key == "box.density");
  }

  void anEditKeepsOnlyWhatItChanged() {
    Driver user;
    Sandbox& sandbox = openCrowd(user, 5000);
    const Node first = sandbox.scene();
    sandbox.choose({"disc2500"});
    user.press(Qt::Key_Right, Qt::ShiftModifier);
    sandbox.choose({"disc", "disc5000"});
    user.press(Qt::Key_Delete);
    QVERIFY(sandbox.history().count() == 2 && sandbox.historyBytes() < 8000);
    user.press(Qt::Key_Z, Qt::ControlModifier, 2);
    QVERIFY(sandbox.scene().sameValue(first));
  }

  void aFullHistoryForgetsItsOldestSteps() {
    const auto restore = qScopeGuard([usual = std::exchange(History::defaultBudget, 400'000)] {
      History::defaultBudget = usual;
    });
    Driver user;
    Sandbox& sandbox = openCrowd(user, 100);
    user.press(Qt::Key_A, Qt::ControlModifier);
    for (int i = 0; i < 12; ++i) {
      user.press(Qt::Key_Right, Qt::ShiftModifier);
      QVERIFY(sandbox.historyBytes() <= History::defaultBudget);
    }
    const int kept = sandbox.history().count();
    QVERIFY(kept > 2 && kept < 12);
    user.press(Qt::Key_Z, Qt::ControlModifier, 12);
    VERIFY_NEAR(start(user).bodies[0].pose.center.x, 0.25 * (12 - kept), 1e-12);
    user.press(Qt::Key_Y, Qt::ControlModifier, 12);
    VERIFY_NEAR(start(user).bodies[0].pose.center.x, 3.0, 1e-12);
  }

  void undoAndRedoKeepASettingThatWasChangedFromOutside() {
    Driver user;
    Sandbox& sandbox = openCrowd(user, 2);
    sandbox.choose({"disc"});
    const auto now = [&] {
      return QString("%1 %2")
          .arg(start(user).bodies[0].pose.center.x)
          .arg(start(user).settings.iterations);
    };
    for (const int iterations : {3, 4}) {
      user.press(Qt::Key_Right, Qt::ShiftModifier);
      user.window().session().editor.set({{"iterations", Node::of(iterations)}});
    }
    QStringList seen;
    for (const Qt::Key key : {Qt::Key_Z, Qt::Key_Z, Qt::Key_Y, Qt::Key_Y}) {
      user.press(key, Qt::ControlModifier);
      seen.push_back(now());
    }
    QCOMPARE(seen.join(", "), "0.25 3, 0 10, 0.25 3, 0.5 4");
  }

  void fieldsAndControlsExplainTheirKeys() {
    Driver user;
    user.openScene("resources/scenes/pyramid.json");
    VERIFY_SAYS(user.find("iterations").toolTip(), "From 0 to 10000.");
    drawABox(user);
    VERIFY_SAYS(user.find("property.box").toolTip(), "box: The width and height");
  }

  void aSaveTakesTheFieldThatIsBeingTyped() {
    Driver user;
    const Folder folder;
    drawABox(user);
    user.find("property.friction").setFocus();
    user.type("property.friction", "0.75");
    user.answerFileDialog(folder.path("a.json"),
                          [&] { user.press(Qt::Key_S, Qt::ControlModifier); });
    VERIFY_SAYS(contentsOf(folder.path("a.json")), R"("friction": 0.75)");
  }

  void theKeyboardAloneBuildsAPendulum() {
    Driver user;
    user.press(Qt::Key_N, Qt::ControlModifier);
    for (const Qt::Key tool : {Qt::Key_3, Qt::Key_6}) {
      user.press(tool, Qt::AltModifier);
      user.press(Qt::Key_Return);
    }
    user.press(Qt::Key_N, {}, 2);
    user.press(Qt::Key_Right, Qt::ShiftModifier, 6);
    VERIFY_NEAR(user.value("rod.length"), 2.5, 1e-9);
  }

  void aDrawnCarDrivesOnItsSprings() {
    Driver user;
    user.press(Qt::Key_N, Qt::ControlModifier);
    user.click("groundTool");
    drag(user, {-5, -0.5}, {5, 0});
    user.click("boxTool");
    drag(user, {-4, 1.25}, {-1, 1.75});
    for (const double x : {-3.5, -1.5}) {
      user.click("circleTool");
      clickAt(user, {{x, 0.5}});
      user.press(Qt::Key_Minus, Qt::AltModifier);
      clickAt(user, {{-2.5, 1.5}, {x + 0.25, 0.5}});
      enter(user, "motor_speed", "-2");
    }
    user.press(Qt::Key_F, {}, 180);
    VERIFY_NEAR(user.value("box.vx"), 1, 0.03);
    // The two springs carry the chassis of 1.5 kg.
    VERIFY_NEAR(user.value("wheel.spring_force") + user.value("wheel2.spring_force"), -15, 0.01);
  }

  void unsavedWorkIsAskedAboutAndSurvivesABadFile() {
    Driver user;
    const Folder folder;
    drawABox(user);
    openFile(user.window(), folder.write("bad.ilab", R"({"format": 9, "kind": "experiment"})"));
    VERIFY_SAYS(user.text("noticeText"), "this experiment has format 9");
    answerBox(user, QMessageBox::Cancel, [&] { user.press(Qt::Key_N, Qt::ControlModifier); });
    answerBox(user, QMessageBox::Cancel, [&] { user.window().close(); });
    QVERIFY(user.window().isVisible());
    user.openLesson("18");
    user.press(Qt::Key_H, Qt::ControlModifier);
    user.click("resumeWork");
    QCOMPARE(start(user).bodies.size(), 1);
    user.openLesson("18");
    answerBox(user, QMessageBox::Discard, [&] { user.press(Qt::Key_B, Qt::ControlModifier); });
    QVERIFY(user.window().sandbox().active() && findJoint(start(user), "rod") != none);
  }

  void anExperimentReopensOnTheSameImpulse() {
    const Folder folder;
    const WindowSetup setup{folder.path("progress.json").toStdString()};
    std::vector<std::uint64_t> bits;
    QString place;
    {
      Driver user(setup);
      user.openScene("resources/scenes/chain.json");
      user.press(Qt::Key_F, {}, 20);
      const Vec2 last = user.timeline().world().bodies.back().pose.center;
      drag(user, last, last + Vec2{0.2, 0.1});
      user.press(Qt::Key_F, {}, 5);
      user.press(Qt::Key_J, {}, 17);
      bits = bitsOf(user.timeline().world());
      place = user.caption();
      user.answerFileDialog(folder.path("jerk.ilab"),
                            [&] { user.press(Qt::Key_S, Qt::ControlModifier); });
    }
    Driver user(setup);
    QMenu& recent = *user.find<QPushButton>("recent").menu();
    user.inPopup([&] { user.click("recent"); },
                 [&](QWidget& /*menu*/) { clickEntry(recent, "jerk.ilab"); });
    QVERIFY(bitsOf(user.timeline().world()) == bits && !user.shows("notice"));
    QCOMPARE(user.caption(), place);
    user.press(Qt::Key_F);
    QVERIFY(!user.window().documentFile().isUnsaved());

    dropOn(user, sourcePath("tests/data/formats/experiment-1.ilab"));
    VERIFY_SAYS(user.text("noticeText"), "replays the experiment differently");
    QCOMPARE(user.session().debugger.state().breakpoints().size(), 3);
  }

  void workIsRecoveredAfterAKill() {
    const Folder folder;
    const WindowSetup setup{folder.path("progress.json").toStdString()};
    const QDir recovery(folder.path("recovery"));
    {
      Driver user(setup);
      drawABox(user);
      QTRY_COMPARE(QDir(recovery.path()).entryList({"*.ilab"}).size(), 1);
      user.window().documentFile().offerRecovery();  // Its own copy is not offered.
      // What a killed program would leave behind.
      QVERIFY(QFile::copy(recovery.entryInfoList({"*.ilab"})[0].filePath(),
                          recovery.filePath("left.ilab")));
    }
    Driver user(setup);
    answerBox(user, QMessageBox::Open, [&] { user.window().documentFile().offerRecovery(); });
    QVERIFY(user.window().sandbox().active() && user.window().documentFile().isUnsaved());
    VERIFY_NEAR(start(user).bodies.at(0).pose.center, (Vec2{1, 2}), 0);
    user.answerFileDialog(folder.path("back.json"), [&] { user.click("saveWork"); });
    QVERIFY(QDir(recovery.path()).isEmpty());
  }

  void twoCopiesShareProgressAndAskBeforeOneOverwritesTheOther() {
    const Folder folder;
    const WindowSetup setup{folder.path("progress.json").toStdString()};
    const QString path = folder.path("shared.ilab");
    QVERIFY(QFile::copy(sourcePath("tests/data/formats/experiment-1.ilab"), path));
    QFile file(path);
    QVERIFY(file.open(QIODevice::ReadWrite) &&
            file.setFileTime(QDateTime::fromSecsSinceEpoch(1'000'000'000),
                             QFile::FileModificationTime));
    file.close();
    Driver first(setup), second(setup);
    first.openLesson("02");
    second.openLesson("03");
    Session session;
    QCOMPARE(Course(session, setup.progressPath).progress().pages.size(), 2U);

    for (Driver* user : {&first, &second}) dropOn(*user, path);
    second.activate();
    second.press(Qt::Key_S, Qt::ControlModifier);
    const QByteArray theirs = contentsOf(path);
    first.activate();
    first.press(Qt::Key_F, {}, 3);
    answerBox(first, QMessageBox::Cancel, [&] { first.press(Qt::Key_S, Qt::ControlModifier); });
    QCOMPARE(contentsOf(path), theirs);
    answerBox(first, QMessageBox::Yes, [&] { first.press(Qt::Key_S, Qt::ControlModifier); });
    QVERIFY(contentsOf(path) != theirs);
  }

  void aBombThatIsTakenBackTakesItsChartAlong() {
    const Folder folder;
    Driver user;
    drawABox(user);
    user.press(Qt::Key_Escape);
    const auto throwAndChart = [&] {
      user.press(Qt::Key_F, {}, 5);
      user.press(Qt::Key_B);
      user.press(Qt::Key_F, {}, 5);
      user.answerQuantityDialog("bomb.x", [&] { user.press(Qt::Key_A); });
      QVERIFY(user.session().charts.shows("bomb.x"));
    };
    throwAndChart();
    user.pickExport("Copy as command");
    QVERIFY(user.shows("noticeText"));
    user.press(Qt::Key_R, Qt::ControlModifier);
    QVERIFY(!user.session().charts.shows("bomb.x"));

    throwAndChart();
    user.press(Qt::Key_Home);
    user.press(Qt::Key_F);
    const Vec2 box = user.timeline().world().bodies[0].pose.center;
    drag(user, box, box + Vec2{0.5, 0});
    QVERIFY(!user.session().charts.shows("bomb.x"));
    user.press(Qt::Key_F, {}, 3);
    user.window().sandbox().choose({});
    user.press(Qt::Key_Delete);
    QCOMPARE(user.timeline().cursor().frame, 4);
    user.answerFileDialog(folder.path("a.ilab"),
                          [&] { user.press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier); });
    dropOn(user, folder.path("a.ilab"));
    QCOMPARE(user.session().model.scene()->inputs().size(), 1U);
    QVERIFY(!user.shows("noticeText"));
  }

  void pastedPointsArePreviewedSteppedAndChecked() {
    Driver user;
    QGuiApplication::clipboard()->setText(R"(<polygon points="10,-10 50,-10 50,-20 10,-40"/>)");
    user.inPopup([&] { user.press(Qt::Key_V, Qt::ControlModifier); },
                 [&](QWidget& dialog) {
                   VERIFY_SAYS(user.text("pointsStatus"), "Read 4 points from SVG points");
                   user.type("pixelsPerMeter", "10");
                   QTest::mouseClick(dialog.findChild<QPushButton*>("usePoints"), Qt::LeftButton);
                 });
    VERIFY_NEAR(user.value("polygon.cy"), 25.0 / 12, 1e-12);
    user.choose("topic", "inertia");
    user.checkLegible();
    user.click("workedTable");
    QCOMPARE(user.find<QTableWidget>("workedRows").item(1, 12)->text(), "45.3333");
    user.type("inertiaClaim", "105.3333");
    VERIFY_SAYS(user.text("inertiaVerdict"), "about the origin");
    QTest::mouseClick(&user.find("copyTable"), Qt::LeftButton);
    VERIFY_SAYS(QGuiApplication::clipboard()->text(), "2\t4\t1\t0\t3\t6\t8\t");

    user.activate();
    user.press(Qt::Key_B, Qt::ControlModifier);
    VERIFY_NEAR(user.value("polygon.inertia"), 247.0 / 18, 1e-12);
    clickAt(user, {{2, 2}});
    user.click("study");
    VERIFY_NEAR(user.value("polygon.area"), 8.0, 1e-12);
  }

  void aDroppedLogIsAGhostWithItsCause() {
    Driver user;
    const QString answers = sourcePath("tests/data/answers/");
    dropOn(user, answers + "trajectories/rope-bungee.csv");
    VERIFY_SAYS(user.text("noticeText"), "open its scene first");
    user.openScene("tests/data/answers/scenes/rope-bungee.json",
                   {parseOverride("rope.method=predictive")});
    dropOn(user, answers + "trajectories/rope-bungee.csv");
    VERIFY_SAYS(user.text("logReport"), "Cause: method: skip when slack");
    user.click("goToDeparture");
    QVERIFY(user.value("log.position_difference") > 1e-4 && user.charts().size() == 3);
    const World ghost =
        user.session().model.scene()->logs().ghost(user.timeline()).value_or(World{});
    VERIFY_NEAR(ghost.bodies.at(1).pose.center.y, user.value("log.bob.y"), 1e-12);
    user.click("tryCause");
    VERIFY_SAYS(user.text("logReport"), "The log agrees");
    QVERIFY(user.value("log.position_difference") < 1e-9);
  }

  void theLogPaneSaysWhatWasLeftOutAndTriesAnotherOrder() {
    Driver user;
    const QString answers = sourcePath("tests/data/answers/");
    user.openScene("tests/data/answers/scenes/stack.json");
    dropOn(user, answers + "trajectories/stack.csv");
    VERIFY_SAYS(user.text("logReport"), "The log agrees");
    VERIFY_SAYS(user.text("logReport"), "Left out: the bodies box1, box2 and box3");
    const World ghost =
        user.session().model.scene()->logs().ghost(user.timeline()).value_or(World{});
    QCOMPARE(std::ranges::count(ghost.bodies, BodyType::Dynamic, &Body::type), 2);
    user.press(Qt::Key_Right, {}, 60);
    QVERIFY(user.value("log.position_difference") > 1e-4);
    user.click("tryCause");
    QCOMPARE(user.timeline().cursor().frame, 60);
    QVERIFY(user.value("log.position_difference") < 1e-9);

    user.openScene("tests/data/answers/scenes/corner-rope.json");
    dropOn(user, answers + "logs/nothing-simulated.csv");
    VERIFY_SAYS(user.text("logReport"), "nothing was tested");
  }
};

QTEST_MAIN(SandboxTest)
#include "sandbox_test.moc"
