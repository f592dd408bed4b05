// The panes, what a page keeps when it is left, and lectures.

#include <QApplication>
#include <QLabel>
#include <QScopedValueRollback>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSlider>
#include <QSplitter>
#include <QTest>
#include <QToolButton>
#include <QWindow>

#include "tests/support/checks.h"
#include "tests/support/learner.h"
#include "ui/panels/code_view.h"
#include "ui/shell/pane_layout.h"
#include "ui/shell/placement.h"

using namespace impulse;

namespace {

QRect placeOf(Driver& user, const QString& name) {
  const QWidget& widget = user.find(name);
  return {widget.mapTo(&user.window(), QPoint()), widget.size()};
}

void dragSplitter(Driver& user, const QString& name, QPoint pixels) {
  user.hold(*user.find<QSplitter>(name).handle(1));
  user.dragBy(pixels);
  user.release();
}

// Those of text, picture, panels and charts that are on show, by their initials.
QString panesOf(Driver& user) {
  return QString(user.shows("pageScroll") ? "T" : "") + (user.shows("canvas") ? "P" : "") +
         (user.shows("tabs") ? "S" : "") + (user.charts().empty() ? "" : "C");
}

void verifyTabsAreWhole(Driver& user) {
  const QWidget& strip = user.find("tabs");
  QRegion taken;
  for (const QToolButton* tab : strip.findChildren<QToolButton*>()) {
    if (!tab->isVisible()) continue;
    QVERIFY2(strip.rect().contains(tab->geometry()) && !taken.intersects(tab->geometry()) &&
                 tab->width() >= tab->sizeHint().width(),
             qPrintable(tab->objectName()));
    taken += tab->geometry();
  }
}

// Offscreen, the screen is smaller than any projector's picture.
void startLecture(Driver& user) {
  user.press(Qt::Key_F5);
  user.window().windowHandle()->setWindowState(Qt::WindowNoState);
  settle();
  user.window().resize(1280, 720);
  settle();
}

void holdPageDown(Driver& user) {
  QWindow* window = user.window().windowHandle();
  for (int i = 0; i < 5; ++i) QTest::simulateEvent(window, true, Qt::Key_PageDown, {}, {}, i > 0);
  QTest::keyRelease(window, Qt::Key_PageDown);
  settle();
}

void scrollToTheEnd(Driver& user) {
  QScrollBar& bar = *user.find<QScrollArea>("pageScroll").verticalScrollBar();
  bar.setValue(bar.maximum());
}

// On the page of two ropes: a fork, a breakpoint, and the cursor inside a frame.
void experiment(Driver& user) {
  user.openLesson("21", 3);
  user.press(Qt::Key_6, Qt::ControlModifier);
  user.type("forkSetting", "iterations=2");
  user.click("fork");
  user.press(Qt::Key_4, Qt::ControlModifier);
  user.click("addBreak");
  user.press(Qt::Key_F, {}, 4);
  user.press(Qt::Key_J, {}, 3);
}

QByteArray layoutWithoutText(const QRect& geometry) {
  const Folder folder;
  {
    Learner user(folder);
    user.openLesson("05", 1);
    user.press(Qt::Key_F6);
    user.window().setGeometry(geometry);
    settle();
    user.window().close();
  }
  return contentsOf(folder.path("window.ini"));
}

}  // namespace

class LayoutTest : public QObject {
  Q_OBJECT

