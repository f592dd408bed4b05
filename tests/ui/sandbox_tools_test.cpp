// The sandbox's toolbar, context menu, clipboard, list, handles and chains.

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLineEdit>
#include <QMenu>
#include <QTest>
#include <QToolButton>
#include <QTreeView>
#include <numbers>

#include "course/lesson/scene_page.h"
#include "formats/document/json_reader.h"
#include "lab/experiment/experiment.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"

using namespace impulse;

namespace {

constexpr auto ctrl = Qt::ControlModifier;

Sandbox& openBench(Driver& user) {
  const Node scene = readJson(R"({"view": [[-6, -1.5], [6, 6.5]], "bodies": [
    {"id": "box", "position": [-3, 2], "shapes": [{"box": [2, 1], "friction": 0.5}]},
    {"id": "wedge", "position": [0, 2], "shapes": [{"polygon": [[0, 0], [2, 0], [0, 2]]}]},
    {"id": "hook", "type": "static", "position": [4, 5]},
    {"id": "bob", "position": [4, 2], "shapes": [{"circle": 0.5}]}],
    "joints": [{"id": "rod", "type": "distance", "bodies": ["hook", "bob"], "length": 3}]})",
                              {});
  user.window().course().open(Document{replay({setupOfSandbox(scene), true})});
  settle();
  return user.window().sandbox();
}

void drag(Driver& user, Vec2 from, Vec2 to, Qt::KeyboardModifiers modifiers = {}) {
  user.grab(from, modifiers);
  user.dragTo(to);
  user.release();
}

void clickAt(Driver& user, Vec2 point, Qt::KeyboardModifiers modifiers = {}) {
  drag(user, point, point, modifiers);
}

void enter(Driver& user, const QString& key, const QString& text) {
  user.find("property." + key).setFocus();
  user.type("property." + key, text);
  user.press(Qt::Key_Return);
}

// Down through submenus.
void pickAt(Driver& user, Vec2 point, const QStringList& entries) {
  QTest::mouseClick(user.window().windowHandle(), Qt::RightButton, {}, user.onWindow(point));
  QMenu* menu = nullptr;
  for (const QString& entry : entries) {
    QTRY_VERIFY2(QApplication::activePopupWidget() != menu, qPrintable(entry));
    menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    clickEntry(*menu, entry);
  }
  settle();
  user.activate();
}

QAction& entry(Driver& user, const QString& text) {
  for (QAction* action : user.window().findChildren<QAction*>()) {
    if (action->text().remove('&').startsWith(text)) return *action;
  }
  qFatal("no command is called %s", qPrintable(text));
}

}  // namespace

class SandboxToolsTest : public QObject {
  Q_OBJECT

 private slots:
  void init() {
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    user_.window().course().guardDocument({});  // What the last test left is dropped.
    user_.window().course().goHome();
    user_.activate();
  }

  void theToolbarUndoesAndRedoesAndSaysWhat() {
    Driver& user = user_;
    QVERIFY(!user.shows("sandboxToolbar"));
    const Sandbox& sandbox = openBench(user);
    for (const QToolButton* button : user.find("sandboxToolbar").findChildren<QToolButton*>())
      QVERIFY(!button->isVisible() || (!button->icon().isNull() && !button->toolTip().isEmpty()));
    VERIFY_SAYS(user.find("hingeTool").toolTip(), "Hinge (Alt+8)");
    QVERIFY(!user.find("undo").isEnabled() && !user.find("delete").isEnabled());
    clickAt(user, {-3, 2});
    user.click("delete");
    QCOMPARE(user.find("undo").toolTip(), "Undo a deletion (Ctrl+Z)");
    user.click("undo");
    QCOMPARE(sandbox.world().bodies.size(), 4U);
    user.click("redo");
    QCOMPARE(sandbox.world().bodies.size(), 3U);
    user.press(Qt::Key_H, ctrl);
    user.press(Qt::Key_Z, ctrl);
    QVERIFY(!user.shows("sandboxToolbar") && sandbox.world().bodies.size() == 3);
  }

