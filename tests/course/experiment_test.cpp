#include "course/experiment/experiment.h"

#include <QTest>

#include "course/lesson/lesson_reader.h"
#include "course/lesson/scene_page.h"
#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/scene/scene_edits.h"
#include "playback/bomb.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

QString sampleText() {
  return contentsOf(sourcePath("tests/data/formats/experiment-1.ilab"));
}

Page read(const std::string& text) {
  return readExperiment(readJson(text, Origin("e.ilab")));
}

const SceneActivity& sceneOf(const std::unique_ptr<Activity>& activity) {
  return dynamic_cast<const SceneActivity&>(*activity);
}

void meddle(SceneActivity& scene, Dice& dice) {
  const int body = 1 + dice.below(2);
  switch (dice.below(9)) {
    case 0: return scene.edit(PlaceBody{body, {dice.point(2), dice.real(-3, 3)}});
    case 1: return scene.edit(Grab{body, scene.timeline().world().bodies[body].pose.center});
    case 2: return scene.edit(Pull{dice.point(2)});
    case 3: return scene.edit(MoveAnchor{0, JointEnd::B, dice.point(0.1)});
    case 4: return scene.edit(bombFor(scene.scene().world, {{-2, -2}, {2, 2}}, dice.below(99)));
    case 5: return scene.set({{"iterations", Node::of(1 + dice.below(9))}});
    case 6: return scene.scrubTo(dice.below(scene.lastPosition() + 1));
    default:
      scene.seek(
          {scene.position() + dice.below(20), dice.flip() ? Cursor::frameEnd : dice.below(30)});
  }
}

}  // namespace

class ExperimentTest : public QObject {
  Q_OBJECT

 private slots:
  void format1OpensWhole() {
    const Page page = read(sampleText().toStdString());
    const std::unique_ptr<Activity> activity = openPage(page);
    const SceneActivity& scene = sceneOf(activity);
    const Recording recording = page.recording.value_or(Recording{});
    QCOMPARE(scene.deeds().size(), 7);
    QCOMPARE(scene.forks().size(), 1);
    QVERIFY(scene.position() == 30 && scene.lastPosition() == 40 &&
            scene.timeline().event()->stage() == "impulse");
    QVERIFY(recording.breakpoints.size() == 3 && recording.followed == "rope");
    QVERIFY(page.charts.size() == 2 && page.charts[0].range == Range(0.1, 0.5) &&
            page.charts[1].ofLog);
    QVERIFY(scene.logs().reading.yDown && page.view.overlays.contains(Overlay::Trail));
    QVERIFY(findBody(scene.timeline().world(), "bomb") != none &&
            scene.timeline().world().settings.iterations == 3);
  }

  void aLineBreakpointFindsItsCodeAgain_data() {
    QTest::addColumn<QByteArray>("place");
    QTest::addColumn<QString>("code");
    const auto saved = [](const char* file, const char* lines, const char* code) {
      QTest::newRow(code) << "\"src/engine/" + QByteArray(file) + "\", \"lines\": " + lines << code;
    };
    // As the first release numbered them.
    saved("solver/kernel.h", "[58, 67]", "RowSolved");
    saved("solver/stages.h", "[117, 121]", "ImpulseStored");
    saved("solver/stages.h", "[18, 20]", "WarmStarted");
    saved("solver/contact_stage.h", "[85, 88]", "ShapesPaired");
    saved("solver/islands.h", "[60, 66]", "IslandTimed");
    saved("constraints/row_builder.h", "[80, 82]", "BiasFound");
  }
  void aLineBreakpointFindsItsCodeAgain() {
    QFETCH(QByteArray, place);
    QFETCH(QString, code);
    const Page page =
        read(sampleText()
                 .replace("\"src/engine/solver/kernel.h\", \"lines\": [58, 67]", place)
                 .toStdString());
    const Breakpoint found = page.recording.value().breakpoints.back();
    const QStringList lines =
        QString(contentsOf(sourcePath(QString::fromStdString(found.subject)))).split('\n');
    VERIFY_SAYS(lines.mid(found.firstLine - 1, found.lastLine - found.firstLine + 1).join(' '),
                code);
    QVERIFY(readExperiment(experimentNode(page)).recording.value().breakpoints.back() == found);
  }

