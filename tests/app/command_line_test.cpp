#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTest>

#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

QString hanging() {
  return sourcePath("tests/data/answers/scenes/rope-hanging.json");
}

}  // namespace

class CommandLineTest : public QObject {
  Q_OBJECT

 private slots:
  void withNoFontAChartIsRefusedAndNotDrawnWithoutItsText() {
#ifndef Q_OS_LINUX
    QSKIP("Only fontconfig can be told to hide its fonts.");
#endif
    const Folder folder;
    const Outcome outcome = runProgram(
        {"chart", hanging(), "--steps", "5", "--out", folder.path("chart.png")},
        {.variables = {"FONTCONFIG_FILE=" + folder.write("fonts.conf", "<fontconfig/>")}});
    QCOMPARE(outcome.exitCode, 2);
    VERIFY_SAYS(outcome.err, "there is no font");
    QVERIFY(!QFile::exists(folder.path("chart.png")));
  }

  void helpNamesEverySubcommand() {
    const Outcome help = runProgram({"--help"});
    QCOMPARE(help.exitCode, 0);
    for (const QString name :
         {"polygon", "distance", "run", "trace", "chart", "lessons", "snapshot"})
      VERIFY_SAYS(help.out, "impulselab " + name);
    VERIFY_SAYS(runProgram({"chart", "--help"}).out, "--sweep");
    QVERIFY(runProgram({"--version"})
                .out.contains(QRegularExpression("^impulselab \\d+\\.\\d+\\.\\d+\n$")));
  }

  void distanceTakesCirclesAndAScreensUnits() {
    const Folder folder;
    const QString square = folder.write("square.csv", "0,0\n10,0\n10,10\n0,10\n");
    const Outcome outcome = runProgram({"distance", square, "-", "--radius-b", "20", "--y-down",
                                        "--pixels-per-meter", "10", "--stages"},
                                       {.input = "40,50\n"});
    QCOMPARE(outcome.err, "");
    const QJsonObject json = QJsonDocument::fromJson(outcome.out.toUtf8()).object();
    const auto point = [&](const char* key) {
      return Vec2{json[key][0].toDouble(), json[key][1].toDouble()};
    };
    VERIFY_NEAR(json["distance"].toDouble(), 3, 1e-14);
    VERIFY_NEAR(point("normal"), (Vec2{0.6, -0.8}), 1e-14);
    VERIFY_NEAR(point("point_a"), (Vec2{1, -1}), 1e-14);
    VERIFY_NEAR(point("point_b"), (Vec2{2.8, -3.4}), 1e-14);
    QCOMPARE(json["stages"][0]["stage"].toString(), "first_support");
    QCOMPARE(json["stages"].toArray().last().toObject()["stage"].toString(), "radii");
  }

