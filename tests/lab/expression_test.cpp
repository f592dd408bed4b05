#include <QTest>
#include <numbers>

#include "course/lesson/prose.h"
#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/log/log.h"
#include "formats/scene/quantity_names.h"
#include "lab/experiment/experiment.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

// In free flight: a box of 2 kg and 5/6 kg·m², and one of 1 kg and 1/6 kg·m².
constexpr auto twoThrows = R"({"bodies": [
  {"id": "a", "position": [3, 4], "velocity": [1, 2], "angular_velocity": 6,
   "shapes": [{"box": [2, 1]}]},
  {"id": "b", "position": [-20, 0], "velocity": [-3, 0.5], "shapes": [{"box": [1, 1]}]}]})";

Node documentOf(const std::string& json) {
  return readJson(json, Origin("scene.json"));
}

QString refusalOfText(const std::string& text, const std::string& scene = twoThrows) {
  return refusalOf([&] { probeNamed(readScene(documentOf(scene)).world, text, Origin("here")); });
}

// The bodies stand at x = 1, 2, 3…
std::string sceneWithIds(const QStringList& ids) {
  QStringList bodies;
  for (const QString& id : ids)
    bodies << QString(R"({"id": "%1", "type": "static", "position": [%2, 0]})")
                  .arg(id)
                  .arg(bodies.size() + 1);
  return R"({"bodies": [)" + bodies.join(',').toStdString() + "]}";
}

ChartSpec chartOf(std::vector<std::string> quantities, const char* by = "time") {
  ChartSpec spec;
  spec.quantities = std::move(quantities);
  spec.by = by;
  return spec;
}

// After n steps of semi-implicit Euler.
double heightOfA(int steps, double hertz) {
  return 4 + 2 * steps / hertz - 5.0 * steps * (steps + 1) / (hertz * hertz);
}

}  // namespace

class ExpressionTest : public QObject {
  Q_OBJECT

 private slots:
  void arithmeticHasTheUsualPrecedenceAndUnits_data() {
    QTest::addColumn<double>("value");
    QTest::addColumn<QString>("unit");
    const auto row = [](const char* text, double value, const char* unit) {
      QTest::newRow(text) << value << unit;
    };
    row("a.x+a.y*2", 11, "m");
    row(" ( a.x + a.y ) * 2 ", 14, "m");
    row("a.x-a.y-1", -2, "m");
    row("24/a.x/a.y", 2, "1/m²");
    row("-a.x^2", -9, "m²");
    row("2^a.x^2", 512, "");
    row("a.y**-1", 0.25, "1/m");
    row("a.x*-.5e1", -15, "m");
    row("−a.x×2", -6, "m");
    row("sqrt(a.x^2+a.y^2)", 5, "m");
    row("abs(b.vx)*100", 300, "cm/s");
    row("a.x*1000", 3000, "mm");
    row("1e3*a.x - a.y*1000", -1000, "mm");
    row("a.omega*180/pi", 1080 / std::numbers::pi, "°/s");
    row("a.omega*a.x", 18, "m/s");
    row("a.vx*a.vy", 2, "m²/s²");
    row("a.mass*a.vx", 2, "kg·m/s");
    row("(a.mass*a.speed^2 + a.inertia*a.omega^2)/2", 20, "J");
    row("a.contact_impulse*2+1", 1, "N·s");
    row("a.x/a.y", 0.75, "");
    row("a.x+a.vx", 4, "");
  }
  void arithmeticHasTheUsualPrecedenceAndUnits() {
    QFETCH(double, value);
    QFETCH(QString, unit);
    const SceneActivity scene(documentOf(twoThrows));
    VERIFY_NEAR(scene.value(QTest::currentDataTag()), value, 1e-12);
    QCOMPARE(QString::fromStdString(scene.describe(QTest::currentDataTag(), {}).unit), unit);
  }

  void everyQuantitysUnitIsUnderstood() {
    const World world =
        readScene(loadSceneDocument(sourcePath("tests/data/formats/scene-1.json").toStdString()))
            .world;
    for (const std::string& name : probeNamesLike(world, "")) {
      if (findProbe(world, name)->quantity->unit.empty()) continue;
      QVERIFY2(!findProbe(world, name + "^2")->info().unit.empty(), name.c_str());
    }
  }

