// `polygon --outline`, and the key "outline" of a scene.

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

constexpr auto ell = "0,0\n3,0\n3,1\n1,1\n1,4\n0,4\n";

Outcome asOutline(const QByteArray& text, const QStringList& flags = {}) {
  return runProgram(QStringList{"polygon", "-", "--outline"} + flags, {.input = text});
}

Outcome runShape(const QByteArray& shape, const QStringList& flags) {
  return runProgram(QStringList{"run", "-", "--steps", "0"} + flags,
                    {.input = R"({"bodies": [{"id": "b", "shapes": [{)" + shape + "}]}]}"});
}

}  // namespace

class OutlineCommandTest : public QObject {
  Q_OBJECT

 private slots:
  void theOtherFlagsApply() {
    const QJsonDocument printed = QJsonDocument::fromJson(
        asOutline(ell, {"--density", "2", "--y-down", "--pixels-per-meter", "2", "--stages"})
            .out.toUtf8());
    VERIFY_NEAR(printed["mass"].toDouble(), 3, 1e-12);
    VERIFY_NEAR(printed["centroid"][1].toDouble(), -0.75, 1e-12);
    QCOMPARE(printed["dents"].toArray(), QJsonArray{3});
    double summed = 0;
    for (const auto& stage : printed["stages"].toArray()) {
      if (stage.toObject()["stage"] == "piece_inertia")
        summed = stage.toObject()["inertia"].toDouble();
    }
    VERIFY_NEAR(summed, 2 * 12.5 / 16, 1e-12);
    VERIFY_NEAR(Table(asOutline(ell, {"--table"}).out).column("area_sum").back(), 6, 1e-12);
    QCOMPARE(asOutline(ell, {"--slop", "0"}).exitCode, 2);
  }

  void aUnitInTheHeadingsIsConverted() {
    const auto area = [](const QByteArray& header, const QStringList& flags = {}) {
      return QJsonDocument::fromJson(asOutline(header + ell, flags).out.toUtf8())["area"]
          .toDouble();
    };
    for (const char* header : {"x (cm),y (cm)\n", "X (CM),Y (CM)\n", "x_cm,y_cm\n", "x cm,y cm\n",
                               "x (centimetres),y (Centimeters)\n"})
      VERIFY_NEAR(area(header), 6e-4, 1e-15);
    VERIFY_NEAR(area("x (inches),y (inch)\n"), 6 * 0.0254 * 0.0254, 1e-15);
    VERIFY_NEAR(area("X [in],Y [in]\n"), 6 * 0.0254 * 0.0254, 1e-15);
    VERIFY_NEAR(area("x (in cm),y (in cm)\n", {"--pixels-per-meter", "100"}), 6e-4, 1e-15);
    VERIFY_NEAR(area("x (cm),y (cm)\n", {"--pixels-per-meter", "1"}), 6, 1e-12);
    VERIFY_NEAR(area("x(t),y(t)\n"), 6, 1e-12);
    VERIFY_SAYS(asOutline(QByteArray("x (cm),y (cm)\n") + ell).err, "100 units to the meter");
    VERIFY_SAYS(asOutline(QByteArray("x (cm),y (m)\n") + ell).err,
                ":1: \"x (cm)\" and \"y (m)\" must name the same unit");
  }

  void ownResultsAreChecked() {
    QCOMPARE(asOutline(ell, {"--area", "6", "--centroid", "1,1.5", "--inertia", "12.5"}).exitCode,
             0);
    VERIFY_SAYS(asOutline(ell, {"--area", "9"}).out, "the convex hull");
    // From (3, 0) the fan has the areas 1, -3, 2 and 6.
    VERIFY_SAYS(asOutline("3,0\n3,1\n1,1\n1,4\n0,4\n0,0\n", {"--area", "12"}).out,
                "without their signs");
  }

  void theHullPointsToIt() {
    VERIFY_SAYS(runProgram({"polygon", "-"}, {.input = ell}).err, "--outline");
  }

  void isRefused_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("words");
    const auto row = [](const char* name, const QByteArray& text, const char* words) {
      QTest::newRow(name) << text << QString(words);
    };
    row("crossing", "0,0\n2,2\n2,0\n0,2\n",
        "the edge from P0 (0, 0) to P1 (2, 2) crosses the edge from P2 (2, 0) to P3 (0, 2)");
    row("keyhole", "0,0 4,0 4,4 0,4 0,0 1,1 1,3 3,3 3,1 1,1", "have a hole");
    row("two rings", "0,0\n4,0\n4,4\n0,4\n\n1,3\n3,3\n3,1\n1,1\n", ":6: after the blank line");
    row("GeoJSON",
        R"({"type": "Polygon", "coordinates": [[[0,0],[9,0],[0,9],[0,0]], [[1,1],[1,2],[2,1],[1,1]]]})",
        "a hole");
    row("WKT", "POLYGON ((0 0, 9 0, 0 9, 0 0), (1 1, 1 2, 2 1, 1 1))", "a hole");
    row("SVG", R"(<svg><polygon points="0,0 9,0 0,9"/><polygon points="1,1 1,2 2,1"/></svg>)",
        "second polygon");
    row("too many", QByteArray(ell).repeated(334), "2004 points; the limit is 2000");
  }
  void isRefused() {
    QFETCH(QByteArray, text);
    QFETCH(QString, words);
    const Outcome outcome = asOutline(text);
    QCOMPARE(outcome.exitCode, 2);
    VERIFY_SAYS(outcome.err, words);
  }

  void aSceneHasItsExactMass() {
    const QByteArray shape =
        R"("outline": [[0,0],[3,0],[3,1],[1,1],[1,4],[0,4]], "offset": [5, 0], "angle": 1.5707963267948966)";
    const auto value = [&](const QString& probe, const QString& setting) {
      return Table(runShape(shape, {"--probe", probe, "--set", setting}).out).column(probe).at(0);
    };
    VERIFY_NEAR(value("b.mass", "b.density=2"), 12, 1e-12);
    VERIFY_NEAR(value("b.cx", "b.density=2"), 5 - 1.5, 1e-12);
    VERIFY_NEAR(value("b.inertia", "b.density=2"), 25, 1e-12);
    VERIFY_NEAR(value("b.inertia", "inertia_about=first_vertex"), 12.5 + 6 * 3.25, 1e-12);
    VERIFY_NEAR(value("b.inertia", "inertia_about=origin"), 12.5 + 6 * 13.25, 1e-12);
    VERIFY_SAYS(runShape(R"("outline": [[0,0],[2,2],[2,0],[0,2]])", {}).err,
                ":1: the outline crosses itself");
  }
};

QTEST_GUILESS_MAIN(OutlineCommandTest)
#include "outline_command_test.moc"
