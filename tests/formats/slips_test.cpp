#include "formats/points/slips.h"

#include <QTest>

#include "engine/geometry/hull.h"
#include "formats/report/worked_report.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

class SlipsTest : public QObject {
  Q_OBJECT

 private slots:
  void namesTheSlip_data() {
    QTest::addColumn<QString>("flag");
    QTest::addColumn<QString>("typed");
    QTest::addColumn<QString>("words");
    const auto row = [](const char* flag, const char* typed, const char* words) {
      QTest::addRow("%s %s", flag, typed) << QString(flag) << QString(typed) << QString(words);
    };
    row("inertia", "13.7222", "Right");
    row("inertia", "13,72", "Right");
    row("inertia", "45.3333", "about the first vertex");
    row("inertia", "105.3333", "about the origin");
    row("inertia", "76.944", "with m·d² added");
    row("inertia", "1.7153", "of each kilogram");
    row("inertia", "14", "no common slip");
    row("area", "8", "Right");
    row("area", "8.1", "no common slip");
    row("area", "16", "twice the area");
    row("area", "-8", "clockwise");
    row("area", "9.5", "without its last edge");
    row("centroid", "(2.667, 2.083)", "Right");
    row("centroid", "3 2", "mean of the vertices");
    row("centroid", "1,667; 1,083", "from the first vertex");
  }
  void namesTheSlip() {
    QFETCH(QString, flag);
    QFETCH(QString, typed);
    QFETCH(QString, words);
    const Outcome outcome = runProgram({"polygon", "-", "--" + flag + "=" + typed},
                                       {.input = "(1,1) (5,1) (5,2) (1,4)"});
    VERIFY_SAYS(outcome.out + outcome.err, words);
    QCOMPARE(outcome.exitCode, words == "Right" ? 0 : 1);
  }

  void theTableOfAQuadrilateral() {
    const Table table(
        runProgram({"polygon", "-", "--table", "--y-down", "--pixels-per-meter", "10"},
                   {.input = "10,-10 50,-10 50,-20 10,-40"})
            .out);
    QCOMPARE(table.column("area"), (std::vector<double>{2, 6}));
    QCOMPARE(table.column("area_sum").back(), 8.0);
    VERIFY_NEAR(table.column("moment_x_sum").back(), 40.0 / 3, 1e-12);
    VERIFY_NEAR(table.column("integral_sum").back(), 136.0 / 3, 1e-12);
  }

  void anAnswerIsRightInTheFilesOwnUnitsAndWithoutTheSlop() {
    const Outcome pixels = runProgram({"polygon", "-", "--y-down", "--pixels-per-meter", "100",
                                       "--area", "80000", "--centroid", "266.67,208.33"},
                                      {.input = "(100,100) (500,100) (500,200) (100,400)"});
    QCOMPARE(pixels.out.count("in the file's own coordinates"), 2);
    QCOMPARE(pixels.exitCode, 0);
    const Outcome small = runProgram({"polygon", "-", "--area", "0.0009"},
                                     {.input = "0,0\n0.04,0\n0.04,0.015\n0,0.03\n"});
    VERIFY_SAYS(small.out, "Right: 0.0009. The engine's hull has 0.0006");
  }

  void aCommaMayMarkThousandsOrDecimals() {
    const std::vector<Vec2> triangle{{0, 0}, {40, 0}, {0, 60}};
    for (const char* typed : {"1,200", "1200,0"})
      QVERIFY(checkClaim(Claim::Area, typed, triangle, triangle, 1).right);
    QVERIFY(!checkClaim(Claim::Area, "1,201", triangle, triangle, 1).right);
  }

  void theRightAnswerIsNeverCalledASlip() {
    for (int seed = 0; seed < 100; ++seed) {
      const std::vector<Vec2> points = Dice(seed).cloud(8, 5);
      const Hull hull = convexHull(points, defaultSlop);
      const MassData mass = polygonMass(hull.vertices, 2);
      const auto typed = [](double value) { return QString::number(value, 'g', 5).toStdString(); };
      QVERIFY(
          checkClaim(Claim::Inertia, typed(mass.inertiaCentroid), points, hull.vertices, 2).right);
      QVERIFY(!checkClaim(Claim::Inertia, typed(mass.inertiaFirstVertex), points, hull.vertices, 2)
                   .right);
      QCOMPARE(WorkedTable(hull.vertices).rows.size(), hull.vertices.size() - 2);
    }
  }
};

QTEST_GUILESS_MAIN(SlipsTest)
#include "slips_test.moc"
