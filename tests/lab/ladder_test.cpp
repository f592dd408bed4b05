#include <QDir>
#include <QRegularExpression>
#include <QTest>
#include <QtMath>
#include <random>

#include "formats/scene/scene.h"
#include "lab/explain/plain_math.h"
#include "lab/ladder/verdict_report.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;
using Status = RungVerdict::Status;

namespace {

// Our own engine in the place of someone else's.
struct Logger {
  QStringList changes{};
  QStringList quantities{"x", "y", "angle"};
  char form = 'g';
  int digits = 17;
  std::function<void(World&)> beforeStep{};

  QList<QStringList> rows(const Rung& rung) const {
    Overrides overrides;
    for (const QString& change : changes) overrides.push_back(parseOverride(change.toStdString()));
    const World start = readScene(changedScene(rung.scene, overrides)).world;
    std::vector<Probe> probes;
    QList<QStringList> table{{"step"}};
    for (const Body& body : start.bodies) {
      for (const QString& quantity : body.moves() ? quantities : QStringList{}) {
        probes.push_back(*findProbe(start, body.id + "." + quantity.toStdString()));
        table[0] << QString::fromStdString(probes.back().name);
      }
    }
    World world = start;
    for (int frame = 0; frame <= rung.steps; ++frame) {
      QStringList& row = table.emplace_back(QStringList{QString::number(frame)});
      for (const Probe& probe : probes)
        row << QString::number(probe.read({world, start, frame}), form, digits);
      if (beforeStep) beforeStep(world);
      run(world, 1);
    }
    return table;
  }
};

RungVerdict judged(const Rung& rung, const QList<QStringList>& rows) {
  QString text;
  for (const QStringList& row : rows) text += row.join(',') + '\n';
  return judgeLog(rung, text.toStdString());
}

// As the command line says it.
QString lineOf(const Rung& rung, const QList<QStringList>& rows) {
  const RungVerdict verdict = judged(rung, rows);
  return QString::fromStdString(rung.name + " " + std::string(nameOf(verdict.status)) + " " +
                                reasonOf(rung, verdict));
}

QString detailsText(const Rung& rung, const RungVerdict& verdict) {
  QString text;
  for (const ReportSection& section : detailsOf(rung, verdict)) {
    for (const std::string& line : section.lines) text += QString::fromStdString(line) + '\n';
  }
  return text;
}

void addRungRows() {
  QTest::addColumn<int>("index");
  for (int index = 0; const Rung& rung : ladder()) QTest::newRow(rung.name.c_str()) << index++;
}

const Rung& rungOfRow() {
  QFETCH(int, index);
  return ladder()[index];
}

}  // namespace

class LadderTest : public QObject {
  Q_OBJECT

 private slots:
  void theFirstEightSuitABeginnersLoader() {
    const std::span first = std::span(ladder()).first(8);
    QStringList names;
    for (const Rung& rung : first) {
      names << QString::fromStdString(rung.name);
      QCOMPARE(refusalOf([&] {
                 for (const Node& body : rung.scene.required("bodies").asList()) {
                   if (const Node* shapes = body.find("shapes"))
                     shapes->items.at(0).allowOnly({"box", "density", "friction"});
                 }
               }),
               "(accepted)");
      const Node* joints = rung.scene.find("joints");
      for (const Node& joint : joints != nullptr ? joints->asList() : std::vector<Node>{}) {
        QCOMPARE(joint.required("type").asText(), "max_distance");
        QVERIFY(joint.find("anchors") && joint.find("length") && joint.find("id"));
        QCOMPARE(joint.items.size(), 5U);
      }
    }
    QCOMPARE(names.join(' '), "fall spin rest hit slide stack rope swing");
  }

  void isPlainAndDocumented_data() { addRungRows(); }
  void isPlainAndDocumented() {
    const Rung& rung = rungOfRow();
    const Scene scene = readScene(rung.scene);
    QCOMPARE(scene.name, rung.name);
    QVERIFY(rung.scene.find("settings") == nullptr);
    for (const Body& body : scene.world.bodies) QVERIFY(body.shapes.size() <= 1);
    QVERIFY(!rung.lessons.empty());
    for (const std::string& id : rung.lessons)
      QVERIFY2(QDir(sourcePath("lessons")).exists(id.c_str()), id.c_str());
    VERIFY_SAYS(contentsOf(sourcePath("docs/verify.md")),
                QString("| `%1` | %2 |").arg(rung.name.c_str()).arg(rung.steps));
  }

