#include "playback/hull_progress.h"
#include <QTest>
#include "engine/geometry/hull.h"
#include "tests/support/dice.h"

using namespace impulse;

class HullProgressTest : public QObject {
  Q_OBJECT

 private slots:
  void tracingChangesNothingAndItsEventsFoldToTheHull() {
    for (int seed = 0; seed < 100; ++seed) {
      const std::vector<Vec2> points = Dice(seed).cloud(60, 1);
      GeometryTrace events;
      const Hull traced = convexHull(points, 0.03, events);
      QVERIFY(traced.indices == convexHull(points, 0.03).indices);
      // Without the last event, which states the answer.
      HullProgress folded = foldHull(points.size(), std::span(events).first(events.size() - 1));
      std::rotate(folded.ring.begin(),
                  std::find(folded.ring.begin(), folded.ring.end(), traced.indices[0]),
                  folded.ring.end());
      QVERIFY(folded.ring == traced.indices);
      QCOMPARE(folded.count(PointState::Candidate), 0);
    }
  }
};

QTEST_GUILESS_MAIN(HullProgressTest)
#include "hull_progress_test.moc"