  void distanceNamesTheFileAtFault() {
    const Folder folder;
    folder.write("good.csv", "0,0\n1,0\n0,1\n");
    folder.write("flat.csv", "0,0\n1,1\n2,2\n");
    folder.write("dot.csv", "3,4\n");
    folder.write("dart.csv", "0,0\n4,0\n1,1\n0,4\n");
    QByteArray parabola;
    for (int x = 0; x <= 10'000; ++x)
      parabola += QByteArray::number(x) + "," + QByteArray::number(x * x) + "\n";
    folder.write("fine.csv", parabola);
    const std::tuple<QString, int, const char*> cases[] = {
        {"good.csv dart.csv", 0, "dart.csv: 1 of 4 points is not on the convex hull"},
        {"good.csv", 2, "name two files"},
        {"- -", 2, "only one of the two"},
        {"flat.csv good.csv", 2, "flat.csv: the points are collinear"},
        {"good.csv dot.csv", 2,
         "dot.csv: one point is no polygon; for a circle around it, give --radius-b"},
        {"good.csv dot.csv --radius-a 1", 2, "good.csv: with --radius-a this must be one point"},
        {"good.csv dot.csv --radius-b -1", 2, "--radius-b\" must be from 0"},
        {"good.csv fine.csv --slop 0", 2, "fine.csv: the hull has 10001 vertices"}};
    for (const auto& [words, exitCode, message] : cases) {
      const Outcome outcome =
          runProgram(("distance " + words).split(' '), {.folder = folder.path()});
      VERIFY_SAYS(outcome.err, message);
      QCOMPARE(outcome.exitCode, exitCode);
    }
  }

  void withNoDisplayTheWindowSaysSo() {
    const Outcome unset = runProgram({});
    QCOMPARE(unset.exitCode, 2);
    VERIFY_SAYS(unset.err, "there is no display");
    const Outcome broken = runProgram({}, {.variables = {"QT_QPA_PLATFORM=nonesuch"}});
    QCOMPARE(broken.exitCode, 2);
    VERIFY_SAYS(broken.err, "cannot open the window");
  }

  void badArgumentsExitWith2_data() {
    QTest::addColumn<QStringList>("words");
    QTest::addColumn<QString>("message");
    const auto row = [](const QString& line, const char* message) {
      QTest::newRow(message) << line.split(' ') << QString(message).replace('\'', '"');
    };
    row("poligon", "did you mean 'polygon'?");
    row("run rope.json", "--steps is required");
    row("run rope.json --step 3", "did you mean '--steps'?");
    row("run rope.json --steps -1", "'--steps' must be from 0");
    row("run missing.json --steps 1", "missing.json: cannot read it");
    row("run rope.json --steps 1 --probe rope.eror", "did you mean 'rope.error'?");
    row("trace rope.json --step 0", "'--step' must be from 1");
    row("chart rope.json --steps 5 --out a.gif", "a.gif: cannot tell the format");
    row("chart rope.json --steps 5 --out nowhere/a.svg", "its folder does not exist");
    row("chart rope.json --steps 5 --out a.png --size 99999x99999", "--size must be");
    row("snapshot --lesson 21 --page 99 --out a.png", "'--page' must be from 1");
    row("run rope.json --steps 1 --set rope.beta=-1", "'beta' must be from 0");
    row("run chain.json --steps 999 --set top.beta=1e9", "blew up in frame");
  }
  void badArgumentsExitWith2() {
    QFETCH(QStringList, words);
    QFETCH(QString, message);
    const Outcome outcome = runProgram(words, {.folder = sourcePath("resources/scenes")});
    QCOMPARE(outcome.exitCode, 2);
    VERIFY_SAYS(outcome.err, message);
  }

  // Also when it inherits an ignored SIGPIPE, as it does under many a service manager.
  void aClosedPipeEndsItQuietly() {
#ifndef Q_OS_UNIX
    QSKIP("It needs a shell and its pipes.");
#endif
    for (const QString first : {"", "trap '' PIPE; "}) {
      QProcess shell;
      shell.start("sh", {"-c", first + R"("$0" run "$1" --steps 10000000 | head -n 1)",
                         IMPULSE_PROGRAM, hanging()});
      QVERIFY(shell.waitForFinished());
      QVERIFY(shell.readAllStandardOutput().startsWith("step,time,"));
      QCOMPARE(shell.readAllStandardError(), "");
    }
    // Also after it has started another process.
    const Folder folder;
    runProgram({"exercises", "start", folder.path()});
    QProcess shell;
    shell.start("sh", {"-c", R"("$0" exercises check "$1" integrate | true)", IMPULSE_PROGRAM,
                       folder.path()});
    QVERIFY(shell.waitForFinished());
    QVERIFY(!shell.readAllStandardError().contains("cannot write"));
  }

  // A home folder under a plain file cannot be written to, even by root.
  void aHomeThatCannotBeWrittenChangesNothing() {
    const Folder folder;
    const QString home = folder.write("file", "") + "/home";
    QStringList variables;
    for (const QString name : {"HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"})
      variables << name + "=" + home;
    const auto picture = [&](const QString& name, const QStringList& environment) {
      const Outcome outcome = runProgram({"snapshot", "--lesson", "5", "--out", folder.path(name)},
                                         {.variables = environment});
      return outcome.err.isEmpty() ? QImage(folder.path(name)) : QImage();
    };
    const QImage usual = picture("a.png", {});
    QVERIFY(!usual.isNull());
    QCOMPARE(picture("b.png", variables), usual);
  }

  void polygonReadsStandardInputAndListsItsStages() {
    const Outcome outcome =
        runProgram({"polygon", "-", "--stages"}, {.input = "0,0\n2,0\n0,2\n0.5,0.5\n"});
    const QJsonDocument report = QJsonDocument::fromJson(outcome.out.toUtf8());
    QCOMPARE(report["area"].toDouble(), 2.0);
    VERIFY_SAYS(outcome.err, "1 of 4 points is not on the convex hull");
    QStringList stages;
    for (const auto& event : report["stages"].toArray())
      stages << event.toObject()["stage"].toString();
    for (const char* stage :
         {"split", "farthest", "normalize", "signed_area", "integral_x", "about_centroid", "skin"})
      QVERIFY2(stages.contains(stage), stage);
  }

  void setFindsABodyByTheIdThatItGetsByDefault() {
    const Outcome outcome = runProgram(
        {"run", "-", "--steps", "0", "--set", "body2.density=3", "--probe", "body2.mass"},
        {.input = R"({"bodies": [{"type": "static", "copies": 2, "spacing": [1, 0]},
                                 {"shapes": [{"box": [2, 1]}]}]})"});
    QCOMPARE(Table(outcome.out).column("body2.mass"), std::vector{6.0});
  }

  void setTakesAnIdWithAnEqualsSign() {
    const Outcome outcome =
        runProgram({"run", "-", "--steps", "0", "--set", "m=2.density=3", "--probe", "m=2.mass"},
                   {.input = R"({"bodies": [{"id": "m=2", "shapes": [{"box": [2, 1]}]}]})"});
    QCOMPARE(Table(outcome.out).column("m=2.mass"), std::vector{6.0});
  }

