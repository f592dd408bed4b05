// A drag, or typing, whose page, scene or chart goes away in the middle.

#include <QDialog>
#include <QMenu>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_view.h"

using namespace impulse;

namespace {

constexpr auto ctrl = Qt::ControlModifier;

// A box at (1, 2), chosen, and the tool that moves it.
void drawABox(Driver& user) {
  user.press(Qt::Key_N, ctrl);
  user.click("boxTool");
  user.grab({1, 2});
  user.release();
  user.click("selectTool");
}

const std::vector<Body>& bodies(Driver& user) {
  return user.window().sandbox().world().bodies;
}

// The rest of the gesture must do nothing to what is open now.
void verifyDragIsOver(Driver& user) {
  user.window().session().player.setPlaying(false);
  settle();
  const Session& session = user.session();
  const QPointF origin = user.window().canvas().camera().toScreen(Vec2{});
  int changes = 0;
  const QObject listener;
  for (const auto signal : {&WorkspaceModel::changed, &WorkspaceModel::chartsChanged})
    QObject::connect(&session.model, signal, &listener, [&] { ++changes; });
  user.dragBy({25, -10});
  user.release();
  user.dragBy({-40, 5});
  QCOMPARE(changes, 0);
  QCOMPARE(user.window().canvas().camera().toScreen(Vec2{}), origin);
}

}  // namespace

class GesturesTest : public QObject {
  Q_OBJECT

 private slots:
  void init() {
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    user_.activate();
  }

  void aDragEndsWithItsPage_data() {
    QTest::addColumn<QString>("lesson");
    QTest::addColumn<int>("page");
    QTest::addColumn<QString>("widget");
    QTest::addColumn<int>("modifier");
    QTest::addColumn<QString>("key");
    QTest::newRow("chart, to a page with none") << "15" << 1 << "chart" << 0 << "PgDown";
    QTest::newRow("chart, to another") << "15" << 4 << "chart" << 0 << "PgDown";
    QTest::newRow("chart, back") << "15" << 5 << "chart" << 0 << "PgUp";
    QTest::newRow("chart, to iterations") << "15" << 1 << "chart" << 0 << "T";
    QTest::newRow("chart, home") << "15" << 1 << "chart" << 0 << "Ctrl+H";
    QTest::newRow("timeline") << "15" << 4 << "scrubber" << 0 << "PgUp";
    QTest::newRow("slider") << "15" << 1 << "floor.friction" << 0 << "Ctrl+R";
    QTest::newRow("pan") << "15" << 1 << "canvas" << 0 << "PgDown";
    QTest::newRow("ray, to a polygon") << "08" << 1 << "canvas" << int{ctrl} << "PgUp";
    QTest::newRow("button") << "15" << 1 << "nextPage" << 0 << "PgDown";
  }

  void aDragEndsWithItsPage() {
    QFETCH(QString, lesson);
    QFETCH(int, page);
    QFETCH(QString, widget);
    QFETCH(int, modifier);
    QFETCH(QString, key);
    user_.openLesson(lesson.toStdString(), page);
    user_.hold(widget == "chart" ? *user_.charts().at(0) : user_.find(widget),
               static_cast<Qt::KeyboardModifier>(modifier));
    user_.dragBy({5, 0});
    QTest::keySequence(user_.window().windowHandle(), QKeySequence(key));
    verifyDragIsOver(user_);
  }

  void aButtonThatIsLetGoOfIsNotClicked() {
    user_.openLesson("15");
    user_.hold(user_.find("nextPage"));
    user_.press(Qt::Key_PageDown);
    user_.release();
    QCOMPARE(user_.window().course().pageIndex(), 1);
    user_.click("nextPage");
    QCOMPARE(user_.window().course().pageIndex(), 2);
  }

  void aDragEndsWithItsChart() {
    user_.openLesson("15");
    user_.hold(*user_.charts().at(0));
    user_.window().session().charts.toggle("block.vx");
    QVERIFY(user_.charts().empty());
    verifyDragIsOver(user_);
  }

  void aSecondButtonOpensNoMenuUnderADrag() {
    user_.openLesson("15");
    const QPoint at = user_.hold(*user_.charts().at(0));
    QTest::mouseClick(user_.window().windowHandle(), Qt::RightButton, {}, at);
    verifyDragIsOver(user_);
  }

  void aPullGoesOnThroughPauseAndStepAndEndsAtHome() {
    user_.openScene("resources/scenes/single-box.json");
    user_.press(Qt::Key_Space);
    user_.grab(user_.timeline().world().bodies.back().pose.center);
    user_.press(Qt::Key_Space);
    user_.press(Qt::Key_F, {}, 2);
    QVERIFY(isHeld(user_.timeline().world()));
    user_.press(Qt::Key_H, ctrl);
    QVERIFY(!isHeld(user_.timeline().world()));
    verifyDragIsOver(user_);
  }

