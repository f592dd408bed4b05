#include <QAccessible>
#include <QApplication>
#include <QMenuBar>
#include <QTest>
#include <numbers>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_view.h"
#include "ui/lesson/glossary_dialog.h"
#include "ui/lesson/prose_view.h"
#include "ui/panels/code_view.h"
#include "ui/shell/opening.h"
#include "ui/theme/theme.h"

using namespace impulse;

class ReadingTest : public QObject {
  Q_OBJECT

  void openSample(int page) {
    openFile(user_.window(), sourcePath("tests/data/formats/lesson-1"));
    user_.press(Qt::Key_PageDown, {}, page - 1);
  }
  ProseView& firstProse() { return *user_.find("page").findChild<ProseView*>(); }
  void clickWhere(const std::function<bool(const ProseDocument&, QPoint)>& holds) {
    ProseView& view = firstProse();
    for (int y = 2; y < view.height(); y += 4) {
      for (int x = 2; x < view.width(); x += 4) {
        if (!holds(view.document(), {x, y})) continue;
        QTest::mouseClick(&view, Qt::LeftButton, {}, {x, y});
        return settle();
      }
    }
    QFAIL("there is nothing to click");
  }
  void clickLink(int index) {
    clickWhere([&](const ProseDocument& text, QPoint at) { return text.linkAt(at) == index; });
  }
  QString litTerm() {
    for (const QWidget* row :
         user_.window().glossaryDialog().findChildren<QWidget*>("definition")) {
      if (row->property("lit").toBool()) return row->findChild<ProseView*>()->plainText();
    }
    return {};
  }
  void closeGlossary() {
    QTest::keyClick(&user_.window().glossaryDialog(), Qt::Key_Escape);
    user_.activate();
  }

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void linksOpenTheGlossaryTheCodeAndLessons() {
    openSample(3);
    clickLink(1);
    QCOMPARE(litTerm(), "impulse");
    closeGlossary();
    clickLink(3);
    QCOMPARE(user_.find<CodeView>("code").shown().region->name, "kernel.solve");
    clickLink(2);
    QCOMPARE(user_.window().course().lesson()->number(), 13);
    user_.press(Qt::Key_PageDown);
    user_.click("wayBack");
    QCOMPARE(user_.text("pageTitle"), "Two balls");
    QVERIFY(!user_.shows("wayBack"));

    openSample(1);
    clickWhere([](const ProseDocument& text, QPoint at) { return text.hasFormulaAt(at); });
    QVERIFY(user_.find<QAbstractButton>("symbolsTab").isChecked());
    closeGlossary();
  }

  void theKeyboardFollowsALinkAndAnswers() {
    openSample(3);
    for (int i = 0; i < 60 && !firstProse().hasFocus(); ++i) user_.press(Qt::Key_Tab);
    user_.press(Qt::Key_Tab);
    user_.press(Qt::Key_Return);
    QCOMPARE(litTerm(), "impulse");
    closeGlossary();
    user_.openLesson("01", 4);
    for (int i = 0; i < 60 && !user_.find("answer3").hasFocus(); ++i) user_.press(Qt::Key_Tab);
    user_.press(Qt::Key_Space);
    QVERIFY(user_.shows("reply3"));
  }

  void everyControlHasANameAndATabStop() {
    for (const auto& [id, page] : {std::pair{"", 0}, {"05", 3}, {"18", 7}, {"14", 8}}) {
      page > 0 ? user_.openLesson(id, page) : user_.press(Qt::Key_H, Qt::ControlModifier);
      std::set<const QWidget*> reached;
      for (int i = 0; i < 150; ++i) {
        user_.press(Qt::Key_Tab);
        reached.insert(QApplication::focusWidget());
      }
      for (QWidget* widget : user_.window().centralWidget()->findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->focusProxy() != nullptr || !widget->isEnabled() ||
            (widget->focusPolicy() & Qt::TabFocus) == 0)
          continue;
        const QByteArray which = widget->metaObject()->className() + widget->objectName().toUtf8();
        QVERIFY2(
            !widget->accessibleName().isEmpty() ||
                !QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty(),
            which);
        // Arrow keys move within a row of tabs.
        QVERIFY2(reached.contains(widget) || widget->property("look") == "tab", which);
      }
    }
  }

  void handlesPoseTheScene() {
    openSample(3);
    user_.press(Qt::Key_Home);
    user_.grab({3.5, 3});
    user_.dragTo({3.2, 3.3});
    user_.release();
    const double pixel = 1.5 / user_.window().canvas().camera().pixelsPerMeter();
    VERIFY_NEAR(user_.value("kite.mark_y"), 3.3, pixel);
    user_.grab({2.8, 2.8});
    user_.dragTo({1.8, 2.8});
    user_.release();
    VERIFY_NEAR(user_.value("kite.x"), 2.0, pixel);
    user_.grab({2, 3 + 1.2 * std::sqrt(0.5)});
    user_.dragTo({1, 3});
    user_.release();
    VERIFY_NEAR(user_.value("kite.angle"), std::numbers::pi / 2, 0.04);
    QCOMPARE(user_.session().model.view().selection, "floor:ball");
    QCOMPARE(user_.charts().size(), 3);
  }

  void aChallengeSaysHowFarOffItIs() {
    user_.openLesson("01", 9);
    // ½ g h t is 125 cm at 8 Hz, and 30 are allowed.
    QCOMPARE(user_.text("miss"), "95 cm over the limit");
    user_.click("solution");
    QCOMPARE(user_.text("miss"), "met");
  }

  void textFollowsCtrlPlusAndMinus() {
    user_.openLesson("18", 2);
    const int height = firstProse().height();
    user_.press(Qt::Key_Plus, Qt::ControlModifier, 3);
    QVERIFY(firstProse().height() > 1.25 * height);
    QCOMPARE(user_.window().size(), QSize(1280, 720));
    const Vec2 crate = user_.timeline().world().bodies[1].pose.center;
    user_.grab(crate);
    user_.dragTo(crate - Vec2{0.5, 0});
    user_.release();
    VERIFY_NEAR(user_.value("crate.cx"), crate.x - 0.5, 0.03);
    user_.press(Qt::Key_Minus, Qt::ControlModifier, 3);
    QCOMPARE(firstProse().height(), height);
  }

  void aClickerGivesALecture() {
    user_.openLesson("18", 8);
    user_.click("answer1");
    user_.press(Qt::Key_F5);
    QVERIFY(user_.window().isFullScreen() && magnification() >= 1.2);
    QCOMPARE(user_.window().menuBar()->height(), 0);
    QVERIFY(user_.session().model.view().locked && !user_.shows("reply1"));
    user_.press(Qt::Key_Period);
    QVERIFY(user_.shows("curtain"));
    user_.press(Qt::Key_Period);
    user_.press(Qt::Key_PageDown);
    QVERIFY(user_.shows("reply3") && !user_.shows("curtain"));
    for (int i = 0; i < 6 && user_.shows("reply3"); ++i) user_.press(Qt::Key_PageDown);
    QCOMPARE(user_.text("pageTitle"), "Build a clock");
    user_.press(Qt::Key_Escape);
    QVERIFY(!user_.window().isFullScreen() && magnification() == 1);
    user_.press(Qt::Key_PageUp);
    QVERIFY(user_.shows("reply1"));
  }

 private:
  Driver user_;
};

QTEST_MAIN(ReadingTest)
#include "reading_test.moc"
