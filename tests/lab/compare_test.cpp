#include <QTest>
#include <numbers>

#include "engine/world/step.h"
#include "formats/scene/scene.h"
#include "lab/compare/comparison.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

using Verdict = Comparison::Verdict;

QString answer(const QString& path) {
  return sourcePath("tests/data/answers/" + path);
}

// A crate on a soft rope, thrown in some way.
Node seededScene(int seed) {
  Dice dice(seed);
  return loadSceneDocument(sourcePath("lessons/24-debug-an-engine/crate.json").toStdString(),
                           {{"crate.velocity", Node::of(Vec2{1, 1} + dice.point(0.9))},
                            {"crate.angular_velocity", Node::of(dice.real(0.5, 2))},
                            {"rope.damping_ratio", Node::of(dice.real(0.05, 0.2))}});
}

struct Habits {
  int every = 1;
  bool byTime = false;
  int shift = 0;
  Vec2 scale{1, 1};
  double angleScale = 1;
  double yOrigin = 0;
  double drag = 0;
};

// As an engine that keeps its state and its clock in floats would write it.
std::string logOf(const Node& scene, const Habits& habits, const std::string& body = "crate",
                  int steps = 150) {
  World world = readScene(scene).world;
  QString text =
      QString("%1,%2.x,%2.y,%2.angle\n").arg(habits.byTime ? "time" : "step", body.c_str());
  float time = 0;
  for (int frame = 0; frame <= steps; ++frame) {
    const Body& logged = world.bodies[findBody(world, body)];
    if (const int row = frame - habits.shift; row >= 0 && row % habits.every == 0) {
      text += QString::asprintf("%g,%g,%g,%g\n", habits.byTime ? time : 1.0 * row,
                                habits.scale.x * logged.origin().x,
                                habits.yOrigin + habits.scale.y * logged.origin().y,
                                habits.angleScale * logged.pose.angle);
    }
    step(world);
    time += static_cast<float>(world.settings.timeStep());
    for (Body& each : world.bodies) {
      each.velocity.linear = (1 - habits.drag) * each.velocity.linear;
      for (double* value :
           {&each.pose.center.x, &each.pose.center.y, &each.pose.angle, &each.velocity.linear.x,
            &each.velocity.linear.y, &each.velocity.angular})
        *value = static_cast<float>(*value);
    }
  }
  return text.toStdString();
}

Comparison compared(const Node& scene, const std::string& text,
                    std::optional<double> tolerance = {}) {
  return compare(scene, readLog(text, Origin("log.csv"), readScene(scene).world), {}, tolerance);
}

}  // namespace

Q_DECLARE_METATYPE(Habits)

class CompareTest : public QObject {
  Q_OBJECT

 private slots:
  void anOutsideEnginesLogAgreesUntilTheRopeIsChanged() {
    const QStringList words{"compare", answer("scenes/rope-bungee.json"),
                            answer("trajectories/rope-bungee.csv")};
    QCOMPARE(runProgram(words).exitCode, 0);
    const Outcome changed = runProgram(words + QStringList{"--set", "rope.method=predictive"});
    QCOMPARE(changed.exitCode, 1);
    VERIFY_SAYS(changed.out, "Cause: method=skip_when_slack");
  }

