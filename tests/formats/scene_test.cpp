#include <QScopeGuard>
#include <QTest>
#include <numbers>

#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/scene/quantity_names.h"
#include "formats/text/limits.h"
#include "lab/activity/scene_activity.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

// Single quotes stand for double ones.
Scene sceneOf(QString text) {
  return readScene(readJson(text.replace('\'', '"').toStdString(), Origin("s.json")));
}

QString withJoint(const QString& keys) {
  return "{'bodies': [{'id': 'hook', 'type': 'static'},\n{'id': 'bob', 'position': [3, 4], "
         "'shapes': [{'box': [1, 1]}]}],\n'joints': [{'bodies': ['hook', 'bob'], " +
         keys + "}]}";
}

Node sample(std::initializer_list<const char*> settings = {}) {
  Overrides changes;
  for (const char* setting : settings) changes.push_back(parseOverride(setting));
  return loadSceneDocument(sourcePath("tests/data/formats/scene-1.json").toStdString(), changes);
}

Node crowd(int count) {
  return readJson(R"({"bodies": [{"id": "disc", "shapes": [{"circle": 0.4}], "spacing": [1, 1],
    "columns": 50, "copies": )" +
                      std::to_string(count) + "}]}",
                  {});
}

// Adds, removes, renames or replaces something at a random depth.
void mutate(Node& node, Dice& dice) {
  const int count = static_cast<int>(node.items.size());
  const int at = dice.below(std::max(count, 1));
  if (count > 0 && !node.items[at].items.empty() && dice.below(4) > 0)
    return mutate(node.items[at], dice);
  Node item = dice.flip() ? Node::of(dice.flip() ? 0.0 : -0.0) : Node::of(dice.point(1));
  item.key = "new" + std::to_string(dice.below(1000));
  if (count > 0 && dice.flip()) node.items.erase(node.items.begin() + at);
  if (dice.flip()) node.items.insert(node.items.begin() + at, item);
}

}  // namespace

class SceneTest : public QObject {
  Q_OBJECT

 private slots:
  void format1OpensWhole() {
    const Scene scene = readScene(sample());
    const World& world = scene.world;
    QCOMPARE(scene.name, "Every key of format 1");
    QVERIFY(world.settings == (Settings{.gravity = {0.5, -9.81},
                                        .hertz = 120,
                                        .iterations = 7,
                                        .solver = Solver::SoftStep,
                                        .substeps = 3,
                                        .order = SolveOrder::Creation,
                                        .broadPhase = BroadPhase::AllPairs,
                                        .sleeping = true,
                                        .speculative = true,
                                        .warmStarting = false,
                                        .positionCorrection = false,
                                        .accumulateImpulses = false,
                                        .contactSlop = 0.02,
                                        .contactBeta = 0.1,
                                        .restitutionThreshold = 0.5,
                                        .inertiaAbout = InertiaAbout::FirstVertex,
                                        .mostPairs = limits::overlaps}));
    QVERIFY(scene.description == "A sample." && scene.view == (Aabb{{-1, 0}, {8, 6}}));
    QCOMPARE(world.bodies[0].type, BodyType::Static);
    QCOMPARE(world.bodies[1].type, BodyType::Kinematic);

    const Body& hammer = world.bodies[2];
    VERIFY_NEAR(hammer.origin(), (Vec2{2, 3}), 1e-14);
    QCOMPARE(hammer.pose.angle, 0.5);
    QVERIFY(hammer.velocity == (Velocity{{1, -2}, 3}));
    QVERIFY(hammer.force == (Vec2{4, 5}) && hammer.torque == 6);
    const double disc = std::numbers::pi / 2;
    VERIFY_NEAR(hammer.mass, 3 + disc, 1e-14);
    VERIFY_NEAR(hammer.inertia, 3 * 4.25 / 12 + disc / 8 + 4 * 3 * disc / (3 + disc), 1e-13);
    VERIFY_NEAR(hammer.shapes[0].normals[1], rotated({1, 0}, 0.25), 1e-15);
    QVERIFY(hammer.shapes[0].friction == 0.7 && hammer.shapes[0].restitution == 0.4);
    VERIFY_NEAR(world.bodies[3].inertia, 1.0 / 6, 1e-15);

    const Joint& rope = world.joints[0];
    QVERIFY(rope.type == JointType::MaxDistance && rope.method == RopeMethod::Clamped &&
            rope.collideConnected);
    QVERIFY(rope.spring == (Spring{.frequency = 4, .dampingRatio = 0.5, .mass = 2}));
    VERIFY_NEAR(spanOf(world, rope).error, std::sqrt(8) - 3, 1e-14);
    QVERIFY(world.joints[1].spring == (Spring{.frequency = 15, .beta = 0.3, .gamma = 0.01}));
    QVERIFY(hammer.shapes[1].filter == (Filter{0b110, 0b1, -3}));
    QVERIFY(world.joints[2].type == JointType::Revolute && world.joints[2].spring == Spring{});
    QVERIFY(world.joints[2].limits == (Limits{-1, 2}) && world.joints[2].motor == (Motor{3, 4}));
    QVERIFY(world.joints[3].type == JointType::Prismatic &&
            world.joints[3].localAxis == (Vec2{0.6, 0.8}));
    QVERIFY(world.joints[3].limits == (Limits{.upper = 1}) &&
            world.joints[3].motor == (Motor{0, 5}));
    QVERIFY(world.joints[4].type == JointType::Weld && world.joints[4].restAngle == -0.5);
    VERIFY_NEAR(spanOf(world, world.joints[1]).pB, (Vec2{6, 2}), 1e-14);
  }

