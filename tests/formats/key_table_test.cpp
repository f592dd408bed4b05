#include "formats/scene/key_table.h"

#include <QTest>

#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/scene/descriptions.h"
#include "formats/scene/wording.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

// The rows of the table in docs/formats.md with that first heading, each as its cells.
QList<QStringList> documentedRows(const QString& heading) {
  const QString text = contentsOf(sourcePath("docs/formats.md"));
  const QString table = text.section("\n| " + heading + " |", 1).section("\n\n", 0, 0);
  QList<QStringList> rows;
  for (const QString& line : table.split('\n').mid(2)) {
    QStringList& cells = rows.emplace_back();
    for (const QString& cell : line.split('|').mid(1)) cells.push_back(cell.trimmed());
  }
  return rows;
}

QString code(std::string_view word) {
  return "`" + QString::fromStdString(std::string(word)) + "`";
}

void checkDocumented(const QString& heading, const SceneKeys& keys) {
  const QList<QStringList> rows = documentedRows(heading);
  QStringList documented, declared;
  for (const QStringList& row : rows) documented.push_back(row[0]);
  for (const SceneKey& key : keys) declared.push_back(code(key.name));
  QCOMPARE(documented.join(' '), declared.join(' '));
  for (std::size_t i = 0; i < keys.size(); ++i) {
    const SceneKey& key = keys[i];
    const QStringList& row = rows[static_cast<int>(i)];
    VERIFY_SAYS(row[1], QString::fromStdString(std::string(key.unit)));
    if (const Node usual = key.usual(); usual.kind != Node::Kind::Null)
      VERIFY_SAYS(row[2].split(' ').join(""),
                  code(usual.kind == Node::Kind::Text ? usual.text : compactJson(usual)));
    for (const std::string_view option : key.value.options)
      VERIFY_SAYS(row.join(' '), code(option));
    QVERIFY2(!row[3].isEmpty() && key.meaning.ends_with('.'), qPrintable(row[0]));
  }
}

Node bareScene(std::string_view jointType) {
  return readJson(R"({"settings": {}, "bodies": [{"id": "a", "type": "static"},
    {"id": "b", "position": [3, 4], "shapes": [{"polygon": [[0, 0], [1, 0], [0, 1]]}]}],
    "joints": [{"id": "j", "bodies": ["a", "b"], "type": ")" +
                      std::string(jointType) + "\"}]}",
                  {});
}

// With each map of a bare scene of each type of joint, and the keys that it may have.
void forEachKey(const std::function<void(Node& scene, Node& owner, const SceneKey&)>& check) {
  for (const auto& [name, type] : jointTypes) {
    const std::array all{&usualKeys<Settings>(), &usualKeys<BodyDraft>(), &usualKeys<ShapeDraft>(),
                         &usualKeys(type)};
    for (std::size_t part = 0; part < all.size(); ++part) {
      for (const SceneKey& key : *all[part]) {
        Node scene = bareScene(name);
        Node& body = scene.find("bodies")->items[1];
        Node& owner = *std::array{scene.find("settings"), &body, body.find("shapes")->items.data(),
                                  scene.find("joints")->items.data()}[part];
        if (key.countsIn(owner) && owner.find(key.name) == nullptr) check(scene, owner, key);
      }
    }
  }
}

}  // namespace

class KeyTableTest : public QObject {
  Q_OBJECT

