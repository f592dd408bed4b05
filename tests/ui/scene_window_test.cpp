#include <QApplication>
#include <QTest>

#include "playback/bomb.h"
#include "tests/support/checks.h"
#include "tests/support/driver.h"
#include "tests/support/folder.h"
#include "ui/canvas/canvas.h"
#include "ui/charts/chart_view.h"
#include "ui/export/picture_file.h"
#include "ui/panels/inspector.h"

using namespace impulse;

class SceneWindowTest : public QObject {
  Q_OBJECT

 private slots:
  void init() { QTest::failOnWarning(QRegularExpression("^(?!This plugin does not support)")); }

  void theGalleryOpensAndPlaysAScene() {
    user_.openLesson("03");
    user_.find("nextPage").setFocus();
    user_.press(Qt::Key_G, Qt::ControlModifier);
    for (const QString& name : QDir(sourcePath("resources/scenes")).entryList(QDir::Files))
      QVERIFY(user_.shows(name));
    user_.click("bridge.json");
    QCOMPARE(user_.text("pageTitle"), "Suspension bridge");
    QVERIFY(user_.session().player.playing());
    user_.press(Qt::Key_Space);
    QVERIFY(!user_.session().player.playing());
  }

  void clickAContactAndChartItsImpulse() {
    open("single-box");
    user_.press(Qt::Key_F, {}, 150);
    clickAt({0.5, 0});
    QCOMPARE(user_.session().model.view().selection, "ground:box");
    VERIFY_SAYS(user_.caption(), "with 2000");
    clickReading("ground:box.impulse");
    const Series& series = user_.charts().at(2)->shown().series.at(0);
    QCOMPARE(series.data.name, "ground:box.impulse");
    QCOMPARE(series.data.values.size(), 151);
    VERIFY_NEAR(series.data.values.back(), 2000 / 60.0, 1e-6);
    clickReading("ground:box.impulse");
    QCOMPARE(user_.charts().size(), 2);
    clickAt({0, 0.5});
    QCOMPARE(user_.session().model.view().selection, "box");
  }

  void clickAJoint() {
    open("teeter");
    clickAt({0, 1});
    QCOMPARE(user_.session().model.view().selection, "pivot");
    clickAt({3, 1});
    QCOMPARE(user_.session().model.view().selection, "plank");
    open("pendulum");
    clickAt({0, 11});
    VERIFY_SAYS(user_.caption(), "Revolute joint. “pin”");
  }

  void everyOverlayKeyChangesThePictureAndChangesItBack() {
    open("pile");
    user_.press(Qt::Key_F, {}, 60);
    const auto picture = [&] { return user_.window().canvas().grab().toImage(); };
    const QImage plain = picture();
    for (int key = Qt::Key_1; key <= Qt::Key_8; ++key) {
      user_.press(static_cast<Qt::Key>(key));
      QVERIFY(picture() != plain);
      user_.press(static_cast<Qt::Key>(key));
      QVERIFY(picture() == plain);
    }
  }

  void aBombCanBeChartedAndRewoundPast() {
    open("stack");
    user_.press(Qt::Key_F, {}, 20);
    for (int throws = 0; throws < 2; ++throws) {
      user_.press(Qt::Key_B);
      user_.press(Qt::Key_F, {}, 20);
    }
    QCOMPARE(user_.timeline().world().bodies.size(), 12);
    const World after = user_.timeline().world();
    clickAt(after.bodies.back().pose.center);
    clickReading("bomb.speed");
    user_.press(Qt::Key_Home);
    QCOMPARE(user_.timeline().world().bodies.size(), 11);
    QVERIFY(std::isnan(user_.value("bomb.speed")));
    user_.press(Qt::Key_End);
    QVERIFY(user_.timeline().world() == after);
  }

  void theSoftStepIsSteppedBySubstep() {
    open("heavy-load");
    user_.choose("solver", "soft step");
    user_.press(Qt::Key_U, {}, 2);
    VERIFY_SAYS(user_.text("breadcrumb"), "frame 1 › substep 2");
    user_.click("byIteration");
    QCOMPARE(user_.charts().at(0)->shown().x.label, "substeps done in frame 1");
    QCOMPARE(user_.charts().at(0)->shown().cursor, 2.0);
    VERIFY_SAYS(user_.charts().at(0)->shown().note.c_str(), "no exact answer");
  }

  void xpbdIsSteppedByCorrectionAndBySubstep() {
    open("pendulum");
    user_.choose("solver", "XPBD");
    user_.press(Qt::Key_J);
    VERIFY_SAYS(user_.text("breadcrumb"), "frame 1 › substep 1 › project");
    QVERIFY(user_.timeline().event()->as<RowProjected>() != nullptr);
    VERIFY_SAYS(user_.caption(), "has an error of");
    user_.checkLegible();
    user_.press(Qt::Key_U, {}, 2);
    VERIFY_SAYS(user_.text("breadcrumb"), "frame 1 › substep 2");
    user_.click("byIteration");
    QCOMPARE(user_.charts().at(0)->shown().x.label, "substeps done in frame 1");
  }