  void defaultsAreTheDocumentedOnes() {
    const World world = sceneOf(withJoint("'type': 'max_distance'")).world;
    QVERIFY(world.settings.gravity == (Vec2{0, -10}));
    QVERIFY(world.settings.hertz == 60 && world.settings.iterations == 10 &&
            world.settings.warmStarting);
    QVERIFY(world.bodies[1].shapes[0].friction == 0.2 && world.bodies[1].mass == 1);
    QVERIFY(world.joints[0].spring.frequency == 15 && world.joints[0].spring.dampingRatio == 1);
    QVERIFY(world.joints[0].length == 5 && world.joints[0].method == RopeMethod::Predictive);
  }

  void refusesWithPlaceAndCause_data() {
    QTest::addColumn<QString>("text");
    QTest::addColumn<QString>("message");
    const auto row = [](const QString& text, const char* message) {
      QTest::newRow(message) << text << QString(message).replace('\'', '"');
    };
    row("", "s.json:1: the file is empty");
    row("[]", "s.json:1: the top level must be a set of keys");
    row("{'bodies': [\n{},\n]}", "s.json:3: not valid JSON");
    row("{'name': 'a',\n'name': 'b'}", "s.json:2: the key 'name' appears twice");
    row("{'format': 2, 'planets': []}", "needs a newer Impulse Lab");
    row("{'settings':\n{'iteration': 3}}",
        "s.json:2: unknown key 'iteration'; did you mean 'iterations'?");
    row("{'settings': {'iterations': 2.5}}", "'iterations' must be a whole number");
    row("{'settings': {'hertz': '60'}}", "'hertz' must be a number, not the text '60'");
    row("{'settings': {'gravity': [0, 1e999]}}", "is too large");
    row("{'bodies': [\n{'id': 'a'}]}", "s.json:2: the dynamic body 'a' has no mass");
    row("{'bodies': [{'shapes': [{'circle': -1}]}]}", "'circle' must be from");
    row("{'bodies': [{'shapes': [{'circle': 1, 'box': [1, 1]}]}]}", "exactly one of");
    row("{'bodies': [{'shapes': [{'polygon': [[0, 0], [1, 1], [2, 2]]}]}]}", "collinear");
    row("{'bodies': [{'friction': 1}]}", "'friction' is a key of a shape");
    row("{'bodies': [{'id': 'world'}]}", "the id 'world' is taken");
    row(withJoint("'type': 'distance', 'id': 'bob'"), "s.json:3: the id 'bob' is used twice");
    row(withJoint("'type': 'rope'"), "s.json:3: unknown type 'rope'");
    row(withJoint("'type': 'distance', 'method': 'clamped'"),
        "only a 'max_distance' joint has the key 'method'");
    row(withJoint("'type': 'revolute', 'motor_speed': 1"), "a motor also needs 'max_motor_torque'");
    row(withJoint("'type': 'revolute', 'lower_limit': 1, 'upper_limit': 0"),
        "'upper_limit' is below");
    row(withJoint("'type': 'prismatic', 'axis': [0, 0]"), "'axis' is a direction");
    row("{'bodies': [" + QString("{'shapes': [{'circle': 1}]},").repeated(20'000) +
            "{'type': 'static'}]}",
        "heaped on each other");
    row(QString("[").repeated(100'000), "nested more than 32 levels");
  }
  void refusesWithPlaceAndCause() {
    QFETCH(QString, text);
    QFETCH(QString, message);
    VERIFY_SAYS(refusalOf([&] { sceneOf(text); }), message);
  }

  void aConcaveOutlineGetsANote() {
    const Scene scene =
        sceneOf("{'bodies': [{'shapes': [{'polygon': [[0, 0], [2, 0], [1, 0.5], [1, 2]]}]}]}");
    VERIFY_SAYS(scene.notes.at(0).c_str(), "s.json:1: 1 of 4 points is not on the convex hull");
  }

  void overridesActAsIfTheFileSaidSo() {
    const World world = readScene(sample({"iterations=2", "gravity.y=-1", "rope.method=predictive",
                                          "wedge.density=4", "hammer.velocity=[7,8]"}))
                            .world;
    QVERIFY(world.settings.iterations == 2 && world.settings.gravity == (Vec2{0.5, -1}));
    QCOMPARE(world.joints[0].method, RopeMethod::Predictive);
    QCOMPARE(world.bodies[3].mass, 2.0);
    QVERIFY(world.bodies[2].velocity.linear == (Vec2{7, 8}));
    VERIFY_SAYS(refusalOf([] { sample({"rop.length=1"}); }),
                "--set rop.length=1: unknown body or joint");
    VERIFY_SAYS(refusalOf([] { readScene(sample({"rope.lenght=1"})); }), "did you mean \"length\"");
  }

  void contactsAreNamedByTheirBodies() {
    const World world = readScene(sample()).world;
    QCOMPARE(probeNamed(world, "wedge:hammer.impulse", {}).owner.other, 2);
    VERIFY_SAYS(refusalOf([&] { probeNamed(world, "wedge:hamer.impulse", {}); }),
                "did you mean \"wedge:hammer.impulse\"");
    VERIFY_SAYS(refusalOf([&] { probeNamed(world, "hinge.motor_force", {}); }),
                "did you mean \"hinge.motor_torque\"");
  }

  void aChangedSettingHoldsFromTheCursorOn() {
    SceneActivity activity(sample());
    activity.goTo({.frame = 30, .stage = "", .origin = {}});
    activity.set({parseOverride("rope.frequency=1")});
    activity.goTo({.frame = 60, .stage = "", .origin = {}});
    World expected = readScene(sample()).world;
    run(expected, 30);
    wakeAll(expected);
    expected.joints[0].spring.frequency = 1;
    run(expected, 30);
    activity.scrubTo(10);
    QCOMPARE(activity.setting("rope.frequency")->number, 4.0);
    activity.scrubTo(60);
    QCOMPARE(activity.setting("rope.frequency")->number, 1.0);
    QVERIFY(bitsOf(activity.timeline().world()) == bitsOf(expected));
  }

  void aDifferenceLeadsBothWays() {
    for (int seed = 0; seed < 300; ++seed) {
      Dice dice(seed);
      const Node before = sample();
      Node after = before, moving = before;
      for (int i = 0; i <= seed % 8; ++i) mutate(after, dice);
      const Difference difference(before, after);
      difference.redo(moving);
      QCOMPARE(compactJson(moving), compactJson(after));
      difference.undo(moving);
      QCOMPARE(compactJson(moving), compactJson(before));
    }
  }

  void aChangeInMidRunKeepsOnlyWhatDiffers() {
    SceneActivity activity(crowd(5000));
    const std::size_t before = activity.timeline().history().bytes();
    for (int frame = 1; frame <= 5; ++frame) {
      activity.seek({frame});
      activity.set({{"iterations", Node::of(frame)}});
    }
    const std::size_t kept = activity.timeline().history().bytes() - before;
    QVERIFY(kept > 5 * sizeof(Settings) && kept < 5 * std::size_t{4000});
    for (const int frame : {2, 5, 1, 4}) {
      activity.seek({frame});
      QCOMPARE(activity.scene().world.settings.iterations, frame);
      QCOMPARE(activity.timeline().world().settings.iterations, frame);
    }
  }

  void changesThatFillTheHistoryAreRefusedAndNothingIsLost() {
    const auto restore = qScopeGuard([usual = std::exchange(History::defaultBudget, 1'000'000)] {
      History::defaultBudget = usual;
    });
    SceneActivity activity(crowd(100));
    const auto weigh = [&](int frame) {
      activity.seek({frame});
      return refusalOf([&] { activity.set({{"disc.density", Node::of(frame + 1)}}); });
    };
    int frame = 1;
    for (; frame < 100 && weigh(frame) == "(accepted)"; ++frame)
      QVERIFY(activity.timeline().history().bytes() <= History::defaultBudget);
    VERIFY_SAYS(weigh(frame), "fill its history");
    // Each of those changes holds every body.
    QVERIFY(frame > 5 && (frame - 2) * sizeof(Body) * 100 < History::defaultBudget / 2);
    activity.seek({400});
    QVERIFY(activity.timeline().history().bytes() <= History::defaultBudget);
    activity.seek({3});
    VERIFY_NEAR(activity.value("disc100.mass"), 4 * std::numbers::pi * 0.16, 1e-12);

    // A saved experiment opens whole, however many changes it has.
    auto inputs = activity.inputs();
    for (int i = 0; i < 10; ++i)
      inputs.push_back({frame + i, Overrides{{"disc.density", Node::of(i + 1)}}});
    SceneActivity reopened(crowd(100));
    reopened.replay(inputs, frame + 10);
    QCOMPARE(reopened.setting("disc.density")->number, 10.0);

    QCOMPARE(weigh(2), "(accepted)");
    QCOMPARE(weigh(3), "(accepted)");
  }

  void aForkRepeatsWhatTheUserDidWheneverItIsMade() {
    SceneActivity activity(sample());
    SceneActivity alone(sample({"substeps=1"}));
    activity.addForks({parseOverride("substeps=1")});
    for (SceneActivity* each : {&activity, &alone}) {
      each->seek({10});
      each->edit(PlaceBody{2, {{1, 4}, 0}});
      each->seek({20});
      each->set({parseOverride("rope.frequency=1")});
      each->seek({40});
    }
    activity.addForks(parseScan("substeps=1,2", "--sweep"));
    for (const int fork : {0, 1})
      QVERIFY(bitsOf(activity.forks()[fork].run.timeline().world()) ==
              bitsOf(alone.timeline().world()));
    QVERIFY(bitsOf(activity.forks()[2].run.timeline().world()) != bitsOf(alone.timeline().world()));

    VERIFY_SAYS(refusalOf([&] { activity.addForks(parseScan("substeps=5,6", "")); }),
                "at most 4 forks");
    VERIFY_SAYS(refusalOf([&] { activity.addForks({parseOverride("hertz=1e6")}); }),
                "step rate is limited");
    QCOMPARE(activity.forks().size(), 3);
  }

  void aRefusedSettingChangesNothing() {
    SceneActivity activity(sample(), {.steps = 20});
    activity.scrubTo(5);
    const World before = activity.timeline().world();
    VERIFY_SAYS(refusalOf([&] { activity.set({parseOverride("hertz=0")}); }), "hertz");
    QVERIFY(activity.timeline().world() == before);
    QCOMPARE(activity.setting("hertz")->number, 120.0);
  }
};

QTEST_GUILESS_MAIN(SceneTest)
#include "scene_test.moc"