  void anyMeddlingReopensToTheSameBits() {
    for (int seed = 0; seed < 60; ++seed) {
      Dice dice(seed);
      Page page = pageOfScene(
          loadSceneDocument(sourcePath("lessons/18-distance-joint/chain.json").toStdString()));
      if (dice.flip()) page.length.steps = 900;
      const std::unique_ptr<Activity> activity = openPage(page);
      auto& scene = dynamic_cast<SceneActivity&>(*activity);
      scene.addForks({{"warm_starting", Node::ofFlag(false)}});
      for (int i = 0; i < 30; ++i) meddle(scene, dice);
      const std::unique_ptr<Activity> again =
          openPage(read(readableJson(experimentNode(recorded(page, scene)))));
      QVERIFY2(sceneOf(again).timeline().cursor() == scene.timeline().cursor(),
               qPrintable(QString::number(seed)));
      QVERIFY2(bitsOf(sceneOf(again).timeline().world()) == bitsOf(scene.timeline().world()),
               qPrintable(QString::number(seed)));
      QVERIFY2(bitsOf(sceneOf(again).forks().at(0).run->timeline().world()) ==
                   bitsOf(scene.forks()[0].run->timeline().world()),
               qPrintable(QString::number(seed)));
    }
  }

  void everyLessonPageSavesAndGoesToTheSandbox() {
    for (const std::string& folder : lessonFolders(std::string(builtInLessons))) {
      for (const Page& page : loadLesson(folder).pages) {
        const std::unique_ptr<Activity> activity = openPage(page);
        const auto reopen = [&] {
          QCOMPARE(
              openPage(read(readableJson(experimentNode(recorded(page, *activity)))))->position(),
              activity->position());
          const Node saved =
              readJson(readableJson(sandboxOf(page, *activity).pages[0].document), {});
          if (page.subject == Page::Subject::Scene)
            QVERIFY(readScene(saved).world == sceneOf(activity).scene().world);
        };
        QVERIFY2(refusalOf(reopen) == "(accepted)",
                 qPrintable(refusalOf(reopen) + page.title.c_str()));
      }
    }
  }

  void aBadExperimentIsRefusedWithPlaceAndCause() {
    const std::tuple<const char*, const char*, const char*> cases[] = {
        {"\"format\": 1,\n  \"kind\"", "\"format\": 2, \"future\": 0,\n  \"kind\"",
         "e.ilab:2: this experiment has format 2"},
        {R"("grab": "bob")", R"("grab": "bub")", "unknown body \"bub\""},
        {R"("frame": 20)", R"("frame": 2)", "\"frame\" must be from"},
        {R"({"iterations": 3})", R"({"hertz": 3})", "cannot change in mid-run"},
        {"\"rope.error\"", "\"rope.eror\"", "unknown quantity"},
        {"rope_taut", "rope_tight", "unknown when"}};
    for (const auto& [from, to, message] : cases) {
      const std::string text = sampleText().replace(from, to).toStdString();
      VERIFY_SAYS(refusalOf([&] { read(text); }), message);
    }
  }

  void movingAndCopyingKeepAJointedRigWhole() {
    for (const char* name : {"car", "ragdoll", "net"}) {
      Node scene = editable(loadSceneDocument(
          sourcePath(QString("resources/scenes/%1.json").arg(name)).toStdString()));
      const World before = readScene(scene).world;
      Ids all;
      for (const Body& body : before.bodies) all.insert(body.id);
      const Ids copies = duplicateBodies(scene, all, {200, 0});
      moveBodies(scene, copies, {1, 2}, 0.7, {3, 4});
      const World after = readScene(scene).world;
      QCOMPARE(after.joints.size(), 2 * before.joints.size());
      for (std::size_t i = 0; i < before.joints.size(); ++i) {
        const Joint& copy = after.joints[before.joints.size() + i];
        VERIFY_NEAR(copy.localAnchorA, before.joints[i].localAnchorA, 1e-7);
        VERIFY_NEAR(copy.localAnchorB, before.joints[i].localAnchorB, 1e-7);
        if (copy.type == JointType::Prismatic)
          VERIFY_NEAR(copy.localAxis, before.joints[i].localAxis, 1e-7);
      }
      removeItems(scene, copies);
      QVERIFY(readScene(scene).world == before);
    }
  }
};

QTEST_GUILESS_MAIN(ExperimentTest)
#include "experiment_test.moc"
