#include <QListWidget>
#include <QMessageBox>
#include <QPushButton>
#include <QSlider>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/home/tile.h"
#include "ui/theme/theme.h"

using namespace impulse;

namespace {

double shareDone(Driver& user, const QString& id) {
  return user.find<Tile>(id).station().value_or(Tile::Station{.done = -1}).done;
}

}  // namespace

class HomeTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void oneClickReachesSomethingMoving() {
    Driver user;
    QTRY_VERIFY(std::ranges::all_of(user.window().findChildren<Tile*>(), &Tile::isDrawn));
    user.press(Qt::Key_B);
    QVERIFY(!user.session().player.playing());
    user.click("start");
    QCOMPARE(user.window().course().lesson()->number(), 1);
    QTRY_VERIFY(user.session().model.activity().position() > 2);
    user.click("homeButton");
    QVERIFY(!user.session().player.playing());
  }

  void progressSurvivesARestartAndCanBeReset() {
    const Folder folder;
    const WindowSetup setup{folder.path("progress.json").toStdString()};
    {
      Driver user(setup);
      user.click("18-distance-joint");
      user.openLesson("18", 9);
      user.click("solution");
      user.press(Qt::Key_PageUp);
      user.click("answer2");
      user.press(Qt::Key_D, Qt::ControlModifier);
      user.press(Qt::Key_Plus, Qt::ControlModifier);
    }
    Theme::light().apply();
    Driver user(setup);
    QVERIFY(&Theme::current() == &Theme::dark() && magnification() == 1.1);
    QCOMPARE(shareDone(user, "18-distance-joint"), 2.0 / 10);
    user.click("start");
    QCOMPARE(user.text("pageTitle"), "The pull at the bottom");
    QVERIFY(user.shows("reply2") && !user.session().model.view().locked);

    user.press(Qt::Key_G, Qt::ControlModifier);
    user.inPopup([&] { user.click("resetProgress"); },
                 [](QWidget& box) {
                   QTest::mouseClick(qobject_cast<QMessageBox*>(&box)->button(QMessageBox::Yes),
                                     Qt::LeftButton);
                 });
    QCOMPARE(shareDone(user, "18-distance-joint"), 0.0);
    QVERIFY(!contentsOf(folder.path("progress.json")).contains("18-"));
    user.openLesson("18", 8);
    QVERIFY(user.session().model.view().locked);
  }

  void aSolutionThatWasShownIsNotSolvedUntilTheLearnerSolvesIt() {
    const Folder folder;
    const WindowSetup setup{folder.path("progress.json").toStdString()};
    {
      Driver user(setup);
      user.openLesson("15", 8);
      user.click("solution");
      user.slide("block.density", 0.5);  // The goal holds at any mass.
      QCOMPARE(user.text("miss"), "met");
      QCOMPARE(user.text("challengeHeading"), "CHALLENGE · SOLUTION SHOWN");
    }
    Driver user(setup);
    QCOMPARE(shareDone(user, "15-friction"), 0.0);
    VERIFY_SAYS(user.find("15-friction").accessibleDescription(), "solution shown");
    VERIFY_SAYS(user.text("tally"), "1 solution shown");
    user.click("start");
    QCOMPARE(user.text("challengeHeading"), "CHALLENGE · SOLUTION SHOWN");
    auto& friction = user.find<QSlider>("block.friction");
    QTest::keyClick(&friction, Qt::Key_Home);
    for (int notch = 0; notch < 20; ++notch) QTest::keyClick(&friction, Qt::Key_Right);  // To 0.3.
    QCOMPARE(user.text("challengeHeading"), "CHALLENGE · SOLVED ✓");

    user.press(Qt::Key_R, Qt::ControlModifier);
    user.click("solution");
    QCOMPARE(user.text("challengeHeading"), "CHALLENGE · SOLVED ✓");
    user.click("homeButton");
    QCOMPARE(shareDone(user, "15-friction"), 1.0 / 9);
    QVERIFY(!user.text("tally").contains("shown"));
  }

  void theFirstPageShowsNoPanelThatItDidNotAskFor() {
    Driver user;
    user.click("start");
    QVERIFY(user.window().course().page()->view.panels.empty());
    QVERIFY(user.session().model.view().panels.empty());
    QVERIFY(!user.shows("inspector"));
  }

  void homeOpensAtItsTopAfterTheGallery() {
    Driver user;
    user.press(Qt::Key_G, Qt::ControlModifier);
    QTRY_VERIFY(user.find("start").visibleRegion().isEmpty());
    user.press(Qt::Key_H, Qt::ControlModifier);
    QVERIFY(user.find("start").hasFocus() && !user.find("start").visibleRegion().isEmpty());
  }

  void damagedProgressIsSetAsideAndTheWindowStarts() {
    const Folder folder;
    Driver user({folder.write("progress.json", "{\"format\": 1, \"pag").toStdString()});
    QTRY_VERIFY(user.shows("notice"));
    VERIFY_SAYS(user.text("noticeText"), "progress.json.damaged");
    user.click("start");
    QCOMPARE(contentsOf(folder.path("progress.json.damaged")), "{\"format\": 1, \"pag");
  }

  void theKeyboardWalksTheMapAndSearches() {
    Driver user;
    user.press(Qt::Key_Tab, {}, 6);  // Past the search and the row for one's own files.
    user.press(Qt::Key_Right);
    user.press(Qt::Key_Down);
    user.press(Qt::Key_Return);
    QCOMPARE(user.window().course().lesson()->number(), 10);

    user.press(Qt::Key_F, Qt::ControlModifier);
    user.type("search", "zzyzx");
    user.press(Qt::Key_Return);
    VERIFY_SAYS(user.find<QListWidget>("results").item(0)->text(), "Nothing has");
    user.type("search", "CLOCK build");
    user.press(Qt::Key_Return);
    QCOMPARE(user.text("pageTitle"), "Build a clock");
    user.press(Qt::Key_F, Qt::ControlModifier);
    user.type("search", "ragdoll");
    user.press(Qt::Key_Return);
    QCOMPARE(user.text("pageTitle"), "Ragdoll");
  }

  void anotherEnginesNameLeadsToTheTermAndThePage() {
    Driver user;
    user.press(Qt::Key_F, Qt::ControlModifier);
    user.type("search", "massNormal");
    const QListWidget& results = user.find<QListWidget>("results");
    VERIFY_SAYS(results.item(0)->text(), "Glossary  ›  effective mass");
    VERIFY_SAYS(results.item(0)->text(), "massNormal (Box2D-Lite): see “mass” in our code.");
    user.press(Qt::Key_Down);
    user.press(Qt::Key_Return);
    QCOMPARE(user.text("pageTitle"), "The mass that it meets");
  }

  void aRetitledPageIsStillWhereTheLearnerLeftOff() {
    const Folder folder;
    const QByteArray name = R"("lesson": "21-max-distance", "page": "A pull that is not there")";
    const QString path = folder.write(
        "progress.json", R"({"format": 1, "last": {)" + name + R"(}, "pages": [{)" + name + "}]}");
    Driver user(WindowSetup{path.toStdString()});
    QCOMPARE(shareDone(user, "21-max-distance"), 1.0 / 10);
    user.click("start");
    QCOMPARE(user.text("pageTitle"), "A push that is left over");
    QVERIFY(!contentsOf(path).contains("A pull"));
  }

  void aMissedGoalIsWordedByItsKind() {
    Driver user;
    user.openLesson("15", 8);
    VERIFY_SAYS(user.text("miss"), "m over");
    user.slide("block.friction", 1);
    VERIFY_SAYS(user.text("miss"), "m under");
    user.openLesson("14", 8);
    VERIFY_SAYS(user.text("miss"), "rad/s too much");
    user.openLesson("13", 8);
    VERIFY_SAYS(user.text("miss"), "% short");
    user.slide("iterations", 1);
    QStringList misses;
    for (const QLabel* label : user.find("page").findChildren<QLabel*>("miss"))
      misses << label->text();
    QCOMPARE(misses, (QStringList{"met", "14 too many"}));
  }
};

QTEST_MAIN(HomeTest)
#include "home_test.moc"
