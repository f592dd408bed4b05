#include <QTest>
#include <numbers>

#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"

#include "formats/document/json_reader.h"
#include "lab/experiment/experiment.h"
#include "lab/explain/explanation.h"

using namespace impulse;

namespace {

// A is the square from (−1, −1) to (1, 1).
Node squareAnd(const std::string& keys) {
  return readJson(R"({"points": [[-1, -1], [1, -1], [1, 1], [-1, 1]], )" + keys + "}", {});
}

Node twoSquares(const std::string& offset) {
  return squareAnd(R"("topic": "distance", "points_b": [[0, 0], [2, 0], [2, 2], [0, 2]],
                      "offset_b": )" +
                   offset);
}

}  // namespace

class TwoShapesTest : public QObject {
  Q_OBJECT

 private slots:
  void theChartsBoundsMeetAtTheDistance() {
    for (const auto& [offset, distance] : {std::pair{"[4, -7]", 5.0}, {"[0.25, -0.5]", -0.75}}) {
      PolygonActivity pair(twoSquares(offset));
      VERIFY_NEAR(pair.value("pair.distance"), distance, 1e-14);
      QCOMPARE(pair.value("difference.vertices"), 4.0);
      QCOMPARE(pair.value("pair.epa_iterations") > 0, distance < 0);
      ChartSpec spec;
      spec.quantities = {"pair.lower", "pair.upper"};
      spec.by = "iteration";
      const Chart chart = pair.figure(spec).at(0);
      for (const Series& bound : chart.series) {
        QCOMPARE(bound.x().back(),
                 pair.value("pair.gjk_iterations") + pair.value("pair.epa_iterations"));
        VERIFY_NEAR(bound.data.values.back(), distance, 1e-14);
      }
      pair.pick(spec, 2);
      QCOMPARE(pair.moment().event()->place.iteration, 2);
    }
  }

  void everyEventHasWordsAndAFormula() {
    std::set<std::string_view> stages;
    Workspace workspace(setupOfPolygon(
        squareAnd(R"("topic": "distance", "radius_b": 0.5, "offset_b": [-0.2, 0.3])")));
    PolygonActivity& pair = *workspace.polygon();
    for (const double y : {0.3, -0.4}) {
      pair.set({{"offset_b.y", Node::of(y)}});
      for (int done = 1; done <= pair.lastPosition(); ++done) {
        pair.scrubTo(done);
        stages.insert(pair.moment().event()->stage());
        const Explanation said = explain(workspace);
        QVERIFY(!said.math.empty() && said.caption.ends_with('.'));
        QVERIFY2(said.caption.find("{}") == std::string::npos, said.caption.c_str());
      }
    }
    QCOMPARE(std::ssize(stages), 9);
    VERIFY_SAYS(QString::fromStdString(explain(workspace).caption), "overlap by 1.1 m");
  }

  void refusesASecondShapeThatIsNone() {
    const std::pair<const char*, const char*> cases[] = {
        {R"("topic": "distance")", "needs a second shape"},
        {R"("topic": "hull", "radius_b": 1)", "have a second shape"},
        {R"("topic": "pair", "radius_b": 1, "as_given": true)", "taken as their hulls"},
        {R"("topic": "pair", "points_b": [[0, 0], [1, 1], [2, 2]])", "collinear"}};
    for (const auto& each : cases)
      VERIFY_SAYS(refusalOf([&] { PolygonActivity(squareAnd(each.first)); }), each.second);
  }

  void bothShapesAreDraggedTurnedAndSaved() {
    Driver user;
    user.openLesson("27-gjk-and-epa", 4);
    const auto shape = [&](int i) {
      return user.session().model.polygon()->study().pair->shapes.at(i);
    };
    for (const int i : {1, 0}) {
      const Vec2 start = shape(i).offset;
      user.grab(start + Vec2{0.35, -0.35});
      user.dragTo(start + Vec2{0.85, -0.35});
      user.release();
      VERIFY_NEAR(shape(i).offset, (start + Vec2{0.5, 0}), 0.051);
      user.grab(shape(i).knob());
      user.dragTo(shape(i).offset + Vec2{-1.2, 0});
      user.release();
      VERIFY_NEAR(shape(i).angle, std::numbers::pi / 2, 0.06);
    }
    const Vec2 before = shape(0).offset;
    user.press(Qt::Key_N);
    user.press(Qt::Key_Up, Qt::ShiftModifier);
    QVERIFY(shape(0).offset.y > before.y);

    user.press(Qt::Key_Right, {}, 2);
    const Workspace& shown = user.session().model.workspace();
    const Workspace again = replay(readExperiment(experimentNode(experimentOf(shown))));
    QCOMPARE(again.activity().value("pair.distance"), user.value("pair.distance"));
    QCOMPARE(explain(again).caption, explain(shown).caption);
    QVERIFY(again.view.canDrag(Handle::Shapes));
    QCOMPARE(std::ssize(sandboxOf(shown).scene()->scene().world.bodies), 3);
  }
};

QTEST_MAIN(TwoShapesTest)
#include "two_shapes_test.moc"