  void onlyAnotherUnitKeepsTheLabel() {
    const SceneActivity scene(documentOf(twoThrows));
    QCOMPARE(scene.figure(chartOf({"a.cy*1000"})).at(0).y.title(), "center y (mm)");
    for (const std::string text : {"-a.cy*1000", "a.cy*1000+1", "a.cy*2"})
      QCOMPARE(scene.figure(chartOf({text})).at(0).y.label, text);
    QCOMPARE(scene.figure(chartOf({"a.x/a.y", "a.y/a.x"})).at(0).y.title(), "value");
  }

  void whatIsNotFiniteHasNoValue() {
    const SceneActivity scene(documentOf(twoThrows));
    for (const char* text : {"a.x/b.y", "sqrt(b.x)", "a.x^9999"})
      QVERIFY2(std::isnan(scene.value(text)), text);
  }

  void anIdMayHoldAnything() {
    const QStringList ids{"a",  "b", "a.x-b", "-a", "2*a",  "(a",
                          "pi", "7", "a b",   "é+", "1e-3", "abs(a)"};
    const SceneActivity scene(documentOf(sceneWithIds(ids)));
    for (int i = 0; i < ids.size(); ++i) {
      const std::string name = ids[i].toStdString() + ".x";
      QCOMPARE(scene.value(name), i + 1.0);
      QCOMPARE(scene.value(QString("10 * ( %1.x) + %1.x").arg(ids[i]).toStdString()),
               11 * (i + 1.0));
    }
    QCOMPARE(scene.value("a.x - b.x"), -1.0);
    const World& world = scene.timeline().world();
    QCOMPARE(withOwnerRenamed(world, "a.x + 2*a.x + b:a.force/a.y", "a", "c"),
             "c.x + 2*a.x + b:c.force/c.y");
    QCOMPARE(withOwnerRenamed(world, "a.density=2", "a", "c"), "a.density=2");
  }

  void aMistakeIsPlacedAndExplained() {
    QCOMPARE(refusalOfText("a.vz"), "here: unknown quantity \"a.vz\"; did you mean \"a.vx\"?");
    QCOMPARE(refusalOfText("2×a.omgea+1"),
             "here: in \"2×a.omgea+1\", at character 3: unknown quantity \"a.omgea\"; did you mean "
             "\"a.omega\"?");
    const std::pair<const char*, const char*> rows[] = {
        {"a.x+", "character 5: a number or a quantity, such as \"a.x\", is missing"},
        {"a.x*/2", "character 5: a number or a quantity"},
        {"a.x a.y", "character 5: one of + - * / ^ is missing before \"a.y\""},
        {"2*(a.x+1", "character 3: this ( is never closed"},
        {"a.x)", "character 4: this ) was never opened"},
        {"a.x*1,5", "character 6: one of"},
        {"a.x*1e999", "character 5: this number is too large"},
        {"2a.x", "did you mean \"a.x\""},
        {"g*a.y", "character 1: unknown quantity \"g\""},
        {"a.x*nan", "unknown quantity \"nan\""},
        {"system('ls')", "unknown function \"system\""},
        {"a.x;a.y", "character 4: one of"},
        {"", "here: a number or a quantity"}};
    for (const auto& [text, says] : rows) VERIFY_SAYS(refusalOfText(text), says);
    VERIFY_SAYS(refusalOfText("2*my-box.yy", sceneWithIds({"my-box"})),
                "character 3: unknown quantity \"my-box.yy\"; did you mean \"my-box.y\"");
  }

