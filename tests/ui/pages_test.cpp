#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/driver.h"

#include "lab/explain/explanation.h"
#include "ui/panels/script_editor.h"

using namespace impulse;

class PagesTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void everyStageOfEveryPageIsLegible_data() { user_.addRowForEveryPage(); }
  void everyStageOfEveryPageIsLegible() {
    QFETCH(QString, id);
    QFETCH(int, page);
    user_.openLesson(id.toStdString(), page);
    if (user_.session().model.view().locked) user_.click("answer1");
    QCOMPARE(user_.window().size(), QSize(1280, 720));
    // The picture is the widest pane.
    QVERIFY(user_.find("canvas").width() >= 470);
    if (user_.window().course().exercise() != nullptr) return checkExercise();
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
  // What the canvas draws of a mistake can be read.
  void checkExercise() {
    const Exercise& exercise = *user_.window().course().exercise();
    const ExerciseModel& model = user_.window().workshop().exercise;
    auto& editor = user_.find<ScriptEditor>("yourCode");
    editor.replace(exercise.solution);
    settle();
    user_.checkLabels();
    if (exercise.mistakes.empty()) return;
    editor.replace(exercise.mistakes.front().code);
    user_.click("runCode");
    QTRY_VERIFY_WITH_TIMEOUT(!model.running(), 60'000);
    QTRY_VERIFY(user_.shows("mistakeReply"));
    user_.checkLabels();
    QVERIFY(!user_.shows("notice"));
  }

  Driver user_;
};

QTEST_MAIN(PagesTest)
#include "pages_test.moc"