  void theContextMenuChartsEditsStepsDuplicatesAndDeletes() {
    Driver& user = user_;
    const Sandbox& sandbox = openBench(user);
    pickAt(user, {-3, 2}, {"Edit properties"});
    QCOMPARE(user.window().focusWidget()->objectName(), "property.id");
    pickAt(user, {4, 4}, {"Duplicate"});
    VERIFY_NEAR(user.value("rod2.length"), 3, 0);
    VERIFY_NEAR(user.value("bob2.x"), 5.25, 0);
    pickAt(user, {-3, 2}, {"Delete"});
    QCOMPARE(findBody(sandbox.world(), "box"), none);
    pickAt(user, {4, 4}, {"Chart", "force"});
    QVERIFY(user.session().charts.shows("rod.force"));
    pickAt(user, {0.5, 2.5}, {"Step through its shape"});
    VERIFY_NEAR(user.value("polygon.area"), 2, 1e-12);
    user.click("wayBack");
    pickAt(user, {4, 4}, {"its impulses"});
    QCOMPARE(user.session().debugger.state().followed(), "rod");
    QCOMPARE(user.timeline().event()->place.joint, 0);
  }

  void aScenesContextMenuLeadsIntoTheSandboxAndARightDragPans() {
    Driver& user = user_;
    user.openScene("resources/scenes/single-box.json");
    const Body box = user.timeline().world().bodies.back();
    const QPoint from = user.onWindow(box.pose.center), by{30, 10};
    QTest::mousePress(user.window().windowHandle(), Qt::RightButton, {}, from);
    QTest::mouseMove(user.window().windowHandle(), from + by);
    QTest::mouseRelease(user.window().windowHandle(), Qt::RightButton, {}, from + by);
    QVERIFY(QApplication::activePopupWidget() == nullptr);
    QCOMPARE(user.onWindow(box.pose.center), from + by);
    pickAt(user, box.pose.center, {"Edit in the sandbox"});
    QVERIFY(user.window().sandbox().active() && user.window().sandbox().chosen() == Ids{box.id});
  }

  void aDrawnOutlineKeepsItsDentsOrTakesItsHull() {
    Driver& user = user_;
    Sandbox& sandbox = openBench(user);
    sandbox.setTool(Sandbox::Tool::Polygon);
    for (const Vec2 corner : {Vec2{-4, 4}, {-2, 4}, {-2, 5}, {-3, 5}, {-3, 6}, {-4, 6}, {-4, 4}})
      clickAt(user, corner);
    VERIFY_NEAR(user.value("outline.mass"), 3, 1e-12);
    VERIFY_SAYS(user.text("noticeText"), "1 dent, and is cut into 2 convex pieces");
    user.click("useHull");
    VERIFY_NEAR(user.value("outline.mass"), 3.5, 1e-12);
    user.press(Qt::Key_Z, ctrl);
    VERIFY_NEAR(user.value("outline.mass"), 3, 1e-12);

    sandbox.setTool(Sandbox::Tool::Select);
    clickAt(user, {-3.5, 4.5});
    user.grab({-3, 5});
    user.dragTo({-3.5, 4.5});
    VERIFY_NEAR(user.value("outline.mass"), 2.5, 1e-12);
    user.dragTo({-3, 3});
    VERIFY_SAYS(user.text("noticeText"),
                "the edge from P0 (-4, 4) to P1 (-2, 4) crosses the edge from P2");
    user.dragTo({-3, 4});
    VERIFY_SAYS(user.text("noticeText"), "touches itself");
    VERIFY_NEAR(user.value("outline.mass"), 2.5, 1e-12);
    user.dragTo({-2, 6});
    QVERIFY(!user.shows("notice"));
    user.release();
    VERIFY_NEAR(user.value("outline.mass"), 4, 1e-12);
    drag(user, {-4, 5}, {-3.5, 5});
    VERIFY_NEAR(user.value("outline.mass"), 3.5, 1e-12);

    pickAt(user, {-2.75, 4.75}, {"Step through its shape"});
    VERIFY_NEAR(user.value("outline.pieces"), 2, 0);
  }