  void aRightEnginePasses_data() { addRungRows(); }
  void aRightEnginePasses() {
    const Rung& rung = rungOfRow();
    // NOLINTNEXTLINE(bugprone-random-generator-seed): a failure must repeat.
    std::mt19937 noise(7);
    // Several times what single precision does, in every step.
    const auto shake = [&](World& world) {
      for (Body& body : world.bodies) {
        for (double* value :
             {&body.pose.center.x, &body.pose.center.y, &body.pose.angle, &body.velocity.linear.x,
              &body.velocity.linear.y, &body.velocity.angular}) {
          if (body.moves()) *value += 5e-7 * (static_cast<double>(noise()) * 0x1p-31 - 1);
        }
      }
    };
    for (const auto& [name, order] : pointOrders) {
      const QStringList changes{"point_order=" + QString::fromUtf8(name)};
      for (const Logger& logger : {Logger{.changes = changes, .digits = 6, .beforeStep = shake},
                                   Logger{.changes = changes, .form = 'f', .digits = 4}})
        VERIFY_SAYS(lineOf(rung, logger.rows(rung)), " pass ");
    }
  }

  // Were the scene sensitive to rounding, the comparison would excuse this.
  void halfAMillimeterFailsWithItsWorking_data() { addRungRows(); }
  void halfAMillimeterFailsWithItsWorking() {
    const Rung& rung = rungOfRow();
    const QList<QStringList> right = Logger{}.rows(rung);
    QList<QStringList> rows = right;
    for (qsizetype column = rows[0].size() - 1; column > 0; --column) {
      rows.back()[column] = QString::number(right.back()[column].toDouble() + 5e-4, 'g', 17);
      const RungVerdict verdict = judged(rung, rows);
      VERIFY_SAYS(verdict.finding.c_str(),
                  QString("step %1, %2 ").arg(rung.steps).arg(rows[0][column]));
      QCOMPARE(verdict.status, Status::Fail);
      const QString sum = verdict.working.sum.c_str();
      VERIFY_NEAR(sum.section("= ", -1).chopped(1).toDouble(), right.back()[column].toDouble(),
                  1e-4);
    }
  }

  void theWorkingAddsUpAndHasNoTex_data() { addRungRows(); }
  void theWorkingAddsUpAndHasNoTex() {
    static const QRegularExpression term(R"(([+-] ?)?([\d.]+(?:e[+-]?\d+)?) \()");
    static const QRegularExpression tex(R"([\\{}#^])");
    const Rung& rung = rungOfRow();
    const World start = readScene(rung.scene).world;
    World world = start;
    std::set<std::string_view> stages;
    for (int frame = 1; frame <= rung.steps; ++frame) {
      StepTrace events;
      step(world, events);
      for (const StepEvent& event : events) stages.insert(event.stage());
      if (frame % 8 != 1) continue;
      const Body& body = world.bodies.back();
      const Departure at{.step = frame, .quantity = body.id + ".vy", .unit = "m/s"};
      const RungVerdict verdict{.step = frame, .working = workingOf(start, at, rung.working)};
      double sum = 0;
      for (const auto& match : term.globalMatch(QString::fromStdString(verdict.working.sum)))
        sum += match.captured(2).toDouble() * (match.captured(1).startsWith('-') ? -1 : 1);
      VERIFY_NEAR(sum, body.velocity.linear.y, 1e-4);
      const QString details = detailsText(rung, verdict);
      QVERIFY2(!details.contains(tex), qPrintable(details));
    }
    for (const std::string& stage : rung.working) QVERIFY2(stages.contains(stage), stage.c_str());
  }

