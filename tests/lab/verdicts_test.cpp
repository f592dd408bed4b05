// Seeded logs of engines that are right, or have one or two mistakes, as people would print them.

#include <QTest>
#include <algorithm>

#include "engine/world/step.h"
#include "formats/scene/scene.h"
#include "lab/compare/comparison.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

constexpr int steps = 90;

Node sceneAt(const QString& path, const Overrides& changes) {
  return loadSceneDocument(sourcePath(path).toStdString(), changes);
}

Node thrownCrate(Dice& dice) {
  return sceneAt("lessons/24-debug-an-engine/crate.json",
                 {{"crate.velocity", Node::of(Vec2{1, 1} + dice.point(0.9))},
                  {"crate.angular_velocity", Node::of(dice.real(0.5, 2))}});
}

Node droppedBoxes(Dice& dice) {
  Overrides changes;
  double y = -0.5;
  for (const std::string id : {"a", "b", "c"}) {
    y += dice.real(1.01, 1.06);
    changes.push_back({id + ".position", Node::of(Vec2{dice.real(-0.15, 0.15), y})});
  }
  return sceneAt("tests/data/answers/scenes/three-boxes.json", changes);
}

Node swingingBox(Dice& dice) {
  const Node scene = sceneAt("tests/data/answers/scenes/pendulum.json", {});
  return changedScene(scene, {{readScene(scene).world.bodies.back().id + ".angular_velocity",
                               Node::of(dice.real(-2, 2))}});
}

Node seededScene(Dice& dice, int kind) {
  return withIds(kind == 0   ? thrownCrate(dice)
                 : kind == 1 ? droppedBoxes(dice)
                             : swingingBox(dice));
}

// What a right engine is free to do.
struct Engine {
  PointOrder order{};
  bool floats = false;
  int decimals = 17;
  int every = 1;
};

Engine seededEngine(Dice& dice) {
  return {pointOrders[dice.below(4)].second, dice.flip(), std::array{17, 6, 4, 3, 2}[dice.below(5)],
          std::array{1, 1, 2, 5}[dice.below(4)]};
}

using Numbers = std::vector<std::vector<double>>;

// The x, y and angle of each body that moves, for each row of the log.
Numbers runOf(const Node& scene, const Engine& engine, const LogReading& reading = {}) {
  World world = readScene(scene).world;
  world.settings.pointOrder = engine.order;
  const auto written = [&](const Body& body, const char* name) {
    const Probe probe = findProbe(world, body.id + name).value_or(Probe{});
    return probe.read({world, world}) / reading.factorFor({probe});
  };
  Numbers rows;
  for (int frame = 0; frame <= steps + reading.shift; ++frame) {
    // A log that is late says the start twice.
    for (int row = frame == 0 ? 0 : frame - reading.shift; row <= frame - reading.shift; ++row) {
      if (row % engine.every != 0) continue;
      rows.emplace_back();
      for (const Body& body : world.bodies) {
        for (const char* name : {".x", ".y", ".angle"}) {
          if (body.type != BodyType::Static) rows.back().push_back(written(body, name));
        }
      }
    }
    step(world);
    for (Body& body : world.bodies) {
      for (double* value :
           {&body.pose.center.x, &body.pose.center.y, &body.pose.angle, &body.velocity.linear.x,
            &body.velocity.linear.y, &body.velocity.angular})
        *value = engine.floats ? static_cast<float>(*value) : *value;
    }
  }
  return rows;
}

Log logOf(const Node& scene, const Engine& engine, const Numbers& rows) {
  const World world = readScene(scene).world;
  QString text = "step";
  for (const Body& body : world.bodies) {
    if (body.type != BodyType::Static) text += QString(",%1.x,%1.y,%1.angle").arg(body.id.c_str());
  }
  for (std::size_t row = 0; row < rows.size(); ++row) {
    text += "\n" + QString::number(row * engine.every);
    for (const double value : rows[row]) text += "," + QString::number(value, 'f', engine.decimals);
  }
  return readLog(text.toStdString(), Origin("log.csv"), world);
}

// How far the rows are from those of the nearest right engine.
double effectOf(const Numbers& rows, const Node& scene, int every) {
  double least = infinity;
  for (const auto& [name, order] : pointOrders) {
    const Numbers right = runOf(scene, {.order = order, .every = every});
    double most = 0;
    for (std::size_t row = 0; row < rows.size(); ++row) {
      for (std::size_t i = 0; i < rows[row].size(); ++i)
        most = std::max(most, std::abs(rows[row][i] - right[row][i]));
    }
    least = std::min(least, most);
  }
  return least;
}

std::vector<Suspect> knownMistakes(const Node& scene) {
  std::vector<Suspect> all = physicsSuspects(readScene(scene).world, {}, {});
  for (const Suspect& suspect : readingSuspects({})) all.push_back(suspect);
  return all;
}

QByteArray told(const std::string& mistake, const Engine& engine, const Comparison& result) {
  return QString("%1, order %2, floats %3, %4 decimals, every %5:\n%6")
      .arg(mistake.c_str())
      .arg(static_cast<int>(engine.order))
      .arg(static_cast<int>(engine.floats))
      .arg(engine.decimals)
      .arg(engine.every)
      .arg(result.report.c_str())
      .toUtf8();
}

