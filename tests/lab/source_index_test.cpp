#include "lab/source/source_index.h"
#include <QTest>
#include <set>
#include "engine/impulse.h"
#include "lab/source/listing.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

// Each region of the first release, and a phrase of its code.
constexpr std::pair<const char*, const char*> released[] = {
    {"angle.row", "joint.angle()"},
    {"axes.search", "Face bestFace"},
    {"axes.shadow", "Interval shadowOf"},
    {"body.inertia", "InertiaAbout"},
    {"body.points", "leverArm"},
    {"broad.pairs", "void findPairs"},
    {"broad.refit", "void refit"},
    {"clip.incident", "IncidentChosen"},
    {"clip.points", "PointTested"},
    {"clip.side", "SegmentClipped"},
    {"collide.circle_polygon", "NearestFound"},
    {"collide.circles", "CentersMeasured"},
    {"collide.polygons", "ReferenceChosen"},
    {"contact.friction", "turnRight"},
    {"contact.keep", "ContactKept"},
    {"contact.margin", "marginOf"},
    {"contact.match", "ContactMatched"},
    {"contact.normal", "DepthMeasured"},
    {"contact.pair", "ShapesPaired"},
    {"contact.part", "ContactEnded"},
    {"contact.restitution", "BounceAimed"},
    {"distance.measure", "ErrorMeasured"},
    {"distance.prepare", "A rod both pulls"},
    {"drive.limit", "LimitTested"},
    {"drive.motor", "MotorAimed"},
    {"hull.distance", "rightOf"},
    {"hull.extremes", "FirstExtreme"},
    {"hull.merge", "VertexMerged"},
    {"hull.quickhull", "grow("},
    {"hull.recurse", "FarthestFound"},
    {"hull.weld", "PointWelded"},
    {"islands.sleep", "IslandTimed"},
    {"islands.wake", "IslandWoken"},
    {"kernel.apply", "void applyImpulse"},
    {"kernel.solve", "RowSolved"},
    {"kernel.speed", "speedAlong"},
    {"mass.centroid", "CentroidFound"},
    {"mass.detour", "axisTerm"},
    {"mass.inertia", "InertiaAdded"},
    {"mass.parallel_axis", "mass"},
    {"mass.sampled", "sample"},
    {"mass.shift", "AboutCentroid"},
    {"mouse.prepare", "maxForce"},
    {"order.color", "void color"},
    {"pin.rows", "BlockSplit"},
    {"polygon.bounds", "BoundsGrown"},
    {"polygon.inside", "EdgeTested"},
    {"polygon.normals", "NormalFound"},
    {"prismatic.prepare", "rail"},
    {"query.point", "pointQuery"},
    {"query.ray", "rayQuery"},
    {"revolute.prepare", "buildPin"},
    {"rope.prepare", "SlackTested"},
    {"row.build", "BiasFound"},
    {"row.jacobian", "JacobianBuilt"},
    {"row.response", "inverseInertia * C.armA"},
    {"softness.beta_gamma", "SoftnessFound"},
    {"softness.spring", "SpringFound"},
    {"softness.stiff", "stiffSpring"},
    {"step.around", "broadPhase"},
    {"step.bounce", "aimBounce"},
    {"step.drop", "ImpulseStored"},
    {"step.forces", "ForcesApplied"},
    {"step.integrate", "BodyMoved"},
    {"step.recipe", "void sequentialImpulses"},
    {"step.relax", "void relax"},
    {"step.soft_recipe", "void softStep"},
    {"step.store", "ImpulseStored"},
    {"step.sweep", "void sweep"},
    {"step.warm_start", "WarmStarted"},
    {"weld.prepare", "buildAngleLock"}};

}  // namespace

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

  // Lessons that users wrote cite these.
  void theFirstReleasesRegionsStillHoldTheirCode() {
    for (const auto& [name, code] : released) {
      std::string text;
      for (const std::string& line : regionNamed(name, {}).lines) text += line;
      QVERIFY2(text.find(code) != std::string::npos, name);
    }
  }

  void noRegionSpeaksOfLanesOrCaches() {
    for (const SourceRegion& region : sourceRegions()) {
      QVERIFY2(!region.file.starts_with("src/engine/batch/"), region.name.c_str());
      for (const std::string& line : region.lines) {
        for (const char* word :
             {"lane", "bundle", "packed", "prefetch", "cache", "scratch", "work."})
          QVERIFY2(!QString::fromStdString(line).contains(word, Qt::CaseInsensitive) ||
                       QString::fromStdString(line).contains("plane"),
                   line.c_str());
      }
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
