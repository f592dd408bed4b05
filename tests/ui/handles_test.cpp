#include <QTest>

#include "course/lesson/instructions.h"
#include "lab/workspace/grips.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "ui/lesson/prose_view.h"

using namespace impulse;

class HandlesTest : public QObject {
  Q_OBJECT

 private slots:
  void whatTheTextNamesFollowsTheMouse_data() {
    QTest::addColumn<QString>("id");
    QTest::addColumn<int>("page");
    QTest::addColumn<QString>("handle");
    QTest::addColumn<QPointF>("grasp");
    for (const Lesson& lesson : user_.window().course().lessons()) {
      for (int page = 1; page <= std::ssize(lesson.pages); ++page) {
        std::set<std::string> seen;
        for (const Instruction& each : instructionsOf(lesson.pages[page - 1])) {
          if (!seen.insert(each.handle).second) continue;
          const Vec2 grasp = graspOf(lesson.pages[page - 1], each);
          QTest::addRow("%s/%d/%s", lesson.id.c_str(), page, each.handle.c_str())
              << QString::fromStdString(lesson.id) << page << QString::fromStdString(each.handle)
              << QPointF(grasp.x, grasp.y);
        }
      }
    }
  }
  void whatTheTextNamesFollowsTheMouse() {
    QFETCH(QString, id);
    QFETCH(int, page);
    QFETCH(QString, handle);
    QFETCH(QPointF, grasp);
    user_.openLesson(id.toStdString(), page);
    if (user_.session().model.view().locked) user_.click("answer1");
    // A page that plays has moved on since it opened.
    if (Player& player = user_.window().session().player; player.playing()) {
      player.setPlaying(false);
      user_.press(Qt::Key_Home);
      const CursorAddress* opening = openingOf(id, page);
      if (opening != nullptr) user_.press(Qt::Key_Right, {}, opening->frame);
    }
    const auto named = [&] {
      return gripsNamed(user_.session().model.workspace(), false, handle.toStdString());
    };
    const std::vector<Grip> before = named();
    const QPoint origin = user_.onWindow({});
    QVERIFY(user_.find("canvas").rect().contains(
        user_.find("canvas").mapFrom(&user_.window(), user_.onWindow({grasp.x(), grasp.y()}))));
    user_.grab({grasp.x(), grasp.y()});
    user_.dragBy({-30, 14});
    // Once it is let go, the view may follow it.
    const QPoint originMeanwhile = user_.onWindow({});
    user_.release();
    QCOMPARE(originMeanwhile, origin);
    QVERIFY(named() != before);
  }

  void aBodyThatSlidesKeepsItsHeight() {
    user_.openLesson("11", 3);
    const double y = user_.value("hammer.y");
    user_.grab({0.6, y});
    user_.dragTo({-0.4, 0.3});
    user_.release();
    VERIFY_NEAR(user_.value("hammer.x"), -0.4, 1e-9);
    QCOMPARE(user_.value("hammer.y"), y);
    QVERIFY(user_.timeline().event() != nullptr);
  }

  void aBodyThatSlidesStopsWhereItsSliderEnds() {
    user_.openLesson("11", 3);
    user_.grab({0.6, user_.value("hammer.y")});
    user_.dragTo({-1.14, 0});
    user_.release();
    VERIFY_NEAR(user_.value("hammer.x"), -1.0, 1e-9);
  }

  void turningTheAxisPartsTheShadows() {
    user_.openLesson("09", 4);
    VERIFY_SAYS(user_.caption(), "No gap");
    user_.grab({user_.value("A.mark_x"), user_.value("A.mark_y")});
    user_.dragTo({1.2, 0.8});
    user_.release();
    VERIFY_SAYS(user_.caption(), "cannot touch");
  }

  void theWayOutJumpsToTheBestAxis() {
    // A is turned by 30°, and these are the normals of its right and its top face.
    user_.openLesson("09", 7);
    VERIFY_SAYS(user_.caption(), "0.866");
    user_.grab({1.15, 0.8});
    user_.dragTo({-0.35, 0.8});
    user_.release();
    VERIFY_SAYS(user_.caption(), "(−0.5,");
    VERIFY_NEAR(user_.value("A:B.shadow_gap"), user_.value("A:B.error"), 1e-12);
  }

  void aLinkChoosesItsHandleForTheKeys() {
    user_.openLesson("05", 4);
    auto& text = *user_.find("page").findChild<ProseView*>();
    text.setFocus(Qt::TabFocusReason);
    // Past the links to a term and to a lesson.
    user_.press(Qt::Key_Tab, {}, 2);
    user_.press(Qt::Key_Return);
    QVERIFY(user_.find("canvas").hasFocus());
    user_.press(Qt::Key_Right, Qt::ShiftModifier);
    const std::vector<Vec2>& points = user_.session().model.polygon()->study().points;
    QVERIFY(points[2].x > 4 && points[0] == (Vec2{0.5, 1}));
  }

 private:
  const CursorAddress* openingOf(const QString& id, int page) {
    Course& course = user_.window().course();
    const auto& at = course.lessons()[course.indexOf(id.toStdString())].pages[page - 1].opening.at;
    return at ? &*at : nullptr;
  }

  Driver user_;
};

QTEST_MAIN(HandlesTest)
#include "handles_test.moc"