  void theLimitsAreExact() {
    const auto nested = [](int depth) {
      return std::string(depth, '(') + "a.x" + std::string(depth, ')');
    };
    const auto summed = [](int count) { return QString("+a.x").repeated(count).toStdString(); };
    for (const std::string& text : {nested(16), summed(32), "a.x" + std::string(497, ' ')})
      QCOMPARE(refusalOfText(text), "(accepted)");
    VERIFY_SAYS(refusalOfText(nested(17)), "limited to 16 levels");
    VERIFY_SAYS(refusalOfText(std::string(400, '-') + "1"), "limited to 16 levels");
    VERIFY_SAYS(refusalOfText(summed(33)), "limited to 32 quantities");
    VERIFY_SAYS(refusalOfText("a.x" + std::string(498, ' ')), "limited to 500 bytes");
  }

  void momentumFollowsGravityAndItsTorque() {
    SceneActivity scene(documentOf(twoThrows));
    const double start = 2 * (3 * 2 - 4 * 1) + 5.0 / 6 * 6 + 1 * (-20 * 0.5);
    VERIFY_NEAR(scene.value("world.angular_momentum"), start, 1e-12);
    scene.seek({60});
    VERIFY_NEAR(scene.value("world.momentum_x"), 2 * 1 - 3, 1e-12);
    VERIFY_NEAR(scene.value("world.momentum_y"), 2 * 2 + 0.5 - 3 * 10, 1e-12);
    // Each step adds h·Σ m·x·g, at the x that it began with: Σ m·x is −14 − t.
    VERIFY_NEAR(scene.value("world.angular_momentum"), start + 10 * (14 + 59.0 / 120), 1e-10);
  }

