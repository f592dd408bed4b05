#include "playback/previews.h"
#include <QTest>
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

class PreviewsTest : public QObject {
  Q_OBJECT

 private slots:
  void aPreviewIsTheStepWithFewerIterations() {
    for (int seed = 0; seed < 20; ++seed) {
      World world = Dice(seed).world();
      world.settings.solver = Solver::SequentialImpulses;
      run(world, 10);
      int iterations = 0;
      previewPasses(world, [&](const World& preview) {
        World cut = world;
        cut.settings.iterations = iterations++;
        step(cut);
        QVERIFY(bitsOf(preview) == bitsOf(cut));
      });
      QCOMPARE(iterations, world.settings.iterations + 1);
    }
  }

  void theLastPreviewBySubstepIsTheStep() {
    for (int seed = 0; seed < 20; ++seed) {
      World world = Dice(seed).world();
      world.settings.solver = seed % 2 == 0 ? Solver::SoftStep : Solver::Xpbd;
      run(world, 40);
      std::vector<World> previews;
      previewPasses(world, [&](const World& preview) { previews.push_back(preview); });
      step(world);
      QCOMPARE(std::ssize(previews), world.settings.substeps + 1);
      QVERIFY(previews.back() == world);
    }
  }
};

QTEST_GUILESS_MAIN(PreviewsTest)
#include "previews_test.moc"