// Each a little off from any value that is tried.
Override unknownMistake(Dice& dice, int kind) {
  const double share = dice.real(0.2, 0.8);
  const Override choices[] = {{"gravity.y", Node::of(-9 - 0.7 * share)},
                              {"hertz", Node::of(64 + 10 * share)},
                              kind == 1 ? Override{"a.friction", Node::of(0.1 * share)}
                                        : Override{"gravity.x", Node::of(share)},
                              kind == 1   ? Override{"b.density", Node::of(1.5 + share)}
                              : kind == 0 ? Override{"rope.frequency", Node::of(3.5 + share)}
                                          : Override{"gravity.y", Node::of(-11 - share)}};
  return choices[dice.below(4)];
}

// For a longer search, set VERDICT_SEEDS.
void addSeeds(int count) {
  QTest::addColumn<int>("seed");
  for (int seed = 0; seed < std::max(count, qEnvironmentVariableIntValue("VERDICT_SEEDS")); ++seed)
    QTest::addRow("%d", seed) << seed;
}

}  // namespace

class VerdictsTest : public QObject {
  Q_OBJECT

 private slots:
  void aRightEngineIsNeverFailed_data() { addSeeds(6); }
  void aRightEngineIsNeverFailed() {
    QFETCH(int, seed);
    Dice dice(seed);
    for (int i = 0; i < 40; ++i) {
      const Node scene = seededScene(dice, seed % 3);
      const Engine engine = seededEngine(dice);
      const Comparison result = compare(scene, logOf(scene, engine, runOf(scene, engine)), {});
      QVERIFY2(!result.differs, told("right", engine, result));
      VERIFY_SAYS(result.report.c_str(), "Left out: ");
    }
  }

  void aKnownMistakeIsNeverPassedNorBlamedOnAnother_data() { addSeeds(12); }
  void aKnownMistakeIsNeverPassedNorBlamedOnAnother() {
    QFETCH(int, seed);
    Dice dice(seed);
    const Node scene = seededScene(dice, seed % 3);
    int plain = 0;
    int named = 0;
    for (const Suspect& mistake : knownMistakes(scene)) {
      const Engine engine = seededEngine(dice);
      const Numbers rows = runOf(changedScene(scene, mistake.changes), engine, mistake.reading);
      const Log log = logOf(scene, engine, rows);
      const double effect = effectOf(rows, scene, engine.every);
      const std::optional<double> tolerance =
          dice.below(4) == 0 ? std::optional(0.02) : std::nullopt;
      const Comparison result = compare(scene, log, {}, tolerance);
      const bool isNamed = std::ranges::count(result.causes, mistake.name, &Suspect::name) > 0;
      const QByteArray story =
          told(mistake.name + (tolerance ? " within 0.02" : ""), engine, result);
      QVERIFY2(isNamed || result.causes.empty(), story);
      // A mistake that moves nothing by twice the bound and the last digit cannot be seen.
      if (effect < 2 * (tolerance.value_or(2e-4) + std::pow(10, -engine.decimals))) continue;
      QVERIFY2(result.differs, story);
      ++plain;
      named += isNamed ? 1 : 0;
    }
    qInfo("%d mistakes show in their logs, and %d are named", plain, named);
    QVERIFY(plain >= 30 && 10 * named >= 9 * plain);
  }

  void twoKnownMistakesAreNeverBlamedOnAnotherPair_data() { addSeeds(6); }
  void twoKnownMistakesAreNeverBlamedOnAnotherPair() {
    QFETCH(int, seed);
    Dice dice(seed);
    const Node scene = seededScene(dice, seed % 3);
    const auto anyMistake = [&](const Node& in) {
      const std::vector<Suspect> all = physicsSuspects(readScene(in).world, {}, {});
      return all[dice.below(static_cast<int>(all.size()))];
    };
    int plain = 0;
    int named = 0;
    while (plain < 10) {
      const Suspect first = anyMistake(scene);
      const Node half = changedScene(scene, first.changes);
      const Suspect second = anyMistake(half);
      const Engine engine = seededEngine(dice);
      const Numbers rows = runOf(changedScene(half, second.changes), engine);
      // Each must show beside the other.
      if (first.changes[0].key == second.changes[0].key ||
          std::min({effectOf(rows, scene, engine.every), effectOf(rows, half, engine.every),
                    effectOf(rows, changedScene(scene, second.changes), engine.every)}) <
              50 * (1e-4 + std::pow(10, -engine.decimals)))
        continue;
      const Comparison result = compare(scene, logOf(scene, engine, rows), {});
      const bool isNamed = std::ranges::any_of(result.causes, [&](const Suspect& cause) {
        return cause.name == first.name + " + " + second.name ||
               cause.name == second.name + " + " + first.name;
      });
      QVERIFY2(result.differs && (isNamed || result.causes.empty()),
               told(first.name + " + " + second.name, engine, result));
      ++plain;
      named += isNamed ? 1 : 0;
    }
    qInfo("%d pairs show in their logs, and %d are named", plain, named);
    QVERIFY(10 * named >= 7 * plain);
  }

  void anUnknownMistakeIsNeverBlamedOnAPair_data() { addSeeds(6); }
  void anUnknownMistakeIsNeverBlamedOnAPair() {
    QFETCH(int, seed);
    Dice dice(seed);
    for (int i = 0; i < 8; ++i) {
      const Node scene = seededScene(dice, seed % 3);
      const Override mistake = unknownMistake(dice, seed % 3);
      const Engine engine = seededEngine(dice);
      const Comparison result =
          compare(scene, logOf(scene, engine, runOf(changedScene(scene, {mistake}), engine)), {});
      for (const Suspect& cause : result.causes)
        QVERIFY2(cause.name.find('+') == std::string::npos, told(spelled(mistake), engine, result));
    }
  }
};

QTEST_GUILESS_MAIN(VerdictsTest)
#include "verdicts_test.moc"