  void aMistakeIsStoppedByItsOwnRung_data() {
    QTest::addColumn<QString>("rung");
    for (const auto& [change, rung] : std::initializer_list<std::pair<const char*, const char*>>{
             {"integrator=explicit", "fall"},
             {"gravity.y=-9.99", "fall"},
             {"hertz=59.9", "fall"},
             {"contact_slop=0", "rest"},
             {"contact_slop=0.009", "rest"},
             {"contact_beta=0.21", "rest"},
             {"position_correction=false", "rest"},
             {"accumulate_impulses=false", "rest"},
             {"correction=split_impulses", "rest"},
             {"speculative=true", "rest"},
             {"warm_starting=false", "stack"},
             {"iterations=11", "stack"},
             {"inertia_about=first_vertex", "hit"},
             {"inertia_about=origin", "polygon"},
             {"restitution_threshold=0", "bounce"}})
      QTest::newRow(change) << rung;
  }
  void aMistakeIsStoppedByItsOwnRung() {
    QFETCH(QString, rung);
    const Logger logger{{QTest::currentDataTag()}, {"x", "y", "angle", "vx", "vy", "omega"}};
    for (const Rung& each : ladder()) {
      const bool own = rung == each.name.c_str();
      VERIFY_SAYS(lineOf(each, logger.rows(each)), own ? " fail " : " pass ");
      if (own) break;
    }
  }

  void aWrongAmountFails_data() {
    QTest::addColumn<QString>("rung");
    for (const auto& [change, rung] : std::initializer_list<std::pair<const char*, const char*>>{
             {"box.angular_damping=0.001", "spin"},
             {"plank.density=3.01", "hit"},
             {"left.friction=0.201", "slide"},
             {"rope.method=clamped", "rope"},
             {"rope.method=skip_when_slack", "rope"},
             {"rope.frequency=14", "rope"},
             {"rope.joint_mass=1", "rope"},
             {"lively.restitution=0.601", "bounce"},
             {"rod.beta=0.21", "rod"},
             {"spring.damping_ratio=0.301", "spring"},
             {"hinge.beta=0.21", "hinge"},
             {"bushing.frequency=3.01", "bushing"},
             {"warm_starting=false", "chain"},
             {"elbow.collide_connected=true", "chain"}})
      QTest::newRow(change) << rung;
  }
  void aWrongAmountFails() {
    QFETCH(QString, rung);
    const Rung& tried = rungNamed(rung.toStdString());
    VERIFY_SAYS(lineOf(tried, Logger{{QTest::currentDataTag()}}.rows(tried)), " fail ");
  }

  void aFailureSaysWhatIsNewOurWorkingAndTheLesson() {
    const Rung& fall = rungNamed("fall");
    const QList<QStringList> rows = Logger{{"integrator=explicit"}}.rows(fall);
    const QString line = lineOf(fall, rows);
    VERIFY_SAYS(line, "New here: gravity");
    // From y = 2 at 4 m/s: 2 + 4/60, and 2 + (4 − 10/60)/60.
    VERIFY_SAYS(line, "step 1, box.y (line 3). Yours is 2.06667 m and ours is 2.06389 m");
    VERIFY_SAYS(line, "vy = 4 (before) - 0.166667 (gravity) = 3.83333; y = 2 + h·vy = 2.06389.");
    VERIFY_SAYS(line, "explicit Euler");
    VERIFY_SAYS(line, "See lesson 01-time-steps.");

    const Rung& spin = rungNamed("spin");
    // 0.4 − 7/60.
    VERIFY_SAYS(detailsText(spin, judged(spin, Logger{{"box.angular_damping=1"}}.rows(spin))),
                "θ ← θ + h ω = 0.4 + 0.0167 · (−7) = 0.283");

    const Rung& hit = rungNamed("hit");
    const QString details = detailsText(hit, judged(hit, Logger{{"plank.density=4"}}.rows(hit)));
    // 1/m of the plank is 1/(3·0.3·2.4).
    VERIFY_SAYS(details, "K = 1/m_A + ((r_A × n)²)/I_A + 1/m_B + ((r_B × n)²)/I_B = 0.463 + ");
  }