  void theFlagsThatItSuggestsMakeTheLogAgree() {
    const Folder folder;
    QStringList words{"compare", folder.write("a.json", R"({"bodies": [{"id": "box",
                        "angular_velocity": 1, "shapes": [{"box": [1, 1]}]}]})"),
                      folder.write("a.csv", "step,box.angle\n0,0\n30,28.6479\n60,57.2958\n")};
    VERIFY_SAYS(runProgram(words).out, "To allow for its coordinates, use --degrees\n");
    QCOMPARE(runProgram(words << "--degrees").exitCode, 0);
  }

  void box2dLitesSwitchesAreNamed() {
    for (const auto& [scene, log, cause] :
         {std::tuple{"bridge", "bridge-no-warm-starting", "warm_starting=false"},
          {"pendulum", "pendulum-no-position-correction", "position_correction=false"}}) {
      const Outcome outcome = runProgram({"compare", answer(QString("scenes/%1.json").arg(scene)),
                                          answer(QString("trajectories/%1.csv").arg(log))});
      VERIFY_SAYS(outcome.out, QString("Cause: ") + cause);
    }
  }

  void namesEachKnownMistake_data() {
    QTest::addColumn<QString>("setting");
    QTest::addColumn<Habits>("habits");
    const auto row = [](const char* cause, const char* setting, const Habits& habits = {}) {
      QTest::newRow(cause) << QString(setting) << habits;
    };
    row("method=clamped", "rope.method=clamped");
    row("method=skip_when_slack", "rope.method=skip_when_slack", {.every = 7});
    row("position_correction=false", "position_correction=false");
    row("inertia_about=first_vertex", "inertia_about=first_vertex", {.every = 3, .byTime = true});
    row("gamma_without_h", "");
    row("rigid_joints", "rope.frequency=0");
    row("hertz=62.5", "hertz=62.5");
    row("integrator=explicit", "integrator=explicit");
    row("hertz=120", "hertz=120");
    row("hertz=75", "hertz=75", {.byTime = true});
    row("gravity.y=-9.81", "gravity.y=-9.81");
    row("degrees", "", {.angleScale = 180 / std::numbers::pi});
    row("y_down", "", {.scale = {1, -1}, .angleScale = -1});
    row("clockwise", "", {.angleScale = -1});
    row("off_by_one_early", "", {.shift = 1});
    row("y_down + pixels_per_meter=50 + origin", "",
        {.scale = {50, -50}, .angleScale = -1, .yOrigin = 400});
    row("degrees + integrator=explicit", "integrator=explicit",
        {.angleScale = 180 / std::numbers::pi});
  }
  void namesEachKnownMistake() {
    QFETCH(QString, setting);
    QFETCH(Habits, habits);
    const std::string cause = QTest::currentDataTag();
    for (int seed = 0; seed < 8; ++seed) {
      const Node scene = seededScene(seed);
      Overrides mistake;
      if (!setting.isEmpty()) mistake = {parseOverride(setting.toStdString())};
      if (cause == "gamma_without_h") {
        const double omega = 6 * std::numbers::pi;
        const double zeta = sceneSetting(scene, "rope.damping_ratio").value_or(Node{}).number;
        mistake = {{"rope.gamma", Node::of(1 / (1.08 * (2 * zeta * omega + omega * omega / 60)))}};
      }
      const Comparison result = compared(scene, logOf(changedScene(scene, mistake), habits));
      QVERIFY2(result.differs && result.causes.size() == 1 && result.causes[0].name == cause,
               result.report.c_str());
    }
  }

  void mistakesOfContactsAndOfTheOriginAreNamed() {
    const Node scene = loadSceneDocument(answer("scenes/tall-box.json").toStdString());
    VERIFY_SAYS(
        compared(scene, logOf(changedScene(scene, {parseOverride("accumulate_impulses=false")}), {},
                              "box"))
            .report.c_str(),
        "Cause: accumulate_impulses=false");
    const Node wedge = changedScene(
        seededScene(0),
        {parseOverride(R"(crate.shapes=[{"polygon": [[-0.2, -0.3], [0.9, 0], [0.3, 0.3]]}])")});
    VERIFY_SAYS(
        compared(wedge, logOf(changedScene(wedge, {parseOverride("inertia_about=origin")}), {}))
            .report.c_str(),
        "Cause: inertia_about=origin");
  }

  void anUnknownMistakeIsCalledUnknown() {
    for (int seed = 0; seed < 8; ++seed) {
      const Node scene = seededScene(seed);
      for (const std::string& log :
           {logOf(scene, {.drag = 0.002}),
            logOf(changedScene(scene, {parseOverride("rope.frequency=3.5")}), {})}) {
        const Comparison result = compared(scene, log);
        QVERIFY2(result.differs && result.verdict == Verdict::Unexplained, result.report.c_str());
      }
    }
  }

  void theFirstDifferenceIsTheFirstWrongNumber() {
    const Node scene = loadSceneDocument(answer("scenes/free-fall.json").toStdString());
    const std::string id = readScene(scene).world.bodies[0].id;
    const QString steps = runProgram({"run", answer("scenes/free-fall.json"), "--steps", "20"}).out;
    QCOMPARE(compared(scene, steps.toStdString(), 0).verdict, Verdict::Agrees);
    QStringList lines = steps.split('\n');
    lines[13] = lines[13].section(',', 0, 2) + ",NaN," + lines[13].section(',', 4);
    const Departure departure =
        compared(scene, lines.join('\n').toStdString()).departure.value_or(Departure{});
    QVERIFY(departure.step == 12 && departure.quantity == id + ".y");
  }

  void singlePrecisionRaisesNoAlarmInAnyScene() {
    int chaotic = 0;
    for (const QFileInfo& file : QDir(sourcePath("resources/scenes")).entryInfoList(QDir::Files)) {
      const Node scene = loadSceneDocument(file.filePath().toStdString());
      const Comparison result =
          compared(scene, logOf(scene, {.every = 2}, readScene(scene).world.bodies.back().id, 400));
      QVERIFY2(!result.differs, qPrintable(file.fileName() + ": " + result.report.c_str()));
      chaotic += result.verdict == Verdict::Chaos ? 1 : 0;
    }
    QVERIFY(chaotic > 0);
  }

  void aBodyThatNeverMovesIsNotTakenForARoundedOne() {
    const Node scene = changedScene(seededScene(0), {parseOverride("crate.position=[1,2]")});
    QCOMPARE(
        compared(scene, "step,x,y\n0,1,2\n1,1,2\n2,1,2\n").departure.value_or(Departure{}).step, 1);
  }

  void aScaleThatShrinksEverythingAwayIsNoCause() {
    const Node scene = loadSceneDocument(answer("scenes/three-boxes.json").toStdString());
    for (const char* log :
         {"step,a.x\n0,0\n1,0\n2,0.010000\n", "step,b.x\n0,0.1\n1,0.1\n2,0.110000\n"})
      QCOMPARE(compared(scene, log).verdict, Verdict::Unexplained);
  }

  void chaosIsToldFromABug() {
    const Node scene =
        loadSceneDocument(sourcePath("lessons/24-debug-an-engine/double.json").toStdString());
    const std::string log = logOf(scene, {.every = 8}, "foot", 4000);
    VERIFY_SAYS(compared(scene, log).report.c_str(), "chaos, not a bug");
    QVERIFY(!compared(scene, log).differs && compared(scene, log, 1e-3).differs);
    VERIFY_SAYS(compared(scene, logOf(changedScene(scene, {parseOverride("gravity.y=-9.8")}),
                                      {.every = 8}, "foot", 4000))
                    .report.c_str(),
                "Cause: gravity.y=-9.8.");
  }

  void box2dLitesStackAgreesInItsOwnOrderOfPoints() {
    const QStringList words{"compare", answer("scenes/stack.json"),
                            answer("trajectories/stack.csv"), "--tolerance", "1e-10"};
    const Outcome outcome = runProgram(words);
    QCOMPARE(outcome.exitCode, 0);
    VERIFY_SAYS(outcome.out, "Ours does the same with --set point_order=box2d");
    VERIFY_SAYS(outcome.out,
                "Left out: the bodies box1, box2 and box3; 192 steps between the rows");
    const Outcome same = runProgram(words + QStringList{"--set", "point_order=box2d_lite"});
    QVERIFY(same.exitCode == 0 && !same.out.contains("order"));
  }

  void aMistakeIsNamedInAnyOrderOfPointsAndNoToleranceIsAdvised() {
    const Node scene = loadSceneDocument(answer("scenes/three-boxes.json").toStdString());
    const Node other = changedScene(scene, {parseOverride("point_order=incident_edge")});
    const Node cold = changedScene(other, {parseOverride("warm_starting=false")});
    VERIFY_SAYS(compared(scene, logOf(cold, {}, "c")).report.c_str(),
                "with --set warm_starting=false --set point_order=incident_edge\n");
    const Comparison unknown = compared(scene, logOf(other, {.drag = 0.01}, "c"));
    QVERIFY(unknown.verdict == Verdict::Unexplained);
    QVERIFY(!QString(unknown.report.c_str()).contains("tolerance"));
  }

  void aCauseThatIsOnlyALittleCloserIsNotNamed() {
    const Node scene = loadSceneDocument(answer("scenes/three-boxes.json").toStdString());
    const std::string noSlop = contentsOf(answer("logs/no-slop.csv")).toStdString();
    const Comparison exact = compared(scene, noSlop);
    QVERIFY(exact.causes.size() == 1 && exact.causes[0].name == "contact_slop=0");
    for (const double tolerance : {0.001, 0.003, 0.01, 0.015, 0.02, 0.025}) {
      for (const Suspect& cause : compared(scene, noSlop, tolerance).causes)
        QCOMPARE(cause.name, "contact_slop=0");
    }
    // In half a second each of these is over 2 cm from our puck, and no known mistake.
    const Node fall = loadSceneDocument(answer("scenes/one-throw.json").toStdString());
    for (const double g : {9.65, 9.7, 9.75, 9.78, 10.6, 10.9}) {
      const Node other = changedScene(fall, {{"gravity.y", Node::of(-g)}});
      const Comparison loose = compared(fall, logOf(other, {}, "puck", 30), 0.02);
      QVERIFY2(loose.differs && loose.causes.empty(), loose.report.c_str());
    }
    // A plain mistake is still named through an error that only the tolerance allows.
    const Node upward = changedScene(fall, {parseOverride("gravity.y=9.95")});
    VERIFY_SAYS(compared(fall, logOf(upward, {}, "puck", 30), 0.02).report.c_str(),
                "Cause: gravity.y=10.");
  }

  void aLogThatTestsNothingIsRefused() {
    const Node scene = loadSceneDocument(answer("scenes/three-boxes.json").toStdString());
    for (const char* log :
         {"step,a.y\n0,0.52\n", "time,a.y\n0,0.52\n", "step,a.y\n0,0.52\n1,\n2,\n",
          "step,a.y,note\n1,,5\n", "step,ground.y\n0,-0.5\n60,-0.5\n",
          "step,ground.y,a.y\n0,-0.5,0.52\n60,-0.5,\n"})
      VERIFY_SAYS(refusalOf([&] { compared(scene, log); }), "log.csv: nothing was tested");
    QVERIFY(compared(scene, "step,a.y\n0,0.7200\n").differs);
  }

  void otherWordsForAQuantityAreCompared() {
    const Node scene = loadSceneDocument(answer("scenes/one-throw.json").toStdString());
    // After a second it has turned by 1.5 rad at 1.5 rad/s, and gone 2 m at 2 m/s.
    for (const auto& [heading, right] : {std::pair{"theta", "1.5000"},
                                         {"θ (rad)", "1.5000"},
                                         {"Rotation", "1.5000"},
                                         {"puck.theta", "1.5000"},
                                         {"puck_angle", "1.5000"},
                                         {"angularVelocity", "1.5000"},
                                         {"puck.position.x", "2.0000"},
                                         {"puck_vel_x", "2.0000"}}) {
      const std::string start = std::string("step,") + heading + "\n60,";
      const Comparison result = compared(scene, start + right);
      QVERIFY2(!result.differs, heading);
      VERIFY_SAYS(result.report.c_str(), QString("Read \"%1\" as puck.").arg(heading));
      QVERIFY2(compared(scene, start + "1.2345").differs, heading);
    }
    VERIFY_SAYS(compared(scene, "step,theta,angle,heading\n60,7,1.5,east\n").report.c_str(),
                "Left out: the unknown columns \"theta\" and \"heading\"; puck.x and puck.y;");
    VERIFY_SAYS(compared(scene, "step,x,heading\n60,2,east\n").report.c_str(),
                "Left out: the unknown column \"heading\"; puck.y and puck.angle;");
  }

  void anAgreementSaysAllThatWasLeftOut() {
    const Node scene = loadSceneDocument(answer("scenes/three-boxes.json").toStdString());
    // Until step 4 they fall freely, by 10·k(k + 1)/2 / 60² after k steps.
    const std::string log =
        "time,,a.x,a.y,b.y,tilt\n0.016667,0,0,0.517,,1\n0.025,1,0,0.5,,1\n0.05,2,0,0.503,,1\n";
    QCOMPARE(
        compared(scene, log).report.substr(compared(scene, log).report.find("Left out")),
        "Left out: the unknown columns (no heading) and \"tilt\"; the bodies b and c; a.angle; "
        "2 empty cells; 1 row between two steps; 1 step between the rows; every step before 1 "
        "and after 3; differences that the log's digits hide, up to 0.0005 m in a.x.\n");
    VERIFY_SAYS(compared(scene, log, 0.02).report.c_str(), "within the tolerance of 0.02");
  }

  void aLogReadsAsPeopleSaveIt() {
    const Node scene = seededScene(1);
    const QString plain = QString::fromStdString(logOf(scene, {}));
    const QString german = "Lauf 3\n\n" + QString(plain)
                                              .replace(',', ';')
                                              .replace('.', ',')
                                              .replace("crate,", "crate.")
                                              .replace("step", "Step")
                                              .replace(".y", ".y (m)");
    for (const QString& text :
         {german, QString(plain).replace(",", "\t"), QString(plain).replace(",", ", ")})
      QCOMPARE(compared(scene, text.toStdString()).report,
               compared(scene, plain.toStdString()).report);
  }

  // A box that swings by a corner is chaotic, so any place near the truth could pass by then.
  void aRowPastTheHorizonProvesNothing() {
    const Node scene = loadSceneDocument(sourcePath("resources/ladder/rod.json").toStdString());
    VERIFY_SAYS(refusalOf([&] { compared(scene, "step,x,y\n0,0.5,4.2\n1002,0.5159,4.2007\n"); }),
                "nothing was tested: rounding alone decides");
  }

  void adviceOnFlagsNeverRepeatsThoseGiven() {
    const Node scene = seededScene(1);
    World world = readScene(scene).world;
    QString text = "step,crate.y,crate.angle\n";
    for (int frame = 0; frame < 60; ++frame, step(world)) {
      const Body& crate = world.bodies[findBody(world, "crate")];
      text += QString::asprintf("%d,%.9f,%.9f\n", frame, -crate.origin().y, crate.pose.angle);
    }
    const Log log = readLog(text.toStdString(), Origin("log.csv"), readScene(scene).world);
    VERIFY_SAYS(compare(scene, log, {.yDown = true}).report.c_str(), "use --y-down --clockwise\n");
    const LogReading right{.yDown = true, .clockwise = true};
    QVERIFY(!compare(scene, log, right).differs);
    const Comparison other =
        compare(changedScene(scene, {parseOverride("gravity.y=-9.8")}), log, right);
    QVERIFY2(other.differs && other.report.find("--y-down") == std::string::npos,
             other.report.c_str());
  }

  void aUnitInAHeadingIsConverted() {
    const Node scene = seededScene(1);
    World world = readScene(scene).world;
    QString log = "step,crate.x (cm),crate.y [mm],crate.angle (degrees)\n";
    for (int frame = 0; frame < 60; ++frame, step(world)) {
      const Body& crate = world.bodies[findBody(world, "crate")];
      log += QString::asprintf("%d,%.3f,%.2f,%.3f\n", frame, 100 * crate.origin().x,
                               1000 * crate.origin().y, crate.pose.angle * 180 / std::numbers::pi);
    }
    const Log read = readLog(log.toStdString(), Origin("log.csv"), readScene(scene).world);
    for (const LogReading& reading :
         {LogReading{}, LogReading{.degrees = true, .pixelsPerMeter = 100}}) {
      const Comparison result = compare(scene, read, reading);
      QVERIFY2(result.verdict == Comparison::Verdict::Agrees, result.report.c_str());
    }
  }

  void aBadLogIsRefusedWithPlaceAndCause() {
    const std::pair<const char*, const char*> cases[] = {
        {"1,2\n", "needs a header"},
        {"step,crate.yy\n0,1\n", "log.csv:1: unknown quantity \"crate.yy\""},
        {"step,height\n0,1\n", "no column is a quantity"},
        {"step,crate.y\n", "no rows"},
        {"step,crate.y\n0,1\n1,undefined\n", "log.csv:3: \"undefined\" is not a number"},
        {"step,crate.y\n0,2,4\n", "log.csv:2: 3 cells"},
        {"step,crate.y\n0.5,1\n", "whole number"},
        {"step,crate.y\n0,1\n1,1\n0,1\n", "log.csv:4: this row is for the same moment as line 2"},
        {"step,crate.y\n9000000,1\n", "from 0 to 1000000"},
        {"step,crate.y,crate.y\n0,1,1\n", "appears twice"}};
    for (const auto& [text, message] : cases)
      VERIFY_SAYS(refusalOf([log = text] { compared(seededScene(0), log); }), message);
  }
};

QTEST_GUILESS_MAIN(CompareTest)
#include "compare_test.moc"