  void aWarningAboutAnOutlineGoesWithItsUndo() {
    Driver& user = user_;
    Sandbox& sandbox = openBench(user);
    sandbox.addDrawn({{-4, 4}, {-2, 6}, {-2, 4}, {-4, 6}});
    VERIFY_SAYS(user.text("noticeText"), "crosses");
    user.click("undo");
    QVERIFY(!user.shows("notice"));

    sandbox.addOutline({{-4, 4}, {-2, 4}, {-2, 5}, {-3, 5}, {-3, 6}, {-4, 6}});
    settle();
    user.grab({-3, 5});
    user.dragTo({-3.5, 4.5});
    user.dragTo({-3, 3});
    user.release();
    VERIFY_SAYS(user.text("noticeText"), "crosses");
    user.click("undo");
    VERIFY_NEAR(user.value("outline.mass"), 3, 1e-12);
    QVERIFY(!user.shows("notice"));
  }

  void pastedPointsCanBeAnOutline() {
    Driver& user = user_;
    openBench(user);
    QGuiApplication::clipboard()->setText("(0,0) (3,0) (3,1) (1,1) (1,4) (0,4)");
    user.inPopup([&] { user.press(Qt::Key_V, ctrl); },
                 [&](QWidget& dialog) {
                   QTest::keyClick(dialog.findChild<QWidget*>("asOutline"), Qt::Key_Space);
                   QTest::mouseClick(dialog.findChild<QWidget*>("usePoints"), Qt::LeftButton);
                 });
    VERIFY_NEAR(user.value("outline.inertia"), 12.5, 1e-12);
  }

  void bodiesArePastedWithTheirJointsAndPointsStillAsAPolygon() {
    Driver& user = user_;
    const Sandbox& sandbox = openBench(user);
    drag(user, {3, 1}, {5, 6}, Qt::ShiftModifier);
    user.press(Qt::Key_X, ctrl);
    QVERIFY(sandbox.world().joints.empty());
    user.dragTo({-5, 4.25});
    user.press(Qt::Key_V, ctrl, 2);
    VERIFY_NEAR((Vec2{user.value("bob.x"), user.value("bob.y")}), (Vec2{-5, 3}), 0);
    VERIFY_NEAR(user.value("bob2.x"), -3.75, 0);
    VERIFY_NEAR(user.value("rod2.error"), 0, 1e-12);
    pickAt(user, {2, 0.25}, {"Paste here"});
    VERIFY_NEAR(user.value("hook3.y"), 2, 0);

    QGuiApplication::clipboard()->setText(R"({"bodies": [{"shapes": [{"circel": 1}]}]})");
    user.press(Qt::Key_V, ctrl);
    VERIFY_SAYS(user.text("noticeText"), "the text:1: unknown key \"circel\"");
    QGuiApplication::clipboard()->setText("(0,0) (3,0) (0,1)");
    user.inPopup([&] { user.press(Qt::Key_V, ctrl); },
                 [&](QWidget& dialog) {
                   QTest::mouseClick(dialog.findChild<QWidget*>("usePoints"), Qt::LeftButton);
                 });
    VERIFY_NEAR(user.value("polygon.mass"), 1.5, 1e-12);

    user.press(Qt::Key_C, ctrl);
    user.press(Qt::Key_H, ctrl);
    user.press(Qt::Key_V, ctrl);
    QVERIFY(user.shows("boxTool") && sandbox.world().bodies.size() == 1);
    VERIFY_NEAR(user.value("polygon.mass"), 1.5, 1e-12);
  }