 private slots:
  void init() {
    QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)"));
    user_.activate();
  }
  void cleanup() {
    user_.window().course().setLecturing(false);
    user_.window().panes().reset();
    user_.window().resize(1280, 720);
  }

  void thePictureIsTheWidestPaneAndTabsStayPut() {
    user_.openLesson("21", 3);
    const QRect canvas = placeOf(user_, "canvas");
    QVERIFY(canvas.width() >= 500);
    QCOMPARE(user_.find<CodeView>("code").horizontalScrollBar()->maximum(), 0);
    const QRect last = placeOf(user_, "runsTab");
    for (const QString tab : {"inspector", "events", "breaks", "system", "runs", "code"}) {
      user_.click(tab + "Tab");
      user_.press(Qt::Key_Right);
      QCOMPARE(placeOf(user_, "runsTab"), last);
      QCOMPARE(placeOf(user_, "canvas"), canvas);
    }
    dragSplitter(user_, "sideSplitter", {300, 0});
    QVERIFY(user_.find("tabs").width() < 250);
    verifyTabsAreWhole(user_);
  }

  void inspectorAndCodeShowTogether() {
    user_.openLesson("05", 3);
    QVERIFY(user_.shows("inspector") && user_.shows("code"));
    user_.openLesson("21", 3);
    QVERIFY(!user_.shows("inspector"));  // The charts leave too little room.
    user_.click("splitPanels");
    QVERIFY(user_.shows("inspector") && user_.shows("code"));
    user_.click("eventsTab");
    QVERIFY(placeOf(user_, "eventTree").bottom() < placeOf(user_, "code").top());
    user_.press(Qt::Key_F4);
    QVERIFY(user_.shows("eventTree") && !user_.shows("code"));
  }

  void keysHideAndMaximizeEachPane() {
    user_.openLesson("21", 3);
    const QRect canvas = placeOf(user_, "canvas");
    for (const auto& [key, pane] :
         {std::pair{Qt::Key_F6, "T"}, {Qt::Key_F7, "P"}, {Qt::Key_F8, "S"}, {Qt::Key_F9, "C"}}) {
      user_.press(key);
      QCOMPARE(panesOf(user_), QString("TPSC").remove(pane));
      user_.press(key);
      user_.press(key, Qt::ShiftModifier);
      QCOMPARE(panesOf(user_), pane);
      user_.press(Qt::Key_Escape);
      QCOMPARE(placeOf(user_, "canvas"), canvas);
    }
    user_.press(Qt::Key_F7, Qt::ShiftModifier);
    QCOMPARE(user_.find("canvas").width(), 1280);
    user_.press(Qt::Key_PageDown);
    QCOMPARE(panesOf(user_), "TP");  // A question must be seen.
    user_.press(Qt::Key_PageUp);
    QCOMPARE(panesOf(user_), "P");
    user_.press(Qt::Key_1, Qt::ControlModifier);
    QCOMPARE(panesOf(user_), "TPSC");
    for (const Qt::Key key : {Qt::Key_F6, Qt::Key_F7, Qt::Key_F8, Qt::Key_F9}) user_.press(key);
    QCOMPARE(panesOf(user_), "C");
    VERIFY_SAYS(user_.text("noticeText"), "only pane");
    user_.press(Qt::Key_Space);
    QVERIFY(user_.session().player.playing());
    user_.press(Qt::Key_F4, Qt::ShiftModifier);
    QCOMPARE(placeOf(user_, "canvas"), canvas);
  }

  void theLayoutOutlastsPagesAndRestarts() {
    const Folder folder;
    QRect canvas;
    {
      Learner user(folder);
      user.openLesson("21", 3);
      const QRect usual = placeOf(user, "canvas");
      dragSplitter(user, "textSplitter", {-40, 0});
      dragSplitter(user, "chartSplitter", {0, -50});
      const int right = placeOf(user, "canvas").right();
      dragSplitter(user, "sideSplitter", {60, 0});
      canvas = placeOf(user, "canvas");
      // Qt moves the line to where the handle starts, which is 2 pixels before it.
      QCOMPARE(canvas.left(), usual.left() - 42);
      QCOMPARE(canvas.bottom(), usual.bottom() - 52);
      QCOMPARE(canvas.right(), right + 58);
      user.press(Qt::Key_PageUp);
      user.press(Qt::Key_PageDown);
      QCOMPARE(placeOf(user, "canvas"), canvas);
      user.press(Qt::Key_F9);
      user.click("homeButton");
      user.window().close();
    }
    Learner user(folder);
    user.openLesson("21", 3);
    QCOMPARE(panesOf(user), "TPS");
    user.press(Qt::Key_F9);
    QCOMPARE(placeOf(user, "canvas"), canvas);
  }

  void aStoredLayoutThatCannotBeUsedGivesTheDefault_data() {
    QTest::addColumn<QByteArray>("from");
    QTest::addColumn<QByteArray>("to");
    QTest::newRow("whole") << QByteArray() << QByteArray();
    QTest::newRow("screen gone") << QByteArray("screen=") << QByteArray("screen=Projector");
    QTest::newRow("no settings") << QByteArray("[window]") << QByteArray("\xff\x01\n[win");
  }
  void aStoredLayoutThatCannotBeUsedGivesTheDefault() {
    QFETCH(QByteArray, from);
    QFETCH(QByteArray, to);
    const QRect chosen(12, 34, 780, 560);
    static const QByteArray written = layoutWithoutText(chosen);
    QByteArray stored = written;
    QVERIFY(stored.contains(from));
    const Folder later;
    later.write("window.ini", stored.replace(from, to));
    MainWindow window({later.path("progress.json").toStdString()});
    window.place();
    window.course().goTo(4, 0);
    const bool whole = from.isEmpty();
    QCOMPARE(window.geometry() == chosen, whole);
    QCOMPARE(window.isMaximized(), !whole);  // As on any small screen.
    QCOMPARE(window.findChild<QWidget*>("pageScroll")->isVisibleTo(&window), !whole);
  }

  void storedValuesThatMakeNoSenseAreIgnored() {
    const Folder folder;
    Preferences stored(folder.write(
        "window.ini",
        "[panes]\ntext_width=nan\npanels_width=-3\ncharts_height=1e99\ntext_hidden=7x\nsplit=2\n"));
    const PaneChoices choices(stored.settings());
    for (const Extent extent : {Extent::Text, Extent::Panels, Extent::Charts})
      QCOMPARE(choices.pixels(extent, 1000, 321), 321);
    QVERIFY(!choices.hides(Pane::Text) && !choices.split());

    QWidget window;
    savePlacement(window, false, stored.settings());
    for (const QVariant& place :
         {QVariant("wide"), QVariant(QRect(9000, 0, 700, 500)), QVariant(QRect(0, 0, -5, 500))}) {
      stored.settings().setValue("window/geometry", place);
      QVERIFY(!restorePlacement(window, stored.settings()));
    }
    stored.settings().setValue("window/geometry", QRect(100, 100, 5000, 5000));
    QVERIFY(restorePlacement(window, stored.settings()));
    QCOMPARE(window.geometry(), window.screen()->availableGeometry());
  }

  void aPageKeepsItsStateUntilItIsReset_data() {
    QTest::addColumn<std::size_t>("budget");
    QTest::newRow("kept whole") << History::defaultBudget;
    QTest::newRow("past the budget") << std::size_t{1};
  }
  void aPageKeepsItsStateUntilItIsReset() {
    QFETCH(std::size_t, budget);
    experiment(user_);
    const QString where = user_.text("breadcrumb");
    const Cursor cursor = user_.timeline().cursor();
    const auto& model = user_.session().model;
    const auto bits = [&] {
      return std::pair(bitsOf(user_.timeline().world()),
                       bitsOf(model.scene()->forks().at(0).run.timeline().world()));
    };
    const auto before = bits();
    const QScopedValueRollback tight(History::defaultBudget, budget);
    for (const auto& [away, back] :
         {std::pair{Qt::Key_PageDown, Qt::Key_PageUp}, {Qt::Key_PageUp, Qt::Key_PageDown}}) {
      user_.press(away, {}, 2);
      QVERIFY(user_.window().course().kept().bytes() <= budget);
      user_.press(back, {}, 2);
      QVERIFY(user_.timeline().cursor() == cursor && bits() == before);
      QCOMPARE(user_.text("breadcrumb"), where);
      QCOMPARE(user_.session().debugger.state().breakpoints().size(), 1);
      QVERIFY(user_.shows("addBreak") && model.workspace().fromLesson);
    }
    user_.click("homeButton");
    user_.click("start");
    QVERIFY(user_.timeline().cursor() == cursor && bits() == before);
    user_.press(Qt::Key_R, Qt::ControlModifier);
    user_.press(Qt::Key_PageDown);
    user_.press(Qt::Key_PageUp);
    QVERIFY(model.scene()->forks().empty() && user_.timeline().cursor() < cursor);
    QVERIFY(user_.session().debugger.state().breakpoints().empty() && !user_.shows("addBreak"));
  }

  void aChallengeStaysAsItWasLeftAndTheDotsStayPut() {
    user_.openLesson("21", 8);
    const QRect dot = placeOf(user_, "pageDot9");
    user_.click("pageDot9");
    user_.click("hint");
    user_.click("solution");
    const int notch = user_.find<QSlider>("rope.frequency").value();
    const QWidget* page = &user_.find("page");
    user_.click("pageDot9");
    QVERIFY(user_.shows("success") && &user_.find("page") == page);
    user_.press(Qt::Key_PageUp);
    user_.press(Qt::Key_PageDown);
    QVERIFY(user_.shows("success"));
    QCOMPARE(user_.find<QSlider>("rope.frequency").value(), notch);
    QCOMPARE(user_.text("challengeHeading"), "CHALLENGE · SOLUTION SHOWN");
    QCOMPARE(user_.window().course().notes().hintsShown, 1);
    user_.openLesson("21", static_cast<int>(user_.window().course().lesson()->pages.size()));
    QCOMPARE(user_.find<QAbstractButton>("nextPage").text(), "Next lesson ›");
    QCOMPARE(placeOf(user_, "pageDot9"), dot);
  }

  void anExerciseKeepsItsVerdictBesideAWidePicture() {
    user_.openExercise("centroid");
    QVERIFY(user_.find("canvas").width() >= 470);
    user_.write("function centroid(v) { return v[0]; }");
    const QString verdict = user_.run();
    VERIFY_SAYS(verdict, "differs");
    user_.click("previousPage");
    QCOMPARE(user_.text("verdict"), "Not run yet");
    user_.click("nextPage");
    QCOMPARE(user_.text("verdict"), verdict);
  }

  void inALectureEveryPanelGrows() {
    user_.openLesson("21", 3);
    const auto sizes = [&] {
      std::map<QString, int> all;
      for (const Qt::Key panel : {Qt::Key_3, Qt::Key_4, Qt::Key_6, Qt::Key_2}) {
        user_.press(panel, Qt::ControlModifier);
        for (const QWidget* each : user_.find("textSplitter").findChildren<QWidget*>()) {
          if (each->isVisible() && !each->objectName().isEmpty() &&
              (each->inherits("QLabel") || each->inherits("QAbstractButton") ||
               each->inherits("QComboBox") || each->inherits("QLineEdit") ||
               each->inherits("QTreeView")))
            all[each->objectName()] = each->font().pixelSize();
        }
      }
      all["code"] = user_.find<CodeView>("code").document()->defaultFont().pixelSize();
      all["icon"] = user_.find<QToolButton>("play").iconSize().width();
      return all;
    };
    user_.press(Qt::Key_Right);
    const std::map<QString, int> usual = sizes();
    QVERIFY(usual.contains("eventTree") && usual.contains("breadcrumb"));
    startLecture(user_);
    std::map<QString, int> now = sizes();
    for (const auto& [name, size] : usual) QVERIFY2(now[name] >= size * 1.15, qPrintable(name));
    verifyTabsAreWhole(user_);
    for (const int width : {1280, 1024}) {
      user_.window().resize(width, 720);
      for (int stage = 0; stage < 6; ++stage) {
        user_.press(Qt::Key_S, width == 1280 ? Qt::NoModifier : Qt::ShiftModifier);
        const QLabel& caption = user_.find<QLabel>("captionText");
        QVERIFY(caption.heightForWidth(caption.width()) <= caption.height());
      }
    }
    user_.press(Qt::Key_Escape);
    user_.window().resize(1280, 720);
    settle();
    now = sizes();
    for (const auto& [name, size] : usual) QVERIFY2(now[name] == size, qPrintable(name));
  }

  void aClickerAloneStepsAndPlays() {
    const Course& course = user_.window().course();
    const Player& player = user_.session().player;
    user_.openLesson("21", 3);
    startLecture(user_);
    scrollToTheEnd(user_);
    const Cursor start = user_.timeline().cursor();
    user_.press(Qt::Key_PageDown, {}, 2);
    QCOMPARE(user_.text("breadcrumb"), "frame 1 › solve › 1 of 6 › lower");
    user_.press(Qt::Key_PageUp, {}, 2);
    QVERIFY(user_.timeline().cursor() == start);
    // Two ropes in each of six iterations, and then the end of the frame.
    user_.press(Qt::Key_PageDown, {}, 13);
    QVERIFY(course.pageIndex() == 2 && user_.timeline().cursor() == Cursor{1});
    user_.press(Qt::Key_PageDown);
    QVERIFY(course.pageIndex() == 3 && user_.session().model.view().locked);

    user_.openLesson("21", 2);
    holdPageDown(user_);
    QCOMPARE(course.pageIndex(), 2);

    user_.openLesson("21", 1);
    scrollToTheEnd(user_);
    QTRY_VERIFY(user_.timeline().cursor().frame > 0);
    user_.press(Qt::Key_PageUp);
    QVERIFY(!player.playing() && user_.timeline().cursor() == Cursor{0});
    user_.press(Qt::Key_PageDown);
    QVERIFY(player.playing());
    user_.press(Qt::Key_PageDown);
    QVERIFY(!player.playing() && course.pageIndex() == 0);
    user_.press(Qt::Key_PageDown);
    QCOMPARE(course.pageIndex(), 1);
  }

  void aLectureHasItsOwnAnswers() {
    user_.openLesson("21", 4);
    user_.click("answer1");
    startLecture(user_);
    QVERIFY(user_.session().model.view().locked);
    user_.click("answer2");
    user_.click("nextPage");
    user_.click("previousPage");
    QVERIFY(user_.shows("reply2") && !user_.session().model.view().locked);
    user_.press(Qt::Key_Escape);
    user_.press(Qt::Key_PageUp);
    user_.press(Qt::Key_PageDown);
    QVERIFY(user_.shows("reply1"));
  }

  void inALectureBBlanksTheScreen() {
    user_.openScene("resources/scenes/multi-pendulum.json");
    const std::size_t bodies = user_.timeline().world().bodies.size();
    startLecture(user_);
    for (const Qt::Key back : {Qt::Key_B, Qt::Key_PageDown, Qt::Key_PageUp}) {
      user_.press(Qt::Key_B);
      QCOMPARE(placeOf(user_, "curtain"), user_.window().rect());
      user_.press(back);
      QVERIFY(!user_.shows("curtain") && !user_.session().player.playing());
    }
    QCOMPARE(user_.timeline().world().bodies.size(), bodies);
    user_.press(Qt::Key_Escape);
    user_.press(Qt::Key_B);
    QCOMPARE(user_.timeline().world().bodies.size(), bodies + 1);
  }

 private:
  Folder folder_;
  Learner user_{folder_};
};

QTEST_MAIN(LayoutTest)
#include "layout_test.moc"