 private slots:
  void aChangeIsSaidInWords() {
    const std::pair<const char*, const char*> rows[] = {
        {"warm_starting=false", "no warm starting"},
        {"settings.sleeping=true", "sleeping"},
        {"accumulate_impulses=false", "impulses not accumulated"},
        {"solver=soft_step", "soft step"},
        {"iterations=1", "1 iteration"},
        {"substeps=8", "8 substeps"},
        {"hertz=120", "120 Hz"},
        {"point_order=box2d_lite", "point order: Box2D-Lite"},
        {"gravity=[0,-1.6]", "gravity (0, −1.6) m/s²"},
        {"gravity.y=0", "gravity y 0 m/s²"},
        {"rope.frequency=2", "rope frequency 2 Hz"},
        {"rope.method=skip_when_slack", "rope method: skip when slack"},
        {"my_box.v2.velocity.x=3", "my_box.v2 velocity x 3 m/s"},
        {"hinge.motor_speed=3", "hinge motor speed 3"},
        {"hinge.max_motor_torque=3", "hinge max motor torque 3 N·m"},
        {"log.y_down=true", "log y down on"}};
    for (const auto& [written, words] : rows) QCOMPARE(inWords(parseOverride(written)), words);
    QCOMPARE(describe(Settings{}), "sequential impulses, 60 Hz, 10 iterations");
    Settings unusual;
    unusual.solver = Solver::SoftStep;
    unusual.smoothSeams = false;
    unusual.integrator = Integrator::Explicit;
    QCOMPARE(describe(unusual), "soft step, 60 Hz, 4 substeps, seams not smoothed, explicit Euler");
  }

  void noKeyOrOptionIsLeftAsCode() {
    for (const SceneKeys* keys : {&usualKeys<Settings>(), &usualKeys<BodyDraft>(),
                                  &usualKeys<ShapeDraft>(), &usualKeys<JointDraft>()}) {
      for (const SceneKey& key : *keys) {
        std::vector<Node> values{key.usual()};
        if (key.value.kind == Binding::Kind::Flag)
          values.push_back(Node::ofFlag(values[0].number == 0));
        for (const std::string_view option : key.value.options)
          values.push_back(Node::ofText(std::string(option)));
        const std::string id = keys == &usualKeys<Settings>() ? "" : "a.";
        for (const Node& value : values) {
          const std::string words = inWords({id + std::string(key.name), value});
          QVERIFY2(words.find_first_of("_={}") == std::string::npos, words.c_str());
        }
      }
    }
  }

  void theManualHasEveryKeyAndNoOther() {
    checkDocumented("Scene key", usualKeys<Scene>());
    checkDocumented("Setting", usualKeys<Settings>());
    checkDocumented("Body key", usualKeys<BodyDraft>());
    checkDocumented("Shape key", usualKeys<ShapeDraft>());
    for (const auto& [name, type] : jointTypes) checkDocumented("Joint key", usualKeys(type));
  }

  void aDefaultThatIsWrittenOutChangesNothing() {
    int count = 0;
    forEachKey([&](Node& scene, Node& owner, const SceneKey& key) {
      if (key.usual().kind == Node::Kind::Null || key.name == "motor_speed") return;
      const World bare = readScene(scene).world;
      owner.put(std::string(key.name), key.usual());
      QVERIFY2(readScene(scene).world == bare, key.name.data());
      ++count;
    });
    QVERIFY(count > 100);
  }

  void aNumberPastItsRangeIsRefusedByName() {
    forEachKey([&](Node& scene, Node& owner, const SceneKey& key) {
      if (key.value.kind != Binding::Kind::Number) return;
      for (const double past : {key.value.least - 1, key.value.most + 1}) {
        owner.put(std::string(key.name), Node::of(past));
        VERIFY_SAYS(refusalOf([&] { readScene(scene); }),
                    code(key.name).replace('`', '"') + " must be from");
      }
    });
  }

  void aKeyWithoutItsCompanionIsPassedOver() {
    const Node scene =
        readJson(R"({"bodies": [{"columns": 0, "shapes": [{"circle": 1, "slop": -1}]}]})", {});
    QCOMPARE(readScene(scene).world.bodies.size(), 1);
  }

  void whatRestartsARun() {
    for (const char* key : {"hertz", "settings.hertz", "b.position.x", "b.copies", "j.bodies"})
      QVERIFY2(needsRestart(key), key);
    for (const char* key : {"gravity.y", "b.density", "position.force", "j.motor_speed"})
      QVERIFY2(!needsRestart(key), key);
  }
};

QTEST_GUILESS_MAIN(KeyTableTest)
#include "key_table_test.moc"