  void theListAndTheCanvasChooseTogetherAndSeveralAreEditedAtOnce() {
    Driver& user = user_;
    Sandbox& sandbox = openBench(user);
    auto& list = user.find<QTreeView>("objects");
    QCOMPARE(list.model()->index(4, 1).data().toString(), "rod");
    const auto clickRow = [&](int row, Qt::KeyboardModifiers modifiers) {
      const QPoint at = list.visualRect(list.model()->index(row, 0)).center();
      QTest::mouseClick(user.window().windowHandle(), Qt::LeftButton, modifiers,
                        list.viewport()->mapTo(&user.window(), at));
      settle();
    };
    clickRow(0, {});
    user.press(Qt::Key_Down, Qt::ShiftModifier);
    QVERIFY(sandbox.chosen() == (Ids{"box", "wedge"}) && sandbox.history().count() == 0);
    clickAt(user, {4, 2}, Qt::ShiftModifier);
    QCOMPARE(list.selectionModel()->selectedRows().size(), 3);
    QVERIFY(!user.shows("property.id") && !user.shows("property.box"));
    QCOMPARE(user.find<QLineEdit>("property.friction").placeholderText(), "mixed");
    enter(user, "density", "3");
    VERIFY_NEAR(user.value("box.mass") + user.value("wedge.mass") + user.value("bob.mass"),
                3 * (2 + 2 + std::numbers::pi / 4), 1e-12);
    QCOMPARE(sandbox.world().bodies[0].shapes[0].friction, 0.5);
    user.press(Qt::Key_Z, ctrl);
    QVERIFY(user.value("box.mass") == 2 && !sandbox.history().canUndo());
    clickAt(user, {-3, 2});
    QVERIFY(sandbox.chosen() == Ids{"box"});
  }

  void handlesResizeAndReshape() {
    Driver& user = user_;
    Sandbox& sandbox = openBench(user);
    clickAt(user, {-3, 2});
    drag(user, {-2, 2.5}, {-1.5, 3.5});
    VERIFY_NEAR(sandbox.world().bodies[0].pose.center, (Vec2{-2.75, 2.5}), 1e-12);
    QCOMPARE(user.find<QLineEdit>("property.box").text(), "2.5, 2");
    // Turned by a quarter, its width runs along y.
    enter(user, "angle", QString::number(std::numbers::pi / 2, 'g', 17));
    drag(user, {-2.75, 3.75}, {-2.75, 4.25});
    VERIFY_NEAR(user.value("box.mass"), 3 * 2, 1e-12);
    VERIFY_NEAR(sandbox.world().bodies[0].pose.center, (Vec2{-2.75, 2.75}), 1e-9);

    clickAt(user, {4, 2});
    drag(user, {4.5, 2}, {5, 2});
    VERIFY_NEAR(user.value("bob.mass"), std::numbers::pi, 1e-12);

    clickAt(user, {0.5, 2.5});
    drag(user, {1, 3}, {2, 4});
    VERIFY_NEAR(user.value("wedge.mass"), 4, 1e-12);
    drag(user, {0, 2}, {1.5, 3.5});
    QCOMPARE(sandbox.world().bodies[1].shapes[0].vertices.size(), 3U);
    VERIFY_NEAR(user.value("wedge.mass"), 2, 1e-12);
    QCOMPARE(sandbox.history().count(), 6);
  }

  void scalingSeveralKeepsTheirJointsTrue() {
    Driver& user = user_;
    const Sandbox& sandbox = openBench(user);
    drag(user, {3, 1}, {5, 6}, Qt::ShiftModifier);
    const double out = 0.7 * 28 / user.window().canvas().camera().pixelsPerMeter();
    const Aabb bounds = sandbox.chosenBounds();
    const Vec2 knob{bounds.upper.x + out, bounds.lower.y - out};
    drag(user, knob, bounds.center() + 1.5 * (knob - bounds.center()));
    VERIFY_NEAR(user.value("rod.length"), 4.5, 1e-9);
    VERIFY_NEAR(user.value("rod.error"), 0, 1e-9);
    VERIFY_NEAR(user.value("bob.mass"), std::numbers::pi * 0.75 * 0.75, 1e-9);
  }

