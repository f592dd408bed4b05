#include <box2d/b2_distance.h>
#include <box2d/box2d.h>
#include <QTest>

#include "engine/collision/collide.h"
#include "engine/collision/point_order.h"
#include "engine/impulse.h"
#include "tests/support/checks.h"
#include "tests/support/dice.h"

using namespace impulse;
using namespace impulse::detail;

namespace {

// About a hundred roundings of a float near 1.
constexpr double floatError = 1e-5;

b2Vec2 toBox2d(Vec2 v) {
  return {static_cast<float>(v.x), static_cast<float>(v.y)};
}
Vec2 fromBox2d(b2Vec2 v) {
  return {v.x, v.y};
}
b2Transform unmoved() {
  return {{0, 0}, b2Rot(0)};
}

Shape randomShape(Dice& dice) {
  Shape shape = dice.shape();
  while (shape.vertices.size() > b2_maxPolygonVertices) shape = dice.shape();
  const Vec2 offset = dice.point(0.6);
  return placed(shape, offset, dice.real(0, 7));
}

// The same shape in Box2D, with its skin taken off.
struct Twin {
  explicit Twin(const Shape& ours) : isCircle(ours.kind == ShapeKind::Circle) {
    circle.m_p = toBox2d(ours.center);
    circle.m_radius = static_cast<float>(ours.radius);
    std::vector<b2Vec2> vertices(ours.vertices.size());
    std::transform(ours.vertices.begin(), ours.vertices.end(), vertices.begin(), toBox2d);
    if (!isCircle) polygon.Set(vertices.data(), static_cast<int>(vertices.size()));
    polygon.m_radius = 0;
  }
  const b2Shape& shape() const { return isCircle ? static_cast<const b2Shape&>(circle) : polygon; }

  bool isCircle;
  b2CircleShape circle;
  b2PolygonShape polygon;
};

Manifold collideInBox2d(const Shape& first, const Shape& second) {
  const Twin a(first);
  const Twin b(second);
  b2Manifold local{};
  if (a.isCircle) {
    b2CollideCircles(&local, &a.circle, unmoved(), &b.circle, unmoved());
  } else if (b.isCircle) {
    b2CollidePolygonAndCircle(&local, &a.polygon, unmoved(), &b.circle, unmoved());
  } else {
    b2CollidePolygons(&local, &a.polygon, unmoved(), &b.polygon, unmoved());
  }
  b2WorldManifold world{};
  world.Initialize(&local, unmoved(), a.shape().m_radius, unmoved(), b.shape().m_radius);
  Manifold manifold{fromBox2d(world.normal)};
  for (int i = 0; i < local.pointCount; ++i)
    manifold.add({fromBox2d(world.points[i]), world.separations[i], {}});
  return manifold;
}

// A world of boxes without contacts, and its one wheel joint, in Box2D.
std::vector<b2Body*> copyWheel(const World& ours, b2World& theirs) {
  std::vector<b2Body*> bodies;
  for (const Body& body : ours.bodies) {
    b2BodyDef def;
    def.type = b2_dynamicBody;
    def.position = toBox2d(body.pose.center);
    def.linearVelocity = toBox2d(body.velocity.linear);
    def.angularVelocity = static_cast<float>(body.velocity.angular);
    def.allowSleep = false;
    bodies.push_back(theirs.CreateBody(&def));
    bodies.back()->CreateFixture(&Twin(body.shapes[0]).shape(), 1);
  }
  const Joint& joint = ours.joints[0];
  b2WheelJointDef def;
  def.Initialize(bodies[0], bodies[1], toBox2d(spanOf(ours, joint).pB), toBox2d(joint.localAxis));
  b2LinearStiffness(def.stiffness, def.damping, static_cast<float>(joint.spring.frequency),
                    static_cast<float>(joint.spring.dampingRatio), bodies[0], bodies[1]);
  def.enableMotor = true;
  def.motorSpeed = static_cast<float>(joint.motor.speed);
  def.maxMotorTorque = static_cast<float>(joint.motor.strength);
  def.enableLimit = std::isfinite(joint.limits.lower);
  if (def.enableLimit) {
    def.lowerTranslation = static_cast<float>(joint.limits.lower);
    def.upperTranslation = static_cast<float>(joint.limits.upper);
  }
  theirs.CreateJoint(&def);
  return bodies;
}

}  // namespace

