#include "lab/source/source_index.h"
#include <QTest>
#include <set>
#include "engine/impulse.h"
#include "lab/source/listing.h"
#include "tests/support/dice.h"

using namespace impulse;

class SourceIndexTest : public QObject {
  Q_OBJECT

 private slots:
  void everyEventLightsTheLineThatReportedIt() {
    std::set<std::pair<const SourceRegion*, int>> seen;
    const auto check = [&](const auto& events) {
      for (const auto& event : events) {
        const std::optional<SourceExcerpt> excerpt = excerptAt(event.source);
        QVERIFY2(excerpt, event.stage().data());
        const int line = static_cast<int>(event.source.line());
        QVERIFY(excerpt->firstLit <= line && line <= excerpt->lastLit);
        QVERIFY2(excerpt->region->lines[line - excerpt->region->firstLine].find("trace(") !=
                     std::string::npos,
                 event.stage().data());
        if (!seen.insert({excerpt->region, line}).second) continue;
        const Listing plain = listingOf(*excerpt->region, CodeStyle::Plain);
        QVERIFY2(rowsOf(plain, excerpt->firstLit, excerpt->lastLit).count() > 0,
                 event.stage().data());
      }
    };
    for (int seed = 0; seed < 10; ++seed) {
      World world = Dice(seed).world();
      StepTrace steps;
      for (int i = 0; i < 60; ++i) step(world, steps);
      check(steps);
      GeometryTrace geometry;
      const Hull hull = convexHull(Dice(seed).cloud(60, 1), 0.03, geometry);
      separation(hull.vertices, edgeNormals(hull.vertices, geometry), {}, geometry);
      polygonMass(hull.vertices, 1, geometry);
      boundingBox(hull.vertices, geometry);
      check(geometry);
    }
  }

  void everyRegionHasANameOfItsOwn() {
    QVERIFY(sourceRegions().size() > 20);
    for (const SourceRegion& region : sourceRegions()) {
      QCOMPARE(findRegion(region.name), &region);
    }
  }
};

QTEST_GUILESS_MAIN(SourceIndexTest)
#include "source_index_test.moc"