  void aChainHangsFromItsPinAndCarriesItsLoad() {
    Driver& user = user_;
    const Sandbox& sandbox = openBench(user);
    user.click("chainTool");
    drag(user, {-3, 5.5}, {-3, 2});
    // Six links of 0.5 kg down to the box's top, and a hinge at each end of each.
    QVERIFY(sandbox.world().bodies.size() == 4 + 7 && sandbox.world().joints.size() == 1 + 7);
    VERIFY_NEAR(spanOf(sandbox.world(), sandbox.world().joints.back()).pA, (Vec2{-3, 2.5}), 1e-9);
    enter(user, "frequency", "0");
    QVERIFY(itemOf(sandbox.scene(), "hinge6")->find("frequency") != nullptr);
    user.window().session().player.step(Stride::Frame, 240);
    VERIFY_NEAR(user.value("hinge.force"), 10 * (6 * 0.5 + 2), 0.05);

    user.choose("links", "links 1 m");
    drag(user, {-2, 6}, {2, 6}, Qt::ShiftModifier);
    QCOMPARE(sandbox.chosen().size(), 4U + 2);
    drag(user, {-2, 0}, {2, 0});
    QCOMPARE(sandbox.chosen().size(), 4U + 1);
    drag(user, {-3.5, 2}, {-2.5, 2});
    VERIFY_SAYS(user.text("noticeText"), "room for at least one link");
  }

  void degreesAreAChoiceThatIsRemembered() {
    openBench(user_);
    user_.choose("angles", "degrees");
    Driver user(setup_);
    openBench(user);
    clickAt(user, {-3, 2});
    enter(user, "angle", "30");
    enter(user, "angular_velocity", "180");
    VERIFY_NEAR(user.value("box.angle"), std::numbers::pi / 6, 1e-15);
    VERIFY_NEAR(user.value("box.omega"), std::numbers::pi, 1e-15);
    QCOMPARE(user.find<QLineEdit>("property.angle").text(), "30");
    user.choose("angles", "radians");
    VERIFY_SAYS(user.find<QLineEdit>("property.angle").text(), "0.5235987");
  }

  void optionsAreWordsAndSetTheirKeys() {
    Driver& user = user_;
    const Sandbox& sandbox = openBench(user);
    for (const QComboBox* list :
         user.window().findChildren<QComboBox*>(QRegularExpression("^property"))) {
      for (int i = 0; i < list->count(); ++i) QVERIFY(!list->itemText(i).contains('_'));
    }
    user.choose("property.solver", "soft step");
    QCOMPARE(sandbox.scene().required("settings").required("solver").text, "soft_step");
  }

  void aCommandThatCannotActIsOff() {
    Driver& user = user_;
    for (const char* text : {"Save", "Undo", "Duplicate", "Throw a bomb", "Reset the page"})
      QVERIFY2(!entry(user, text).isEnabled(), text);
    user.window().course().open(lessonOfPoints({{0, 0}, {1, 0}, {0, 1}}, 1, "A triangle"));
    for (const char* text : {"Compare with a log", "Throw a bomb", "Tools", "Choose all"})
      QVERIFY2(!entry(user, text).isEnabled(), text);
    openBench(user);
    for (const char* text : {"Edit this page", "Cut", "Nudge it", "Step through its shape"})
      QVERIFY2(!entry(user, text).isEnabled(), text);
    user.window().course().setLecturing(true);
    QVERIFY(!entry(user, "Throw a bomb").shortcuts().contains(QKeySequence("B")));
  }

 private:
  Folder data_;
  WindowSetup setup_{data_.path("progress.json").toStdString()};
  Driver user_{setup_};
};

QTEST_MAIN(SandboxToolsTest)
#include "sandbox_tools_test.moc"