class Box2DTest : public QObject {
  Q_OBJECT

 private slots:
  void distancesAgree() {
    Dice dice(27);
    int apart = 0;
    for (int i = 0; i < 3000; ++i) {
      const Shape a = randomShape(dice);
      const Shape b = placed(randomShape(dice), dice.point(2), 0);
      const Twin twinA(a);
      const Twin twinB(b);
      b2DistanceInput input{};
      input.proxyA.Set(&twinA.shape(), 0);
      input.proxyB.Set(&twinB.shape(), 0);
      input.transformA = input.transformB = unmoved();
      input.useRadii = true;
      b2SimplexCache cache{};
      b2DistanceOutput theirs{};
      b2Distance(&theirs, &cache, &input);
      // Box2D has no depth: it says 0 for any overlap.
      const ShapeDistance ours = distanceBetween(a, b);
      VERIFY_NEAR(std::max(ours.distance, 0.0), theirs.distance, floatError);
      if (ours.distance < 0.01) continue;
      ++apart;
      VERIFY_NEAR(ours.pointA, fromBox2d(theirs.pointA), 10 * floatError);
      VERIFY_NEAR(ours.pointB, fromBox2d(theirs.pointB), 10 * floatError);
    }
    QVERIFY(apart > 1000);
  }

  void massDataAgrees() {
    for (int seed = 0; seed < 500; ++seed) {
      Dice dice(seed);
      const Shape shape = randomShape(dice);
      b2MassData theirs{};
      Twin(shape).shape().ComputeMass(&theirs, 1);
      const MassData ours = massOf(shape);
      VERIFY_NEAR(ours.mass, theirs.mass, floatError);
      VERIFY_NEAR(ours.centroid, fromBox2d(theirs.center), floatError);
      VERIFY_NEAR(ours.inertiaOrigin, theirs.I, floatError);
    }
  }

  void normalsDepthsAndPointsAgree() {
    int compared = 0;
    int ties = 0;
    for (int seed = 0; seed < 20'000; ++seed) {
      Dice dice(seed);
      Shape a = randomShape(dice);
      Shape b = randomShape(dice);
      if (a.kind == ShapeKind::Circle) std::swap(a, b);  // Box2D wants a polygon first.
      const Manifold ours = collide(a, b);
      const Manifold theirs = collideInBox2d(a, b);
      const auto grazes = [](const ManifoldPoint& point) {
        return std::abs(point.separation) < floatError;
      };
      if (std::any_of(ours.used().begin(), ours.used().end(), grazes)) continue;
      if (ours.count > 0 && theirs.count > 0 &&
          length(ours.normal - theirs.normal) > 100 * floatError) {
        // Floats may break a tie between two faces the other way.
        VERIFY_NEAR(ours.separation,
                    shadowOf(contourOf(b), {}, theirs.normal).least -
                        shadowOf(contourOf(a), {}, theirs.normal).most,
                    referenceTolerance + floatError);
        ++ties;
        continue;
      }
      QCOMPARE(ours.count, theirs.count);
      for (const ManifoldPoint& point : theirs.used()) {
        // Box2D's point is midway between the surfaces, and ours is on one of them.
        const auto same = [&](const ManifoldPoint& our) {
          return std::abs(our.separation - point.separation) < floatError &&
                 std::abs(cross(our.position - point.position, ours.normal)) < 10 * floatError;
        };
        QVERIFY2(std::any_of(ours.used().begin(), ours.used().end(), same),
                 qPrintable(QString::number(seed)));
      }
      compared += ours.count > 0 ? 1 : 0;
    }
    qInfo("%d touching pairs agree; %d ties", compared, ties);
    QVERIFY(compared > 5000 && ties < compared / 500);
  }