  // Off center, so that both bodies are set spinning.
  void aJointKeepsBothMomenta() {
    SceneActivity scene(documentOf(R"({"settings": {"gravity": [0, 0]}, "bodies": [
      {"id": "a", "position": [0, 1], "velocity": [-2, 1], "shapes": [{"box": [2, 1]}]},
      {"id": "b", "position": [4, 1], "velocity": [3, 0], "shapes": [{"box": [1, 1]}]}],
      "joints": [{"type": "distance", "bodies": ["a", "b"], "anchors": [[1, 1.5], [3.5, 0.5]]}]})"));
    scene.seek({30});
    QVERIFY(std::abs(scene.value("a.omega")) > 0.1);
    VERIFY_NEAR(scene.value("world.momentum_x"), -1, 1e-12);
    VERIFY_NEAR(scene.value("world.momentum_y"), 2, 1e-12);
    VERIFY_NEAR(scene.value("world.angular_momentum"), 2 * 2 - 3, 1e-10);
  }

  void theCommandLineTakesThem() {
    const Folder folder;
    const QString scene = folder.write("a.json", twoThrows);
    const QStringList probes{"--probe", "(a.y-4)*1000", "--probe", "-ledger.total/2"};
    const Table run(runProgram(QStringList{"run", scene, "--steps", "6"} + probes).out);
    VERIFY_NEAR(run.column("(a.y-4)*1000").at(6), 1000 * (heightOfA(6, 60) - 4), 1e-9);
    // The y velocities go from 2 and 0.5 to 1 and −0.5.
    VERIFY_NEAR(run.column("'-ledger.total/2").at(6), 1.5, 1e-9);
    const QString out = folder.path("a.csv");
    QCOMPARE(runProgram(QStringList{"chart", scene, "--steps", "6", "--out", out} + probes).err,
             "");
    QCOMPARE(Table(contentsOf(out)).column("(a.y-4)*1000"), run.column("(a.y-4)*1000"));
    const Outcome wrong = runProgram({"run", scene, "--steps", "1", "--probe", "a.x+$(ls)"});
    QCOMPARE(wrong.exitCode, 2);
    QCOMPARE(wrong.out, "");
    VERIFY_SAYS(wrong.err, "--probe: in \"a.x+$(ls)\", at character 5");
  }

  void aBreakpointWatchesOne() {
    Workspace workspace(setupOfScene(documentOf(twoThrows)));
    // They start 23 m apart, and part at 4 m/s.
    workspace.debugger.add({Breakpoint::Kind::Crossing, "a.x-b.x", 24.9});
    workspace.prepare();
    workspace.debugger.runToBreak(*workspace.scene(), 1);
    QCOMPARE(workspace.activity().position(), 29);
  }

  void anExperimentKeepsThemAndItsForkOfAnotherRate() {
    Workspace saved(setupOfScene(documentOf(twoThrows)));
    saved.charts = {chartOf({"(a.y-4)*1000"})};
    saved.debugger.add({Breakpoint::Kind::Crossing, "a.x-b.x", 30});
    saved.scene()->addForks({parseOverride("hertz=120")});
    saved.scene()->seek({6});
    std::string text = compactJson(experimentNode(experimentOf(saved)));
    const Workspace again = replay(readExperiment(documentOf(text)));
    QCOMPARE(again.debugger.breakpoints().at(0).subject, "a.x-b.x");
    const Chart chart = again.activity().figure(again.charts.at(0)).at(0);
    VERIFY_NEAR(chart.series.at(1).data.values.at(12), 1000 * (heightOfA(12, 120) - 4), 1e-9);
    text.replace(text.find("-4)"), 3, "-4");
    VERIFY_SAYS(refusalOf([&] { replay(readExperiment(documentOf(text))); }),
                "scene.json:1: in \"(a.y-4*1000\", at character 1");
  }

  void aLessonQuotesAndMeasuresThem() {
    const SceneActivity scene(documentOf(twoThrows), {.steps = 6});
    const LiveNumber live = readProse("[[a.x+a.y*2:1]]", {}).inserts.at(0).numbers.at(0);
    QCOMPARE(scene.value(live.quantity), 11.0);
    QCOMPARE(live.decimals, 1);
    Measure measure;
    measure.quantity = "a.x-b.x";
    VERIFY_NEAR(scene.measure(measure), 23.4, 1e-12);

    const PolygonActivity polygon(readJson(R"({"points": [[0,0], [2,0], [2,1], [0,1]]})", {}));
    measure.quantity = "sqrt(polygon.inertia/polygon.mass)";
    VERIFY_NEAR(polygon.measure(measure), std::sqrt(5.0 / 12), 1e-12);
    QCOMPARE(polygon.describe(measure.quantity, {}).unit, "m");
    VERIFY_SAYS(refusalOf([&] { polygon.value("2*polygon.aera"); }), "mean \"polygon.area\"");
  }

  // A box of 1 kg that hangs on a rod needs g·h at once.
  void soDoEvents() {
    SceneActivity scene(documentOf(R"({"settings": {"iterations": 2}, "bodies": [
      {"id": "hook", "type": "static"}, {"id": "b", "position": [0, -1], "shapes": [{"box": [1, 1]}]}],
      "joints": [{"type": "distance", "bodies": ["hook", "b"], "frequency": 0}]})"),
                        {.steps = 1});
    scene.seek({1});
    const Chart chart = scene.figure(chartOf({"abs(event.impulse)*1000"}, "event")).at(0);
    QCOMPARE(chart.y.unit, "mN·s");
    QCOMPARE(chart.series.at(0).data.values.size(), 2);
    VERIFY_NEAR(chart.series[0].data.values[0], 1000.0 / 6, 1e-9);
    Measure measure;
    measure.quantity = "60*event.total";
    VERIFY_NEAR(scene.measure(measure), -10, 1e-9);
  }

  void aLogsQuantitiesMixWithOursButItsColumnsArePlain() {
    const World world = readScene(documentOf(twoThrows)).world;
    const auto log = std::make_shared<Log>(readLog("step,a.x\n0,3\n6,3.5\n", {}, world));
    SceneActivity scene(documentOf(twoThrows), {.steps = 6}, AttachedLogs({{"theirs", log}}));
    scene.seek({6});
    const std::string text = "100*(log.a.x - a.x)";
    VERIFY_NEAR(scene.value(text), 40, 1e-9);
    const std::vector<double> values = scene.figure(chartOf({text})).at(0).series.at(0).data.values;
    QVERIFY(values.at(0) == 0 && std::isnan(values.at(3)));
    VERIFY_SAYS(refusalOf([&] { readLog("step,2*a.x\n0,6\n", {}, world); }), "unknown quantity");
  }

  void timersRunUntilBodiesSleepAndAreNoLongerCounted() {
    SceneActivity scene(
        documentOf(R"({"settings": {"sleeping": true, "gravity": [0, 0]}, "bodies": [
      {"id": "post", "type": "static"},
      {"id": "idle", "position": [5, 0], "shapes": [{"circle": 1}]},
      {"id": "busy", "position": [9, 0], "velocity": [1, 0], "shapes": [{"circle": 1}]}]})"));
    scene.seek({15});
    VERIFY_NEAR(scene.value("idle.still_time"), 0.25, 1e-12);
    QCOMPARE(scene.value("busy.still_time"), 0);
    QCOMPARE(scene.value("world.awake"), 2);
    scene.seek({32});
    QCOMPARE(scene.value("world.awake"), 1);
  }

  void aForkOfAnotherRateIsAlignedByTime() {
    SceneActivity scene(documentOf(twoThrows));
    scene.addForks(parseScan("hertz=240,25", ""));
    const auto check = [&](int fast, int slow) {
      VERIFY_NEAR(scene.forks()[0].run.value("a.y"), heightOfA(fast, 240), 1e-12);
      VERIFY_NEAR(scene.forks()[1].run.value("a.y"), heightOfA(slow, 25), 1e-12);
    };
    scene.seek({12});
    check(48, 5);
    scene.seek({2});
    check(8, 0);
    scene.step(Stride::Frame, 1);
    check(12, 1);
    scene.seek({4, 0});
    const Cursor inside = scene.forks()[0].run.timeline().cursor();
    QVERIFY(inside.frame == 16 && inside.insideFrame());
    QVERIFY(scene.forks()[1].run.timeline().cursor() == Cursor{1});

    const Figure figure = scene.figure(chartOf({"a.y"}));
    const std::vector<Series>& series = figure.at(0).series;
    for (const Series& each : series) QCOMPARE(each.x().back(), 0.2);
    QCOMPARE(series.at(1).label, "a.y, 240 Hz");
    QCOMPARE(sampleBeside(series[0], 7, series[1]), std::optional<std::size_t>(28));
    QCOMPARE(sampleBeside(series[0], 7, series[2]), std::optional<std::size_t>(2));

    // 49 times of the fast fork, and four of the slow one that fall between those.
    const QStringList rows = QString::fromStdString(figureCsv(figure)).trimmed().split('\n');
    QCOMPARE(rows.size(), 1 + 49 + 4);
    QCOMPARE(rows[0],
             "step,time,a.y,step [hertz=240],a.y [hertz=240],step [hertz=25],a.y [hertz=25]");
    QVERIFY2(rows[11].startsWith(",0.04,,,,1,4.064"), qPrintable(rows[11]));
    const QStringList last = rows.back().split(',');
    QCOMPARE((QStringList{last[0], last[1], last[3], last[5]}.join(' ')), "12 0.2 48 5");
    VERIFY_SAYS(refusalOf([&] { scene.addForks({parseOverride("hertz=6001")}); }),
                "limited to 100 times the scene's 60 Hz");
  }

  void itCoversAFixedRunAndTakesInputsAtTheirTime() {
    SceneActivity fixed(documentOf(twoThrows), {.steps = 30});
    fixed.addForks(parseScan("hertz=120,20", ""));
    QCOMPARE(fixed.forks()[0].run.lastPosition(), 60);
    QCOMPARE(fixed.forks()[1].run.lastPosition(), 10);

    SceneActivity scene(documentOf(twoThrows));
    scene.addForks(parseScan("hertz=120,20", ""));
    scene.seek({7});
    scene.edit(PlaceBody{1, {{50, 0}, 0}});  // Dropped by the next, in the same frame at 20 Hz.
    scene.seek({6});
    scene.edit(PlaceBody{0, {{0, 0}, 0}});
    scene.seek({12});
    scene.addForks(parseScan("hertz=120,20", ""));
    for (const SceneActivity::Fork& fork : scene.forks()) {
      VERIFY_NEAR(fork.run.value("a.vy"), -1, 1e-12);
      VERIFY_NEAR(fork.run.value("b.x"), -20.6, 1e-12);
    }
  }
};

QTEST_GUILESS_MAIN(ExpressionTest)
#include "expression_test.moc"