  void theCameraClosesInOnAnImpulseAndComesBack() {
    open("pyramid");
    user_.press(Qt::Key_F, {}, 30);
    const Camera& camera = user_.window().canvas().camera();
    const double overview = camera.pixelsPerMeter();
    user_.press(Qt::Key_J);
    QVERIFY(camera.pixelsPerMeter() > 3 * overview);
    user_.press(Qt::Key_F);
    QCOMPARE(camera.pixelsPerMeter(), overview);
  }

  void theRulersTellTheirLinesApartFarFromTheOrigin() {
    const QRectF area(0, 0, 400, 400);
    Camera camera;
    camera.fit({{10'000, -2001}, {10'001, -2000}}, area);
    const auto draw = [&](QPainter& painter) { Sketch(painter, camera, area).rulers(); };
    const QStringList texts =
        svgTexts(QByteArray::fromStdString(svgBytes({area.size(), "", draw})));
    for (const char* number : {"10000.2", "10000.4", "10000.6", "−2000.2", "−2000.4"})
      QVERIFY2(texts.count(number) == 1, number);
  }

  void controlDragCastsARay() {
    open("single-box");
    user_.grab({-2, 4}, Qt::ControlModifier);
    VERIFY_SAYS(user_.caption(), "is inside nothing");
    user_.dragTo({2, 4});
    user_.release();
    VERIFY_SAYS(user_.caption(), "first enters “box”, at (−0.5,");
    user_.checkLegible();
  }

  void everyKindOfEventIsLegible() {
    std::set<std::size_t> kinds;
    std::set<std::string> seen;
    const std::pair<const char*, const char*> runs[] = {
        {"resources/scenes/buggy", "sleeping=false"},
        {"resources/scenes/car", "solver=soft_step"},
        {"resources/scenes/car", "solver=xpbd"},
        {"resources/scenes/pile", "sleeping=true"},
        {"resources/scenes/cradle", "speculative=false"},
        {"resources/scenes/cradle", "speculative=true"},
        {"resources/scenes/rope", "bob.linear_damping=0.01"},
        {"resources/scenes/ragdoll", "sleeping=true"},
        {"resources/scenes/pyramid", "sleeping=true"},
        {"tests/data/formats/scene-1", "sleeping=true"}};
    for (const auto& [path, setting] : runs) {
      user_.openScene(QString(path) + ".json", {parseOverride(setting)});
      Session& session = user_.window().session();
      for (int frame = 1; frame <= 200; ++frame) {
        session.player.step(Stride::Frame, 1);
        if (frame == 100)
          session.editor.edit(
              bombFor(session.model.scene()->scene().world, user_.window().canvas().home(), 1));
        for (const int back : newKinds(seen, kinds)) {
          session.player.step(Stride::Event, -back);
          user_.checkLegible();
          session.player.step(Stride::Frame, 1);
        }
        if (QTest::currentTestFailed()) return;
      }
    }
    // Waking needs a longer run, and has a test of its own.
    kinds.insert(StepDetail(IslandWoken{}).index());
    QCOMPARE(kinds.size(), std::variant_size_v<StepDetail>);
  }

  void aWakingIslandIsLegible() {
    open("single-box");
    user_.click("sleeping");
    Session& session = user_.window().session();
    session.player.step(Stride::Frame, 150);
    session.editor.edit(Launch{{.id = "ball", .position = {0, 12}, .shapes = {makeCircle(0.3)}}});
    session.player.step(Stride::Frame, 60);
    QCOMPARE(user_.value("box.asleep"), 1.0);
    while (user_.value("box.asleep") == 1 && user_.timeline().cursor().frame < 300)
      session.player.step(Stride::Phase, 1);
    VERIFY_SAYS(user_.caption(), "wakes 1 body");
    user_.checkLegible();
  }

 private:
  void open(const std::string& name) {
    user_.openScene("resources/scenes/" + QString::fromStdString(name) + ".json");
  }

  void clickAt(Vec2 point) {
    user_.grab(point);
    user_.release();
  }

  void clickReading(const std::string& quantity) {
    auto& inspector = user_.find<Inspector>("inspector");
    const std::vector<Reading>& readings = inspector.shown().readings;
    const auto row = std::find_if(readings.begin(), readings.end(),
                                  [&](const Reading& each) { return each.quantity == quantity; });
    QVERIFY(row != readings.end());
    QTest::mouseClick(&inspector, Qt::LeftButton, {},
                      inspector.rowOf(row - readings.begin()).center().toPoint());
    settle();
  }

  // How far from the frame's end each event is whose stage has not been seen for its kind of row.
  std::vector<int> newKinds(std::set<std::string>& seen, std::set<std::size_t>& kinds) {
    const StepTrace& events = user_.timeline().events();
    std::vector<int> distances;
    for (int i = 0; i < std::ssize(events); ++i) {
      const Place& place = events[i].place;
      std::string key = std::string(place.phase) + std::string(events[i].stage());
      if (place.row != none) key += rowName(user_.timeline().world(), place);
      if (place.joint != none)
        key += std::to_string(static_cast<int>(user_.timeline().world().joints[place.joint].type));
      kinds.insert(events[i].detail.index());
      if (seen.insert(key).second) distances.push_back(static_cast<int>(events.size()) - i);
    }
    return distances;
  }

  Driver user_;
};

QTEST_MAIN(SceneWindowTest)
#include "scene_window_test.moc"