  // Boxes that slide on with no friction also look like boxes with no weight.
  void aCauseIsNamedOnlyWhereItWouldFirstShow() {
    const Rung& slide = rungNamed("slide");
    const QString line = lineOf(slide, Logger{{"ground.friction=0"}}.rows(slide));
    VERIFY_SAYS(line, " fail ");
    QVERIFY2(!line.contains("no gravity"), qPrintable(line));
    const Rung& rope = rungNamed("rope");
    VERIFY_SAYS(lineOf(rope, Logger{{"rope.method=clamped"}}.rows(rope)),
                "switched off while slack");

    const Rung& spin = rungNamed("spin");
    QList<QStringList> rows = Logger{}.rows(spin);
    for (qsizetype i = 1; i < rows.size(); ++i)
      rows[i][3] = QString::number(qRadiansToDegrees(rows[i][3].toDouble()), 'g', 17);
    VERIFY_SAYS(lineOf(spin, rows), "in degrees");
  }

  void otherColumnsAreComparedToTwoDecimals() {
    const Rung& fall = rungNamed("fall");
    QList<QStringList> rows = Logger{.quantities = {"x", "y", "vx"}}.rows(fall);
    rows[5][3] = "2.004";
    VERIFY_SAYS(lineOf(fall, rows), " pass ");
    rows[5][3] = "2.006";
    VERIFY_SAYS(lineOf(fall, rows), "step 4, box.vx");
  }

  void formulasReadAsPlainText() {
    QCOMPARE(plainMath({R"(\soft{\gamma} = \frac{1}{h\,(d + h k)} = \soft{#})", {-0.25}}),
             "γ = 1/(h (d + h k)) = −0.25");
    QCOMPARE(plainMath({R"(\bias{b} = \frac{\bias{\beta}}{h}\,\error{C})"}), "b = β/h C");
    QCOMPARE(plainMath({R"(\mu = \sqrt{\mu_A\,\mu_B})"}), "μ = √(μ_A μ_B)");
    QCOMPARE(plainMath({R"(k = #^2)", {3}}), "k = 3²");
  }

  void aLogThatLeavesOutTheFeatureFails() {
    const Rung& spin = rungNamed("spin");
    const Logger unturned{.quantities = {"x", "y"}};
    VERIFY_SAYS(lineOf(ladder()[0], unturned.rows(ladder()[0])), " pass ");
    VERIFY_SAYS(lineOf(spin, unturned.rows(spin)), "this rung also needs box.angle.");
    VERIFY_SAYS(lineOf(spin, Logger{.quantities = {"cx", "cy", "angle"}}.rows(spin)), " pass ");
    VERIFY_SAYS(lineOf(spin, Logger{.form = 'f', .digits = 2}.rows(spin)), "so few digits");

    const Rung& hit = rungNamed("hit");
    const QList<QStringList> whole = Logger{}.rows(hit);
    const auto changed = [&](const std::function<void(QList<QStringList>&)>& change) {
      QList<QStringList> rows = whole;
      change(rows);
      return lineOf(hit, rows);
    };
    VERIFY_SAYS(changed([](auto& rows) { rows.removeAt(1); }), " pass ");
    VERIFY_SAYS(changed([](auto& rows) { rows.resize(2); }), "nothing was tested");
    VERIFY_SAYS(changed([](auto& rows) { rows.resize(5); }), "no plank.x for step 4.");
    VERIFY_SAYS(changed([](auto& rows) { rows.removeAt(10); }), "no plank.x for step 9.");
    VERIFY_SAYS(changed([](auto& rows) { rows[10][6] = ""; }), "no box.angle for step 9.");
    VERIFY_SAYS(changed([](auto& rows) { rows[10][6] = "NaN"; }), "Yours is not finite");
    VERIFY_SAYS(changed([](auto& rows) { rows.append(QStringList{"900000", "0"}); }),
                "goes on to step 900000");
    VERIFY_SAYS(changed([](auto& rows) {
                  for (QStringList& row : rows) row.resize(4);
                }),
                "also needs box.x, box.y, box.angle.");
    VERIFY_SAYS(judgeLog(hit, "hello\n").finding.c_str(), "The log cannot be used");
    VERIFY_SAYS(judgeLog(hit, "\n").finding.c_str(), "printed no log");
  }
};

QTEST_GUILESS_MAIN(LadderTest)
#include "ladder_test.moc"
