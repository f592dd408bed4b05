// What `compare` says of a mistake that it does not know.

#include <QTest>
#include <numbers>

#include "formats/scene/scene.h"
#include "lab/compare/comparison.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"
#include "tests/support/program.h"

using namespace impulse;

namespace {

QString scenePath(const QString& name) {
  return sourcePath("tests/data/answers/scenes/" + name + ".json");
}

Node sceneNamed(const QString& name, std::initializer_list<const char*> settings = {}) {
  Overrides changes;
  for (const char* setting : settings) changes.push_back(parseOverride(setting));
  return loadSceneDocument(scenePath(name).toStdString(), changes);
}

Comparison compared(const Node& scene, const QString& text) {
  return compare(scene, readLog(text.toStdString(), Origin("log.csv"), readScene(scene).world), {});
}

enum class Bug { None, NoTurningTerm, AnchorNotRotated, HalfBias, OtherGamma, NoWarmStart };

// The box of corner-rope.json, from the formulas alone. One row needs only one iteration.
QString ropeLog(Bug bug, bool withRow, int steps = 100, int every = 1) {
  const double h = 1.0 / 60;
  const double mass = 0.24;
  const double inertia = mass * (0.36 + 0.16) / 12;
  const double omega = 2 * std::numbers::pi * 15;
  const double k = mass * omega * omega;
  const double d = 2 * mass * omega;
  Vec2 x{1, 0};
  Vec2 v;
  double angle = 0;
  double spin = 0;
  double sum = 0;
  QString text = withRow ? "step,x,y,angle,rope.impulse,rope.bias,rope.effective_mass,rope.gamma\n"
                           "0,1,0,0,0,undefined,undefined,undefined\n"
                         : "step,x,y,angle\n";
  for (int step = 1; step <= steps; ++step) {
    v.y -= 10 * h;
    const Vec2 r = rotated(Vec2{-0.3, 0.2}, bug == Bug::AnchorNotRotated ? 0 : angle);
    const Vec2 n = (x + r) / length(x + r);
    const double error = length(x + r) - 2;
    const double arm = cross(r, n);
    const double gamma = error < 0 ? 0 : (bug == Bug::OtherGamma ? 2 : 1) / (h * (d + h * k));
    const double bias =
        (error < 0 ? 1 : h * k / (d + h * k)) * (bug == Bug::HalfBias ? 0.5 : 1) * error / h;
    const double effective =
        1 / (1 / mass + (bug == Bug::NoTurningTerm ? 0 : arm * arm / inertia) + gamma);
    const auto push = [&](double impulse) {
      v += impulse / mass * n;
      spin += impulse * arm / inertia;
    };
    if (bug != Bug::NoWarmStart) push(sum);
    const double total =
        std::min(sum - effective * (dot(n, v) + arm * spin + bias + gamma * sum), 0.0);
    push(total - std::exchange(sum, total));
    x += h * v;
    angle += h * spin;
    if (step % every != 0) continue;
    text += QString::asprintf("%d,%.12g,%.12g,%.12g", step, x.x, x.y, angle);
    if (withRow) text += QString::asprintf(",%.12g,%.12g,%.12g,%.12g", sum, bias, effective, gamma);
    text += "\n";
  }
  return text;
}

// Our own run of a body, which is 1 cm off in x from some step on.
QString reportIfOffFrom(int from, const Node& scene, const std::string& id) {
  World world = readScene(scene).world;
  QString text = QString("step,%1.x\n").arg(id.c_str());
  for (int frame = 0; frame < from + 3; ++frame, step(world))
    text +=
        QString::asprintf("%d,%.12f\n", frame,
                          world.bodies[findBody(world, id)].origin().x + (frame < from ? 0 : 0.01));
  return compared(scene, text).report.c_str();
}

}  // namespace

class CluesTest : public QObject {
  Q_OBJECT

 private slots:
  void aRowsQuantitiesAreThoseOfTheFormulas() {
    const Table theirs(ropeLog(Bug::None, true));
    QStringList words{"run", scenePath("corner-rope"), "--steps", "100"};
    const QStringList names{"rope.effective_mass", "rope.bias", "rope.gamma"};
    for (const QString& name : names) words << "--probe" << name;
    const Table ours(runProgram(words).out);
    Timeline timeline(readScene(sceneNamed("corner-rope")).world);
    timeline.extendTo(50);
    for (const QString& name : names) {
      const Probe probe = findProbe(timeline.world(), name.toStdString()).value_or(Probe{});
      timeline.seek({45});
      VERIFY_NEAR(timeline.read(probe), theirs.column(name)[45], 1e-8);
      timeline.watch({probe});
    }
    timeline.extendTo(100);
    for (const QString& name : names) {
      const std::vector<double> expected = theirs.column(name);
      const std::vector<double> printed = ours.column(name);
      QCOMPARE(timeline.samples(findProbe(timeline.world(), name.toStdString()).value_or(Probe{})),
               printed);
      QCOMPARE(printed[0], 0.0);
      for (int i = 1; i <= 100; ++i) VERIFY_NEAR(printed[i], expected[i], 1e-7);
    }
    const Comparison right = compared(sceneNamed("corner-rope"), ropeLog(Bug::None, true));
    QVERIFY2(right.verdict == Comparison::Verdict::Agrees, right.report.c_str());
  }

