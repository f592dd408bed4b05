#include "lab/experiment/experiment.h"

#include <QTest>

#include "course/lesson/lesson_reader.h"
#include "formats/document/json_reader.h"
#include "formats/document/json_writer.h"
#include "formats/scene/scene_edits.h"
#include "lab/workspace/setup_reader.h"
#include "playback/bomb.h"
#include "playback/progress_scope.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

QString sampleText() {
  return contentsOf(sourcePath("tests/data/formats/experiment-1.ilab"));
}

Workspace read(const std::string& text) {
  return replay(readExperiment(readJson(text, Origin("e.ilab"))));
}

Workspace reopened(const Workspace& workspace) {
  return read(readableJson(experimentNode(experimentOf(workspace))));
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
    const Workspace opened = read(sampleText().toStdString());
    const SceneActivity& scene = *opened.scene();
    QCOMPARE(scene.inputs().size(), 7);
    QCOMPARE(scene.forks().size(), 1);
    QVERIFY(scene.position() == 30 && scene.lastPosition() == 40 &&
            scene.timeline().event()->stage() == "impulse");
    QVERIFY(opened.debugger.breakpoints().size() == 3 && opened.debugger.followed() == "rope");
    QVERIFY(opened.charts.size() == 2 && opened.charts[0].range == Range(0.1, 0.5) &&
            opened.charts[1].ofLog);
    QVERIFY(scene.logs().reading.yDown && opened.view.overlays.contains(Overlay::Trail));
    QVERIFY(findBody(scene.timeline().world(), "bomb") != none &&
            scene.timeline().world().settings.iterations == 3);
  }

  void format2OpensWholeAndIsWhatIsWritten() {
    const QByteArray sample = contentsOf(sourcePath("tests/data/formats/experiment-2.ilab"));
    const Workspace opened = read(sample.toStdString());
    QVERIFY(opened.sandbox && !opened.view.follow && opened.view.speed == 0.25);
    QVERIFY(opened.view.camera == (Aabb{{-3, -2.5}, {3, 1.5}}));
    QVERIFY(opened.charts.size() == 1 && opened.scene()->forks().size() == 1);
    QCOMPARE(opened.scene()->position(), 12);
    Node written = experimentNode(experimentOf(opened));
    written.remove("fingerprint");
    QCOMPARE(compactJson(written), compactJson(readJson(sample.toStdString(), {})));
  }

  void aLineBreakpointFindsItsCodeAgain_data() {
    QTest::addColumn<QByteArray>("place");
    QTest::addColumn<QString>("code");
    const QByteArray lines = contentsOf(sourcePath("tests/data/formats/experiment-1-lines.csv"));
    for (const QByteArray& line : lines.trimmed().split('\n').mid(1)) {
      const QList<QByteArray> cell = line.split(',');
      QTest::newRow(line) << QByteArray('"' + cell[0] + "\", \"lines\": [" + cell[1] + "," +
                                        cell[1] + "]")
                          << QString(cell[2]);
    }
  }
  void aLineBreakpointFindsItsCodeAgain() {
    QFETCH(QByteArray, place);
    QFETCH(QString, code);
    const Workspace opened =
        read(sampleText()
                 .replace("\"src/engine/solver/kernel.h\", \"lines\": [58, 67]", place)
                 .toStdString());
    const Breakpoint found = opened.debugger.breakpoints().back();
    const QStringList lines =
        QString(contentsOf(sourcePath(QString::fromStdString(found.subject)))).split('\n');
    VERIFY_SAYS(lines.mid(found.firstLine - 1, found.lastLine - found.firstLine + 1).join(' '),
                code);
    QVERIFY(reopened(opened).debugger.breakpoints().back() == found);
  }

  void anyMeddlingReopensToTheSameBits() {
    for (int seed = 0; seed < 60; ++seed) {
      Dice dice(seed);
      Setup setup = setupOfScene(
          loadSceneDocument(sourcePath("lessons/18-distance-joint/chain.json").toStdString()));
      if (dice.flip()) setup.length.steps = 900;
      Workspace workspace(setup);
      SceneActivity& scene = *workspace.scene();
      scene.addForks({{"warm_starting", Node::ofFlag(false)}});
      for (int i = 0; i < 30; ++i) meddle(scene, dice);
      const Workspace again = reopened(workspace);
      QVERIFY2(again.scene()->timeline().cursor() == scene.timeline().cursor(),
               qPrintable(QString::number(seed)));
      QVERIFY2(bitsOf(again.scene()->timeline().world()) == bitsOf(scene.timeline().world()),
               qPrintable(QString::number(seed)));
      QVERIFY2(bitsOf(again.scene()->forks().at(0).run.timeline().world()) ==
                   bitsOf(scene.forks()[0].run.timeline().world()),
               qPrintable(QString::number(seed)));
    }
  }

  void aSweepThatWasZoomedOutStaysSo() {
    Workspace workspace(setupOfPolygon(readJson(R"({"points": [[0, 0], [1, 0], [0, 1]]})", {})));
    const char* chart = R"({"plot": "polygon.mass", "range": [2, 3],
      "sweep": {"key": "density", "label": "density", "from": 1, "to": 4}})";
    workspace.charts = {readChart(readJson(chart, {}))};
    QVERIFY(reopened(workspace).charts.at(0).range == Range(2, 3));
    workspace.charts[0].range.reset();
    QVERIFY(!reopened(workspace).charts.at(0).range);
  }

  void aCopyOfAWorkspaceSharesNothingThatChanges() {
    const Workspace original = read(sampleText().toStdString());
    const auto stateOf = [](const Workspace& workspace) {
      const SceneActivity& fork = workspace.scene()->forks().at(0).run;
      return std::tuple(readableJson(experimentNode(experimentOf(workspace))), fork.lastPosition(),
                        bitsOf(fork.timeline().world()),
                        bitsOf(fork.timeline().history().worldAt(17)));
    };
    const auto before = stateOf(original);
    Workspace copy = original;
    copy.scene()->scrubTo(16);
    copy.scene()->edit(PlaceBody{1, {{1, 1}, 0}});
    copy.scene()->seek({90});
    QVERIFY(stateOf(copy) != before);
    QVERIFY(stateOf(original) == before);
  }

  void progressOfAReplayRisesTowardsOne() {
    std::vector<double> shares;
    Experiment experiment = readExperiment(readJson(sampleText().toStdString(), Origin("e.ilab")));
    experiment.opening.forks.clear();
    experiment.lastFrame = 1000;
    ProgressScope::listener = [&](double share) { shares.push_back(share); };
    replay(experiment);
    ProgressScope::listener = nullptr;
    QVERIFY2(shares.size() >= 1000, qPrintable(QString::number(shares.size())));
    QVERIFY(std::ranges::is_sorted(std::span(shares).first(1000)) && std::ranges::max(shares) <= 1);
    VERIFY_NEAR(shares[500], 0.5, 0.05);
  }

  void everyLessonPageSavesAndGoesToTheSandbox() {
    for (const std::string& folder : lessonFolders(std::string(builtInLessons))) {
      for (const Page& page : loadLesson(folder).pages) {
        const Workspace workspace = workspaceOf(page);
        const auto reopen = [&] {
          QCOMPARE(reopened(workspace).activity().position(), workspace.activity().position());
          const Node saved =
              readJson(readableJson(sandboxOf(workspace).scene()->startDocument()), {});
          if (const SceneActivity* scene = workspace.scene())
            QVERIFY(readScene(saved).world == scene->scene().world);
        };
        QVERIFY2(refusalOf(reopen) == "(accepted)",
                 qPrintable(refusalOf(reopen) + page.title.c_str()));
      }
    }
  }

  void aBadExperimentIsRefusedWithPlaceAndCause() {
    const std::tuple<const char*, const char*, const char*> cases[] = {
        {"\"format\": 1,\n  \"kind\"", "\"format\": 3, \"future\": 0,\n  \"kind\"",
         "e.ilab:2: this experiment has format 3"},
        {R"("grab": "bob")", R"("grab": "bub")", "unknown body \"bub\""},
        {R"("frame": 20)", R"("frame": 2)", "\"frame\" must be from"},
        {R"({"iterations": 3})", R"({"hertz": 3})", "cannot change in mid-run"},
        {"\"rope.error\"", "\"rope.eror\"", "unknown quantity"},
        {R"("of": "bob.y")", R"("of": "bob.yy")", "e.ilab: unknown quantity"},
        {R"("experiment")", R"("Experiment")", "e.ilab:3: unknown kind"},
        {"rope_taut", "rope_tight", "unknown when"}};
    for (const auto& [from, to, message] : cases) {
      const std::string text = sampleText().replace(from, to).toStdString();
      VERIFY_SAYS(refusalOf([&] { read(text); }), message);
    }
  }

  void movingAndCopyingKeepAJointedRigWhole() {
    for (const char* name : {"car", "buggy", "ragdoll", "net"}) {
      Node scene = editable(loadSceneDocument(
          sourcePath(QString("resources/scenes/%1.json").arg(name)).toStdString()));
      const World before = readScene(scene).world;
      Ids all;
      for (const Body& body : before.bodies) all.insert(body.id);
      const Ids copies = pasteInto(scene, excerptOf(scene, all), {200, 0});
      moveBodies(scene, copies, {1, 2}, 0.7, {3, 4});
      const World after = readScene(scene).world;
      QCOMPARE(after.joints.size(), 2 * before.joints.size());
      for (std::size_t i = 0; i < before.joints.size(); ++i) {
        const Joint& copy = after.joints[before.joints.size() + i];
        VERIFY_NEAR(copy.localAnchorA, before.joints[i].localAnchorA, 1e-7);
        VERIFY_NEAR(copy.localAnchorB, before.joints[i].localAnchorB, 1e-7);
        if (hasRail(copy.type)) VERIFY_NEAR(copy.localAxis, before.joints[i].localAxis, 1e-7);
      }
      removeItems(scene, copies);
      QVERIFY(readScene(scene).world == before);
    }
  }
};

QTEST_GUILESS_MAIN(ExperimentTest)
#include "experiment_test.moc"
