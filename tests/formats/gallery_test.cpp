#include <QDir>
#include <QTest>

#include "engine/world/step.h"
#include "formats/scene/scene.h"
#include "playback/instability.h"
#include "tests/support/checks.h"
#include "tests/support/folder.h"

using namespace impulse;

namespace {

Scene galleryScene(const QString& name) {
  Scene scene =
      readScene(loadSceneDocument(sourcePath("resources/scenes/" + name + ".json").toStdString()));
  scene.world.settings.solver = worldOfRow().settings.solver;
  return scene;
}

}  // namespace

class GalleryTest : public QObject {
  Q_OBJECT

 private slots:
  void initTestCase_data() { addSolverRows(); }

  void runsAMinuteAndReplaysFromACopy_data() {
    QTest::addColumn<QString>("name");
    for (const QFileInfo& file : QDir(sourcePath("resources/scenes")).entryInfoList(QDir::Files))
      QTest::newRow(qPrintable(file.baseName())) << file.baseName();
  }
  void runsAMinuteAndReplaysFromACopy() {
    QFETCH(QString, name);
    const Scene scene = galleryScene(name);
    QVERIFY(scene.notes.empty() && !scene.name.empty() && !scene.description.empty());
    World world = scene.world;
    const bool hasGround = findBody(world, "ground") != none;
    World copy;
    Scratch scratch;
    StabilityWatch watch;
    for (int frame = 1; frame <= 3600; ++frame) {
      step(world, scratch);
      QCOMPARE(firstNonFiniteBody(world), none);
      watch.check(world, frame);
      QVERIFY(!watch.found());
      // A fast body may dip in for a step, but the ground is 20 m deep.
      for (const Body& body : world.bodies)
        QVERIFY2(!hasGround || body.mass == 0 || body.pose.center.y > -body.reach, body.id.c_str());
      if (frame == 100) copy = world;
      if (frame != 220) continue;
      for (int i = 100; i < 220; ++i) {
        StepTrace events;
        step(copy, events);
      }
      QVERIFY(copy == world && bitsOf(copy) == bitsOf(world));
    }
    for (const Body& body : world.bodies)
      QVERIFY2(!hasGround || body.mass == 0 || body.pose.center.y > 0, body.id.c_str());
  }

  void theCradlePassesItsSwingToTheLastBall() {
    World world = galleryScene("cradle").world;
    const auto ball = [&](const char* id) { return world.bodies[findBody(world, id)]; };
    const double drop = ball("ball1").pose.center.y - 1;
    run(world, 90);
    while (ball("ball5").velocity.linear.y > 0) step(world);
    VERIFY_NEAR(ball("ball5").pose.center.y - 1, drop, 0.1 * drop);
    for (const char* id : {"ball1", "ball2", "ball3", "ball4"})
      VERIFY_NEAR(ball(id).pose.center.y, 1, 0.01);
  }

  void theBuggyCrossesItsTrackUpright() {
    World world = galleryScene("buggy").world;
    run(world, 480);
    const Pose& chassis = world.bodies[findBody(world, "chassis")].pose;
    QVERIFY(chassis.center.x > 5.5);
    VERIFY_NEAR(chassis.angle, 0, 0.2);
  }

  void theCarDrivesOverTheHillAndTheDominoesFall() {
    World car = galleryScene("car").world;
    run(car, 420);
    QVERIFY(car.bodies[findBody(car, "chassis")].pose.center.x > 4);
    VERIFY_NEAR(car.bodies[findBody(car, "chassis")].pose.angle, 0, 0.8);
    World dominoes = galleryScene("dominoes").world;
    run(dominoes, 900);
    QVERIFY(std::abs(dominoes.bodies[findBody(dominoes, "domino10")].pose.angle) > 1);
  }
};

QTEST_GUILESS_MAIN(GalleryTest)
#include "gallery_test.moc"