  void theFirstNumberOfTheStepThatDiffersIsNamed() {
    const std::tuple<Bug, const char*, const char*> cases[] = {
        {Bug::NoTurningTerm, "step 1, rope.effective_mass", "= 1/(0 + 0 + 4.16667 + 7.25"},
        {Bug::HalfBias, "step 1, rope.bias", "rope.gamma and rope.effective_mass agree"},
        {Bug::OtherGamma, "step 40, rope.gamma", "Ours is 1/(h·(d + h·k)), with h = 0.0166667"},
        {Bug::AnchorNotRotated, "step 40, rope.", "first to begin with the body turned (bob)"},
        {Bug::NoWarmStart, "step 40, rope.impulse",
         "first to begin with a carried impulse (rope)"}};
    for (const auto& [bug, first, clue] : cases) {
      const QString report = compared(sceneNamed("corner-rope"), ropeLog(bug, true)).report.c_str();
      VERIFY_SAYS(report, QString("First difference: ") + first);
      VERIFY_SAYS(report, "Cause: unknown");
      VERIFY_SAYS(report, clue);
    }
  }

  void switchingARowOffExplainsNoneOfItsNumbers() {
    const Comparison result =
        compared(sceneNamed("corner-rope"), ropeLog(Bug::NoTurningTerm, true, 20));
    QVERIFY2(result.differs && result.causes.empty(), result.report.c_str());
    // A longer log goes on to where the rope is taut, and no method switches it off.
    const Comparison longer =
        compared(sceneNamed("corner-rope"), ropeLog(Bug::NoTurningTerm, true));
    QVERIFY2(longer.differs && !longer.nearest, longer.report.c_str());
  }

  void itAsksForTheColumnsThatComeEarlier() {
    const QString report =
        compared(sceneNamed("corner-rope"), ropeLog(Bug::NoTurningTerm, false)).report.c_str();
    VERIFY_SAYS(report, "Step 39 is the first with an impulse off a body's center (rope)");
    VERIFY_SAYS(
        report,
        ": bob.mass, bob.inertia, rope.gamma, rope.effective_mass, rope.bias, rope.impulse, "
        "bob.vx, bob.vy, bob.omega.");
    QVERIFY(!report.contains("turned"));
  }

  void aSparseLogIsToldOfEachStepBetweenItsRows() {
    const Comparison result =
        compared(sceneNamed("corner-rope"), ropeLog(Bug::AnchorNotRotated, false, 100, 7));
    VERIFY_SAYS(result.report.c_str(), "no bob.x from step 36 until then");
    VERIFY_SAYS(result.report.c_str(), "Step 39 is the first in which the joint acts");
    VERIFY_SAYS(result.report.c_str(), "Step 40 is the first to begin with the body turned");
    QCOMPARE(result.clues.value_or(Clues{}).step, 39);
  }

  // After k steps a box has fallen k(k + 1)/720 m, so it has closed a gap of 2 cm after four.
  void aLandingIsToldStepByStep() {
    const Node scene = sceneNamed(
        "three-boxes", {"a.velocity=[3,0]", "b.position=[-5,0.52]", "c.position=[-8,9]"});
    const QString landing = reportIfOffFrom(5, scene, "a");
    for (const char* first :
         {"in which the bodies touch", "with two contact points", "with a sliding point"})
      VERIFY_SAYS(landing, QString("Step 5 is the first %1 (ground:a).").arg(first));
    VERIFY_SAYS(landing, "ground:a.impulse, ground:a.friction_impulse");
    QVERIFY(!landing.contains("ground:b") && !landing.contains("a carried"));
    VERIFY_SAYS(reportIfOffFrom(6, scene, "a"),
                "Step 6 is the first to begin with a carried impulse");
    const QString falling = reportIfOffFrom(20, scene, "c");
    VERIFY_SAYS(falling, "Nothing happens there for the first time");
    VERIFY_SAYS(falling, "Step 1 is the first to move the body (c)");
    VERIFY_SAYS(reportIfOffFrom(5,
                                changedScene(scene, {parseOverride("a.restitution=0.5"),
                                                     parseOverride("a.velocity=[0,0]"),
                                                     parseOverride("restitution_threshold=0.1")}),
                                "a"),
                "is the first with a bounce (ground:a)");
  }
};

QTEST_GUILESS_MAIN(CluesTest)
#include "clues_test.moc"
