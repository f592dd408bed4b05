#include <QTest>
#include <set>

#include "engine/collision/collide.h"
#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;

namespace {

Aabb randomBox(Dice& dice) {
  const Vec2 corner = dice.point(20);
  return {corner, corner + Vec2{dice.real(0, 4), dice.real(0, 4)}};
}

}  // namespace

class CollisionTest : public QObject {
  Q_OBJECT

 private slots:
  void aBoxHalfOverALedgeIsClippedToIt() {
    const Manifold m = collide(makeBox(4, 1), placed(makeBox(1, 1), {2, 0.9}, 0));
    QCOMPARE(m.count, 2);
    QVERIFY(m.normal == (Vec2{0, 1}));
    VERIFY_NEAR(m.points[0].position, (Vec2{2, 0.5}), 1e-15);
    VERIFY_NEAR(m.points[1].position, (Vec2{1.5, 0.5}), 1e-15);
    for (const ManifoldPoint& point : m.used()) VERIFY_NEAR(point.separation, -0.1, 1e-15);
  }

  void aCornerGivesOnePointOnTheOthersFace() {
    const Manifold m = collide(placed(makeBox(1, 1), {0, 1.2}, std::atan(1)), makeBox(4, 1));
    QCOMPARE(m.count, 1);
    VERIFY_NEAR(m.normal, (Vec2{0, -1}), 0);
    VERIFY_NEAR(m.points[0].position, (Vec2{0, 0.5}), 1e-15);
    VERIFY_NEAR(m.points[0].separation, 0.7 - std::sqrt(0.5), 1e-15);
  }

  void aCircleMeetsFacesCornersAndCircles() {
    const Manifold corner = collide(makeBox(2, 2), placed(makeCircle(1), {1.3, 1.4}, 0));
    VERIFY_NEAR(corner.normal, (Vec2{0.6, 0.8}), 1e-15);
    VERIFY_NEAR(corner.points[0].separation, -0.5, 1e-15);
    QCOMPARE(collide(makeBox(2, 2), placed(makeCircle(1), {1.8, 1.8}, 0)).count, 0);
    const Manifold inside = collide(placed(makeCircle(0.1), {0.7, 0}, 0), makeBox(2, 2));
    VERIFY_NEAR(inside.normal, (Vec2{-1, 0}), 0);
    VERIFY_NEAR(inside.points[0].separation, -0.4, 1e-15);
    QCOMPARE(collide(makeCircle(1), placed(makeCircle(1), {2, 0}, 0)).count, 1);
    QCOMPARE(collide(makeCircle(1), placed(makeCircle(1), {2.001, 0}, 0)).count, 0);
  }

  void movingAlongTheNormalByTheDepthSeparates() {
    int touching = 0;
    for (int seed = 0; seed < 2000; ++seed) {
      Dice dice(seed);
      const Shape a = placed(dice.shape(), {}, dice.real(0, 7));
      const Shape b = placed(dice.shape(), dice.point(1), dice.real(0, 7));
      const Manifold m = collide(a, b);
      if (m.count == 0) continue;
      ++touching;
      VERIFY_NEAR(length(m.normal), 1, 1e-14);
      QCOMPARE(collide(a, placed(b, (1e-9 - m.separation) * m.normal, 0)).count, 0);
      VERIFY_NEAR(collide(b, a).separation, m.separation, detail::referenceTolerance);
    }
    QVERIFY(touching > 500);
  }

  void idsOutlastSlidingClippingAndAChangeOfReference() {
    const auto idsAt = [](double x, double angle) {
      std::set<std::pair<int, int>> ids;
      const Manifold m = collide(makeBox(1, 1), placed(makeBox(1, 1), {x, 0.97}, angle));
      for (const ManifoldPoint& point : m.used()) ids.insert({point.id.vertexA, point.id.vertexB});
      return ids;
    };
    for (const double x : {-0.4, -0.001, 0.0, 0.001, 0.4}) {
      for (const double angle : {-0.01, 0.0, 0.01})
        QVERIFY(idsAt(x, angle) == (std::set{std::pair{2, 1}, std::pair{3, 0}}));
    }
  }

