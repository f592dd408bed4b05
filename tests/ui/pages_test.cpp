#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/driver.h"

#include "lab/explain/explanation.h"

using namespace impulse;

class PagesTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void everyStageOfEveryPageIsLegible_data() {
    QTest::addColumn<QString>("id");
    QTest::addColumn<int>("page");
    for (const Lesson& lesson : user_.window().course().lessons()) {
      for (int page = 1; page <= std::ssize(lesson.pages); ++page)
        QTest::addRow("%s/%d", lesson.id.c_str(), page)
            << QString::fromStdString(lesson.id) << page;
    }
  }
  void everyStageOfEveryPageIsLegible() {
    QFETCH(QString, id);
    QFETCH(int, page);
    user_.openLesson(id.toStdString(), page);
    if (user_.session().model.view().locked) user_.click("answer1");
    QCOMPARE(user_.window().size(), QSize(1280, 720));
    // The first of each kind of stage that the page reaches.
    std::set<std::string> seen;
    for (int stage = 0; stage < 40 && !QTest::currentTestFailed(); ++stage) {
      if (seen.insert(explain(user_.session().model.workspace()).title).second)
        user_.checkLegible();
      user_.window().session().player.step(Stride::Event, 1);
    }
    if (user_.shows("solution")) {
      user_.click("solution");
      QVERIFY(user_.shows("success"));
    }
    QVERIFY(!user_.shows("notice"));
  }

 private:
  Driver user_;
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