  // In Pashto the decimal mark takes two bytes.
  void aSceneReadsTheSameInAnyLocale() {
    const Folder folder;
    if (QProcess::execute("localedef",
                          {"-i", "ps_AF", "-f", "UTF-8", folder.path("ps_AF.UTF-8")}) != 0)
      QSKIP("localedef cannot make the locale");
    runProgram({"chart", "-", "--steps", "1", "--probe", "a.x", "--out", folder.path("a.csv")},
               {.input = R"({"bodies": [{"id": "a", "type": "static", "position": [0.5, 0]}]})",
                .variables = {"LC_ALL=ps_AF.UTF-8", "LOCPATH=" + folder.path()}});
    QCOMPARE(Table(contentsOf(folder.path("a.csv"))).column("a.x"), (std::vector{0.5, 0.5}));
  }

  void runListsPosesAndJointsByDefault() {
    const Table table(
        runProgram({"run", "-", "--steps", "3"}, {.input = contentsOf(hanging())}).out);
    VERIFY_SAYS(table.header().join(','), "step,time,");
    VERIFY_SAYS(table.header().join(','), "bob.x,bob.y,bob.angle,rope.error,rope.impulse");
    QCOMPARE(table.column("time"), (std::vector{0.0, 1.0 / 60, 2.0 / 60, 3.0 / 60}));
  }

  void traceAddsUpToRunAndPointsAtTheSource() {
    double total = 0;
    int solves = 0;
    for (const QString& line :
         runProgram({"trace", hanging(), "--step", "5"}).out.split('\n', Qt::SkipEmptyParts)) {
      const QJsonDocument event = QJsonDocument::fromJson(line.toUtf8());
      QVERIFY(event["phase"].isString());
      total += event["impulse"].toDouble();
      if (event["phase"].toString() != "solve") continue;
      QCOMPARE(event["iteration"].toInt(), ++solves);
      QCOMPARE(event["constraint"].toString(), "rope");
      VERIFY_NEAR(event["accumulated"].toDouble(), total, 1e-15);
      const QStringList source = event["source"].toString().split(':');
      VERIFY_SAYS(contentsOf(sourcePath(source[0])).split('\n').value(source[1].toInt() - 1),
                  "trace(");
    }
    QCOMPARE(solves, 10);
    VERIFY_NEAR(
        Table(runProgram({"run", hanging(), "--steps", "5"}).out).column("rope.impulse").at(5),
        total, 1e-15);
  }

  void chartHoldsTheSameNumbersAsRun() {
    const Folder folder;
    const auto errors = [](const char* setting) {
      return Table(runProgram({"run", hanging(), "--steps", "40", "--set", setting}).out)
          .column("rope.error");
    };
    runProgram({"chart", hanging(), "--steps", "40", "--probe", "rope.error", "--sweep",
                "rope.frequency=1,4", "--out", folder.path("a.csv")});
    const Table sweep(contentsOf(folder.path("a.csv")));
    QCOMPARE(sweep.rowCount(), 41);
    QCOMPARE(sweep.column("rope.error [rope.frequency=1]"), errors("rope.frequency=1"));
    QCOMPARE(sweep.column("rope.error [rope.frequency=4]"), errors("rope.frequency=4"));

    runProgram({"chart", hanging(), "--step", "40", "--probe", "rope.error", "--out",
                folder.path("b.csv")});
    const Table byIteration(contentsOf(folder.path("b.csv")));
    QCOMPARE(byIteration.rowCount(), 11);
    QCOMPARE(byIteration.column("rope.error").back(), errors("iterations=10").back());
  }

  void snapshotHasItsSizeAndTheme() {
    const Folder folder;
    const Outcome outcome =
        runProgram({"snapshot", "--lesson", "21", "--page", "3", "--size", "1400x800", "--theme",
                    "dark", "--out", folder.path("a.png")});
    QCOMPARE(outcome.err, "");
    const QImage image(folder.path("a.png"));
    QCOMPARE(image.size(), QSize(1400, 800));
    QVERIFY(image.scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                .pixelColor(0, 0)
                .lightness() < 80);
  }

  void everyBuiltInLessonPassesItsCheck() {
    const QStringList listed = runProgram({"lessons", "list"}).out.split('\n', Qt::SkipEmptyParts);
    QCOMPARE(listed.size(),
             QDir(sourcePath("lessons")).entryList(QDir::Dirs | QDir::NoDotAndDotDot).size());
    const Outcome checked = runProgram({"lessons", "check"});
    QCOMPARE(checked.err, "");
    QCOMPARE(checked.exitCode, 0);
    QCOMPARE(checked.out, listed.join("\tok\n") + "\tok\n");
  }
};

QTEST_GUILESS_MAIN(CommandLineTest)
#include "command_line_test.moc"