  void theTreeFindsWhatAScanFinds() {
    Dice dice(0);
    BoxTree tree;
    std::vector<Aabb> boxes(300);
    for (int round = 0; round < 3000; ++round) {
      const int item = dice.below(300);
      tree.place(item, boxes[item] = randomBox(dice));
      const Aabb query = randomBox(dice);
      std::set<int> found;
      std::set<int> scanned;
      tree.search(query, [&](int i) { found.insert(i); });
      for (int i = 0; i < 300; ++i) {
        if (boxes[i].overlaps(query)) scanned.insert(i);
      }
      QVERIFY(found == scanned);
    }
  }

  void theTreeStaysShallowOnSortedAndIdenticalBoxes() {
    for (const double spacing : {0.0, 1.0}) {
      BoxTree tree;
      for (int i = 0; i < 20'000; ++i) tree.place(i, {{spacing * i, 0}, {spacing * i + 1, 1}});
      QVERIFY(tree.nodes()[tree.root()].height < 3 * std::log2(20'000));
    }
  }

  void theTreeMakesFarFewerTestsThanAllPairs() {
    World world;
    for (int i = 0; i < 1000; ++i)
      addBody(world,
              {.position = {1.0 * (i % 40), std::floor(i / 40.0)}, .shapes = {makeCircle(0.4)}});
    const auto tests = [&](BroadPhase kind) {
      world.settings.broadPhase = kind;
      StepTrace events;
      step(world, events);
      int sum = 0;
      for (const StepEvent& event : events)
        sum += event.as<NeighborsFound>() != nullptr ? event.as<NeighborsFound>()->tests : 0;
      return sum;
    };
    QCOMPARE(tests(BroadPhase::AllPairs), 1000 * 999 / 2);
    QVERIFY(tests(BroadPhase::Tree) < 1000 * 999 / 20);
  }

  void bothBroadPhasesGiveTheSameBits() {
    for (int seed = 0; seed < 30; ++seed) {
      World tree = Dice(seed).world();
      World scan = tree;
      tree.settings.broadPhase = BroadPhase::Tree;
      scan.settings.broadPhase = BroadPhase::AllPairs;
      run(tree, 150);
      run(scan, 150);
      QVERIFY(bitsOf(tree) == bitsOf(scan));
    }
  }

  void filtersAndJointsDecideWhatTouches() {
    const auto touches = [](Filter a, Filter b, std::optional<bool> connected = {}) {
      World world;
      for (const Filter& filter : {a, b})
        world.bodies[addBody(world, {.shapes = {makeCircle(1)}})].shapes[0].filter = filter;
      if (connected) addJoint(world, {.bodyA = 1, .bodyB = 0, .collideConnected = *connected});
      step(world);
      return !world.contacts.empty();
    };
    QVERIFY(touches({}, {}));
    QVERIFY(!touches({.category = 2}, {.mask = 1}) && !touches({.mask = 1}, {.category = 2}));
    QVERIFY(!touches({.group = -1}, {.group = -1}) && touches({.group = -1}, {.group = -2}));
    QVERIFY(touches({.mask = 0, .group = 1}, {.group = 1}));
    QVERIFY(!touches({}, {}, false) && touches({}, {}, true));
  }

  void queriesFindTheNearestShapeAndRespectMasks() {
    World world;
    addBody(world, {.position = {8, 0}, .shapes = {makeBox(2, 2)}});
    addBody(world, {.position = {4, 0}, .shapes = {makeCircle(1), makeBox(1, 1)}});
    for (Shape& shape : world.bodies[1].shapes) shape.filter.category = 2;
    QCOMPARE(bodiesAt(world, {4, 0}), Indices{1});
    QCOMPARE(bodiesAt(world, {4.8, 0.8}), Indices{});
    const WorldHit hit = castRay(world, {0, 0.6}, {10, 0.6}).value();
    QCOMPARE(hit.body, 1);
    VERIFY_NEAR(hit.fraction, 0.32, 1e-15);
    VERIFY_NEAR(hit.normal, (Vec2{-0.8, 0.6}), 1e-15);
    VERIFY_NEAR(castRay(world, {0, 0.6}, {10, 0.6}, 1).value().point, (Vec2{7, 0.6}), 1e-15);
    QVERIFY(!castRay(world, {0, 0}, {2.9, 0}) && !castRay(world, {8, 0}, {20, 0}));
  }
};

QTEST_GUILESS_MAIN(CollisionTest)
#include "collision_test.moc"