  void aReloadEndsADragAndWaitsForAMenu() {
    const Folder folder;
    const QByteArray scene = R"({"bodies": [{"id": "ID", "shapes": [{"circle": 1}]}]})";
    const auto save = [&](const char* id) {
      return folder.write("a.json", QByteArray(scene).replace("ID", id));
    };
    const auto id = [&] { return user_.timeline().world().bodies.at(0).id; };
    const QString path = save("first");
    user_.answerFileDialog(path, [&] { user_.press(Qt::Key_O, ctrl); });
    user_.grab({0, 0});
    user_.dragBy({10, 0});
    save("second");
    QTRY_COMPARE(id(), "second");
    verifyDragIsOver(user_);

    const QPoint at = user_.hold(*user_.charts().at(0));
    user_.release();
    std::string underMenu;
    user_.inPopup(
        [&] { QTest::mouseClick(user_.window().windowHandle(), Qt::RightButton, {}, at); },
        [&](QWidget& menu) {
          save("the_third");
          QTest::qWait(700);
          underMenu = id();
          clickEntry(dynamic_cast<QMenu&>(menu), "Logarithmic");
        });
    QCOMPARE(underMenu, "second");
    QTRY_COMPARE(id(), "the_third");
  }

  void undoInAMoveTakesBackThatMove() {
    Driver user;
    drawABox(user);
    user.grab({1, 2});
    user.dragTo({3, 2});
    user.press(Qt::Key_Z, ctrl);
    verifyDragIsOver(user);
    VERIFY_NEAR(bodies(user).at(0).pose.center, (Vec2{1, 2}), 0);
    user.press(Qt::Key_Y, ctrl);
    VERIFY_NEAR(bodies(user).at(0).pose.center, (Vec2{3, 2}), 0);
  }

  void aBodyThatIsDeletedInAMoveStaysDeleted() {
    Driver user;
    drawABox(user);
    user.grab({1, 2});
    user.dragTo({3, 2});
    user.press(Qt::Key_Delete);
    verifyDragIsOver(user);
    QVERIFY(bodies(user).empty());
    user.press(Qt::Key_Z, ctrl, 2);
    VERIFY_NEAR(bodies(user).at(0).pose.center, (Vec2{1, 2}), 0);
  }

  void aJointThatIsDeletedTakesItsAnchorOutOfTheHand() {
    Driver user;
    drawABox(user);
    user.click("rodTool");
    user.grab({1, 4});
    user.dragTo({1, 2});
    user.release();
    user.click("selectTool");
    user.grab({1, 4});
    user.dragTo({2, 4});
    user.press(Qt::Key_Delete);
    verifyDragIsOver(user);
    QVERIFY(user.window().sandbox().world().joints.empty());
    QCOMPARE(bodies(user).size(), 1U);
  }

  void escapeDropsAShapeAndShiftDoesNotEndIt() {
    Driver user;
    drawABox(user);
    user.click("boxTool");
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Shift}) {
      user.grab({2, 2});
      user.dragTo({3, 3});
      user.press(key);
      user.dragTo({4, 4});
      user.release();
    }
    QCOMPARE(bodies(user).size(), 2U);
    VERIFY_NEAR(bodies(user).back().pose.center, (Vec2{3, 3}), 0);
  }

  void aDialogEndsAMove_data() {
    QTest::addColumn<bool>("releasedUnderIt");
    QTest::newRow("released under it") << true;
    QTest::newRow("released after it") << false;
  }

  // Such as the one that shows the progress of long work.
  void aDialogEndsAMove() {
    QFETCH(bool, releasedUnderIt);
    Driver user;
    drawABox(user);
    user.grab({1, 2});
    user.dragTo({3, 2});
    QDialog dialog(&user.window());
    user.inPopup([&] { dialog.exec(); },
                 [&](QWidget& /*dialog*/) {
                   if (releasedUnderIt) user.release();
                   dialog.reject();
                 });
    if (!releasedUnderIt) user.release();
    user.dragTo({4, 4});
    VERIFY_NEAR(bodies(user).at(0).pose.center, (Vec2{3, 2}), 0);
    QCOMPARE(user.window().sandbox().history().undoText(), "a move");
  }

  void whatIsBeingTypedIsEnteredBeforeItsFormGoes() {
    Driver user;
    drawABox(user);
    user.find("property.position").setFocus();
    user.type("property.position", "2, 3");
    user.press(Qt::Key_R, ctrl);
    VERIFY_NEAR(bodies(user).at(0).pose.center, (Vec2{2, 3}), 0);
  }

 private:
  Driver user_;
};

QTEST_MAIN(GesturesTest)
#include "gestures_test.moc"