  void pointsCanComeInTheSameOrder() {
    std::array<int, 2> counts{};  // Kept, and swapped.
    for (int seed = 0; seed < 5000; ++seed) {
      Dice dice(seed);
      const Shape a = randomShape(dice);
      const Shape b = randomShape(dice);
      const Manifold ours = collide(a, b);
      if (ours.count < 2) continue;
      const Manifold theirs = collideInBox2d(a, b);
      if (theirs.count < 2 || length(ours.normal - theirs.normal) > 100 * floatError) continue;
      const auto along = [&](const Manifold& manifold) {
        return cross(ours.normal, manifold.points[1].position - manifold.points[0].position);
      };
      const bool swapped = along(ours) * along(theirs) < 0;
      QCOMPARE(swapsPoints(PointOrder::Box2d, ours, contourOf(a), contourOf(b)), swapped);
      ++counts[swapped ? 1 : 0];
    }
    QVERIFY(counts[0] > 100 && counts[1] > 100);
  }

  // The two remove drift in different ways, so they agree only as the step shrinks.
  void aWheelJointMovesTheSame() {
    constexpr int hertz = 1000;
    double worst = 0;
    for (int seed = 0; seed < 40; ++seed) {
      Dice dice(seed);
      World ours;
      ours.settings = {.gravity = {}, .hertz = hertz, .solver = everySolver[seed % 2]};
      addBody(ours, {.angularVelocity = dice.real(-1, 1), .shapes = {makeBox(3, 1)}});
      addBody(ours, {.position = {1, -1}, .velocity = dice.point(2), .shapes = {makeCircle(0.5)}});
      addJoint(ours, {.type = JointType::Wheel,
                      .bodyA = 0,
                      .bodyB = 1,
                      .axis = rotated({0, 1}, dice.real(-1, 1)),
                      .spring = Spring{dice.real(1, 3), dice.real(0.2, 1)},
                      .limits = seed % 4 < 2 ? Limits{} : Limits{-0.03, 0.03},
                      .motor = {dice.real(-5, 5), dice.real(0.1, 1)}});
      b2World theirs({0, 0});
      const std::vector<b2Body*> twins = copyWheel(ours, theirs);
      for (int i = 0; i < hertz; ++i) {
        step(ours);
        theirs.Step(1.0F / hertz, 50, 10);
        for (const int body : {0, 1}) {
          const Pose& pose = ours.bodies[body].pose;
          worst = std::max({worst, length(pose.center - fromBox2d(twins[body]->GetPosition())),
                            std::abs(pose.angle - twins[body]->GetAngle())});
        }
      }
    }
    qInfo("poses differ by up to %g m or rad", worst);
    QVERIFY(worst < b2_linearSlop);
  }

  void rayCastsAgree() {
    int hits = 0;
    for (int seed = 0; seed < 2000; ++seed) {
      Dice dice(seed);
      const Shape shape = randomShape(dice);
      const Vec2 from = dice.point(2);
      const Vec2 to = dice.point(2);
      b2RayCastOutput theirs{};
      const bool hit =
          Twin(shape).shape().RayCast(&theirs, {toBox2d(from), toBox2d(to), 1}, unmoved(), 0);
      const std::optional<RayHit> ours = castRay(shape, from, to);
      QCOMPARE(ours.has_value(), hit);
      if (!hit) continue;
      ++hits;
      VERIFY_NEAR(ours->fraction, theirs.fraction, 10 * floatError);
      VERIFY_NEAR(ours->normal, fromBox2d(theirs.normal), 100 * floatError);
    }
    QVERIFY(hits > 200);
  }
};

QTEST_GUILESS_MAIN(Box2DTest)
#include "box2d_test.moc"
