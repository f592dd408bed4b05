// A frame by its phases: the chart of their work, and the recipe that stays in view.

#include <QTest>

#include "lab/source/recipe_lines.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "ui/charts/chart_view.h"

using namespace impulse;

class WholeStepTest : public QObject {
  Q_OBJECT

 private slots:
  void theRecipeIsLitPhaseByPhase() {
    user_.openLesson("25", 2);
    VERIFY_SAYS(user_.litCode(), "broadPhase(");
    for (const char* stage :
         {"narrowPhase(", "wakeIslands(", "applyForces(", "prepare(", "warmStart(", "sweep(",
          "storeImpulses(", "integrate(", "sleepIslands("}) {
      user_.press(Qt::Key_Right);
      VERIFY_SAYS(user_.litCode(), stage);
    }
  }

  void eachPhaseOfARecipeHasItsLine() {
    for (const std::string_view name :
         {phase::color, phase::correct, phase::takeBack, phase::bounce, phase::trim})
      QVERIFY(recipeLine(*findRegion("step.recipe"), name));
    QVERIFY(recipeLine(*findRegion("step.soft_recipe"), phase::relax));
    QVERIFY(!recipeLine(*findRegion("step.soft_recipe"), phase::broad));
  }

  void theBarsCountRowsAndBodies() {
    user_.openLesson("25", 3);
    const double rows = 2 * user_.value("world.contact_points") + 1;
    QCOMPARE(rows, 11);
    QCOMPARE(barOf("warm start"), rows);
    QCOMPARE(barOf("solve"), 10 * rows);
    QCOMPARE(barOf("integrate"), 3);

    // Before the hit, only the weight is awake.
    user_.press(Qt::Key_Left);
    QCOMPARE(barOf("solve"), 10);
    QCOMPARE(barOf("integrate"), 1);
  }

  void aClickOnABarGoesToItsPhase() {
    user_.openLesson("25", 3);
    const double x = static_cast<double>(indexOf("solve")) + 1;
    QTest::mouseClick(chart().viewport(), Qt::LeftButton, {}, chart().positionOf(x, 20));
    settle();
    QVERIFY(user_.timeline().event() != nullptr);
    QCOMPARE(user_.timeline().event()->place.phase, phase::solve);
    QCOMPARE(chart().shown().cursor, x);
  }

 private:
  ChartView& chart() { return *user_.charts().at(0); }
  std::size_t indexOf(const std::string& name) {
    const std::vector<std::string>& names = chart().shown().x.names;
    return std::ranges::find(names, name) - names.begin();
  }
  double barOf(const std::string& name) {
    return chart().shown().series.at(0).data.values.at(indexOf(name));
  }

  Driver user_;
};

QTEST_MAIN(WholeStepTest)
#include "whole_step_test.moc"
